"""The gradebook on the screen: pupils by work, by one assignment's tasks, or by skill."""

import re
from collections.abc import Sequence
from functools import partial

from tutor.i18n import Translator
from tutor.school.work import exports
from tutor.school.work.gradebook import Cell, Column, Gradebook, by_label
from tutor.screens.classes.desk import Desk, TeacherScreen, class_link
from tutor.ui.blocks import action, buttons, download, heading, link, prose, tabs
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, Download, MarksCell, MarksHead, MarksRow
from tutor.ui.screen import Intent, Screen

_WORK, _SKILL = "work", "skill"


def _drawn(column: Column, cell: Cell, say: Translator) -> MarksCell:
    text = "–" if cell.number is None else str(cell.number)
    if cell.number is not None and column.unit not in ("grade", "coded"):
        text += f"/{cell.out_of or column.most}"
    note = say.phrase(f"state-{cell.state}") if cell.state not in ("", "done") else ""
    # A quiz with no right answer is done too, but must not look like a success.
    is_short = cell.state == "done" and cell.number != column.most
    return {"text": text, "state": "" if is_short else cell.state, "note": note}


def cell_in_words(column: Column, cell: Cell, say: Translator) -> str:
    is_said_by_number = cell.state == "done" and column.unit in ("steps", "tasks")
    words = [say.phrase(f"state-{cell.state}")] if cell.state and not is_said_by_number else []
    if cell.number is not None:
        most = cell.out_of or column.most or 0
        words.insert(0, say.phrase(f"got-{column.unit}", count=cell.number, most=most))
    return ", ".join(words) or "–"


class MarksView(TeacherScreen):
    """`by` is work, skill, or the id of the assignment whose tasks to show."""

    tab = "results"

    def __init__(self, desk: Desk, by: str) -> None:
        self.by = by if by == _SKILL or by.isdecimal() else _WORK
        super().__init__(desk, self.tab, by=self.by)
        self.parent = {"class": self.tab} if self.by.isdecimal() else {}

    def respond(self, intent: Intent) -> None:
        if intent.do == Do.EXPORT:
            self.file = partial(self._export, is_csv=intent.value == "csv")

    def _export(self, say: Translator, *, is_csv: bool) -> Download:
        book = Gradebook(self.school, self.group, say, by_label(self.pupils))
        name = re.sub(r"\W+", "-", f"{self.group.title(say)} {say.phrase('result-file')}")
        if not is_csv:
            return download(f"{name}.xlsx", exports.as_xlsx(book))
        columns = book.by_skill() if self.by == _SKILL else book.by_task()
        return download(f"{name}.csv", exports.as_csv(exports.marks_table(book, columns)))

    def _link(self, label: str, by: object) -> Action:
        return class_link(label, self.tab, by=by)

    def _grid(self, book: Gradebook, columns: Sequence[tuple[Column, int]]) -> Block:
        """Each column comes with the id of the assignment that its title opens, or 0."""
        say = book.say
        head: list[MarksHead] = [
            {
                "title": column.title,
                "measure": column.measure(say),
                "action": self._link(column.title, opens) if opens else None,
            }
            for column, opens in columns
        ]
        rows: list[MarksRow] = [
            {
                "pupil": class_link(self.desk.name_of(pupil, say), "pupil", pupil=pupil.id),
                "cells": [_drawn(column, column.cells[row], say) for column, _ in columns],
            }
            for row, pupil in enumerate(book.pupils)
        ]
        corner = say("result-alias")
        return {
            "type": "marks",
            "label": say("class-results"),
            "corner": corner,
            "head": head,
            "rows": rows,
        }

    def draw(self, say: Translator) -> Screen:
        rows = by_label(self.pupils) if self.desk.shows_labels else self.pupils
        book = Gradebook(self.school, self.group, say, rows)
        views = [
            self._link(say(f"book-by-{by}"), by) | {"pressed": by == self.by}
            for by in (_WORK, _SKILL)
        ]
        work: list[Block] = [tabs(say("class-results"), views)]
        chosen = next((each for each in book.works if str(each.assignment.id) == self.by), None)
        if self.by == _SKILL:
            columns = [(column, 0) for column in book.by_skill()]
        elif chosen:
            work.append(heading(book.dated_title(chosen)))
            columns = [
                (each, 0) for each in book.task_columns(chosen) or book.whole_columns(chosen)
            ]
        else:
            columns = [
                (column, each.assignment.id if each.marked_tasks[1:] else 0)
                for each in book.works
                for column in book.whole_columns(each)
            ]
            columns += [(column, 0) for column in book.totals()]
        how = say("book-skill-how" if self.by == _SKILL else "book-work-how")
        if columns and rows:
            work += [self._grid(book, columns), prose(how, style="aside"), *self.labels_switch(say)]
        else:
            work.append(prose(say("book-no-skills" if self.by == _SKILL else "book-no-work")))
        if rows:
            files = (action(say(f"export-{kind}"), Do.EXPORT, kind) for kind in ("xlsx", "csv"))
            work.append(buttons(*files))
        work.append(buttons(link(say("codes-title"), teach="codes")))
        return Screen("", "", work=work)
