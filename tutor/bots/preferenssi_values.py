"""What a Preferenssi result is worth to a seat, in whists."""

from functools import lru_cache

from tutor.games.preferenssi import Contract, Outcome, PreferenssiRules, Sheet, settle
from tutor.games.preferenssi.rules import SEATS, TRICKS
from tutor.games.preferenssi.settlement import evened


@lru_cache(maxsize=4096)
def whists_won(
    contract: Contract, taken: int, whisters: tuple[int, ...], house: PreferenssiRules
) -> tuple[int, ...]:
    """For the declarer and each defender in turn, who share their tricks evenly.

    The result is evened, so a pulja point counts as one keko point less.
    """
    rest = TRICKS - taken
    tricks = (taken, rest - rest // 2, rest // 2) if whisters or contract.is_misere else None
    return settle(
        evened(Sheet.blank(SEATS).plus(Outcome(0, contract, whisters, tricks, house).lines()))
    ).result


def to_declarer(contract: Contract, taken: int, house: PreferenssiRules) -> int:
    return whists_won(contract, taken, () if contract.is_misere else (1, 2), house)[0]
