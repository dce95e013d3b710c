"""Turning the moves that a teacher plays into a step's goal and solution."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.games import GAMES
from tutor.learning.lessons.goals import Goal, Try
from tutor.learning.lessons.model import Lesson, Moves, Step
from tutor.learning.lessons.prover import prove


def replies(line: Try) -> tuple[str, ...]:
    """Kept with the step, so that it plays the same if the opponents' habits ever change."""
    return tuple(
        event.cards[0]
        for event in line.end.history
        if event.kind == "play" and event.seat != line.seat
    )


def _described(line: Try) -> Iterator[str]:
    start, end = line.start, line.end
    counts_points = GAMES[start.game].has_point_cards
    if len(line.moves) > 1 and counts_points:
        yield f"points {end.points[0] - start.points[0]}"
    elif len(line.moves) > 1:
        winners = [trick.winner for trick in end.tricks[len(start.tricks) :]]
        yield f"tricks {sum(seat in end.side(0) for seat in winners)}"
        yield f"tricks-at-most {winners.count(0)}"
    else:
        if counts_points:
            yield f"trick-points {end.points[0] - start.points[0]}"
            yield f"concede {end.points[1] - start.points[1]}"
        yield from ("win-trick", "lose-trick", f"choose {line.moves[0]}", "legal")


def goals_for(lesson: Lesson, step: Step, line: Try) -> list[str]:
    """The goals that this line meets and that a pupil could miss, the most telling first."""

    def proved(goal: str) -> bool:
        tried = replace(
            step, task=Moves(Goal.read(goal), replies(line)), solution=line.moves, traps=()
        )
        return not prove(replace(lesson, steps=(tried,)))

    return [goal for goal in _described(line) if proved(goal)]
