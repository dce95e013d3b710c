"""The calls open in a phase, laid out in rows: bids, suits, whisting."""

from collections.abc import Sequence

from tutor.core.cards import SYMBOLS
from tutor.core.deal import Deal
from tutor.ui.cards import ladder_label
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Call, Calls
from tutor.ui.table_options import TableOptions


def _offered(deal: Deal, taught: Sequence[str]) -> Sequence[str]:
    """Only the calls taught so far, unless none of them could be made."""
    shown = [move for move in deal.candidates() if move in taught]
    if deal.phase in ("bid", "contract") and any(not deal.refusal(move) for move in shown):
        return shown
    return deal.candidates()


def calls(deal: Deal, options: TableOptions, *, live: bool) -> Calls | None:
    """In a guided deal the calls that are not legal look faded. They can still be tried."""
    if deal.phase not in ("bid", "suit", "contract", "whist"):
        return None
    presenter, say, marks = presenter_for(deal.game), options.say, options.marks

    def button(move: str) -> Call:
        name = say("call-as-label", call=move)
        standing = move == presenter.standing_call(deal)
        return {
            "move": move,
            "label": f"{SYMBOLS[move]} {name}" if move in SYMBOLS else ladder_label(move, say),
            "name": say("call-standing", call=move) if standing else name,
            "mark": marks.get(move) or ("standing" if standing else ""),
            "faded": options.guided and live and deal.refusal(move) is not None,
        }

    offered = _offered(deal, options.offered_calls)
    rows = presenter.bid_rows(offered)
    words = [move for move in offered if all(move not in row for row in rows)]
    return {
        "label": say(f"calls-{deal.phase}"),
        "ladder": presenter.has_ladder,
        "rungs": [[button(move) for move in row] for row in rows],
        "words": [button(move) for move in words],
        "live": live,
    }
