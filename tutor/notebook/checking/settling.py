"""Settling a Preferenssi sheet: `shares` and `settle`."""

from math import floor
from random import Random

from tutor.core.deal import total
from tutor.core.messages import Message
from tutor.games.preferenssi import Sheet, settle
from tutor.games.preferenssi.rules import SEATS
from tutor.games.preferenssi.settlement import KEKO_WHISTS
from tutor.notebook.checking import kinds
from tutor.notebook.checking.model import Case, Kata, Slips

Row = tuple[int, ...]
_NOTHING = Sheet.blank()
_SHARE_SLIPS = (
    *("slip-least-not-subtracted", "slip-divided-by-two", "slip-ten-forgotten"),
    *("slip-not-divided", "slip-rounded-down", "miscode-not-rounded", "miscode-rounded-early"),
)


def _row(chance: Random, most: int) -> Row:
    return tuple(chance.randint(0, most) for _ in range(SEATS))


def _keko(chance: Random) -> Case:
    return (_row(chance, chance.choice((3, 9, 40))),)


def _sheet(chance: Random) -> Case:
    keko, whists = (chance.choice(sizes) for sizes in ((0, 3, 9, 40), (0, 2, 10, 120)))
    left, right = _row(chance, whists), _row(chance, whists)
    sheet = Sheet.from_columns(_NOTHING.pulja, _row(chance, keko), left, right)
    return sheet.keko, sheet.whists


def _shares(keko: Row) -> list[int]:
    lines = settle(Sheet(_NOTHING.pulja, keko, _NOTHING.whists)).lines
    return [total(lines, "share", seat) for seat in range(SEATS)]


def _mistaken_shares(slips: Slips, keko: Row) -> list[float]:
    least = 0 if "slip-least-not-subtracted" in slips else min(keko)
    factor = 1 if "slip-ten-forgotten" in slips else KEKO_WHISTS
    players = 2 if "slip-divided-by-two" in slips else 1 if "slip-not-divided" in slips else SEATS
    if "miscode-rounded-early" in slips:
        return [round((each - least) / players) * factor for each in keko]
    exact = [(each - least) * factor / players for each in keko]
    if "miscode-not-rounded" in slips:
        return exact
    return [floor(each) if "slip-rounded-down" in slips else round(each) for each in exact]


def _mistaken_results(slips: Slips, keko: Row, whists: tuple[Row, ...]) -> list[float]:
    shares = _mistaken_shares(slips, keko)
    if "miscode-keko-for-share" in slips:
        shares = list(keko)
    if "slip-share-forgotten" in slips:
        shares = [0] * SEATS

    def claim(a: int, b: int) -> float:
        written = whists[b][a] if "miscode-whists-turned" in slips else whists[a][b]
        return written + shares[a if "slip-own-share" in slips else b]

    def balance(a: int, b: int) -> float:
        back = 0 if "miscode-no-difference" in slips else claim(b, a)
        return (claim(a, b) - back) * (-1 if "slip-sign-flipped" in slips else 1)

    return [sum(balance(a, b) for b in _NOTHING.others(a)) for a in range(SEATS)]


KATAS = (
    Kata(
        "shares",
        ("keko",),
        kinds.NUMBERS,
        _keko,
        _shares,
        _SHARE_SLIPS,
        _mistaken_shares,
        ((4, 10, 13),),
        lambda keko: [Message(f"rule-preferenssi-{rule}") for rule in (32, 33, 34)],
    ),
    Kata(
        "settle",
        ("keko", "whists"),
        kinds.NUMBERS,
        _sheet,
        lambda keko, whists: settle(Sheet(_NOTHING.pulja, keko, whists)).result,
        (
            *("slip-own-share", "slip-share-forgotten", "slip-sign-flipped"),
            *("miscode-no-difference", "miscode-whists-turned", "miscode-keko-for-share"),
            *_SHARE_SLIPS,
        ),
        _mistaken_results,
        ((4, 10, 13), ((0, 30, 20), (40, 0, 20), (10, 20, 0))),
        lambda keko, whists: [Message(f"rule-preferenssi-{rule}") for rule in (35, 36)],
    ),
)
