"""Widgets that ask and mark. Each has a result to observe."""

import traitlets

from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.formats.html import joined
from tutor.games import preferenssi
from tutor.i18n import Translator, words
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.drills.work import Work
from tutor.notebook.explaining import Scored, scoring_of
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import deal_picture
from tutor.notebook.preview import Preview
from tutor.notebook.review import review
from tutor.notebook.tasks import TaskActivity
from tutor.progress.model import Progress
from tutor.progress.places import LEVELS
from tutor.screens.learn.drill import DrillActivity
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.learn.find_error import FindErrorActivity
from tutor.screens.learn.table_test import quiz_activity
from widgets.base import ActivityWidget


def _verdict(work: ExerciseActivity | FindErrorActivity) -> bool | None:
    if not work.finished:
        return None
    if isinstance(work, FindErrorActivity):
        return work.faultless
    return None if work.worked else all(mark.credited for mark in work.marks())


class Exercise(ActivityWidget):
    """Score a deal, settle a sheet, or do both for a list of outcomes.

    `right` is None until marked. `on` a sheet, the task is the aid that a walkover gives.
    """

    task = traitlets.Any()
    right = traitlets.Bool(None, allow_none=True, read_only=True)

    def __init__(
        self, task: Scored, lang: str | None = None, *, on: preferenssi.Sheet | None = None
    ) -> None:
        self._on, self._say = on, notebook_translator(lang)
        super().__init__(self._begin(task), lang)
        self.task = task
        self.observe(lambda change: self._show(self._begin(change.new)), "task")

    def _begin(self, task: Scored) -> ExerciseActivity:
        scoring = scoring_of(task, self._on)
        self._activity = ExerciseActivity(scoring.exercise(), Work())
        self._activity.names = scoring.names(self._say)
        return self._activity

    def _still(self, say: Translator) -> str:
        return joined(scoring_of(self.task, self._on).facts(say), super()._still(say))

    def _publish(self) -> None:
        self.set_trait("right", _verdict(self._activity))


class Task(ActivityWidget):
    """One thing to try in a deal, from seat 0: a lesson's `goal` to reach, or cards to `pick`."""

    solved = traitlets.Bool(False, read_only=True)

    def __init__(
        self,
        deal: Deal,
        goal: str = "",
        *,
        pick: str = "",
        rule: int | None = None,
        lang: str | None = None,
    ) -> None:
        self._deal, self._activity = deal, TaskActivity(deal, goal, pick, rule)
        super().__init__(self._activity, lang)

    def _publish(self) -> None:
        self.set_trait("solved", self._activity.attempt.solved)

    def _still(self, say: Translator) -> str:
        return joined(deal_picture(self._deal.view(0).position, say), super()._still(say))


class Drill(ActivityWidget):
    """Endless examples of one drill, from `seed` on. `right` is the verdict on the one shown."""

    seed = traitlets.Any()
    right = traitlets.Bool(None, allow_none=True, read_only=True)

    def __init__(
        self, drill: str, seed: int | str = 1, level: str = "alone", lang: str | None = None
    ) -> None:
        asked = Fields({"drill": drill, "level": level})
        self._drill = DRILLS[asked.choice("drill", DRILLS)]
        self._level, self._progress = asked.choice("level", LEVELS), Progress()
        super().__init__(self._begin(seed), lang)
        self.seed = seed
        self.observe(lambda change: self._show(self._begin(change.new)), "seed")

    def _begin(self, seed: int | str) -> DrillActivity:
        asked = {"seed": str(seed), "level": self._level}
        self._activity = DrillActivity(self._drill, self._progress, asked)
        return self._activity

    def _publish(self) -> None:
        self.set_trait("right", _verdict(self._activity.current))


class Quiz(ActivityWidget):
    """A quiz such as `"pidro-exit"`. `right` says which answers so far were right."""

    right = traitlets.Tuple(read_only=True)
    finished = traitlets.Bool(False, read_only=True)

    def __init__(self, quiz: str, seed: int | str | None = None, lang: str | None = None) -> None:
        self._activity = quiz_activity(
            quiz, Progress(), {} if seed is None else {"seed": str(seed)}
        )
        super().__init__(self._activity, lang)
        self._publish()

    def _publish(self) -> None:
        with self.hold_trait_notifications():
            self.set_trait("right", tuple(self._activity.right))
            self.set_trait("finished", self._activity.finished)


class OwnLesson(ActivityWidget):
    """A lesson from its TOML `source`. It can be played once it is proved."""

    source = traitlets.Unicode()
    problems = traitlets.Tuple(read_only=True)
    finished = traitlets.Bool(False, read_only=True)

    def __init__(self, source: str, lang: str | None = None) -> None:
        super().__init__(self._begin(source), lang)
        self.source = source
        self.observe(lambda change: self._show(self._begin(change.new)), "source")
        self._publish()

    def _begin(self, source: str) -> Preview:
        self._activity = Preview(review(source))
        return self._activity

    def _publish(self) -> None:
        self.set_trait(
            "problems", tuple(map(words(self.session.language), self._activity.review.problems))
        )
        self.set_trait("finished", self._activity.finished)
