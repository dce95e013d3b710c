"""Who a page is at a table, and what the others are called there."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.classroom.results import alias_name
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.i18n.seated import SeatedTranslator
from tutor.progress.model import Progress
from tutor.school.school import School
from tutor.school.store.classes import Class
from tutor.school.store.tables import LiveTable, Seats, Sitter
from tutor.school.switchboard import Listener


@dataclass(frozen=True)
class Player:
    """A pupil or a guest. `group` gives their class as it now is, and for a guest None."""

    school: School
    listener: Listener
    sitter: Sitter
    progress: Progress
    group: Callable[[], Class | None]

    @property
    def class_id(self) -> int | None:
        group = self.group()
        return group.id if group else None


def seat_names(seats: Seats, say: Translator) -> list[str]:
    """As an onlooker has them. Bots are numbered by their seats."""
    return [
        alias_name(sitter.alias, say) if sitter else say("bot-number", number=seat + 1)
        for seat, sitter in enumerate(seats)
    ]


def scorer_names(game: str, seats: Seats, say: Translator) -> tuple[str, ...]:
    """Partners sit opposite."""
    names, scorers = seat_names(seats, say), GAMES[game].scorers
    return tuple(say.listed(names[scorer::scorers]) for scorer in range(scorers))


def as_seen_from(seat: int, table: LiveTable, say: Translator) -> Translator:
    names = seat_names(table.seats, say)
    names[seat] = ""
    return SeatedTranslator(say, names, seat)


def table_name(table: LiveTable, say: Translator) -> str:
    if table.number:
        return say("table-number", number=table.number)
    return say("table-of-bots" if table.tournament else "table-pupils-own")
