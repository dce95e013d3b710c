"""Where a settlement went wrong, from its final results alone."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tutor.core.messages import Message
from tutor.games.preferenssi import Sheet, settle
from tutor.games.preferenssi.settlement import Number, cell, evened, rounded
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.preferenssi.settling import settlement_exercise


def _results(exercise: Exercise, habits: Sequence[str]) -> tuple[Number, ...]:
    """The results of someone who makes these slips wherever they can be made."""
    values = dict(exercise.givens)
    for line in exercise.lines:
        # A sign flipped in step 4 is not flipped back in the sum.
        slips = (slip for slip in line.slips(values) if slip.name in habits)
        slip = next(
            (each for each in slips if (each.name, line.column) != ("sign-flipped", "result")), None
        )
        values[line.id] = rounded(slip.value) if slip else line.value(values)
    return tuple(values[cell("result", seat)] for seat in range(exercise.players))


def diagnose(sheet: Sheet, names: Sequence[str], own: Sequence[Number | None]) -> list[Message]:
    """Nothing if the learner's results are right. A result that was not given is None."""

    def fits(results: Sequence[Number]) -> bool:
        return all(
            mine is None or mine == theirs for mine, theirs in zip(own, results, strict=True)
        )

    truth = settle(sheet).result
    if fits(truth):
        return []
    if fits(settle(evened(sheet)).result):
        return [Message("found-evened")]
    if all(mine is None or -2 <= mine - right <= 2 for mine, right in zip(own, truth, strict=True)):
        return [Message("found-rounding"), *_sum_check(own)]
    exercise = settlement_exercise(sheet)
    known = list(
        dict.fromkeys(slip.name for line in exercise.lines for slip in line.slips(exercise.key))
    )
    # Two slips together can fit by chance, so they are tried only against a full set of results.
    for count in (1,) if None in own else (1, 2):
        for habits in combinations(known, count):
            if fits(_results(exercise, habits)):
                return [
                    Message("found-habit"),
                    *(Message(f"slip-{name}", players=len(own)) for name in habits),
                ]
    return [*_by_pattern(names, own, truth), *_sum_check(own)]


def _sum_check(own: Sequence[Number | None]) -> Iterator[Message]:
    if None not in own and (excess := rounded(sum(each or 0 for each in own))):
        yield Message("found-sum", amount=excess)


def _by_pattern(
    names: Sequence[str], own: Sequence[Number | None], truth: Sequence[int]
) -> Iterator[Message]:
    """Each kind of arithmetic slip moves the results in its own way."""
    off = {
        seat: rounded(mine) - truth[seat]
        for seat, mine in enumerate(own)
        if mine is not None and mine != truth[seat]
    }
    balanced = None not in own and sum(off.values()) == 0
    worst = max(off, key=lambda seat: abs(off[seat]))
    if balanced and len(off) == 2:
        first, second = (names[seat] for seat in off)
        yield Message("found-pair", first=first, second=second, amount=abs(off[worst]))
    elif balanced and len(off) == len(own) and len(set(off.values())) == 2:
        yield Message("found-share", who=names[worst], amount=abs(off[worst]) // (len(own) - 1))
    elif None not in own and len(off) == 1:
        yield Message("found-one", who=names[worst])
    else:
        yield Message("found-several")
