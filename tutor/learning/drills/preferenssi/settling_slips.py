"""The results that a keeper would have after each known slip in settling a sheet."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from tutor.games.preferenssi import Sheet
from tutor.games.preferenssi.settlement import Number, cell, cells, formulas, rounded
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.preferenssi.settling import settlement_exercise
from tutor.learning.drills.preferenssi.sheet_slips import Slip, misread

Results = tuple[Number, ...]
Slipped = Iterator[tuple[Slip, Results]]


def _results(exercise: Exercise, values: Mapping[str, Number]) -> Results:
    return tuple(values[cell("result", seat)] for seat in range(exercise.players))


def _by_habit(exercise: Exercise, habits: Sequence[str]) -> Results:
    """The results of someone who makes these slips wherever they can be made."""
    values = dict(exercise.givens)
    for line in exercise.lines:
        # A sign flipped in step 4 is not flipped back in the sum.
        slips = (slip for slip in line.slips(values) if slip.name in habits)
        slip = next(
            (each for each in slips if (each.name, line.column) != ("sign-flipped", "result")), None
        )
        values[line.id] = rounded(slip.value) if slip else line.value(values)
    return _results(exercise, values)


def habits_in_settling(sheet: Sheet, count: int) -> Slipped:
    exercise = settlement_exercise(sheet)
    known = dict.fromkeys(slip.name for line in exercise.lines for slip in line.slips(exercise.key))
    for habits in combinations(known, count):
        yield Slip("settling", habits), _by_habit(exercise, habits)


def _unrounded(sheet: Sheet) -> Results:
    values = cells(sheet)
    for formula in formulas(len(sheet.keko)):
        values[formula.cell] = formula.exact(values)
    return tuple(values[cell("result", seat)] for seat in sheet.seats)


def slips_in_settling(sheet: Sheet) -> Slipped:
    yield Slip("settling", ("shares-unrounded",)), _unrounded(sheet)
    yield from habits_in_settling(sheet, 1)
    exercise = settlement_exercise(sheet)
    for line in exercise.lines:
        assert line.seat is not None
        boxes, right = ((line.column, line.seat, line.against),), int(exercise.key[line.id])
        wrong = [
            (Slip("step", (name,), (), boxes), rounded(n)) for name, n in line.slips(exercise.key)
        ]
        if line.column in ("share", "balance", "result"):
            wrong += [
                (Slip("total", (name,), (), boxes, (right, n)), n) for name, n in misread(right)
            ]
        for slip, number in wrong:
            if number == right:
                continue
            yield slip, _results(exercise, exercise.worked({line.id: number}))
            if line.column == "balance" and line.against is not None and line.seat < line.against:
                # Most keepers work a difference out once, for both players.
                both = {line.id: number, cell("balance", line.against, line.seat): -number}
                yield slip, _results(exercise, exercise.worked(both))
