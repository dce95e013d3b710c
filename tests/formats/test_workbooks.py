"""What only an xlsx can hold, and what our own exports carry."""

import io
import json
import zipfile
from dataclasses import replace
from datetime import date

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from tests.formats.test_sheets import (
    LOG,
    TOTALS,
    random_game,
    score,  # noqa: F401
    workbook,
)
from tests.formats.test_sheets_as_typed import refusal
from tutor.formats.sheets.export import as_csv, as_xlsx
from tutor.formats.sheets.preferenssi_reading import rescored
from tutor.formats.sheets.reading import read_game
from tutor.formats.sheets.workbook import MOST_CELL_TAGS, MOST_OTHER_TAGS
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import LANGUAGES, words

SHEET = "xl/worksheets/sheet2.xml"
STRINGS_PART = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/>'
CLEAN = read_game(TOTALS.encode())


def edited(content, **cells):
    """The last worksheet with new values or fonts."""
    book, file = load_workbook(io.BytesIO(content)), io.BytesIO()
    for place, new in cells.items():
        setattr(book.worksheets[-1][place], "font" if isinstance(new, Font) else "value", new)
    book.save(file)
    return file.getvalue()


def rewritten(content, part, old, new):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(part).decode()
        for name in source.namelist():
            text = source.read(name).decode()
            target.writestr(name, text.replace(old, new, 1) if name == part else text)
    return file.getvalue()


@pytest.mark.parametrize(
    "cell", ['t="str"><f>IF(A1="",1,"")</f><v></v>', 't="n"><f>A1-A2</f><v>-7.1E-15</v>']
)
def test_a_formula_that_shows_blank_or_dust_is_zero(cell):
    content = rewritten(workbook(TOTALS), SHEET, 't="n"><v>30</v>', cell)
    assert read_game(content) == read_game(TOTALS.replace("30", "0").encode())


def test_struck_totals_are_passed_over_and_a_struck_box_is_refused():
    # A spreadsheet keeps such text among its shared strings, which openpyxl does not write.
    runs = "<r><rPr><strike/></rPr><t>8</t></r><r><t>30</t></r>"
    content = rewritten(workbook(TOTALS), SHEET, 't="n"><v>30</v>', 't="s"><v>0</v>')
    content = rewritten(content, "[Content_Types].xml", "</Types>", STRINGS_PART + "</Types>")
    with zipfile.ZipFile(file := io.BytesIO(content), "a") as archive:
        archive.writestr(
            "xl/sharedStrings.xml", f'<sst xmlns="{SHEET_MAIN_NS}"><si>{runs}</si></sst>'
        )
    assert read_game(file.getvalue()) == CLEAN
    assert refusal(edited(workbook(TOTALS), D2=Font(strike=True))) == ("sheet-struck", 2)
    assert refusal(edited(workbook(LOG), B5=Font(strike=True))) == ("sheet-struck", 5)


def test_a_box_that_became_a_date_is_not_read_as_its_serial_number():
    assert refusal(edited(workbook(TOTALS), D2=date(2026, 12, 8))) == ("sheet-bad-number", 2)


@pytest.mark.parametrize(
    ("part", "before", "filler"),
    [
        ("xl/styles.xml", "</cellXfs>", "<xf/>"),
        ("xl/styles.xml", "</cellStyles>", '<cellStyle name="a" xfId="0"/>'),
        ("xl/workbook.xml", "</workbook>", "<definedNames/>"),
        (SHEET, "</sheetData>", "<row/>"),
    ],
)
def test_any_part_is_read_up_to_the_limit_and_refused_past_it(part, before, filler):
    def stuffed(count):
        return rewritten(workbook(TOTALS), part, before, filler * count + before)

    limit = MOST_CELL_TAGS if part == SHEET else MOST_OTHER_TAGS
    assert read_game(stuffed(limit // 20)) == CLEAN
    assert refusal(stuffed(limit))[0] == "sheet-too-full"


def test_a_small_workbook_cannot_swell_into_much_text():
    assert refusal(workbook(TOTALS + ("x" * 1000 + "\n") * 1001))[0] == "sheet-too-full"
    declared = '<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet'
    assert (
        refusal(rewritten(workbook(TOTALS), SHEET, "<worksheet", declared))[0] == "sheet-not-xlsx"
    )


@pytest.mark.parametrize("export", [as_csv, as_xlsx])
@pytest.mark.parametrize("text", [LOG, TOTALS], ids=["log", "totals"])
def test_an_export_carries_even_the_usual_rules_and_the_own_results(export, text):
    for own in (), (5, None, -5):
        game = replace(read_game(text.encode()), own_results=own)
        assert read_game(export(game, words("sv")), PreferenssiRules(pulja_target=3)) == game


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("column", ["F", "G"], ids=["over the results", "beside them"])
def test_own_results_typed_into_an_export_are_read(language, column):
    content = as_xlsx(read_game(LOG.encode()), words(language))
    typed = edited(content, **{f"{column}2": 1, f"{column}3": 2, f"{column}4": -3})
    assert read_game(typed).own_results == (1, 2, -3)


def test_the_house_option_overrides_an_export_and_the_result_names_the_rules(score):  # noqa: F811
    game = rescored(read_game(LOG.encode()), {"pulja_target": 20})
    content = as_xlsx(game, words("fi"))
    assert "Rules used: A pulja is full at: 20." in score(content).stdout
    assert "Rules used: The usual rules." in score(LOG).stdout
    scored = json.loads(score(content, "--json", "--house", "pulja_target=8").stdout)
    assert (scored["house"]["pulja_target"], scored["pulja"]) == ("8", [2, 4, 8])


def test_a_pidro_workbook_has_the_totals():
    game = random_game(3, ("Target", "Keko"))
    content = as_xlsx(game, words("en"))
    _, *rows = load_workbook(io.BytesIO(content)).worksheets[1].values
    assert [row[:2] for row in rows] == list(zip(game.names, game.standings()[-1], strict=True))
    assert read_game(content) == game
