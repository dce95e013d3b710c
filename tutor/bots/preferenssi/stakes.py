"""What the result of a Preferenssi deal is worth to each seat, in whists."""

from functools import lru_cache
from math import sqrt

from tutor.bots.weighing import Asked, logistic
from tutor.games.preferenssi import Contract, Outcome, Preferenssi, Sheet, settle
from tutor.games.preferenssi.rules import SEATS, TRICKS, defenders_of
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import evened

# What coming first is worth, once the puljas together lack no more than `_NEAR`.
GAME = 60
_NEAR = 10
_MISJUDGED = 0.3


def _lacking(sheet: Sheet, target: int) -> int:
    return sum(max(0, target - pulja) for pulja in sheet.pulja)


def _standing(sheet: Sheet, target: int) -> list[float]:
    """Each seat's evened result, and its share of the prize for coming first."""
    result, lacking = settle(evened(sheet)).result, _lacking(sheet, target)
    leads = [own - max(result[:seat] + result[seat + 1 :]) for seat, own in enumerate(result)]
    # A lead counts for more, the fewer deals are left.
    return [
        own + GAME * logistic(lead / (0.2 + 10 * sqrt(lacking)))
        for own, lead in zip(result, leads, strict=True)
    ]


@lru_cache(maxsize=4096)
def _worth(outcome: Outcome, sheet: Sheet | None) -> tuple[float, ...]:
    if sheet is None:
        # Evened, so that a pulja point counts as one keko point less.
        return settle(evened(Sheet.blank().plus(outcome.lines()))).result
    before, after = (
        _standing(each, outcome.house.pulja_target) for each in (sheet, sheet.write(outcome))
    )
    return tuple(new - old for old, new in zip(before, after, strict=True))


class Stakes:
    """Until the game nears its end, a result is worth the same whatever the sheet shows."""

    def __init__(self, view: Preferenssi, asked: Asked) -> None:
        self.house = view.house
        self.sheet = asked.book.sheet if isinstance(asked.book, PreferenssiScorebook) else None
        if self.sheet and _lacking(self.sheet, self.house.pulja_target) > _NEAR:
            self.sheet = None

    @property
    def for_the_game(self) -> bool:
        return self.sheet is not None

    def of_all_pass(self, tricks: tuple[int, ...]) -> tuple[float, ...]:
        return _worth(Outcome(None, None, (), tricks, self.house), self.sheet)

    def of_contract(
        self,
        declarer: int,
        contract: Contract,
        taken: int,
        whisters: tuple[int, ...],
        first_share: float = 0.5,
    ) -> tuple[float, ...]:
        """`first_share` is the part of the defence's tricks that the declarer's left hand takes."""
        first = round(first_share * (TRICKS - taken))
        seats = (declarer, *defenders_of(declarer))
        by_seat = dict(zip(seats, (taken, first, TRICKS - taken - first), strict=True))
        whisters = () if contract.is_misere else whisters
        is_played = whisters or contract.is_misere
        tricks = tuple(by_seat[seat] for seat in range(SEATS)) if is_played else None
        return _worth(Outcome(declarer, contract, whisters, tricks, self.house), self.sheet)

    def before_whisting(self, declarer: int, contract: Contract, taken: int) -> tuple[float, ...]:
        """Defenders whist a contract that fails. Against one that makes, they can misjudge."""
        whisted = self.of_contract(declarer, contract, taken, defenders_of(declarer))
        if taken < contract.tricks:
            return whisted
        passed = self.of_contract(declarer, contract, taken, ())
        right, wrong = sorted((whisted, passed), key=lambda worth: worth[declarer])
        return tuple(a + _MISJUDGED * (b - a) for a, b in zip(right, wrong, strict=True))
