"""What pasted codes say, as titled columns, for the screen and for a spreadsheet alike."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from tutor.classroom.results import GameReport, alias_name
from tutor.formats.files import csv_file
from tutor.formats.sheets.tables import guard
from tutor.games import GAMES
from tutor.i18n import Translator, alphabetical
from tutor.i18n.dates import day_of
from tutor.learning.lessons.model import Lesson
from tutor.learning.quizzes.catalogue import TABLE_TEST
from tutor.tasks.homework_codes import coded_name
from tutor.tasks.kinds import LessonTask, Task, task_at
from tutor.tasks.pasted import Pasted, PastedPupil, Work
from tutor.tasks.plans import title_of

_MISTAKES_LISTED = 2


def tasks_by_name(lessons: Iterable[Lesson]) -> dict[str, Task]:
    """A teacher's own lessons, by what a code calls them."""
    return {coded_name(task): task for task in map(LessonTask, lessons)}


def coded_task(name: str, own_tasks: Mapping[str, Task]) -> Task | None:
    return own_tasks.get(name) or task_at(name, {})


def known_tasks(work: Work, own_tasks: Mapping[str, Task]) -> list[Task]:
    """Without any teacher's lesson that is not among hers."""
    return [task for name, _ in work.tasks if (task := coded_task(name, own_tasks))]


def unit_of(name: str) -> str:
    task = task_at(name, {})
    return task.unit if task else LessonTask.unit


class CodeResults:
    """`own_tasks` are those of the teacher's lessons that this copy of the app knows."""

    def __init__(self, pasted: Pasted, own_tasks: Mapping[str, Task], say: Translator) -> None:
        self.pasted, self.own_tasks, self.say = pasted, own_tasks, say

    @cached_property
    def pupils(self) -> list[PastedPupil]:
        return sorted(
            self.pasted.pupils,
            key=lambda each: (not each.name, alphabetical(each.name), each.aliases),
        )

    def task_title(self, name: str) -> str:
        task = coded_task(name, self.own_tasks)
        return task.title(self.say) if task else self.say("own-lesson")

    def title(self, work: Work) -> str:
        tasks = known_tasks(work, self.own_tasks)
        title = self.task_title(work.tasks[0][0])
        if len(tasks) == len(work.tasks):
            title = title_of(tasks, self.say)
        elif work.tasks[1:]:
            title = self.say("work-and-more", title=title, count=len(work.tasks) - 1)
        return f"{title}, {day_of(work.set_on)}" if work.set_on else title

    def aliases(self, pupil: PastedPupil) -> str:
        return ", ".join(alias_name(alias, self.say) for alias in pupil.aliases)

    def name(self, pupil: PastedPupil) -> str:
        return f"{pupil.note} ({self.aliases(pupil)})" if pupil.note else self.aliases(pupil)

    def _work_columns(self, work: Work) -> list[str]:
        say, title = self.say, self.title(work)
        columns = [
            f"{title} ({say.phrase('unit-tasks', most=len(work.tasks))})",
            f"{title} ({say.phrase('unit-last-worked')})",
        ]
        prefix = f"{title}: " if self.pasted.works[1:] else ""
        for name, most in work.tasks:
            measures = [say.phrase(f"unit-{unit_of(name)}", most=most)]
            if unit_of(name) == LessonTask.unit:
                measures.append(say.phrase("unit-stars"))
            elif name.endswith(TABLE_TEST):
                measures.append(say.phrase("state-passed"))
            columns += [f"{prefix}{self.task_title(name)} ({each})" for each in measures]
        return columns

    def _work_cells(self, pupil: PastedPupil, work: Work) -> list[object]:
        if (report := pupil.homework.get(work)) is None:
            return [None] * len(self._work_columns(work))
        cells: list[object] = [sum(mark.is_done for mark in report.marks), day_of(report.day)]
        for mark in report.marks:
            cells.append(mark.points)
            if unit_of(mark.name) == LessonTask.unit:
                cells.append(mark.stars or None)
            elif mark.name.endswith(TABLE_TEST):
                cells.append(int(mark.passed))
        return cells

    def as_csv(self) -> bytes:
        """Scores are plain numbers, since Excel would take 4/5 for a date."""
        say, works = self.say, self.pasted.works
        totals = [
            f"{say(f'game-{game}')}: {say.phrase(f'result-{name}')}"
            for game in GAMES
            for name in GameReport._fields
        ]
        totals = totals if any(pupil.totals for pupil in self.pupils) else []
        homework = [guard(column) for work in works for column in self._work_columns(work)]
        head = [say("result-note"), say("pupil-alias"), *homework, *totals, say("result-mistakes")]
        table: list[Iterable[object]] = [head]
        for pupil in self.pupils:
            row: list[object] = [guard(pupil.note), self.aliases(pupil)]
            row += [cell for work in works for cell in self._work_cells(pupil, work)]
            row += (
                [n for game in pupil.totals.games for n in game]
                if pupil.totals
                else [None] * len(totals)
            )
            mistakes = (each.described(say) for each in pupil.mistakes[:_MISTAKES_LISTED])
            table.append([*row, " | ".join(mistakes)])
        return csv_file(table)
