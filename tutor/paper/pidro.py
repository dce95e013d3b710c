"""What Pidro's handouts hold."""

from tutor.core.house_rules import HouseRules
from tutor.core.seats import pair_name
from tutor.games.pidro import Outcome, PidroRules
from tutor.games.pidro.scoring import PAIRS
from tutor.i18n import Translator
from tutor.paper.checklists import pidro_checklist
from tutor.paper.pieces import PrintedPage
from tutor.paper.rule_cards import pidro_card
from tutor.paper.score_sheets import pidro_sheets
from tutor.paper.tasks import Task, drill_task, quiz_task
from tutor.paper.worksheets import example


def reference_pages(rules: HouseRules, say: Translator) -> list[tuple[str, PrintedPage]]:
    """Each with the part of the handouts that it belongs to."""
    assert isinstance(rules, PidroRules)
    scores = [("scores", page) for page in pidro_sheets(rules, say)]
    return [("rules", pidro_card(rules, say)), ("dealing", pidro_checklist(rules, say)), *scores]


def score_pages(rules: HouseRules, players: int, say: Translator) -> list[PrintedPage]:
    assert isinstance(rules, PidroRules)
    return pidro_sheets(rules, say)


def worksheet_sides(variant: int, rules: HouseRules, say: Translator) -> list[list[Task]]:
    names = [say(pair_name(pair)) for pair in PAIRS]

    def scored(target: str) -> Task:
        exercise = example("pidro-score", variant, rules, target)
        outcome = exercise.pages[0].outcome
        assert isinstance(outcome, Outcome)
        called = say("bid-taken-over") if outcome.taken_over else outcome.bid
        taken = outcome.points[outcome.bidders]
        story = say("paper-ask-score", who=names[outcome.bidders], bid=called, taken=taken)
        return drill_task(exercise, names, say, story, wide=False)

    questions = (("11", "trumps"), ("15", "winner"), ("19", "point-cards"), ("4", "open-calls"))
    asked = [quiz_task(f"pidro-{rule}", kind, variant, rules, say) for rule, kind in questions]
    counted = drill_task(example("pidro-count", variant, rules), names, say)
    # One bid made and one failed, in an order that does not give away which is which.
    targets = ("only-the-bid", "only-the-shortfall")[:: 1 if variant % 2 else -1]
    return [[*asked, counted, *map(scored, targets)]]
