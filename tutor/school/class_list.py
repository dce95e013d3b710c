"""A class's list of names, as it is pasted from a spreadsheet, Wilma or a document."""

import re

_NAME_HEADINGS = {
    *("nimi", "etunimi", "etunimet", "kutsumanimi", "sukunimi", "oppilas", "opiskelija"),
    *("namn", "förnamn", "tilltalsnamn", "efternamn", "elev", "studerande"),
    *("name", "first name", "last name", "surname", "pupil", "student"),
}
# "12. Aino" and "12) Aino", or a number in a column of its own.
_ROW_NUMBER = re.compile(r"^\d+(?:[.)]\s*|\s*[\t;]\s*)(?=[^\W\d_]{2})")


def _cells(line: str) -> list[str]:
    return [cell for each in re.split(r"[\t;]", line) if (cell := each.strip(" ,"))]


def _label(line: str) -> str:
    """An e-mail address is kept only where there is nothing else."""
    cells = _cells(_ROW_NUMBER.sub("", line.strip()))
    return " ".join([cell for cell in cells if "@" not in cell] or cells)


def labels_in(text: str) -> list[str]:
    """One for each line, without the list's heading and numbering."""
    lines = [line for line in text.splitlines() if _cells(line)]
    if lines and any(cell.casefold().rstrip(":") in _NAME_HEADINGS for cell in _cells(lines[0])):
        del lines[0]
    return [_label(line) for line in lines]
