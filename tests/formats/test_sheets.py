import io
import json
import zipfile
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from tests.positions import seeds
from tutor.cli import main
from tutor.core.messages import InputError
from tutor.formats.sheets.export import as_csv, as_xlsx
from tutor.formats.sheets.reading import read_game
from tutor.formats.sheets.vocabulary import name_key, read_contract
from tutor.games.pidro import PidroRules
from tutor.games.pidro.scorebook import PidroScorebook
from tutor.games.preferenssi import PreferenssiRules
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.i18n import LANGUAGES, words
from tutor.learning.drills import examples

TOTALS = "pelaaja;pulja;keko;VV;VO\nVäinö;10;4;30;20\nÅsa;10;10;20;40\nAki;10;13;10;20\n"
HEAD = "pelinviejä;tarjous;vistaajat;Väinö;Åsa;Aki\n"
LOG = HEAD + "Väinö;6 pataa;Åsa+Aki;4;4;2\nAki;misääri;;4;6;0\n;passi;;3;5;2\nÅsa;7♥;;;;\n"


def workbook(*texts):
    book, file = Workbook(), io.BytesIO()
    for text in texts:
        sheet = book.create_sheet()
        for row in text.splitlines():
            sheet.append([int(cell) if cell.isdigit() else cell or None for cell in row.split(";")])
    book.save(file)
    return file.getvalue()


@pytest.fixture
def score(tmp_path):
    def score(content, *options):
        (tmp_path / "sheet").write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(
            main,
            ["score", str(tmp_path / "sheet"), "--lang", "en", *options],
            catch_exceptions=False,
        )

    return score


def test_totals_are_settled(score):
    assert json.loads(score(TOTALS, "--json").stdout)["result"] == [50, 0, -50]


def test_a_log_is_scored_under_house_rules(score):
    scored = json.loads(
        score(LOG, "--json", "--house", "all_pass_trick=2", "--house", "pulja-target=8").stdout
    )
    assert (scored["pulja"], scored["keko"]) == ([2, 4, 8], [10, 10, 4])
    assert scored["whists"] == [[0, 0, 0], [12, 0, 0], [28, 0, 0]]
    assert "“x”" in score(LOG, "--house", "pulja_target=x").stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_report_explains_each_line_and_the_keepers_own_slip(score, language):
    say = words(language)
    assert say("line-misere-made") in score(LOG, "--lang", language).stdout
    own = "pelaaja;keko;VV;VO;tulos\nA;4;30;20;−50\nB;10;20;40;0\nC;13;10;20;+ 50"
    assert say("slip-sign-flipped") in score(own, "--lang", language).stdout


SAVED = {
    "commas": lambda text: text.replace(";", ",").encode(),
    "tabs in UTF-16": lambda text: text.replace(";", "\t").encode("utf-16"),
    "Windows-1252": lambda text: (
        text.replace("♥", " herttaa").replace("\n", "\r\n").encode("cp1252")
    ),
    "old Mac lines": lambda text: text.replace("\n", "\r").encode(),
    "title and empty rows": lambda text: (
        "sep=;\nKeko, kahvi ja pulla\n;;;\n" + text.replace("\n", "\n\n")
    ).encode("utf-8-sig"),
    "footer": lambda text: (text + "\nKirjasi mummo perjantaina\n").encode(),
    "spaces": lambda text: text.replace(";", " ; ").encode(),
    "margin": lambda text: "".join(f";{row};;\n" for row in text.splitlines()).encode(),
    "numbered": lambda text: "".join(
        f"{n or 'Nro'};{row}\n" for n, row in enumerate(text.splitlines())
    ).encode(),
    "remarks": lambda text: "".join(
        f"{row};{'kiva' if n else 'Muuta'}\n" for n, row in enumerate(text.splitlines())
    ).encode(),
    "xlsx": workbook,
}


@pytest.mark.parametrize("text", [TOTALS, LOG], ids=["totals", "log"])
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_sheet_as_saved_reads_like_a_clean_one(text, save):
    assert read_game(save(text)) == read_game(text.encode())


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (
            "VH;Berg;SPELARE;vv (vänster);Pulla\n"
            "20;4,0;Väinö;30;10\n40;10;Åsa;20;10\n20;13;Aki;10;10\n80;27;Summa;60;30",
            TOTALS,
        ),
        ("pulja keko VV VO nimi\n10 4 30 20 Väinö\n10 10 20 40 Åsa\n10 13 10 20 Aki", TOTALS),
        (";Väinö;Åsa;Aki\npulja;10;10;10\nkeko;4;10;13\nVV;30;20;10\nVO;20;40;20", TOTALS),
        (LOG.replace("Väinö;6 pataa;Åsa+Aki", "VÄINÖ;6s;aki och åsa").replace("6;0", "6;"), LOG),
        (LOG.replace("Åsa+Aki", "molemmat").replace(";passi;", "-;Kaikki passasivat;-"), LOG),
    ],
    ids=range(5),
)
def test_a_sheet_as_typed_reads_like_a_clean_one(typed, clean):
    assert read_game(typed.encode()) == read_game(clean.encode())


@pytest.mark.parametrize(
    ("typed", "contract"),
    [
        *(
            (typed, "7H")
            for typed in ("7H", "7 herttaa", "hertta 7", "♥7", "7 ♥️", "sju hjärter", "Seven Hearts")
        ),
        *((typed, "6NT") for typed in ("6nt", "6 valtitonta", "6 sang", "6 no-trump", "6 VT")),
        *(
            (typed, "misere-no-talon")
            for typed in ("Misääri ilman leskeä", "misär utan talong", "misere-no-talon")
        ),
        *[
            ("Preferenssi", "10NT"),
            ("misère", "misere"),
            ("8", "8"),
            ("8r", "8"),
            ("allpass", None),
        ],
    ],
)
def test_contracts_as_typed(typed, contract):
    assert read_contract(typed) == contract


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEAD + "\nAki;7H;Åsa;5;3;3", 3, "add up to 11"),
        (HEAD + "Aki;7H;Aki+Åsa;5;3;2", 2, "declarer cannot whist"),
        (HEAD + "Akki;7H;Åsa;5;3;2", 2, "“Akki” is unknown"),
        (HEAD + "Aki;7H;Asa;5;3;2", 2, "“Asa” is unknown"),
        (HEAD + "Aki;7H;?;;;", 2, "“?” is unknown"),
        (HEAD + "Aki;5H;Åsa;5;3;2", 2, "not a contract"),
        (HEAD + "Aki;7H;;1;2;7", 2, "no whisters"),
        (HEAD + "Aki;misere;Åsa;5;5;0", 2, "not whisted"),
        (HEAD + "Aki;passi;;5;3;2", 2, "no declarer"),
        (HEAD + "Aki;7H;Väinö;Åsa;1;2;7", 2, "more cells"),
        (HEAD + "Aki;7H;Åsa;-1;4;7", 2, "“-1”"),
        (LOG + "Aki;;Åsa;1;2;7", 6, "contract is missing"),
        (LOG + "Aki 7H Åsa 1 2 7", 6, "is in one cell"),
        (TOTALS.replace("Aki", "Jako"), 4, "reserved"),
        (HEAD.replace("Aki", "åsa"), 1, "Two players"),
        (HEAD.replace("Aki", "Aki;Eeva") + ";passi;;3;5;1;1", 1, "also need the column “dealer”"),
        (TOTALS.replace("30", "1.000"), 2, "“1.000”"),
        (TOTALS.replace("30", "2. 6. 30"), 2, "one whole number"),
        (TOTALS.replace(";30", ""), 2, "too few cells"),
        (TOTALS.replace("pulja", "pulija"), 1, "Did you mean"),
        (TOTALS.replace("VO", "VV"), 1, "twice"),
        (TOTALS + "Eeva;10;1;2;3", 1, "“across”"),
        (workbook(TOTALS.replace("30", "=10+20")), 2, "“=10+20”"),
        (HEAD + ";passi;;3;5;2\n" * 1001, 1002, "limit is 1000"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_an_impossible_sheet_is_refused_with_row_and_cause(score, text, line, cause):
    done = score(text, "--json")
    assert (done.exit_code, done.stdout) == (2, "")
    assert f"line {line}: " in done.stderr
    assert cause in done.stderr


def test_files_that_are_no_sheet_or_too_large_are_refused(score):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 11_000_000)
    assert "unpacked" in score(bomb.getvalue()).stderr
    assert "1 MB" in score(" " * 1_000_001).stderr
    assert "cannot be opened" in score(workbook(TOTALS)[:500]).stderr
    assert "several games" in score(workbook(LOG, LOG.replace("7♥", "8♥"))).stderr
    assert "No row of headings" in score("").stderr


@given(st.sampled_from([TOTALS, LOG]), st.integers(0, 120), st.text(max_size=4), st.integers(0, 5))
def test_any_damage_is_read_or_explained(text, place, junk, cut):
    try:
        assert len(read_game((text[:place] + junk + text[place + cut :]).encode()).names) == 3
    except InputError as error:
        assert words("sv")(error.message)


def random_game(seed, names):
    chance = Random(seed)
    if seed % 3 == 0:
        rules = PidroRules(chance.choice(["school", "tournament"]), chance.choice([31, 62]))
        return PidroScorebook(
            names[:2], rules, tuple(examples.pidro_outcome(chance, False, rules) for _ in range(6))
        )
    house = replace(
        PreferenssiRules(),
        pulja_target=chance.choice([10, 20]),
        short_whister=chance.choice(["capped", "own-half"]),
    )
    deals = [
        examples.contract(chance, False, house, margins=(-1, 0), whisting=(0, 1, 2))
        for _ in range(5)
    ]
    return PreferenssiScorebook(
        names,
        house,
        (*deals, examples.misere(chance, False, house), examples.all_pass(chance, False, house)),
    )


AWKWARD = [
    "=1+1",
    "+A",
    "-x",
    "@x",
    "'q",
    "''",
    "007",
    "1/2",
    "A;B",
    'a"b',
    "A+B",
    "A",
    "B",
    "Åke",
    "Ake",
    "Keko",
    "Ei",
    "Tulos",
    "Kirjuri",
    "Target",
    "pulja_target=3",
    "~~x~~",
    "10",
    "😀",
]


@settings(max_examples=150)
@given(
    seeds,
    st.lists(st.sampled_from(AWKWARD), min_size=3, max_size=3, unique_by=name_key),
    st.sampled_from(LANGUAGES),
)
def test_an_export_reads_back_unchanged(seed, names, language):
    game = random_game(seed, tuple(names))
    assert read_game(as_csv(game, words(language))) == game
    if seed % 4 == 0:
        assert read_game(as_xlsx(game, words(language))) == game


def test_exports_suit_finnish_excel_and_keep_names_as_text():
    game = random_game(1, ("=1+1", "Åsa", "Aki"))
    text = as_csv(game, words("fi"))
    assert text.startswith(b"\xef\xbb\xbf")
    assert "vistaajat;'=1+1;Åsa;Aki\r\n" in text.decode()
    assert ";=" not in text.decode().replace("\n", ";")
    cells = [
        cell
        for sheet in load_workbook(io.BytesIO(as_xlsx(game, words("fi"))))
        for row in sheet
        for cell in row
    ]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}


def test_totals_that_differ_from_their_log_are_compared_box_by_box(score):
    assert "Aki, keko: you have 13, but it should be 2." in score(workbook(TOTALS, LOG)).stdout
