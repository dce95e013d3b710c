"""Scores, legal moves and the bid ladder as still tables."""

from collections.abc import Iterable, Sequence

from tutor import markup, pidro, preferenssi
from tutor.activities import scores
from tutor.activities.faces import short_call
from tutor.activities.screen import Block
from tutor.cards import PACK, Card, Fan
from tutor.game import Deal, ScoreLine
from tutor.i18n import number
from tutor.markup import Html
from tutor.messages import InputError
from tutor.pictures import sheet_names
from tutor.speech import spoken

Scored = Deal | pidro.Outcome | preferenssi.Outcome | preferenssi.Sheet


def finished(deal: Deal) -> pidro.Outcome | preferenssi.Outcome:
    if not deal.over:
        raise InputError("notebook-not-over")
    assert isinstance(deal, pidro.Pidro | preferenssi.Preferenssi)
    return deal.outcome()


def explain(scored: Scored) -> Html:
    """Each number of a deal's score, or of a sheet's settlement, with its reason."""
    say = spoken()
    if isinstance(scored, preferenssi.Sheet):
        return _lines(preferenssi.settle(scored).lines, sheet_names(scored, say))
    ending = finished(scored) if isinstance(scored, Deal) else scored
    names = scores.default_names("pidro" if isinstance(ending, pidro.Outcome) else "", say)
    grid: Block = scores.outcome_grid(ending, names, say)
    facts = markup.table(grid["caption"], grid["head"], grid["rows"])
    return markup.joined(facts, _lines(scored.lines(), names))


def _lines(lines: Iterable[ScoreLine], names: Sequence[str]) -> Html:
    say = spoken()

    def row(line: ScoreLine) -> tuple[Html, Html]:
        who = " → ".join(names[seat] for seat in (line.seat, line.against) if seat is not None)
        title = markup.tag("b", who, ", ", say.phrase(f"column-{line.column}"))
        reason = markup.joined(title, Html("<br>"), say(line.message))
        return reason, markup.tag("b", number(line.amount), style="white-space:nowrap")

    return markup.table("", (), map(row, lines))


def legal(deal: Deal) -> Html:
    """What the player in turn may do."""
    say, moves = spoken(), deal.legal()
    if not moves:
        return markup.tag("p", say("picture-over"))
    if moves[0] in PACK:
        return Fan(map(Card, moves)).html()
    return markup.tag("p", " · ".join(short_call(move, say) for move in moves))


def ladder() -> Html:
    """Preferenssi's bids from the lowest up, with what each is worth."""
    say = spoken()
    rows: dict[tuple[int, int], list[str]] = {}
    for bid in preferenssi.LADDER:
        level = (-len(bid) if bid.is_misere else bid.tricks, bid.value)
        rows.setdefault(level, []).append(short_call(bid, say))
    body = ((" · ".join(bids), value) for (_, value), bids in rows.items())
    return markup.table("", (say("chip-bid"), say("column-value")), body)
