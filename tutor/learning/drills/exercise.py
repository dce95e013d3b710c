"""An exercise is a chain of lines, each of which can be worked from any earlier numbers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutor.core.deal import Deal, DealOutcome
from tutor.core.messages import Message
from tutor.games import preferenssi
from tutor.games.preferenssi.settlement import Number, Values, rounded


class Misconception(NamedTuple):
    """What a misconception gives on a line."""

    name: str
    value: Number


def no_slips(values: Values) -> Iterable[Misconception]:
    return ()


@dataclass(frozen=True)
class Line:
    """One number to find.

    A line on no `page` is not asked: it only carries numbers on. `also` is another sound way to
    reach it from earlier lines. An `optional` line may be left empty for zero.
    """

    id: str
    exact: Callable[[Values], Number]
    page: int | None = None
    seat: int | None = None
    column: str = ""
    against: int | None = None
    rule: str = ""
    skill: str = ""
    reasons: Callable[[Values], Iterable[Message]] = lambda values: ()
    slips: Callable[[Values], Iterable[Misconception]] = no_slips
    also: Callable[[Values], Number] | None = None
    signed: bool = False
    optional: bool = False
    options: tuple[tuple[int, Message], ...] = ()

    def value(self, values: Values) -> int:
        return rounded(self.exact(values))


@dataclass(frozen=True)
class ExercisePage:
    """What stands beside a group of lines. `sheet` and `recall` use the learner's numbers."""

    title: Message
    task: Message
    outcome: DealOutcome | None = None
    deal: Deal | None = None
    sheet: Callable[[Values], preferenssi.Sheet] | None = None
    recall: str = ""


@dataclass(frozen=True)
class Exercise:
    """Lines to work out, page by page.

    `target` is the misconception that it is made to catch.
    """

    game: str
    pages: tuple[ExercisePage, ...]
    lines: tuple[Line, ...]
    givens: Values
    players: int = 3
    target: str = ""

    @property
    def asked(self) -> list[Line]:
        return [line for line in self.lines if line.page is not None]

    def on_page(self, page: int) -> list[Line]:
        return [line for line in self.lines if line.page == page]

    def worked(self, written: Values) -> dict[str, Number]:
        """Every line's number: as `written`, or else worked out from the lines before it."""
        values = dict(self.givens)
        for line in self.lines:
            values[line.id] = written[line.id] if line.id in written else line.value(values)
        return values

    @cached_property
    def key(self) -> Values:
        return self.worked({})

    def wrong_by(self, misconception: str) -> list[tuple[Line, int]]:
        """The lines on which this misconception alone gives a wrong number, with that number."""
        return [
            (line, rounded(slip.value))
            for line in self.asked
            for slip in line.slips(self.key)
            if slip.name == misconception and rounded(slip.value) != self.key[line.id]
        ]

    def half_filled(self) -> dict[str, Number]:
        """The first half of each page, but never the last line that tests the target."""
        keep_open = [line.id for line, _ in self.wrong_by(self.target)][-1:]
        pages = (self.on_page(page) for page in range(len(self.pages)))
        halves = (line for lines in pages for line in lines[: len(lines) // 2])
        return {line.id: self.key[line.id] for line in halves if line.id not in keep_open}
