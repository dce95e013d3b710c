"""Stepping through a narrated deal."""

from tutor.core.deal import Deal
from tutor.learning.lessons.attempt import Attempt
from tutor.learning.lessons.model import Moment, Step, Watch
from tutor.learning.lessons.situations import illegal_in_position

ONWARD = "next"
# A longer stretch of the deal is skipped, so that nobody waits through it.
_MOST_MOVES_SHOWN = 8


def positions(start: Deal, moments: tuple[Moment, ...]) -> list[list[Deal]]:
    """For each moment, the positions on the way to it. Raises `InputError` at an illegal move."""
    stretches, deal = [], start
    for moment in moments:
        passed = [deal]
        for move in moment.moves:
            if refusal := passed[-1].refusal(move):
                raise illegal_in_position(passed[-1], move, refusal)
            passed += passed[-1].steps(move)
        deal = passed[-1]
        stretches.append(passed)
    return stretches


class WatchAttempt(Attempt):
    """The step's own text is the first moment. Each answer is one moment further."""

    def __init__(self, step: Step, task: Watch) -> None:
        super().__init__(step)
        assert self.deal is not None
        self.moments = (Moment((), step.text, step.look), *task.moments)
        self._stretches = positions(self.deal, self.moments)

    @property
    def moment(self) -> Moment:
        return self.moments[len(self.answers)]

    @property
    def phase(self) -> str:
        """The one in which this moment's last move was made. Before any move it is the dealing."""
        before, *_ = stretch = self._stretches[len(self.answers)]
        if stretch[-1].over or not self.moment.moves:
            return stretch[-1].phase if stretch[-1].history else "deal"
        return before.play(" ".join(self.moment.moves[:-1])).phase

    def answer(self, text: str) -> None:
        if self.open:
            self._go(len(self.answers) + 1)
            if len(self.moment.moves) <= _MOST_MOVES_SHOWN:
                self.passed = self._stretches[len(self.answers)][1:]

    def back(self) -> None:
        self._go(max(0, len(self.answers) - 1))

    def hint(self) -> None:
        """There is nothing to get wrong."""

    def _go(self, place: int) -> None:
        self.answers, self.passed = (ONWARD,) * place, []
        self.deal = self._stretches[place][-1]
        self.solved = place == len(self.moments) - 1
