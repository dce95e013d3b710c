"""A sheet laid out as people do it reads like the clean one, or is refused with the true cause."""

import csv
import io
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from openpyxl import Workbook

from tests.formats.test_sheets import HEAD, LOG, TOTALS, random_game, workbook
from tests.positions import seeds
from tutor.core.house_rules import departures
from tutor.core.messages import InputError
from tutor.formats.sheets.reading import read_game
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules, Sheet
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.i18n import LANGUAGES, words

NAMES = ("Väinö", "Åsa", "Aki K", "Eeva")
TITLES = [
    ["Kerhoilta", "30.12.2026"],
    ["Preferenssi", "Kerhotalo", "pöytä 2", "klo 18"],
    ["Klubbkväll"],
    ["Friday night", "", "Round", 3],
    ["Pelaajat:", *NAMES[:3]],
]
FOOTERS = [
    ["Kirjuri:", "Åsa"],
    ["Sekreterare", "Aki K", "Datum", "2026-12-30"],
    ["Deals", 7],
    ["Väinö voitti taas!"],
    ["", "Seuraava peli", "7.1.2027"],
    ["Played at:", "the club", "", "Table:", 2],
]
REMARKS = ["voittaja!", "bra spelat", "7 hearts was close", "!!", "total", "30.12.2026"]
RESULTS = ["Tulos", "TULOKSET", "Oma tulos", "Slutresultat", "Egna resultat", "Results:", "Score"]


def saved(rows, chance):
    if chance.random() < 0.25:
        book, file = Workbook(), io.BytesIO()
        for row in rows:
            book.active.append([None if cell == "" else cell for cell in row])
        book.save(file)
        return file.getvalue()
    width, text = chance.choice([0, max(map(len, rows))]), io.StringIO()
    csv.writer(text, delimiter=chance.choice(";,\t")).writerows(
        [*row, *[""] * (width - len(row))] for row in rows
    )
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def rule_rows(house, say, chance):
    for name, value in departures(house).items():
        label = chance.choice([name, name.upper(), name.replace("_", " "), say(f"house-{name}")])
        said = value if value.isdecimal() else chance.choice([value, say(f"value-{value}")])
        joined = ([label + between + said] for between in ("=", " = ", ": ", " "))
        yield chance.choice([[label, said], [f"{label}:", said], *joined])


def decorated(table, house, say, chance, under=()):
    table, above, below = [list(row) for row in table], [], []
    width = len(table[0])
    for rule in rule_rows(house, say, chance):
        row = chance.choice(table)
        if len(row) == width and chance.random() < 0.4:
            row += ["", *rule]
        else:
            chance.choice([above, below]).append(rule)
    for row in table[1:]:
        if len(row) == width and chance.random() < 0.3:
            row += [""] * chance.randrange(2) + [chance.choice(REMARKS)]
    gaps = [[[]] * chance.randrange(2) for _ in range(2)]
    above += chance.sample(TITLES, chance.randrange(3))
    below += chance.sample(FOOTERS, chance.randrange(3))
    rows = [*above, *gaps[0], *table, *under, *gaps[1], *below]
    margin = [""] * chance.randrange(2)
    return saved([margin + row for row in rows], chance)


def zero_or(number, chance):
    return number or chance.choice([0, "-", "–", ""])


@settings(max_examples=200)
@given(seeds)
def test_a_decorated_log_reads_like_the_clean_one(seed):
    chance = Random(seed)
    say, game = words(chance.choice(LANGUAGES)), random_game(3 * seed + 1, NAMES[:3])
    table = [
        [*(say(f"heading-{each}") for each in ("declarer", "contract", "whisters")), *NAMES[:3]]
    ]
    for deal in game.deals:
        declarer = chance.choice(["", "-"]) if deal.declarer is None else NAMES[deal.declarer]
        whisters = chance.choice(["+", ", ", " & "]).join(NAMES[seat] for seat in deal.whisters)
        tricks = [zero_or(each, chance) for each in deal.tricks or (0, 0, 0)]
        table.append([declarer, say.bid(deal.contract or "all-pass"), whisters, *tricks])
    if numbered := chance.random() < 0.5:
        table += [[""] * 6] * chance.randrange(4)
        heading = chance.choice(["Jako", "Giv", "#", ""])
        table = [[number or heading, *row] for number, row in enumerate(table)]
    own, label = (100, -150, 50), chance.choice(RESULTS)
    under = chance.choice(
        [
            [],
            [[label, *[""] * (2 + numbered), *own]],
            [[label, *own]],
            [[label], *map(list, zip(NAMES, own, strict=False))],
        ]
    )
    content = decorated(table, game.house, say, chance, under)
    assert read_game(content) == replace(game, own_results=own if under else ())


@settings(max_examples=200)
@given(seeds)
def test_decorated_totals_read_like_the_clean_ones(seed):
    chance = Random(seed)
    say, names = words(chance.choice(LANGUAGES)), NAMES[: chance.choice([3, 4])]
    house = PreferenssiRules(
        pulja_target=chance.choice([10, 20]), all_pass_trick=chance.choice([1, 2])
    )
    columns = [[chance.choice([0, 4, 10, 120]) for _ in names] for _ in range(len(names) + 1)]
    sheet, by_name = Sheet.from_columns(*columns), chance.random() < 0.4
    own = chance.choice([(), (-7, 0, 7, 0)[: len(names)]])
    heads = names if by_name else [say(f"whists-{side}") for side in sheet.sides]
    table = [[say("player"), say("column-pulja"), say("column-keko"), *heads]]
    for seat, name in enumerate(names):
        whists = [sheet.whists[seat][b] for b in (sheet.seats if by_name else sheet.others(seat))]
        numbers = (sheet.pulja[seat], sheet.keko[seat], *whists)
        table.append([name, *(zero_or(each, chance) for each in numbers)])
    if own:
        for row, cell in zip(table, (chance.choice(RESULTS), *own), strict=True):
            row.append(cell or "-")
    if chance.random() < 0.3:
        table = list(zip(*table, strict=True))
    elif chance.random() < 0.3:
        table = [
            [number or "Nro", *row] for number, row in enumerate([*table, [""] * len(table[0])])
        ]
    content = decorated(table, house, say, chance)
    assert read_game(content) == PreferenssiScorebook(names, house, (), sheet, own)


def refusal(content):
    with pytest.raises(InputError) as refused:
        read_game(content.encode() if isinstance(content, str) else content)
    for language in LANGUAGES:
        words(language)(refused.value.message)
    return refused.value.message.key, refused.value.line


@pytest.mark.parametrize(
    "box",
    [
        *(f"8{between}120" for between in (" ", "  ", ", ", ". ", "-", "→", " > ", "+", " " * 70)),
        *("120/8", "8 20/4", '"8\n120"', "(8) 120", "1 200"),
    ],
)
def test_several_totals_in_a_box_are_refused(box):
    assert refusal(TOTALS.replace("30", box))[0] == "sheet-several-numbers"
    with_results = "pelaaja;keko;VV;VO;tulos\nA;4;30;20;{}\nB;10;20;40;0\nC;13;10;20;-50"
    assert refusal(with_results.format(box))[0] == "sheet-several-numbers"


@pytest.mark.parametrize("box", ["~~8~~ 30", "8̶ 1̶2̶ 30", "29,999999999999996", "30,00", "30 p"])
def test_a_box_with_one_standing_total_is_read(box):
    assert read_game(TOTALS.replace("30", box).encode()) == read_game(TOTALS.encode())


def test_a_spreadsheets_thousands_and_dust_are_read():
    game = read_game(TOTALS.replace("30", "1\u00a0200").replace("40", "7,1E-15").encode())
    assert (game.sheet.whists[0][1], game.sheet.whists[1][0]) == (1200, 0)


FOUR = HEAD.replace("Aki", "Aki;Eeva")
MATRIX = "pelaaja;keko;A;B;C\nA;4;x;30;20\nB;10;40;x;20\nC;13;10;20;x\n"
PIDRO = "huutaja;huuto;Me;Te\nMe;8;9;5\n"


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("pulja_targte=20\n" + LOG, "sheet-rule-misspelt", 1),
        (LOG + "pulja_tagret;10", "sheet-rule-misspelt", 6),
        (LOG.replace("3;5;2", "3;5;2;;all pas trick: 2"), "sheet-rule-misspelt", 4),
        ("Pullan är ful vid;20\n" + LOG, "sheet-rule-misspelt", 1),
        ("lone_whist=greedy\n" + LOG, "house-needs-convention", None),
        ("Säännöt: Rostov\n" + LOG, "house-unknown", 1),
        ("pulja_target=kaksikymmentä\n" + LOG, "bad-number", 1),
        ("pulja_target=-20\n" + LOG, "bad-number", 1),
        ("pulja_target;2,5\n" + LOG, "bad-number", 1),
        ("pulja_target;all_pass_trick\n20;2\n" + LOG, "bad-number", 1),
        ("pulja_target=2O\n" + LOG, "bad-number", 1),
        ("pulja_target=10 20\n" + LOG, "bad-number", 1),
        ("raspasy=2\n" + LOG, "house-unknown", 1),
        ("Säännöt: tavalliset, paitsi pulja 20\n" + LOG, "house-unknown", 1),
        ("all-pass: 2\n" + LOG, "sheet-rule-unclear", 1),
        ("short_whister: half\n" + LOG, "bad-choice", 1),
        ("Pelataan 20:n puljaan\n" + LOG, "sheet-rule-unclear", 1),
        (LOG + "Pulja;20", "sheet-rule-unclear", 6),
        ("pulja_target;20\n" + LOG + "pulja_target;30", "sheet-rule-twice", 7),
        ("rules=turnuas\n" + PIDRO, "house-unknown", 1),
        (FOUR + "Aki;7H;Åsa;1;2;7;", "sheet-needs-dealer", 1),
        (FOUR + "Aki;7H;Åsa;1;2;7;-\n;passi;;3;5;2;x", "sheet-needs-dealer", 1),
        (FOUR + "Aki;7H;Åsa;1;2;7;jakaa", "sheet-needs-dealer", 1),
        (TOTALS + "Eeva K;;;;", "sheet-needs-across", 1),
        (TOTALS + "Eeva;10;;;", "sheet-needs-across", 1),
        (LOG + "Peli 2\n" + LOG, "sheet-not-a-deal", 6),
        (LOG + "Akki;7 hertaa;;;;", "sheet-bad-contract", 6),
        (LOG + "Åsa;7̶♥̶;;;;", "sheet-struck", 6),
        (LOG + "Tulos: Väinö 100, muut -50", "sheet-results-unclear", 6),
        ("A,B,C,declarer,contract,whisters\n5,3,2,A,7H,B,C", "sheet-row-too-long", 2),
        (TOTALS.replace("30", "8;120"), "sheet-row-too-long", 2),
        (TOTALS.replace("30", "3̶0̶"), "sheet-struck", 2),
        (TOTALS.replace("30", "8.120"), "sheet-bad-number", 2),
        ("nimi;keko;VV;VO;tulso\nA;1;2;3;4\nB;1;2;3;4\nC;1;2;3;4", "sheet-misspelt", 1),
        ("nimi;P;keko;VV;VO\nA;10;1;2;3\nB;6;1;2;3\nC;2;1;2;3", "sheet-unknown-column", 1),
        ("nimi;;keko;VV;VO\nA;10;1;2;3\nB;6;1;2;3\nC;;1;2;3", "sheet-unknown-column", 1),
        ("nimi;keko;VV;VO;€\nA;1;2;3;4\nB;1;2;3;0\nC;1;2;3;-4", "sheet-unknown-column", 1),
        ("nimi keko VV VO tulos\nA 2 3 4\nB 1 2 3 0\nC 1 2 3 -4", "sheet-row-too-short", 2),
        (
            "nimi A B C D\nkeko 1 2 3\nVV 1 2 3 4\nVP 1 2 3 4\nVO 1 2 3 4",
            "sheet-row-too-short",
            2,
        ),
        ("nimi;keko;VV;VO\nA;1;2;3\n;6;38;\nB;1;2;3\nC;1;2;3", "sheet-row-unnamed", 3),
        (LOG + "Aki,6S,,,,", "sheet-one-cell", 6),
        (LOG + "Aki;misääri;;4;5;1;ilman leskeä", "sheet-talon-in-remark", 6),
        (MATRIX.replace("4;x", "4;5"), "sheet-whists-against-self", 2),
        (MATRIX.replace(";C\n", ";D\n"), "sheet-needs-opponent", 1),
        (";A;B;C\nkeko;4;10;13\n;8;12;15\nVV;30;20;10\nVO;20;40;20", "sheet-row-unnamed", 3),
        (LOG.replace("♥", "H").encode("mac_roman"), "sheet-old-mac", 1),
        ("spelare;berg;vänster;höger\nA;1;2;3".encode("mac_roman"), "sheet-old-mac", 1),
        (TOTALS.encode("mac_roman"), "sheet-old-mac", 2),
        (TOTALS.replace("Å", "A").encode("mac_roman"), "sheet-old-mac", 0),
        (TOTALS.replace("Å", "A").encode("cp850"), "sheet-old-mac", 0),
        (";A;B;C\nkeko;4;10;13\nVV;8;120;20;10\nVO;20;40;20", "sheet-row-too-long", 3),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 27 else "",
)
def test_a_doubtful_sheet_is_refused_with_its_true_cause(text, cause, line):
    assert refusal(text) == (cause, line)


def test_results_may_be_headed_and_written_with_plus_minus():
    game = read_game("nimi;keko;VV;VO;+/-\nA;1;2;3;+4\nB;1;2;3;±0\nC;1;2;3;-4".encode())
    assert game.own_results == (4, 0, -4)


def test_a_fourth_player_with_nothing_written_is_kept():
    text = "nimi;keko;VV;VO;vastapäätä\nA;4;30;20;\nB;10;20;40;\nC;13;10;20;\nEeva K;;;;"
    for content in text.encode(), workbook(text):
        assert read_game(content).names == ("A", "B", "C", "Eeva K")


def test_rules_are_read_from_one_line_another_worksheet_and_a_pidro_log():
    house = PreferenssiRules(20, talon_shown=True, all_pass_trick=2)
    line = "Kotisäännöt: puljan koko 20, leski näytetään muille: kyllä, all-pass-trick=2\n"
    assert read_game((line + LOG).encode()).house == house
    assert read_game(workbook(LOG, line)).house == house
    pidro = "Säännöt: Turnaussäännöt\n" + PIDRO + "Ottelun voittoon tarvitaan;31"
    assert read_game(pidro.encode()).house == PidroRules("tournament", 31)


def test_totals_under_a_log_give_its_own_results():
    totals = "\npelaaja;pulja;keko;VV;VO;tulos\nVäinö;4;0;0;0;9\nÅsa;0;0;0;0;-9\nAki;0;0;0;0;-"
    assert read_game(f"{HEAD}Väinö;7H;;;;\n{totals}".encode()).own_results == (9, -9, 0)


def test_a_swedish_sheet_may_still_say_pulla():
    rules = "Pullan är full vid;20\nPulla för noll stick i allpass;2\n"
    game = read_game(f"{rules}Spelare;Pulla;Berg;VV;VH\nA;4;2;8;6\nB;2;0;4;4\nC;0;6;0;2\n".encode())
    assert (game.house.pulja_target, game.house.clean_all_pass_bonus) == (20, 2)
    assert game.sheet.pulja == (4, 2, 0)
