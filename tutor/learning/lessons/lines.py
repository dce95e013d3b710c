"""Playing out the learner's moves against the opponents, and searching for a good line."""

from collections.abc import Iterator
from itertools import islice

from tutor.bots import rule_of_thumb
from tutor.core.deal import Deal
from tutor.learning.lessons.goals import Try
from tutor.learning.lessons.model import Moves

# The most positions that a hint or a proof looks at in one step.
SEARCH_LIMIT = 600


def _reply(task: Moves, deal: Deal) -> str:
    return next((move for move in task.replies if not deal.refusal(move)), None) or rule_of_thumb(
        deal
    )


def opening(task: Moves, deal: Deal, seat: int) -> list[Deal]:
    """The positions up to the learner's first turn."""
    shown = [deal]
    while not shown[-1].over and shown[-1].turn != seat:
        shown += shown[-1].steps(_reply(task, shown[-1]))
    return shown


def advance(task: Moves, attempt: Try, move: str) -> tuple[Try, list[Deal]]:
    """Make a legal move, and let the others answer until the learner's turn or the verdict."""
    shown = attempt.end.steps(move)
    while True:
        now = attempt._replace(end=shown[-1], moves=(*attempt.moves, move))
        if task.goal.decided(now) or now.end.turn == now.seat:
            return now, shown
        shown += now.end.steps(_reply(task, now.end))


def _walk(task: Moves, attempt: Try, preferred: tuple[str, ...]) -> Iterator[Try]:
    yield attempt
    if not task.goal.decided(attempt):
        order = {move: place for place, move in enumerate(preferred)}
        for move in sorted(attempt.end.legal(), key=lambda each: order.get(each, len(order))):
            yield from _walk(task, advance(task, attempt, move)[0], preferred)


def explore(task: Moves, attempt: Try, preferred: tuple[str, ...] = ()) -> Iterator[Try]:
    """Depth first through the learner's legal moves, up to the limit."""
    return islice(_walk(task, attempt, preferred), SEARCH_LIMIT)


def good_move(task: Moves, attempt: Try, preferred: tuple[str, ...]) -> str | None:
    """The next move of a line that meets the goal, if one is left."""
    for line in explore(task, attempt, preferred):
        if task.goal.decided(line) and not task.goal.miss(line):
            return line.moves[len(attempt.moves)]
    return None
