"""The pages that are open, and telling them of news. Any thread may use it."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.ui.scene import Scene


@dataclass(eq=False)
class Listener:
    """One open page. `nudge` makes it ask for news at once.

    If it `is_woken`, its screen is out of date, and if it `has_news`, so is what it knows of its
    class. `scene` is the task that a pupil has on the screen, for the teacher to look at.
    `player` is who it is at a table, and `table` the one that it shows.
    """

    device: str = ""
    nudge: Callable[[], None] = lambda: None
    class_id: int | None = None
    pupil: int | None = None
    is_woken: bool = False
    has_news: bool = False
    scene: Scene | None = None
    player: str = ""
    table: int | None = None

    def wake(self) -> None:
        if not self.is_woken:
            self.is_woken = True
            self.nudge()


class Switchboard:
    """Every open page."""

    def __init__(self) -> None:
        self.listeners: set[Listener] = set()

    def in_class(self, class_id: int) -> list[Listener]:
        return [each for each in self.listeners.copy() if each.class_id == class_id]

    def pupils_here(self, class_id: int) -> set[int]:
        return {each.pupil for each in self.in_class(class_id) if each.pupil}

    def players_at(self, table: int) -> set[str]:
        return {each.player for each in self.listeners.copy() if each.table == table}

    def tell(self, concerned: Callable[[Listener], bool]) -> None:
        for listener in filter(concerned, self.listeners.copy()):
            listener.has_news = True
            listener.wake()

    def tell_class(self, class_id: int) -> None:
        self.tell(lambda listener: listener.class_id == class_id)

    def wake_table(self, table: int, but: Listener | None = None) -> None:
        for listener in self.listeners.copy():
            if listener.table == table and listener is not but:
                listener.wake()
