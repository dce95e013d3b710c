"""The calls open in a phase, laid out in rows: bids, suits, whisting."""

from collections.abc import Mapping

from tutor.core.cards import SYMBOLS
from tutor.core.deal import Deal
from tutor.i18n import Translator
from tutor.ui.cards import ladder_label
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Call, Calls


def calls(
    deal: Deal, say: Translator, marks: Mapping[str, str], *, live: bool, guided: bool
) -> Calls | None:
    """In a guided deal the calls that are not legal look faded. They can still be tried."""
    if deal.phase not in ("bid", "suit", "contract", "whist"):
        return None
    presenter = presenter_for(deal.game)

    def button(move: str) -> Call:
        name = say("call-as-label", call=move)
        standing = move == presenter.standing_call(deal)
        return {
            "move": move,
            "label": f"{SYMBOLS[move]} {name}" if move in SYMBOLS else ladder_label(move, say),
            "name": say("call-standing", call=move) if standing else name,
            "mark": marks.get(move) or ("standing" if standing else ""),
            "faded": guided and live and deal.refusal(move) is not None,
        }

    rows = presenter.bid_rows(deal.candidates())
    words = [move for move in deal.candidates() if all(move not in row for row in rows)]
    return {
        "label": say(f"calls-{deal.phase}"),
        "ladder": presenter.has_ladder,
        "rungs": [[button(move) for move in row] for row in rows],
        "words": [button(move) for move in words],
        "live": live,
    }
