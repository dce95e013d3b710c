"""Find the one wrong line in a filled sheet, and put it right."""

from collections.abc import Mapping

from tutor.core.messages import InputError, Message
from tutor.core.numerals import read_number
from tutor.i18n import Translator
from tutor.learning.drills.exercise import Exercise, Line
from tutor.learning.drills.marking import mark
from tutor.learning.drills.work import Work
from tutor.learning.result import Answered
from tutor.screens.learn.exercise import LONGEST_ANSWER
from tutor.screens.learn.exercise_pages import ExercisePages, example_names, line_name
from tutor.ui.blocks import action, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Field
from tutor.ui.screen import Activity, Intent, Screen

# The pages of the work, as it is saved.
SEARCHING, FIXING, FIXED = range(3)
_SLIPPED = "slipped"


class FindErrorActivity(Activity):
    """An exercise with one planted error."""

    def __init__(
        self, exercise: Exercise, planted: tuple[str, int], work: Work, start: int = SEARCHING
    ) -> None:
        self.exercise, self.work, self.start = exercise, work, start
        self.wrong, value = planted
        self.written = exercise.worked({self.wrong: value})
        self.message: tuple[str, Message] | None = None
        self.tried = ""
        work.page = min(FIXED, max(work.page, start))

    @property
    def finished(self) -> bool:
        return self.work.page == FIXED

    @property
    def faultless(self) -> bool:
        return _SLIPPED not in self.work.answers

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.work.page == FIXING and self.wrong in fields:
            self.work.answers[self.wrong] = fields[self.wrong][:LONGEST_ANSWER]

    def act(self, intent: Intent) -> None:
        self.keep_typed(intent.fields)
        if intent.do == Do.LINE and self.work.page == SEARCHING:
            self.tried = intent.value
            self._judge(intent.value == self.wrong, "find-not-here")
        elif intent.do == Do.CHECK and self.work.page == FIXING:
            try:
                answer = read_number(self.work.answers.get(self.wrong, ""))
            except InputError as error:
                self.message = ("note", error.message)
                return
            marks = mark(self.exercise, {**self.exercise.key, self.wrong: answer})
            self._judge(
                next(each.credited for each in marks if each.line.id == self.wrong),
                "find-wrong-fix",
            )

    def _judge(self, right: bool, complaint: str) -> None:
        self.message = None if right else ("wrong", Message(complaint))
        self.work.page += right
        if not right:
            self.work.answers[_SLIPPED] = "yes"

    def answered(self, say: Translator) -> list[Answered]:
        pages = ExercisePages(self.exercise, example_names(self.exercise, say), say)
        [line] = (each for each in self.exercise.asked if each.id == self.wrong)
        given = f"{line_name(pages.row(line))} {self.work.answers.get(self.wrong, '')}"
        told = "" if self.faultless else say("answer-after-misses")
        return [Answered(say("task-find").replace("**", ""), given, told)]

    def screen(self, say: Translator) -> Screen:
        exercise, page = self.exercise, self.work.page
        pages = ExercisePages(exercise, example_names(exercise, say), say)
        task = "task-find-worked" if self.start == FIXED else "task-fix" if page else "task-find"
        rows = ((line, self._row(pages, line)) for line in exercise.asked)
        screen = Screen(
            "finding",
            "",
            lead=[prose(say(task))],
            stage=pages.stage(0, self.written),
            work=[pages.form(rows, titled=len(exercise.pages) > 1)],
            feedback=self.message and notice(self.message[0], "", say(self.message[1])),
            actions=[action(say("check"), Do.CHECK, primary=True)] if page == FIXING else [],
        )
        if self.finished and self.start != FIXED:
            screen.feedback = notice("right", say("tone-right"))
        return screen

    def _row(self, pages: ExercisePages, line: Line) -> Field:
        say, shown = pages.say, pages.shown(line, self.written[line.id])
        if self.work.page == SEARCHING:
            tap = action(shown, Do.LINE, line.id)
            return pages.row(line) | {
                "tap": tap,
                "mark": "follows" if line.id == self.tried else "",
            }
        if line.id != self.wrong:
            return pages.row(line) | {"shown": shown}
        if self.work.page == FIXING:
            typed = self.work.answers.get(self.wrong, "")
            return pages.row(line) | {
                "value": typed,
                "placeholder": shown,
                "signed": line.signed,
                "mark": "wrong",
            }
        right = pages.shown(line, self.exercise.key[line.id])
        slip = Message(f"slip-{self.exercise.target}", players=self.exercise.players)
        notes = [
            say("find-should-be", wrong=shown, right=right),
            say(slip),
            *map(say, line.reasons(self.exercise.key)),
        ]
        verdict = say.phrase("verdict-wrong")
        return pages.reasoned(line, notes) | {"shown": shown, "mark": "wrong", "verdict": verdict}
