"""One deal's moves and the positions between them."""

from collections.abc import Iterable

from tutor.core.deal import Deal


class Playthrough:
    """A deal as far as it has been played. Moves can be taken back.

    Moves from a browser or a link are untrusted, so they count up to the first illegal one.
    """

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

    def make(self, move: str) -> list[Deal]:
        """Returns the positions passed on the way."""
        steps = self.deal.steps(move)
        self.positions.append(steps[-1])
        self.moves.append(move)
        return steps

    def moves_by(self, seat: int) -> list[int]:
        """The places of that seat's moves among `moves`."""
        return [index for index, deal in enumerate(self.positions[:-1]) if deal.turn == seat]

    def back_to(self, index: int) -> None:
        del self.positions[index + 1 :], self.moves[index:]
