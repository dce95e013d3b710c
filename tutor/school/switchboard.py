"""The pages that are open, and telling them of news. Any thread may use it."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.ui.scene import Scene


@dataclass(eq=False)
class Listener:
    """One open page. `nudge` makes it ask for news at once.

    `scene` is the task that a pupil has on the screen, for the teacher to look at.
    """

    device: str = ""
    nudge: Callable[[], None] = lambda: None
    class_id: int | None = None
    pupil: int | None = None
    has_news: bool = False
    scene: Scene | None = None


class Switchboard:
    """Every open page."""

    def __init__(self) -> None:
        self.listeners: set[Listener] = set()

    def in_class(self, class_id: int) -> list[Listener]:
        return [each for each in self.listeners.copy() if each.class_id == class_id]

    def pupils_here(self, class_id: int) -> set[int]:
        return {each.pupil for each in self.in_class(class_id) if each.pupil}

    def tell(self, concerned: Callable[[Listener], bool]) -> None:
        for listener in filter(concerned, self.listeners.copy()):
            if not listener.has_news:
                listener.has_news = True
                listener.nudge()

    def tell_class(self, class_id: int) -> None:
        self.tell(lambda listener: listener.class_id == class_id and listener.pupil is not None)
