"""Which of her screens for leading the class a `class=` link opens, if any."""

from collections.abc import Callable, Mapping

from tutor.screens.classes.desk import Desk
from tutor.screens.leading.asking import AskMenu
from tutor.screens.leading.poll import PollView
from tutor.screens.leading.replay import Replay
from tutor.screens.leading.showing import ProjectedLesson, ShowMenu
from tutor.screens.leading.table_page import TablePage
from tutor.screens.leading.tables import TablesView
from tutor.screens.leading.tournament import tournament_screen
from tutor.ui.screen import Activity


def leading_screen(desk: Desk, asked: Mapping[str, str]) -> Activity | None:
    named = asked.get("id", "")
    screens: dict[str, Callable[[], Activity]] = {
        "together": lambda: TablesView(desk),
        "table": lambda: TablePage(desk, named),
        "tournament": lambda: tournament_screen(desk, named),
        "ask": lambda: AskMenu(desk),
        "poll": lambda: PollView(desk),
        "show": lambda: ShowMenu(desk),
        "lesson": lambda: ProjectedLesson(desk, named, asked.get("step", "")),
        "replay": lambda: Replay(desk, asked),
    }
    make = screens.get(asked.get("class", ""))
    return make() if make else None
