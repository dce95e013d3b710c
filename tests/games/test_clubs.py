"""Scoring by the clubs' conventions, and for four."""

from dataclasses import replace
from random import Random

import pytest

from tests.evenings import any_rules, evening, rules
from tutor.core.fields import Fields
from tutor.core.house_rules import departures
from tutor.core.messages import InputError
from tutor.formats.sheets.export import as_csv, as_xlsx
from tutor.formats.sheets.preferenssi_reading import read_preferenssi, rescored
from tutor.games import GAMES, RULES
from tutor.games.preferenssi.clubs.conventions import CONVENTIONS, scoring_rules
from tutor.i18n import LANGUAGES, words
from tutor.progress.scorekeeper import read_scorebook, scorebook_fields

THREE, FOUR = "declarer,contract,whisters,A,B,C", "dealer,declarer,contract,whisters,A,B,C,D"


def log(convention, *rows, head=THREE, **switched):
    return read_preferenssi("\n".join([head, *rows]).encode(), rules(convention, **switched))


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("convention", CONVENTIONS)
def test_any_evening_sums_to_zero_is_explained_and_reads_back_unchanged(convention, players):
    for seed in range(12):
        chance, say = Random(seed), words(LANGUAGES[seed % 3])
        game = evening(chance, any_rules(chance, convention), players, corrections=0.08)
        assert {sum(each) for each in (*game.standings(), game.settlement.result)} == {0}
        for line in (line for lines in game.entries for line in lines):
            assert line.rule in RULES and say(line.message)
        for export in (as_csv, as_xlsx)[: 2 if seed < 3 else 1]:
            assert read_preferenssi(export(game, say)) == game
        assert read_scorebook(GAMES["preferenssi"], Fields(scorebook_fields(game))) == game


@pytest.mark.parametrize(
    ("convention", "row", "pulja", "keko", "against_a"),
    [
        ("finnish", "D,A,7S,B,5,3,2,", [0] * 4, [8, 0, 0, 0], [28, 8, 8]),
        ("finnish", "B,A,8S,C+D,10,,0,0", [6, 0, 0, 0], [0, 0, 0, 6], [0, 0, 0]),
        ("finnish", "D,,all-pass,,0,4,6,", [0] * 4, [0, 4, 6, 0], [0, 0, 0]),
        ("sochi", "B,A,7S,half D,,,,", [4, 0, 0, 0], [0] * 4, [0, 0, 4]),
        ("sochi", "B,A,6S,C+half D,5,,4,1", [0] * 4, [2, 0, 0, 0], [2, 12, 2]),
        ("sochi", "B,A,10S,check,8,,2,0", [0] * 4, [20, 0, 0, 0], [20, 40, 20]),
        ("sochi", "D,,all-pass,,0,4,6,0", [1, 0, 0, 1], [0, 4, 6, 0], [0, 0, 0]),
        ("leningrad", "B,A,7S,conceded,,,,", [0] * 4, [24, 0, 0, 0], [0, 0, 0]),
        ("leningrad", "B,A,6S,C,5,x,4,1", [0] * 4, [4, 0, 0, 0], [4, 14, 14]),
        ("leningrad", "B,A,6S,C+D,8,,2,0", [2, 0, 0, 0], [0, 0, 0, 4], [0, 8, 0]),
    ],
)
def test_what_a_deal_of_four_writes(convention, row, pulja, keko, against_a):
    sheet = log(convention, row, head=FOUR).sheet
    assert (list(sheet.pulja), list(sheet.keko)) == (pulja, keko)
    assert [whists[0] for whists in sheet.whists[1:]] == against_a


@pytest.mark.parametrize(
    ("between", "steps"),
    [
        ("A,6S,B,5,3,2", {"any": 1, "made": 2, "whisted": 2}),
        ("A,6S,,,,", {"any": 1, "made": 1, "whisted": 2}),
        ("A,misere,,0,5,5", {"any": 1, "made": 1, "whisted": 2}),
        ("A,6S,B,6,3,1", {"any": 1, "made": 1, "whisted": 1}),
        ("A,correction,keko,2,,", {"any": 2, "made": 2, "whisted": 2}),
    ],
)
def test_what_ends_a_streak(between, steps):
    for ends, step in steps.items():
        game = log("sochi", ",pass,,3,3,4", between, ",pass,,3,3,4", streak_ends=ends)
        assert game.entries[-1][0].amount == 3 * step


def test_leningrad_gives_no_aid_and_ends_by_the_sum_and_a_correction_may_follow():
    game = log("leningrad", *["A,10S,,,,"] * 3, "B,correction,A,,5,", "B,6S,,,,")
    assert (game.sheet.pulja, game.over, len(game.counted)) == ((30, 0, 0), True, 4)
    assert game.settlement.result == (395, -195, -200)


@pytest.mark.parametrize(
    ("convention", "head", "row", "key"),
    [
        ("finnish", THREE, "A,6S,half B,,,", "deal-needs-convention"),
        ("finnish", FOUR, "D,,pass,,3,3,3,1", "deal-talon-out"),
        ("finnish", f"{THREE},D", "A,6S,B,6,2,2,", "sheet-needs-dealer"),
        ("sochi", FOUR, "D,,pass,,3,3,1,3", "deal-talon-tricks"),
        ("sochi", FOUR, "D,D,6S,,,,,", "deal-dealer-plays"),
        ("sochi", FOUR, "D,A,6S,B+D,6,2,,2", "deal-dealer-plays"),
        ("sochi", FOUR, ",A,6S,,,,,", "sheet-no-dealer"),
        ("sochi", THREE, "A,8S,half B,,,", "deal-half-level"),
        ("sochi", THREE, "A,9S,check,9,1,0", "deal-check-level"),
        ("sochi", THREE, "A,misere,conceded,,,", "deal-misere-conceded"),
        ("sochi", THREE, "A,6S,conceded,3,3,4", "sheet-not-played"),
        ("sochi", THREE, "A,correction,keko,2,2,", "sheet-bad-correction"),
        ("sochi", f"{THREE},honours", "A,6S,,,,,4", "sheet-many-honours"),
        ("sochi", f"stalingrad=true\n{THREE}", "A,6S,B,6,2,2", "deal-stalingrad"),
        ("finnish", f"lone_whist=greedy\n{THREE}", "A,6S,,,,", "house-needs-convention"),
        ("finnish", f"Leningrad, 3 May\n{THREE}", "A,6S,,,,", "sheet-convention-unclear"),
        ("finnish", f"convention=rostov\n{THREE}", "A,6S,,,,", "bad-choice"),
    ],
)
def test_a_deal_that_cannot_happen_is_refused_with_its_cause(convention, head, row, key):
    with pytest.raises(InputError) as refusal:
        log(convention, row, head=head)
    assert refusal.value.message.key == key


@pytest.mark.parametrize(
    "stated", ["Leningrad", "Säännöt: Leningrad", "Laskutapa,leningrad", "CONVENTION = Leningrad"]
)
@pytest.mark.parametrize("half", ["B (½)", "puolivisti b", "Half-whist B"])
def test_a_convention_and_a_half_whist_as_people_write_them(stated, half):
    game = log("finnish", f"A,6S,{half},,,", head=f"{stated}\n{THREE}")
    assert game == log("leningrad", "A,6S,half B,,,")


def test_another_convention_keeps_only_what_the_table_had_changed():
    changed = scoring_rules(
        rules("leningrad", pulja_target=20, stalingrad=True), {"convention": "sochi"}
    )
    assert changed == rules("sochi", pulja_target=20, stalingrad=True)
    assert departures(scoring_rules(changed, {"convention": "finnish"})) == {"pulja_target": "20"}
    exported = as_csv(log("finnish", ",pass,,0,4,6"), words("en"))
    game = rescored(read_preferenssi(exported, rules("sochi")), {"convention": "sochi"})
    assert game.house == rules("sochi")


def test_play_keeps_to_the_finnish_rules():
    with pytest.raises(InputError):
        GAMES["preferenssi"].read_rules(Fields({"house": {"convention": "sochi"}}))


@pytest.mark.parametrize(
    "names", [("check", "keko", "half A", "A"), ("Kuvat", "Sochi", "luovutti", "Honours")]
)
def test_names_that_are_also_a_logs_words_read_back(names):
    for seed in range(12):
        chance, players = Random(seed), 3 + seed % 2
        game = evening(chance, rules(CONVENTIONS[seed % 3]), players, corrections=0.1)
        game = replace(game, names=names[:players])
        assert read_preferenssi(as_csv(game, words(LANGUAGES[seed // 4]))) == game
