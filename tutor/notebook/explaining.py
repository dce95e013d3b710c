"""Scores, legal moves and the bid ladder as still tables."""

from collections.abc import Iterable, Sequence

from tutor.core.cards import PACK, Card
from tutor.core.deal import Deal, DealOutcome, ScoreLine
from tutor.core.messages import InputError
from tutor.formats.html import Html, element, joined
from tutor.games import preferenssi
from tutor.i18n import number
from tutor.notebook import markup
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import fan_picture, sheet_names
from tutor.ui.cards import short_call
from tutor.ui.presenters import presenter_for

Scored = Deal | DealOutcome | preferenssi.Sheet


def finished(deal: Deal) -> DealOutcome:
    if not deal.over:
        raise InputError("notebook-not-over")
    return deal.outcome()


def explain(scored: Scored) -> Html:
    """Each number of a deal's score, or of a sheet's settlement, with its reason."""
    say = notebook_translator()
    if isinstance(scored, preferenssi.Sheet):
        return _lines(preferenssi.settle(scored).lines, sheet_names(scored, say))
    ending = finished(scored) if isinstance(scored, Deal) else scored
    names = presenter_for(ending.game).scorer_names(say)
    grid = presenter_for(ending.game).outcome_grid(ending, names, say)
    facts = markup.table(grid["caption"], grid["head"], grid["rows"])
    return joined(facts, _lines(scored.lines(), names))


def _lines(lines: Iterable[ScoreLine], names: Sequence[str]) -> Html:
    say = notebook_translator()

    def row(line: ScoreLine) -> tuple[Html, Html]:
        who = " → ".join(names[seat] for seat in (line.seat, line.against) if seat is not None)
        title = element("b", who, ", ", say.phrase(f"column-{line.column}"))
        reason = joined(title, Html("<br>"), say(line.message))
        return reason, element("b", number(line.amount), style="white-space:nowrap")

    return markup.table("", (), map(row, lines))


def legal(deal: Deal) -> Html:
    """What the player in turn may do."""
    say, moves = notebook_translator(), deal.legal()
    if not moves:
        return element("p", say("picture-over"))
    if moves[0] in PACK:
        return fan_picture(map(Card, moves))
    return element("p", " · ".join(short_call(move, say) for move in moves))


def ladder() -> Html:
    """Preferenssi's bids from the lowest up, with what each is worth."""
    say = notebook_translator()
    rows: dict[tuple[int, int], list[str]] = {}
    for bid in preferenssi.LADDER:
        level = (-len(bid) if bid.is_misere else bid.tricks, bid.value)
        rows.setdefault(level, []).append(short_call(bid, say))
    body = ((" · ".join(bids), value) for (_, value), bids in rows.items())
    return markup.table("", (say("chip-bid"), say("column-value")), body)
