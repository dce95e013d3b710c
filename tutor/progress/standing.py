"""Where a learner stands in one game: what is mastered, what is due, and the one next step."""

from dataclasses import dataclass

from tutor.core.messages import Message, Text
from tutor.games import RULES
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import core_path, lessons_of
from tutor.learning.lessons.model import Lesson
from tutor.learning.quizzes.catalogue import FINAL_PASS, TABLE_TEST
from tutor.learning.result import MASTERY, MOST_STARS
from tutor.progress.model import Progress, QuizRecord, Skill


@dataclass(frozen=True)
class NextStep:
    """What to do next, and the link that opens it."""

    title: Text
    route: dict[str, str]


@dataclass(frozen=True)
class Standing:
    """One learner's progress in one game."""

    game: str
    progress: Progress

    def quiz(self, kind: str) -> QuizRecord:
        return self.progress.quizzes.get(f"{self.game}-{kind}", QuizRecord())

    @property
    def can_play(self) -> bool:
        return self.quiz(TABLE_TEST).passed

    @property
    def started(self) -> bool:
        return any(self.progress.of(lesson).stars for lesson in lessons_of(self.game))

    def unfinished(self, lessons: list[Lesson]) -> list[Lesson]:
        return [each for each in lessons if not self.progress.of(each).finished(each)]

    @property
    def due(self) -> list[str]:
        """The rules to review, in the book's order."""
        return [
            rule.id
            for rule in RULES.values()
            if rule.game == self.game and rule.id in self.progress.missed
        ]

    @property
    def answers_owed(self) -> int:
        """The fewest right answers that would clear the review."""
        return sum(-(-self.progress.missed[rule] // 2) for rule in self.due)

    @property
    def mastered(self) -> list[Text]:
        """Lessons with every star and no rule due, and drills with a faultless run."""
        lessons: list[Text] = [
            lesson.title
            for lesson in lessons_of(self.game)
            if (saved := self.progress.of(lesson)).finished(lesson)
            and min(saved.marks(lesson)) == MOST_STARS
            and not set(lesson.rules) & set(self.due)
        ]
        drills = [
            Message(f"drill-{name}")
            for name, drill in DRILLS.items()
            if drill.game == self.game and self.progress.skills.get(name, Skill()).streak == MASTERY
        ]
        return [*lessons, *drills]

    @property
    def next_step(self) -> NextStep:
        """A test under way; else the core path, review, the table test, and what lies beyond."""
        if self.quiz(TABLE_TEST).under_way and not self.can_play:
            return self._take(TABLE_TEST)
        core = [] if self.can_play else self.unfinished(core_path(self.game))
        if core:
            return NextStep(core[0].title, {"lesson": core[0].id})
        if self.due:
            return self._take("review")
        if not self.can_play:
            return self._take(TABLE_TEST)
        if further := [each for each in self.unfinished(lessons_of(self.game)) if not each.core]:
            return NextStep(further[0].title, {"lesson": further[0].id})
        if self.quiz("final").best < FINAL_PASS:
            return self._take("final")
        return NextStep(Message("play"), {"games": self.game})

    def _take(self, kind: str) -> NextStep:
        return NextStep(Message(f"quiz-{kind}"), {"quiz": f"{self.game}-{kind}"})
