"""Score lines with their reasons, and links to rules."""

from collections.abc import Iterable, Sequence

from tutor.core.deal import ScoreLine
from tutor.core.house_rules import HouseRules
from tutor.games import RULES
from tutor.i18n import Translator, number
from tutor.ui.blocks import action, listing
from tutor.ui.commands import Do
from tutor.ui.scene import Action, LineRow, LinesBlock, ListBlock


def rule_link(rule: str, say: Translator) -> Action:
    return action(say("rule-number", number=RULES[rule].number.upper()), Do.RULE, rule)


def line_row(line: ScoreLine, names: Sequence[str], say: Translator) -> LineRow:
    column = say(f"column-{line.column}")
    return {
        "column": column if line.against is None else f"{column} → {names[line.against]}",
        "text": say(line.message),
        "amount": number(line.amount),
        "rule": rule_link(line.rule, say),
    }


def score_lines(lines: Iterable[ScoreLine], names: Sequence[str], say: Translator) -> LinesBlock:
    groups: dict[int, list[LineRow]] = {}
    for line in sorted(lines, key=lambda each: each.seat):
        groups.setdefault(line.seat, []).append(line_row(line, names, say))
    return {
        "type": "lines",
        "groups": [{"who": names[seat], "rows": rows} for seat, rows in groups.items()],
    }


def rule_list(rules: Iterable[str], house: HouseRules, say: Translator) -> ListBlock:
    """The rules in words, each a link to its page."""
    return listing(
        rule_link(rule, say)
        | {"label": say(RULES[rule].under(house)), "badge": RULES[rule].number.upper()}
        for rule in rules
    )
