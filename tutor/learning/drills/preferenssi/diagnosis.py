"""Why a keeper's own totals or results differ. A cause counts only if it gives exactly those."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from tutor.core.heavy import heavy
from tutor.games.preferenssi import Sheet
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import Number, evened, result_of, rounded, to_settle
from tutor.learning.drills.preferenssi.settling_slips import habits_in_settling, slips_in_settling
from tutor.learning.drills.preferenssi.sheet_slips import (
    Box,
    Evening,
    Slip,
    Slipped,
    boxes_of,
    sheet_with,
)

# Every slip is tried in every deal, so the work grows faster than the log. An evening is shorter.
MOST_DEALS_SEARCHED = 200
# Lets 33,3 stand for a third.
_TOLERANCE = Fraction(1, 10)
# The keeper's totals, for the boxes that they gave.
OwnBoxes = tuple[tuple[Box, int], ...]


@dataclass(frozen=True)
class Cause:
    """A slip, and the totals that it leads to.

    It fits only if the keeper also wrote the deals `after_the_end`, or `evened` the puljas.
    """

    slip: Slip
    sheet: Sheet
    after_the_end: bool = False
    evened: bool = False


@dataclass(frozen=True)
class Diagnosis:
    """`wrong_boxes` and `wrong_results` have the keeper's number and the right one.

    `causes` account for all that was given, or, if all the totals were, for those alone.
    `settling` then accounts for the results, unless they follow from those totals.
    """

    wrong_boxes: tuple[tuple[Box, int, int], ...] = ()
    wrong_results: tuple[tuple[int, Number, int], ...] = ()
    causes: tuple[Cause, ...] = ()
    settling: tuple[Cause, ...] | None = None
    is_evened: bool = False
    totals_are_known: bool = False

    @property
    def is_right(self) -> bool:
        return not (self.wrong_boxes or self.wrong_results)


def _agree(own: Sequence[Number | None], results: Sequence[Number]) -> bool:
    return all(
        mine is None
        or mine in (exact, rounded(exact))
        or (mine != int(mine) and exact != int(exact) and abs(Fraction(mine - exact)) < _TOLERANCE)
        for mine, exact in zip(own, results, strict=True)
    )


class _Search:
    def __init__(self, game: PreferenssiScorebook, own_boxes: OwnBoxes) -> None:
        self.game, self.boxes = game, dict(own_boxes)
        self.own = game.own_results or (None,) * len(game.names)
        self.result_of = lru_cache(maxsize=None)(result_of)

    def ways_to_settle(self, sheet: Sheet) -> Iterator[tuple[Sheet, bool]]:
        """By the Finnish rules a keeper may give either result."""
        house = self.game.house
        yield to_settle(sheet, house), False
        if not switches(house).is_club and len(set(sheet.pulja)) > 1:
            yield evened(sheet), True

    def fits_boxes(self, sheet: Sheet) -> bool:
        return not self.boxes or self.boxes.items() <= boxes_of(sheet).items()

    def fitting(self, slipped: Slipped, *, late: bool, by_results: bool) -> Iterator[Cause]:
        for slip, sheet in slipped:
            if self.fits_boxes(sheet):
                for settled, is_evened in self.ways_to_settle(sheet):
                    if not by_results or _agree(self.own, self.result_of(settled)):
                        yield Cause(slip, sheet, late, is_evened)
                        break

    def in_writing(self, *, by_results: bool, two_habits: bool = False) -> Iterator[Cause]:
        game = self.game
        if len(game.deals) > MOST_DEALS_SEARCHED:
            return
        for rows in dict.fromkeys(
            (game.counted, game.deals if game.ended_earlier() else game.counted)
        ):
            evening, late = Evening(game, rows), len(rows) > len(game.counted)
            slipped = evening.two_habits() if two_habits else evening.single_slips()
            if late and not two_habits:
                alone = iter([(Slip("after-the-end", ()), evening.sheet)])
                if found := list(self.fitting(alone, late=False, by_results=by_results)):
                    yield from found
                    continue
            yield from self.fitting(slipped, late=late, by_results=by_results)

    def in_settling(self, sheet: Sheet, *, two_habits: bool = False) -> Iterator[Cause]:
        house = self.game.house
        if switches(house).is_club and not two_habits:
            wrongly = {"evening-forgotten": sheet, "evening-single": evened(sheet)}
            for name, settled in wrongly.items():
                if _agree(self.own, result_of(settled)):
                    yield Cause(Slip("settling", (name,)), sheet)
        for settled, is_evened in self.ways_to_settle(sheet):
            slipped = habits_in_settling(settled, 2) if two_habits else slips_in_settling(settled)
            for slip, results in slipped:
                if _agree(self.own, results):
                    yield Cause(slip, sheet, evened=is_evened)

    def settles_rightly(self, sheet: Sheet) -> bool:
        return any(_agree(self.own, result_of(each)) for each, _ in self.ways_to_settle(sheet))


def _distinct(*found: Iterable[Cause]) -> tuple[Cause, ...]:
    first: dict[Slip, Cause] = {}
    for causes in found:
        for cause in causes:
            first.setdefault(cause.slip, cause)
    return tuple(first.values())


@heavy
def diagnose(game: PreferenssiScorebook, own_boxes: OwnBoxes = ()) -> Diagnosis:
    """Of the game's `own_results`, and of these totals. Two slips are tried if no one fits."""
    search, sheet, right = _Search(game, own_boxes), game.sheet, boxes_of(game.sheet)
    wrong_boxes = tuple((box, own, right[box]) for box, own in own_boxes if own != right[box])
    truth, is_settled = game.settlement.result, search.settles_rightly(sheet)
    wrong_results = tuple(
        (seat, mine, truth[seat])
        for seat, mine in enumerate(search.own)
        if not (is_settled or mine in (None, truth[seat]))
    )
    # Two slips together can fit by chance, so they are tried only against all the results.
    has_all_results, knows_totals = None not in search.own, len(search.boxes) == len(right)
    causes: tuple[Cause, ...] = ()
    settling = None
    if knows_totals or game.totals:
        own_sheet = game.totals or sheet_with(search.boxes, len(game.names))
        if wrong_boxes:
            causes = _distinct(search.in_writing(by_results=False)) or _distinct(
                search.in_writing(by_results=False, two_habits=True)
            )
        if not (is_settled or search.settles_rightly(own_sheet)):
            settling = _distinct(search.in_settling(own_sheet))
            if not settling and has_all_results:
                settling = _distinct(search.in_settling(own_sheet, two_habits=True))
    elif wrong_boxes or wrong_results:
        for two in (False, True)[: 1 + has_all_results]:
            in_settling = () if wrong_boxes else search.in_settling(sheet, two_habits=two)
            causes = causes or _distinct(
                search.in_writing(by_results=True, two_habits=two), in_settling
            )
    is_evened = is_settled and not _agree(search.own, truth)
    known = knows_totals or game.only_totals
    return Diagnosis(wrong_boxes, wrong_results, causes, settling, is_evened, known)
