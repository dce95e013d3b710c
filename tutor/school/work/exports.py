"""The gradebook as files for Finnish Excel. Scores are plain numbers: it takes 4/5 for a date."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from tutor.classroom.results import alias_name
from tutor.core.heavy import heavy
from tutor.formats.files import csv_file
from tutor.formats.sheets.tables import guard
from tutor.i18n import Translator
from tutor.school.store.pupils import Pupil
from tutor.school.work.gradebook import Column, Gradebook

Row = list[str | int | datetime | None]
_ATTEMPT_COLUMNS = ("when", "what", "right", "tried", "hints", "wrong", "notes")


def _names(pupil: Pupil, say: Translator) -> Row:
    return [pupil.label, alias_name(pupil.alias, say)]


def _heading(column: Column, say: Translator) -> str:
    return f"{column.title} ({column.measure(say)})"


def marks_table(book: Gradebook, columns: Iterable[Column]) -> list[Row]:
    """A number that has a maximum of its own gets a second column for that."""
    say = book.say
    table: list[Row] = [
        [say("pupil-label"), say("pupil-alias")],
        *(_names(pupil, say) for pupil in book.pupils),
    ]
    remarks: list[list[str]] = [[] for _ in book.pupils]
    for column in columns:
        table[0].append(_heading(column, say))
        if column.most is None:
            table[0].append(f"{column.title} ({say.phrase('unit-tried')})")
        for row, own_remarks, cell in zip(table[1:], remarks, column.cells, strict=True):
            row += [cell.number, cell.out_of] if column.most is None else [cell.number]
            if cell.state in ("passed", "not-passed", "late", "missing", "not-set"):
                own_remarks.append(f"{column.title}: {say.phrase(f'state-{cell.state}')}")
    if any(remarks):
        for row, texts in zip(table, [[say("attempt-notes")], *remarks], strict=True):
            row.append(" | ".join(dict.fromkeys(texts)))
    return table


def _attempts_table(book: Gradebook) -> Iterator[Row]:
    say = book.say
    yield [say("pupil-label"), say("pupil-alias"), *(say(f"attempt-{n}") for n in _ATTEMPT_COLUMNS)]
    for pupil in book.pupils:
        for title, attempt in book.attempts(pupil):
            when = datetime.fromtimestamp(int(attempt.first.at))
            numbers = attempt.right, attempt.tried, attempt.hints, attempt.wrong_answers
            yield [*_names(pupil, say), when, title, *numbers, ", ".join(attempt.notes(say))]
        for work, paper, notes in book.papers(pupil):
            when = datetime.fromtimestamp(int(paper.started))
            most = len(work.assignment.exam.rules) if work.assignment.exam else 0
            numbers = paper.points, most, 0, len(paper.answers) - paper.points
            yield [*_names(pupil, say), when, work.title(say), *numbers, ", ".join(notes)]


def as_csv(table: Sequence[Row]) -> bytes:
    return csv_file(
        [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in table
    )


@heavy
def _workbook(tables: Mapping[str, Sequence[Row]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    del workbook[workbook.sheetnames[0]]
    for title, rows in tables.items():
        worksheet = workbook.create_sheet(title)
        worksheet.freeze_panes = "C2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = worksheet.cell(number, column, None if value == "" else value)
                if value and isinstance(value, str):
                    cell.data_type = "s"
                elif isinstance(value, datetime):
                    cell.number_format = "d.m.yyyy h:mm"
        for cell in worksheet[1]:
            cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
            worksheet.column_dimensions[cell.column_letter].width = 22
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def as_xlsx(book: Gradebook) -> bytes:
    say = book.say
    return _workbook(
        {
            say("book-by-work"): marks_table(book, book.by_task()),
            say("book-by-skill"): marks_table(book, book.by_skill()),
            say("attempts"): list(_attempts_table(book)),
        }
    )
