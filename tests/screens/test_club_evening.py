"""A club's evening in the scorekeeper, and its sheet under check."""

import io
import json
from base64 import b64decode

import pytest
from openpyxl import load_workbook

from tests.formats.test_sheets import TOTALS
from tests.learner import Learner
from tests.screens.test_checking import boxes
from tests.screens.test_practice import enter, keeper, kept
from tutor.formats.sheets.export import as_xlsx
from tutor.formats.sheets.preferenssi_reading import read_preferenssi
from tutor.i18n import words

NAMES = {f"name-{seat}": name for seat, name in enumerate(("Ada", "Bo", "Cy", "Di"))}
LOG = "declarer,contract,whisters,A,B,C\nA,7H,B,5,3,2\nB,6S,A+C,2,6,2\nC,6S,A,4,1,5\n"


def club(convention="leningrad", **boxes):
    learner = Learner("keep=preferenssi&lang=en").send("seat", "4", **NAMES)
    return learner.send("convention", convention).send("check", **boxes)


def test_the_dealer_is_asked_once_and_then_goes_round():
    learner = enter(club(), "3 0 6S half 1")
    assert "Ada dealt" in learner.send("add").shown
    enter(learner, "none 2 3 5", first=("tap",))
    enter(learner, "dealer 3 2 10H check 9 1")
    game = kept(learner)
    assert [deal.dealer for deal in game.deals] == [3, 0, 3]
    assert game.deals[1].tricks == (2, 3, 5, 0) and game.deals[2].tricks == (1, 0, 9, 0)
    assert "Di dealt" in learner.send("correct", "2").shown


def test_a_beginner_is_offered_nothing_of_the_clubs():
    asked = enter(keeper(), "0 6S").shown
    assert "Neither" in asked and "Half" not in asked and "Conceded" not in asked
    for link in "house=preferenssi", "course=preferenssi", "rules=preferenssi":
        assert "Leningrad" not in Learner(f"{link}&lang=en").shown
    assert "Leningrad" in Learner("rules=preferenssi&lang=en").send("tab", "clubs").shown


def test_honours_are_asked_only_where_agreed_and_stalingrad_leaves_no_pass():
    learner = club("sochi", ask_honours="true", stalingrad="true")
    assert "Neither" not in enter(learner, "3 0 6S").shown
    assert kept(enter(learner, "both 6 2 3", first=("tap",))).sheet.whists[3][0] == 6


def test_rules_that_a_written_deal_does_not_fit_are_refused():
    learner = enter(club(), "3 0 6S conceded").send("settings").send("convention", "finnish")
    assert "does not fit" in learner.send("check", **NAMES).told
    assert kept(learner).house.convention == "leningrad"


def test_a_forgotten_deal_goes_in_its_place_even_over_a_reload_and_changes_the_streak():
    learner = enter(enter(club(), "3 none 0 3 3"), "1 6S both 6 2")
    learner = learner.send("correct", "1").send("insert").reload()
    game = kept(enter(learner, "none 0 5 5", first=("tap",)))
    assert [deal.contract for deal in game.deals] == [None, None, "6S"]
    assert game.sheet.keko[1] == 3 * 2 + 5 * 4


def test_a_free_row_is_written_corrected_and_deleted():
    learner = enter(keeper(), "0 6S none").send("free-row")
    assert "other than zero" in learner.send("check", amount="").told
    assert "themselves" in learner.send("check", box="0", amount="4").told
    learner.send("check", seat="1", amount="−4", note="**revoke**")
    assert kept(learner).sheet.whists[1][0] == -4 and "**revoke**" in learner.shown
    assert kept(learner.send("correct", "1").send("check", box="keko")).sheet.keko[1] == -4
    assert len(kept(learner.send("correct", "1").send("delete")).deals) == 1


def test_no_game_replaces_another_and_a_season_adds_them_up():
    learner = enter(keeper(**{"evening-season": "Spring"}), "0 8S none")
    first = kept(learner)
    enter(learner.send("new"), "1 6S none").upload(LOG.encode())
    state = learner.reload().app.progress.kept["preferenssi"]
    assert [len(game.deals) for game in (*state.others, state.game)] == [1, 1, 3]
    [standings] = [b for b in learner.scene["work"] if b.get("title") == "The season’s standings"]
    rows = {row[0]: row[1:] for row in standings["blocks"][0]["rows"]}
    assert rows["Å"] == ["2", "+33"] and standings["blocks"][0]["caption"] == "Spring"
    assert len(learner.upload(LOG.encode()).app.progress.kept["preferenssi"].others) == 2
    assert kept(learner.send("switch", "0")) == first
    assert len(learner.app.progress.kept["preferenssi"].others) == 2


def test_undoing_a_new_game_does_not_leave_the_old_one_twice():
    learner = enter(keeper(), "0 8S none").send("new").send("undo")
    assert len(kept(learner).deals) == 1 and not learner.app.progress.kept["preferenssi"].others


def test_the_blank_sheet_has_the_tables_size_and_rules():
    page = b64decode(club().send("print").scene["download"]["content"]).decode()
    assert "Leningrad" in page and "Across" in page and "÷ 4" in page and "add 2 to a keko" in page


def checker():
    return Learner("check=preferenssi&lang=en")


def reloaded(learner):
    again = Learner.__new__(Learner)
    again.app, again.saved = type(learner.app)(), None
    hello = {"do": "hello", "value": "check=preferenssi&lang=en", "memo": learner.scene["memo"]}
    return again.post(hello)


def test_a_workbook_whose_totals_differ_is_compared_box_by_box():
    book = load_workbook(io.BytesIO(as_xlsx(read_preferenssi(LOG.encode()), words("en"))))
    book.worksheets[1]["E3"] = 20
    book.save(file := io.BytesIO())
    learner = checker().upload(file.getvalue())
    assert '["B → A, whists", "20", "28"]' in learner.shown
    assert "Deal 1 (B → A, whists). You forgot the consolation." in learner.shown
    assert reloaded(learner).shown == learner.shown
    assert learner.send("check", **{"whists-1-0": "28"}).tone == "right"
    assert "differ from its deals" in keeper().upload(file.getvalue()).told


def test_an_uploaded_deal_is_edited_in_place_and_the_check_outlives_a_reload():
    learner = checker().upload(LOG.encode()).send("check", **{"own-0": "1", "own-1": "33 1/3"})
    enter(learner, "0 7H 1 7 3", ("correct", "0"))
    again = reloaded(learner)
    assert "tricks 7–3–0" in again.shown and again.shown == learner.shown
    assert boxes(again)["own-1"] == "33 1/3" and "tricks 5–3–2" in learner.send("undo").shown


def test_uploaded_totals_are_edited_in_place():
    learner = checker().upload(TOTALS.encode())
    learner.send("check", **boxes(learner) | {"keko-0": "7"})
    assert learner.scene["lead"][0]["rows"][0][1] == "+30"
    assert reloaded(learner).scene["lead"] == learner.scene["lead"]


def test_a_damaged_memo_is_told_and_a_file_follows_the_chosen_convention():
    learner = checker()
    for memo in "{", "[]", json.dumps({"mode": "3", "sheets": {"file": {"csv": "x"}}}):
        learner.scene["memo"] = memo
        assert "could not be brought back" in reloaded(learner).told
    conceded = b"declarer,contract,whisters,A,B,C\nA,6S,conceded,,,"
    assert "Choose one" in learner.upload(conceded).told
    assert "Convention: Sochi" in learner.send("convention", "sochi").upload(conceded).shown


def test_the_settlement_unfolds_step_by_step_from_the_evening_out():
    learner = enter(club(), "3 0 6S none").send("unfold")
    assert "even out the puljas" in learner.shown and "Step 2" not in learner.shown
    assert "Next step" in learner.shown and "Step 2" in learner.send("unfold").shown


def test_a_free_row_is_not_numbered_as_a_deal():
    learner = enter(
        enter(keeper(), "0 6S none").send("free-row").send("check", amount="2"), "1 6S none"
    )
    [deals] = [block for block in learner.scene["work"] if block["type"] == "list"]
    assert [item["badge"] for item in deals["items"]] == ["1", "1+", "2"]
    assert "Deal 2 written" in learner.shown and "2 deals" in learner.send("new").shown


def test_a_search_finds_a_clubs_rule_only_when_no_other_fits():
    book = Learner("rules=preferenssi&lang=fi")
    assert "preferenssi-c7" in book.send("check", search="puolivisti").shown
    assert "preferenssi-c" not in book.send("check", search="hyvitys").shown


def exported(learner, kind="csv"):
    return b64decode(learner.send("export", kind).scene["download"]["content"])


def evening(date, season="Spring", deal="0 8S none"):
    return enter(keeper(**{"evening-date": date, "evening-season": season}), deal)


def filed(learner):
    state = learner.app.progress.kept["preferenssi"]
    return [(game.date, game.season, len(game.deals)) for game in (*state.others, state.game)]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("season", ["Leningrad", "Pulja 20", "pulja_target=3", "=1+1", "2027", ""])
def test_an_export_keeps_its_date_and_season_and_the_season_is_no_rule(kind, season):
    sender = evening("5.12.2026", season)
    file = exported(sender, kind)
    assert sender.scene["download"]["name"] == f"preferenssi-2026-12-05.{kind}"
    reader = evening("1.1.2027", deal="1 6S none").upload(file)
    assert filed(reader) == [("2027-01-01", "Spring", 1), ("2026-12-05", season, 1)]
    assert kept(reader) == kept(sender)


def test_a_season_with_a_control_character_can_be_exported():
    assert read_preferenssi(exported(evening("5.12.2026", "A\x01B"), "xlsx")).season == "AB"


def test_a_typed_sheet_may_give_its_date_and_an_unreadable_one_is_a_remark():
    assert read_preferenssi(f"Päivä:,5.12.2026\nKausi,Syksy\n{LOG}".encode()).date == "2026-12-05"
    assert read_preferenssi(f"Date,last Friday\n{LOG}".encode()).date == ""


def test_a_later_file_of_a_filed_evening_takes_its_place_and_another_days_does_not():
    learner = evening("5.12.2026").send("new")
    learner.upload(exported(enter(evening("5.12.2026"), "1 6S none")))
    assert filed(learner) == [("2026-12-05", "Spring", 2)]
    learner.send("new").upload(exported(enter(evening("6.12.2026"), "1 6S none")))
    assert filed(learner) == [("2026-12-05", "Spring", 2), ("2026-12-06", "Spring", 2)]


def test_an_earlier_file_of_a_kept_evening_opens_that_evening():
    learner = evening("5.12.2026")
    early = exported(learner)
    assert "more deals than the file" in enter(learner, "1 6S none").send("new").upload(early).told
    assert filed(learner) == [("2026-12-05", "Spring", 2)]


def test_a_season_is_exported_with_a_row_for_each_evening():
    learner = evening("12.12.2026").upload(f"date,5.12.2026\nseason,spring\n{LOG}".encode())
    early, late = kept(learner), learner.app.progress.kept["preferenssi"].others[0]
    assert "5.12.2026 · spring" in learner.shown and "Download the season" in learner.shown
    _, *rows = (row.split(";") for row in exported(learner, "season").decode().splitlines())
    columns = {name: cells for name, *cells in zip(*rows, strict=True)}
    assert columns["Date"] == ["5.12.2026", "12.12.2026", "Total", "Games"]
    assert columns["A"] == [str(early.result[0]), "", str(early.result[0]), "1"]
    assert columns["Å"] == ["", str(late.result[0]), str(late.result[0]), "1"]


def test_every_removed_game_can_be_brought_back():
    learner = evening("5.12.2026")
    enter(enter(learner.send("new"), "1 6S none").send("new"), "2 6S none")
    before = filed(learner)
    assert len(filed(learner.send("remove").send("remove").send("unfold"))) == 1
    assert filed(learner.send("undo").send("undo")) == before


SOCHI = "keep=preferenssi&convention=sochi"


def test_a_links_convention_starts_a_game_and_can_be_overruled():
    learner = Learner(f"{SOCHI}&lang=en").reload()
    assert kept(learner.send("check", **NAMES)).house.convention == "sochi"
    learner = Learner(SOCHI).send("convention", "leningrad").send("check", **NAMES).reload()
    assert learner.scene["key"] == "sheet" and kept(learner).house.convention == "leningrad"
    assert kept(learner.send("open", SOCHI).send("check", **NAMES)).house.convention == "sochi"
    for link in "keep=preferenssi&convention=rostov", "keep=pidro&convention=sochi":
        assert Learner(link).scene["route"] == ""


def test_a_links_convention_waits_for_the_game_under_way():
    learner = enter(club(), "3 0 6S none").send("open", SOCHI)
    assert "keeps its scoring" in learner.told and "Sochi" in learner.told
    assert kept(enter(learner, "1 6S none")).house.convention == "leningrad"
    state = learner.reload().send("new").app.progress.kept["preferenssi"]
    assert [game.house.convention for game in (*state.others, state.game)] == ["leningrad", "sochi"]


def test_the_chart_has_a_point_for_each_deal_and_ends_on_the_result():
    learner = enter(enter(keeper(), "0 6S none"), "1 7S none").send("free-row")
    learner.send("check", seat="0", box="keko", amount="4")
    [chart] = [block for block in learner.scene["stage"] if block["type"] == "chart"]
    assert [each["values"][2:] for each in chart["series"]] == [[n] for n in kept(learner).result]
