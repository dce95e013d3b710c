"""While a task of some homework is open: how far the homework is, and the way on."""

from collections.abc import Sequence
from urllib.parse import urlencode

from tutor.i18n import Translator
from tutor.screens.homework import how_far, to_page, to_task
from tutor.tasks.homework import HomeworkStanding
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Scene
from tutor.ui.screen import Activity


def end_with(scene: Scene, way_on: Action) -> None:
    """In place of the links that a finished task would offer by itself."""
    again = [each | {"primary": False} for each in scene["actions"] if each["do"] != Do.OPEN]
    scene["actions"] = [*again, way_on]


def lead_through_homework(
    scene: Scene,
    activity: Activity,
    set_work: Sequence[HomeworkStanding],
    at_end: str,
    say: Translator,
) -> None:
    """`at_end` is the label of the last task's button. Old homework that is done has no say."""
    here = urlencode(activity.route).partition("&")[0]
    holding = [each for each in set_work if any(task.link == here for task in each.homework.tasks)]
    by_cards = [each for each in holding if activity.route.get("seed") == str(each.seed_for(here))]
    standing = next(iter(by_cards + holding), None)
    if standing is None or (standing.days_untouched > 0 and not standing.undone):
        return
    homework = standing.homework
    scene["bar"]["work"] = to_page(f"{how_far(standing, say)} · {homework.title(say)}", standing)
    if not activity.inner_back:
        scene["bar"]["home"] = to_page(say("back"), standing)
    undone = standing.undone
    if activity.presence().is_finished and here not in (task.link for task in undone):
        way_on = (
            to_task(standing, undone[0], say) if undone else to_page(at_end, standing, primary=True)
        )
        end_with(scene, way_on)
