"""What Preferenssi's handouts hold."""

from tutor.core.house_rules import HouseRules
from tutor.games.preferenssi import Outcome, PreferenssiRules
from tutor.games.preferenssi.rules import SEATS
from tutor.i18n import Translator
from tutor.paper.checklists import preferenssi_checklist
from tutor.paper.pieces import PrintedPage
from tutor.paper.rule_cards import preferenssi_card
from tutor.paper.score_sheets import preferenssi_sheets
from tutor.paper.tasks import Task, drill_task, quiz_task, settlement_task
from tutor.paper.worksheets import example


def reference_pages(rules: HouseRules, say: Translator) -> list[tuple[str, PrintedPage]]:
    """Each with the part of the handouts that it belongs to."""
    assert isinstance(rules, PreferenssiRules)
    scores = [("scores", page) for page in preferenssi_sheets(rules, say)]
    return [
        ("rules", preferenssi_card(rules, say)),
        ("dealing", preferenssi_checklist(rules, say)),
        *scores,
    ]


def score_pages(rules: HouseRules, players: int, say: Translator) -> list[PrintedPage]:
    assert isinstance(rules, PreferenssiRules)
    return preferenssi_sheets(rules, say, players)


def worksheet_sides(variant: int, rules: HouseRules, say: Translator) -> list[list[Task]]:
    names = [say(f"example-name-{seat}") for seat in range(SEATS)]

    def asked(rule: int, kind: str) -> Task:
        return quiz_task(f"preferenssi-{rule}", kind, variant, rules, say)

    def scored(drill: str) -> Task:
        exercise = example(f"preferenssi-{drill}", variant, rules)
        outcome = exercise.pages[0].outcome
        assert isinstance(outcome, Outcome)
        assert outcome.declarer is not None and outcome.contract and outcome.tricks
        story = say(
            "paper-ask-deal",
            who=names[outcome.declarer],
            bid=outcome.contract,
            whisters=[names[seat] for seat in outcome.whisters],
            tricks=", ".join(f"{a} {b}" for a, b in zip(names, outcome.tricks, strict=True)),
        )
        return drill_task(exercise, names, say, story)

    questions = [asked(15, "legal"), asked(16, "winner"), asked(3, "order-bids")]
    return [
        [*questions, *map(scored, ("two-whisters", "lone-whister", "failed"))],
        [settlement_task(example("preferenssi-settlement", variant, rules), names, say)],
    ]
