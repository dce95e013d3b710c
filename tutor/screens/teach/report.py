"""A report from pasted codes, with one row for each pupil."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence

from tutor.classroom.results import GameReport
from tutor.core.fields import Fields
from tutor.core.messages import InputError, Message, excerpt
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.i18n.dates import day_and_month
from tutor.learning.lessons.model import Lesson
from tutor.screens.teach.common_mistakes import mistakes
from tutor.tasks.homework_codes import HomeworkReport, TaskReport
from tutor.tasks.pasted import LONGEST_PASTE, Pasted, PastedPupil, Work, read_paste
from tutor.tasks.report import CodeResults, tasks_by_name, unit_of
from tutor.ui.blocks import action, download, folded, heading, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import AreaBlock, Block, MarksCell, MarksHead
from tutor.ui.screen import Activity, Intent, Screen

_PROBLEMS_SHOWN = 30
_NOTHING: MarksCell = {"text": "–", "state": "", "note": ""}


def _head(title: str, measure: str = "") -> MarksHead:
    return {"title": title, "measure": measure, "action": None}


def _table(
    results: CodeResults,
    label: str,
    head: Sequence[MarksHead],
    rows: Iterable[tuple[PastedPupil, Sequence[MarksCell]]],
) -> Block:
    return {
        "type": "marks",
        "label": label,
        "corner": results.say("result-alias"),
        "head": head,
        "rows": [{"pupil": results.name(pupil), "cells": cells} for pupil, cells in rows],
    }


def _task_cell(mark: TaskReport, say: Translator) -> MarksCell:
    if mark.points is None:
        return _NOTHING
    note = say.phrase("stars", count=mark.stars) if mark.stars else ""
    if mark.passed or mark.is_failed_test:
        note = say.phrase("state-passed" if mark.passed else "state-not-passed")
    state = "done" if mark.points == mark.most or mark.passed else ""
    return {"text": f"{mark.points}/{mark.most}", "state": state, "note": note}


def _whole_cell(report: HomeworkReport | None, say: Translator) -> MarksCell:
    if report is None:
        return _NOTHING | {"note": say.phrase("codes-no-code")}
    done, total = sum(mark.is_done for mark in report.marks), len(report.marks)
    state = "done" if done == total else "begun"
    told = say.phrase("state-done" if done == total else "codes-unfinished")
    note = f"{told}, {day_and_month(report.day)}"
    if total == 1:
        only = _task_cell(report.marks[0], say)
        return only | {"note": ", ".join(filter(None, [only["note"], note]))}
    if any(mark.is_failed_test for mark in report.marks):
        state, note = "", f"{note}, {say.phrase('codes-test-not-passed')}"
    return {"text": f"{done}/{total}", "state": state, "note": note}


def _by_task(results: CodeResults, work: Work) -> Block:
    say = results.say
    head = [
        _head(results.task_title(name), say.phrase(f"unit-{unit_of(name)}", most=most))
        for name, most in work.tasks
    ]
    rows = (
        (pupil, [_task_cell(mark, say) for mark in pupil.homework[work].marks])
        for pupil in results.pupils
        if work in pupil.homework
    )
    title = say("codes-by-task", title=results.title(work))
    table = _table(results, title, head, rows)
    return (
        folded(title, table)
        if results.pasted.works[1:]
        else {"type": "section", "blocks": [heading(title), table]}
    )


def _homework(results: CodeResults) -> list[Block]:
    say, works = results.say, results.pasted.works

    def measure(work: Work) -> str:
        if work.tasks[1:]:
            return say.phrase("unit-tasks", most=len(work.tasks))
        [(name, most)] = work.tasks
        return say.phrase(f"unit-{unit_of(name)}", most=most)

    if not works:
        return []
    head = [_head(results.title(work), measure(work)) for work in works]
    rows = (
        (pupil, [_whole_cell(pupil.homework.get(work), say) for work in works])
        for pupil in results.pupils
        if pupil.homework
    )
    return [
        heading(say("homework")),
        _table(results, say("homework"), head, rows),
        *(_by_task(results, work) for work in works if work.tasks[1:]),
    ]


def _totals(results: CodeResults) -> list[Block]:
    """From result codes, with columns for each game that anybody has played."""
    say = results.say
    sent = [(pupil, pupil.totals.games) for pupil in results.pupils if pupil.totals]
    if not sent:
        return []
    titles = [say(game.title) for game in GAMES.values()]
    played = [
        place
        for place in range(len(titles))
        if any(games[place] != GameReport() for _, games in sent)
    ]
    played = played or [0]
    head = [
        _head(titles[place], say.phrase(f"result-{name}"))
        for place in played
        for name in GameReport._fields
    ]

    def cells(game: GameReport) -> list[MarksCell]:
        texts = ["–" if n is None else str(n) for n in game[:-1]] + [
            "✓" if game.table_test else "–"
        ]
        return [_NOTHING | {"text": text} for text in texts]

    rows = (
        (pupil, [cell for place in played for cell in cells(games[place])]) for pupil, games in sent
    )
    return [heading(say("codes-totals")), _table(results, say("codes-totals"), head, rows)]


def _remarks(pasted: Pasted) -> list[Message]:
    remarks = [
        Message("code-typo-of", name=each.name, line=each.line, value=excerpt(each.code))
        if each.name
        else Message("code-typo", line=each.line, value=excerpt(each.code))
        for each in pasted.damaged
    ]
    remarks += [Message("codes-above-or-below")] if pasted.is_doubtful else []
    remarks += [
        Message("codes-two-devices", name=each.name) for each in pasted.pupils if each.aliases[1:]
    ]
    remarks += [Message("codes-namesakes", name=name) for name in pasted.namesakes]
    remarks += [
        Message("codes-one-device", names="; ".join(names)) for names in pasted.sharing_a_device
    ]
    return remarks if remarks or pasted.pupils else [Message("codes-none")]


class CodeReport(Activity):
    """On a class server, `to_gradebook` takes the codes on, and gives the link to go to."""

    private = True

    def __init__(self, own_lessons: Callable[[], Iterable[Lesson]]) -> None:
        self.route, self.parent = {"teach": "codes"}, {"teach": "menu"}
        self.own_lessons = own_lessons
        self.to_gradebook: Callable[[Pasted], Mapping[str, str]] | None = None
        self.typed, self.exporting = "", False
        self.pasted = Pasted()
        self.remarks: list[Message] = []

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        self.typed = fields.get("codes", self.typed)

    def memo(self) -> str:
        return json.dumps({"codes": self.typed}) if 0 < len(self.typed) <= LONGEST_PASTE else ""

    def recall(self, memo: Fields) -> None:
        self.act(Intent(Do.CHECK, fields={"codes": memo.text("codes")}))

    def act(self, intent: Intent) -> None:
        self.keep_typed(intent.fields)
        if intent.do not in (Do.CHECK, Do.EXPORT, Do.ASSIGN):
            return
        try:
            self.pasted = read_paste(self.typed)
            self.remarks = _remarks(self.pasted)
        except InputError as error:
            self.pasted, self.remarks = Pasted(), [error.message]
        self.exporting = intent.do == Do.EXPORT and bool(self.pasted.pupils)
        if intent.do == Do.ASSIGN and self.to_gradebook and self.pasted.pupils:
            self.onward = self.to_gradebook(self.pasted)

    def screen(self, say: Translator) -> Screen:
        box: AreaBlock = {
            "type": "area",
            "name": "codes",
            "label": say("codes-paste"),
            "value": self.typed,
            "rows": 6,
        }
        screen = Screen("codes", say("codes-title"), lead=[prose(say("codes-how"))], work=[box])
        pasted = self.pasted
        if self.remarks:
            screen.work.append(
                prose(*map(say, self.remarks[:_PROBLEMS_SHOWN]), style="plain problem")
            )
        if pasted.pupils:
            results = CodeResults(pasted, tasks_by_name(self.own_lessons()), say)
            screen.work += [*_homework(results), *_totals(results)]
            screen.work += mistakes((each.mistakes for each in pasted.pupils), say)
            screen.actions.append(action(say("export-csv"), Do.EXPORT))
            if self.to_gradebook:
                screen.actions.append(action(say("codes-to-gradebook"), Do.ASSIGN))
            if self.exporting:
                screen.download = download(f"{say.phrase('result-file')}.csv", results.as_csv())
        screen.actions.append(action(say("codes-read"), Do.CHECK, primary=True))
        if pasted.pupils or self.remarks:
            counts = [say("codes-found", count=len(pasted.pupils))]
            counts += [say("codes-damaged", count=len(pasted.damaged))] if pasted.damaged else []
            screen.feedback = notice("note" if self.remarks else "right", "", " ".join(counts))
        self.exporting = False
        return screen
