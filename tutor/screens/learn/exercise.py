"""An exercise on the screen: its pages of boxes, and then every line marked."""

from collections.abc import Mapping, Sequence

from tutor.core.messages import InputError, Message
from tutor.core.numerals import read_number
from tutor.games.preferenssi.settlement import Number, Values
from tutor.i18n import Translator
from tutor.learning.drills.exercise import Exercise, Line
from tutor.learning.drills.marking import Mark, mark
from tutor.learning.drills.work import Work
from tutor.learning.result import Answered
from tutor.screens.learn.exercise_pages import ExercisePages, example_names, line_name
from tutor.ui.blocks import action, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Field
from tutor.ui.screen import Activity, Intent, Screen

LONGEST_ANSWER = 30


class ExerciseActivity(Activity):
    """Boxes to fill in, and then their marks. With every line `given`, it is a worked example."""

    def __init__(
        self, exercise: Exercise, work: Work, given: Values | None = None, names: Sequence[str] = ()
    ) -> None:
        self.exercise, self.work, self.given, self.names = exercise, work, given or {}, names
        self.typos: dict[str, Message] = {}
        # Saved work is untrusted: go back to the first page that is not complete.
        readable = (not self._read(page)[1] for page in range(min(work.page, len(exercise.pages))))
        work.page = next(
            (page for page, fine in enumerate(readable) if not fine),
            min(work.page, len(exercise.pages)),
        )

    @property
    def worked(self) -> bool:
        return len(self.given) == len(self.exercise.asked)

    @property
    def finished(self) -> bool:
        return self.work.page >= len(self.exercise.pages) - self.worked

    def _read(self, page: int) -> tuple[dict[str, Number], dict[str, Message]]:
        numbers: dict[str, Number] = {}
        typos = {}
        for line in self.exercise.on_page(page):
            try:
                numbers[line.id] = self._number(line)
            except InputError as error:
                typos[line.id] = error.message
        return numbers, typos

    def _number(self, line: Line) -> Number:
        text = self.work.answers.get(line.id, "").strip()
        if line.id in self.given:
            return self.given[line.id]
        if line.options and text not in (str(value) for value, _ in line.options):
            raise InputError("choose-one")
        return 0 if line.optional and text in ("", "-", "–") else read_number(text)

    def _written(self) -> dict[str, Number]:
        return {
            name: value
            for page in range(self.work.page)
            for name, value in self._read(page)[0].items()
        }

    def marks(self) -> list[Mark]:
        return [
            each
            for each in mark(self.exercise, {**self.given, **self._written()})
            if each.line.id not in self.given
        ]

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        for line in self.exercise.on_page(self.work.page):
            if line.id in fields:
                self.work.answers[line.id] = fields[line.id][:LONGEST_ANSWER]

    def act(self, intent: Intent) -> None:
        work = self.work
        if self.finished and not self.worked:
            return
        self.keep_typed(intent.fields)
        if intent.do == Do.BACK and work.page:
            work.page, self.typos = work.page - 1, {}
        elif intent.do == Do.CHECK and not self.finished:
            self.typos = self._read(work.page)[1]
            work.page += not self.typos

    def _pages(self, say: Translator) -> ExercisePages:
        return ExercisePages(self.exercise, self.names or example_names(self.exercise, say), say)

    def answered(self, say: Translator) -> list[Answered]:
        """The wrong lines, or else how many were right."""
        pages, marks = self._pages(say), self.marks()
        wrong = [self._verdict(pages, each) for each in marks if not each.credited]
        if not wrong:
            score = say("marked-score", credited=len(marks), lines=len(marks))
            return [Answered(say(self.exercise.pages[0].title), score)]
        return [Answered(line_name(row), row["shown"], " ".join(row["notes"])) for row in wrong]

    def screen(self, say: Translator) -> Screen:
        pages = self._pages(say)
        if self.finished and not self.worked:
            return self._marked(pages, say)
        index = min(self.work.page, len(self.exercise.pages) - 1)
        page, last = self.exercise.pages[index], index == len(self.exercise.pages) - 1
        rows = ((line, self._box(pages, line)) for line in self.exercise.on_page(index))
        screen = Screen(
            f"page-{index}",
            "",
            lead=[
                prose(f"**{say(page.title)}.** {say('task-worked' if self.worked else page.task)}")
            ],
            stage=pages.stage(index, self.exercise.worked(self._written())),
            work=[pages.form(rows)],
            feedback=notice("note", "", say("typo-fix")) if self.typos else None,
            actions=[action(say("back"), Do.BACK)] if index else [],
            game=self.exercise.game,
        )
        if not self.finished:
            screen.actions.append(action(say("check" if last else "next"), Do.CHECK, primary=True))
        return screen

    def _box(self, pages: ExercisePages, line: Line) -> Field:
        if line.id in self.given:
            return pages.explained(line)
        typo, say = self.typos.get(line.id), pages.say
        choices = [(str(value), say(label)) for value, label in line.options]
        return pages.row(line) | {
            "value": self.work.answers.get(line.id, ""),
            "placeholder": "0" if line.optional else "",
            "signed": line.signed,
            "options": [("", "–"), *choices] if choices else None,
            "mark": "typo" if typo else "",
            "notes": [say(typo)] if typo else [],
        }

    def _marked(self, pages: ExercisePages, say: Translator) -> Screen:
        marks = self.marks()
        credited, follows = (
            sum(each.credited for each in marks),
            sum(each.verdict == "follows" for each in marks),
        )
        perfect = credited == len(marks)
        texts = [] if perfect else [say("marked-see-lines")]
        if follows and not perfect:
            texts = [say("marked-follows", count=follows)]
        rows = ((each.line, self._verdict(pages, each)) for each in marks)
        first = next((each.line.page or 0 for each in marks if not each.credited), 0)
        return Screen(
            "marked",
            "",
            stage=pages.stage(first, self.exercise.worked(self._written())),
            work=[pages.form(rows, titled=len(self.exercise.pages) > 1)],
            feedback=notice(
                "right" if perfect else "wrong",
                say("marked-score", credited=credited, lines=len(marks)),
                *texts,
            ),
            game=self.exercise.game,
        )

    def _verdict(self, pages: ExercisePages, each: Mark) -> Field:
        line, say, key = each.line, pages.say, self.exercise.key
        truth = pages.shown(line, key[line.id])
        notes = []
        if each.verdict == "wrong":
            slips = [
                Message(f"slip-{name}", players=self.exercise.players) for name in each.slips[:2]
            ]
            notes = [say(slip) for slip in slips[:1]] + [
                say("mark-or", slip=slip) for slip in slips[1:]
            ]
            notes += [say("mark-should-be", value=truth), *map(say, line.reasons(key))]
        elif each.verdict == "follows":
            notes = [f"{say('mark-follows')} {say('mark-true-value', value=truth)}"]
        elif each.answer != key[line.id]:
            notes = [say("mark-rounded", value=truth)]
        whole = each.answer == int(each.answer)
        row = pages.reasoned(line, notes) if each.verdict == "wrong" else pages.row(line)
        return row | {
            "shown": pages.shown(line, each.answer) if whole else self.work.answers[line.id],
            "mark": each.verdict,
            "verdict": say.phrase(f"verdict-{each.verdict}"),
            "notes": notes,
        }
