"""What a Preferenssi result is worth to a seat, in whists."""

from functools import lru_cache

from tutor.preferenssi import Contract, House, Outcome, Sheet, settle
from tutor.preferenssi.rules import SEATS, TRICKS
from tutor.preferenssi.settlement import evened


@lru_cache(maxsize=4096)
def worth(
    contract: Contract, taken: int, whisters: tuple[int, ...], house: House
) -> tuple[int, ...]:
    """For the declarer and each defender in turn, who share their tricks evenly.

    The result is evened, so a pulja point counts as one keko point less.
    """
    rest = TRICKS - taken
    tricks = (taken, rest - rest // 2, rest // 2) if whisters or contract.is_misere else None
    return settle(
        evened(Sheet.blank(SEATS).plus(Outcome(0, contract, whisters, tricks, house).lines()))
    ).result


def to_declarer(contract: Contract, taken: int, house: House) -> int:
    return worth(contract, taken, () if contract.is_misere else (1, 2), house)[0]
