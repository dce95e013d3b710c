"""From an xlsx file to rows of text, as the spreadsheet shows them.

openpyxl's reader does not serve: its time on styles, names and formulas grows faster than the
file, and its streaming mode loses strike-through within a cell.
"""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import from_excel

from tutor.files import MEGABYTE
from tutor.messages import InputError
from tutor.sheets.boxes import struck
from tutor.sheets.tables import LIMIT, LONGEST_CELL, MOST_COLUMNS, Row, rows_of, too_big

UNPACKED_LIMIT = 10 * MEGABYTE
MOST_ELEMENTS = 300_000
MOST_WORKSHEETS = 30
_LONGEST_FORMAT = 255
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, expat.ExpatError),
    *(LookupError, ValueError, ArithmeticError),
)


def worksheets(content: bytes) -> dict[str, list[Row]]:
    try:
        return _Workbook(_Package(content)).worksheets()
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError("sheet-not-xlsx") from error


class _Package:
    """The zipped XML parts. All that is read counts against one allowance."""

    def __init__(self, content: bytes) -> None:
        self.archive = zipfile.ZipFile(io.BytesIO(content))
        self.bytes_left, self.elements_left = UNPACKED_LIMIT, MOST_ELEMENTS
        self._require_room(sum(part.file_size for part in self.archive.infolist()))

    def _require_room(self, size: int) -> None:
        if size > self.bytes_left:
            raise InputError("sheet-unpacks-large", limit=UNPACKED_LIMIT // MEGABYTE)

    def tree(self, path: str) -> Element:
        """Tags and attributes are without their namespace prefixes."""
        part = self.archive.getinfo(path)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError("sheet-not-xlsx")
        self._require_room(part.file_size)
        self.bytes_left -= part.file_size
        builder, parser = TreeBuilder(), expat.ParserCreate()

        def start(tag: str, attributes: dict[str, str]) -> None:
            self.elements_left -= 1
            if self.elements_left < 0:
                raise InputError("sheet-too-full")
            local = {name.rpartition(":")[2]: value for name, value in attributes.items()}
            builder.start(tag.rpartition(":")[2], local)

        def refuse_entities(*declaration: object) -> None:
            raise InputError("sheet-not-xlsx")

        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = builder.data
        parser.StartDoctypeDeclHandler = refuse_entities
        with self.archive.open(part) as file:
            parser.Parse(file.read(part.file_size), True)
        return builder.close()

    def links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and path of each part that this one refers to, by id."""
        folder, name = posixpath.split(path)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.tree(posixpath.join(folder, "_rels", f"{name}.rels"))
        }


def _strikes(font: Element) -> bool:
    strike = font.find("strike")
    return strike is not None and strike.get("val") not in ("0", "false")


def _runs(string: Element) -> tuple[str, str]:
    """The text in a cell whose own font is plain, and in one whose font is struck through."""
    in_plain, in_struck = [], []
    for run in string, *string.findall("r"):
        text, font = run.findtext("t", "")[: LONGEST_CELL + 1], run.find("rPr")
        if font is not None and _strikes(font):
            text = struck(text)
        in_plain.append(text)
        in_struck.append(struck(text) if font is None else text)
    return "".join(in_plain), "".join(in_struck)


class _Workbook:
    def __init__(self, package: _Package) -> None:
        self.package = package
        path = dict(package.links("").values())["officeDocument"]
        self.book, self.links = package.tree(path), package.links(path)
        self.strings = [_runs(string) for string in self._part("sharedStrings").findall("si")]
        styles = self._part("styles")
        fonts = styles.findall("fonts/font")
        struck_fonts = {str(index) for index, font in enumerate(fonts) if _strikes(font)}
        formats = {str(key): code for key, code in BUILTIN_FORMATS.items()} | {
            each.get("numFmtId", ""): each.get("formatCode", "")
            for each in styles.findall("numFmts/numFmt")
        }
        dates = {key for key, code in formats.items() if is_date_format(code[:_LONGEST_FORMAT])}
        used = {str(index): style for index, style in enumerate(styles.findall("cellXfs/xf"))}
        self.struck = {key for key, style in used.items() if style.get("fontId") in struck_fonts}
        self.dated = {key for key, style in used.items() if style.get("numFmtId") in dates}
        # One string may fill any number of cells, so a workbook shows no more than a CSV may.
        self.text_left = LIMIT

    def _part(self, kind: str) -> Element:
        path = dict(self.links.values()).get(kind)
        return self.package.tree(path) if path in self.package.archive.namelist() else Element(kind)

    def worksheets(self) -> dict[str, list[Row]]:
        listed = self.book.findall("sheets/sheet")
        if len(listed) > MOST_WORKSHEETS:
            raise InputError("sheet-many-worksheets", limit=MOST_WORKSHEETS)
        found = {}
        for sheet in listed:
            kind, path = self.links[sheet.attrib["id"]]
            if kind == "worksheet":
                rows = rows_of(self._rows(self.package.tree(path)))
                # Empty cells are not stored, so no row of a worksheet is too short.
                width = max((len(row.cells) for row in rows), default=0)
                found[sheet.attrib["name"]] = [
                    Row(number, cells + ("",) * (width - len(cells))) for number, cells in rows
                ]
        return found

    def _rows(self, worksheet: Element) -> Iterator[tuple[int, list[str]]]:
        number = 0
        for row in worksheet.findall("sheetData/row"):
            number, column = int(row.get("r", number + 1)), 0
            texts: dict[int, str] = {}
            for cell in row.findall("c"):
                column = coordinate_to_tuple(cell.attrib["r"])[1] if cell.get("r") else column + 1
                if text := self._shown(cell):
                    texts[column] = text
            width = max(texts, default=0)
            if width > MOST_COLUMNS:
                raise too_big().at(number)
            self.text_left -= width + sum(map(len, texts.values()))
            if self.text_left < 0:
                raise InputError("sheet-too-full")
            yield number, [texts.get(column, "") for column in range(1, width + 1)]

    def _shown(self, cell: Element) -> str:
        kind, style, value = cell.get("t", "n"), cell.get("s", "0"), cell.findtext("v")
        if (string := cell.find("is")) is not None:
            return _runs(string)[style in self.struck]
        if not value:
            formula = cell.findtext("f")
            shows_blank = kind == "str" and value is not None
            # A formula saved without its value stays a formula, and so is never read as empty.
            return "" if formula is None or shows_blank else f"={formula}"
        if kind == "s":
            return self.strings[int(value)][style in self.struck]
        if kind == "b":
            value = "false" if value == "0" else "true"
        elif kind == "n":
            value = _date(float(value)) if style in self.dated else _number(float(value))
        return struck(value) if style in self.struck else value


def _number(value: float) -> str:
    """Without the dust that a formula's binary arithmetic leaves."""
    value = round(value, 9)
    return str(int(value)) if value.is_integer() else str(value)


def _date(serial: float) -> str:
    try:
        return str(from_excel(serial)).removesuffix(" 00:00:00")
    except OverflowError:
        return "###"
