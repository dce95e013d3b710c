"""A drill or a quiz as one step of a lesson."""

from tutor.activities.drill import DrillActivity
from tutor.activities.progress import Progress
from tutor.activities.quiz import QuizActivity
from tutor.activities.screen import Activity, Intent, Screen
from tutor.drills.catalogue import DRILLS
from tutor.i18n import Words
from tutor.lessons.model import Embedded, Step


class EmbeddedStep(Activity):
    """One example of a drill, or one whole quiz, under the lesson's house rules."""

    def __init__(self, step: Step, task: Embedded, progress: Progress) -> None:
        asked, house = {} if task.seed is None else {"seed": str(task.seed)}, step.situation.house
        self.inner: DrillActivity | QuizActivity = (
            DrillActivity(DRILLS[task.id], progress, {"seed": "3"} | asked, house)
            if task.kind == "drill"
            else QuizActivity(task.id, progress, asked, house)
        )

    @property
    def finished(self) -> bool:
        inner = self.inner
        return inner.current.finished if isinstance(inner, DrillActivity) else inner.current is None

    @property
    def stars(self) -> int:
        inner = self.inner
        if isinstance(inner, DrillActivity):
            return 2 if inner.faults() else 3
        return max(1, 3 * sum(inner.right) // len(inner.right))

    def act(self, intent: Intent) -> None:
        if not self.finished and intent.do != "level":
            self.inner.act(intent)

    def screen(self, say: Words) -> Screen:
        screen = self.inner.screen(say)
        screen.lead = [block for block in screen.lead if block["type"] != "tabs"]
        screen.actions = [] if self.finished else screen.actions
        return screen
