"""The calls open in a phase, laid out in rows: Pidro's bids, the suits, the ladder, whisting."""

from collections.abc import Mapping
from itertools import groupby

from tutor.core.cards import SYMBOLS
from tutor.core.deal import Deal
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import LADDER, Contract, Preferenssi
from tutor.i18n import Translator
from tutor.ui.cards import short_call
from tutor.ui.screen import Block

_PIDRO_ROW = 5


def calls(
    deal: Deal, say: Translator, marks: Mapping[str, str], *, live: bool, guided: bool
) -> Block | None:
    """In a guided deal the calls that are not legal look faded. They can still be tried."""
    if deal.phase not in ("bid", "suit", "contract", "whist"):
        return None
    assert isinstance(deal, Pidro | Preferenssi)

    def button(move: str) -> Block:
        name = say("call-as-label", call=move)
        standing = move == str(deal.bid)
        return {
            "move": move,
            "label": f"{SYMBOLS[move]} {name}" if move in SYMBOLS else ladder_label(move, say),
            "name": say("call-standing", call=move) if standing else name,
            "mark": marks.get(move) or ("standing" if standing else ""),
            "faded": guided and live and deal.refusal(move) is not None,
        }

    rungs = [move for move in deal.candidates() if move in LADDER or move.isdecimal()]
    words = [move for move in deal.candidates() if move not in rungs]
    if isinstance(deal, Preferenssi):
        rows = ladder_rows(rungs)
    else:
        rows = [rungs[start : start + _PIDRO_ROW] for start in range(0, len(rungs), _PIDRO_ROW)]
    return {
        "label": say(f"calls-{deal.phase}"),
        "ladder": isinstance(deal, Preferenssi),
        "rungs": [[button(move) for move in row] for row in rows],
        "words": [button(move) for move in words],
        "live": live,
    }


def ladder_label(move: str, say: Translator) -> str:
    return say("short-no-talon") if move == "misere-no-talon" else short_call(move, say)


def ladder_rows(rungs: list[str]) -> list[list[str]]:
    """A row for each number of tricks. A misère ends the row that it follows."""

    def level(bid: str) -> int:
        contract = Contract(bid)
        return contract.tricks or LADDER[contract.rung - 1].tricks

    return [list(row) for _, row in groupby(rungs, level)]
