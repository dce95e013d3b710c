"""While a task of some homework is open: how far the homework is, and the way on."""

from collections.abc import Sequence

from tutor.i18n import Translator
from tutor.screens.homework import how_far, to_page, to_task
from tutor.screens.learn.quiz import QuizActivity
from tutor.tasks.homework import HomeworkStanding
from tutor.ui.blocks import prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Scene
from tutor.ui.screen import Activity


def homework_of(
    activity: Activity, set_work: Sequence[HomeworkStanding]
) -> HomeworkStanding | None:
    """The one that the activity's results count for. Old homework that is done has no say."""
    here = activity.task_link
    holding = [each for each in set_work if any(task.link == here for task in each.homework.tasks)]
    by_cards = [each for each in holding if activity.route.get("seed") == str(each.seed_for(here))]
    standing = next(iter(by_cards + holding), None)
    return standing if standing and (standing.undone or standing.days_untouched <= 0) else None


def end_with(scene: Scene, way_on: Action) -> None:
    """In place of the links that a finished task would offer by itself."""
    again = [each | {"primary": False} for each in scene["actions"] if each["do"] != Do.OPEN]
    scene["actions"] = [*again, way_on]


def lead_through(
    standing: HomeworkStanding, scene: Scene, activity: Activity, at_end: str, say: Translator
) -> None:
    """`at_end` is the label of the last task's button."""
    scene["bar"]["work"] = to_page(
        f"{how_far(standing, say)} · {standing.homework.title(say)}", standing
    )
    if not activity.inner_back:
        scene["bar"]["home"] = to_page(say("back"), standing)
    undone = standing.undone
    is_done = activity.task_link not in (task.link for task in undone)
    if isinstance(activity, QuizActivity) and not (activity.right or activity.quiz.at_table):
        told = say("homework-quiz-again" if is_done else "homework-quiz-first")
        scene["lead"] = [prose(told, style="aside"), *scene["lead"]]
    if is_done and activity.presence().is_finished:
        way_on = (
            to_task(standing, undone[0], say) if undone else to_page(at_end, standing, primary=True)
        )
        end_with(scene, way_on)
