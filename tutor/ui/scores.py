"""Outcomes, sheets and score lines, as blocks."""

from collections.abc import Iterable, Sequence

from tutor.core import seats
from tutor.core.deal import ScoreLine
from tutor.games import pidro, preferenssi
from tutor.games.pidro.scoring import PAIRS
from tutor.games.preferenssi.rules import SEATS
from tutor.games.rulebook import RULES
from tutor.i18n import Translator, number
from tutor.ui.cards import short_call
from tutor.ui.screen import Block, action, grid


def default_names(game: str, say: Translator, viewer: int = 0) -> list[str]:
    """Who the score lines' seats are: Pidro's pairs, or Preferenssi's players."""
    if game == "pidro":
        return [say(seats.pair_name(pair, viewer)) for pair in PAIRS]
    return [say(seats.name(seat, SEATS, viewer)) for seat in range(SEATS)]


def rule_link(rule: str, say: Translator) -> Block:
    return action(say("rule-number", number=RULES[rule].number.upper()), "rule", rule)


def line_row(line: ScoreLine, names: Sequence[str], say: Translator) -> Block:
    column = say(f"column-{line.column}")
    return {
        "column": column if line.against is None else f"{column} → {names[line.against]}",
        "text": say(line.message),
        "amount": number(line.amount),
        "rule": rule_link(line.rule, say),
    }


def score_lines(lines: Iterable[ScoreLine], names: Sequence[str], say: Translator) -> Block:
    groups: dict[int, list[Block]] = {}
    for line in sorted(lines, key=lambda each: each.seat):
        groups.setdefault(line.seat, []).append(line_row(line, names, say))
    return {
        "type": "lines",
        "groups": [{"who": names[seat], "rows": rows} for seat, rows in groups.items()],
    }


def outcome_grid(
    outcome: pidro.Outcome | preferenssi.Outcome, names: Sequence[str], say: Translator
) -> Block:
    if isinstance(outcome, pidro.Outcome):
        return _pidro_grid(outcome, names, say)

    def role(seat: int) -> str:
        if seat == outcome.declarer:
            return say.phrase("role-declarer")
        if outcome.contract and outcome.contract.is_misere:
            return say.phrase("role-defender")
        return say.phrase("role-whister" if seat in outcome.whisters else "role-passer")

    tricks = list(map(str, outcome.tricks)) if outcome.tricks else ["–"] * SEATS
    caption = f"{say('chip-contract')}: {short_call(outcome.contract or 'all-pass', say)}"
    head = (say("player"), say("role"), say("tricks"))
    return grid(caption, head, ([names[seat], role(seat), tricks[seat]] for seat in range(SEATS)))


def _pidro_grid(outcome: pidro.Outcome, names: Sequence[str], say: Translator) -> Block:
    bid = say("bid-taken-over") if outcome.taken_over else str(outcome.bid)
    columns = {
        "pair": names,
        "chip-pidro-bid": [bid if pair == outcome.bidders else "–" for pair in PAIRS],
        "points-taken": list(map(str, outcome.points)),
    }
    if any(outcome.before):
        columns["total-before"] = list(map(number, outcome.before))
    return grid(say("deal-ended"), map(say, columns), zip(*columns.values(), strict=True))
