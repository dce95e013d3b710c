"""A drill or a quiz as one step of a lesson."""

from collections.abc import Mapping

from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS, EASY_SEEDS
from tutor.learning.lessons.model import Embedded, Step
from tutor.learning.quizzes.catalogue import quiz_named
from tutor.progress.model import Progress
from tutor.progress.places import LEVELS, DrillPlace, QuizPlace
from tutor.screens.learn.drill import DrillActivity
from tutor.screens.learn.quiz import QuizActivity, new_try
from tutor.screens.learn.table_test import quiz_activity
from tutor.ui.commands import Do
from tutor.ui.screen import Activity, Intent, Screen


class EmbeddedStep(Activity):
    """One example of a drill, or one whole quiz, under the lesson's house rules.

    Only the work `begun` in this very step counts for it.
    """

    def __init__(
        self, step: Step, task: Embedded, progress: Progress, begun: DrillPlace | QuizPlace | None
    ) -> None:
        house, quiz = step.situation.house, quiz_named(task.id)
        assert house is not None
        self.inner: DrillActivity | QuizActivity
        if task.kind == "drill":
            if not isinstance(begun, DrillPlace):
                seed = EASY_SEEDS[-1] if task.seed is None else task.seed
                begun = DrillPlace(house, seed, LEVELS[-1])
            self.inner = DrillActivity(DRILLS[task.id], progress, {}, begun)
        else:
            assert quiz is not None
            if not (isinstance(begun, QuizPlace) and begun.rules):
                begun = new_try(quiz, house, task.seed, progress)
            self.inner = quiz_activity(task.id, progress, {}, begun)

    @property
    def finished(self) -> bool:
        inner = self.inner
        return inner.current.finished if isinstance(inner, DrillActivity) else inner.is_done

    @property
    def stars(self) -> int:
        inner = self.inner
        if isinstance(inner, DrillActivity):
            return 2 if inner.mistakes() else 3
        return max(1, inner.stars)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        self.inner.keep_typed(fields)

    def act(self, intent: Intent) -> None:
        if intent.do == Do.PRINT or not (self.finished or intent.do == Do.LEVEL):
            self.inner.act(intent)

    def screen(self, say: Translator) -> Screen:
        screen = self.inner.screen(say)
        screen.lead = [block for block in screen.lead if block["type"] != "tabs"]
        screen.actions = [] if self.finished else screen.actions
        return screen
