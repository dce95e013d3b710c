"""One deal's moves and positions, which can be taken back."""

from collections.abc import Iterable

from tutor.core.deal import Deal

LEARNER = 0


class Run:
    """Moves from a browser or a link are untrusted, so they count up to the first illegal one."""

    def __init__(self, start: Deal, moves: Iterable[str] = ()) -> None:
        self.positions = [start]
        self.moves: list[str] = []
        for move in moves:
            if self.deal.refusal(move):
                break
            self.make(move)

    @property
    def deal(self) -> Deal:
        return self.positions[-1]

    @property
    def waiting(self) -> bool:
        """Whether another player is to move."""
        return not self.deal.over and self.deal.turn != LEARNER

    def make(self, move: str) -> list[Deal]:
        """Returns the positions passed on the way."""
        steps = self.deal.steps(move)
        self.positions.append(steps[-1])
        self.moves.append(move)
        return steps

    def own_moves(self) -> list[int]:
        return [index for index, deal in enumerate(self.positions[:-1]) if deal.turn == LEARNER]

    def back_to(self, index: int) -> None:
        del self.positions[index + 1 :], self.moves[index:]
