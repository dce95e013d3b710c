"""One pupil's results in brief."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.core.messages import Message
from tutor.games import RULES
from tutor.i18n import Translator

ANIMALS = 24
ALIASES = ANIMALS * 999


class ReportedMistake(NamedTuple):
    """A mistake as a teacher's report counts it.

    `slip` names the misconception, if the answer showed one.
    """

    rule: str
    slip: str = ""

    def described(self, say: Translator) -> str:
        rule = RULES[self.rule]
        name = (
            f"{say(f'game-{rule.game}')}, {say.phrase('rule-number', number=rule.number.upper())}"
        )
        return f"{name}: {say(Message(f'slip-{self.slip}', players=3) if self.slip else rule.text)}"


class GameReport(NamedTuple):
    """One pupil's results in one game.

    `exit` is the first try at the exit quiz, and `final` the best at the final test.
    `table_test` is 1 once that is passed.
    """

    tasks: int = 0
    exit: int | None = None
    final: int | None = None
    drills: int = 0
    table_test: int = 0


@dataclass(frozen=True)
class PupilReport:
    """One pupil's results.

    `games` are in the order of `GAMES`, and `mistakes` commonest first.
    """

    alias: int
    games: tuple[GameReport, ...]
    mistakes: tuple[ReportedMistake, ...] = ()


def alias_name(alias: int, say: Translator) -> str:
    """The animal is translated, so the number is what pupil and teacher have in common."""
    return f"{say(f'animal-{alias % ANIMALS}')} {alias // ANIMALS + 1}"
