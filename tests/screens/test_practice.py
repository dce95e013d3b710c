"""Drills, the scorekeeper and the sheet check, through their screens."""

from base64 import b64decode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.test_sheets import LOG, TOTALS
from tests.learner import Learner
from tutor.i18n import LANGUAGES
from tutor.learning.drills.catalogue import DRILLS


def work_through(learner, **written):
    """Fills in every page, carrying on from the numbers written."""
    current = learner.app.activity.current
    values = current.exercise.worked(
        {name.replace("_", "-"): value for name, value in written.items()}
    )
    for _ in current.exercise.pages:
        if current.finished:
            break
        if hasattr(current, "wrong"):
            learner.send("line", current.wrong)
        learner.send("check", **{name: str(value) for name, value in values.items()})
    return learner


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("drill", DRILLS)
def test_worked_then_half_filled_then_alone_until_mastered(drill, language):
    learner, routes = Learner(f"drill={drill}&lang={language}"), []
    for _ in range(4):
        routes.append(learner.scene["route"].partition("&")[2])
        work_through(learner).send("next")
    assert routes == ["seed=1&level=worked", "seed=2&level=half", "seed=3", "seed=4"]
    assert work_through(learner).tone == "right"
    assert learner.saved["skills"][drill]["streak"] == 3


def test_a_slip_is_named_once_and_the_rest_is_credited():
    learner = Learner("drill=preferenssi-settlement&seed=1&lang=en")
    work_through(learner, share_1=learner.app.activity.current.exercise.key["reduced-1"] * 5)
    assert learner.scene["feedback"]["title"] == "20/21 right"
    assert "counts only once" in learner.told
    assert "You divided by 2. Divide by the number of players, 3." in learner.shown


def test_a_typo_costs_no_attempt_and_work_outlives_a_reload():
    learner = Learner("drill=preferenssi-settlement&seed=5").send(
        "check", **{"reduced-0": "1o", "reduced-1": "7"}
    )
    assert learner.tone == "note"
    again = learner.reload()
    assert '"value": "7"' in again.shown
    assert work_through(again).saved["skills"]["preferenssi-settlement"]["streak"] == 1


def test_an_example_already_seen_earns_no_mastery():
    learner = work_through(Learner("drill=pidro-score&seed=9"))
    work_through(learner.send("next").send("open", "drill=pidro-score&seed=9"))
    assert learner.saved["skills"]["pidro-score"]["streak"] == 1


def test_a_weak_skill_comes_back_with_new_numbers_that_test_the_same_slip():
    learner = Learner("drill=preferenssi-failed&seed=2")
    [(line, value), *_] = learner.app.activity.current.exercise.wrong_by("consolation-forgotten")
    work_through(learner, **{line.id: value})
    review = work_through(learner.send("open", "drill=preferenssi-walkover&seed=5")).scene[
        "actions"
    ][0]
    assert learner.send("open", review["value"]).scene["route"] == "drill=preferenssi-failed&seed=5"
    assert learner.app.activity.current.exercise.target == "consolation-forgotten"


def keeper(game="preferenssi", **boxes):
    names = {"name-0": "Å", "name-1": "**b**", "name-2": "=1+1"}
    return Learner(f"keep={game}&lang=en").send("check", **names | boxes)


def enter(learner, taps, first=("add",)):
    learner.send(*first)
    for tap in taps.split():
        learner.send("tap", tap)
    return learner


def kept(learner, game="preferenssi"):
    return learner.reload().app.progress.kept[game].game


def test_deals_are_entered_corrected_deleted_and_undone():
    learner = keeper()
    for taps in "0 7H both 5 3", "2 misere 0 4", "none 10", "1 6S none":
        enter(learner, taps)
    assert (kept(learner).sheet.pulja, kept(learner).sheet.keko) == ((0, 2, 10), (18, 0, 0))
    assert kept(enter(learner, "0 7H 1 7 3", ("correct", "0"))).sheet.pulja == (4, 2, 10)
    assert len(kept(learner.send("correct", "1").send("delete")).deals) == 3
    assert kept(learner.send("new")).deals == ()
    assert kept(learner.reload().send("undo").send("undo").send("undo")).sheet.keko == (18, 0, 0)


def test_a_half_entered_deal_outlives_a_reload():
    learner = enter(keeper(), "0 7H").reload()
    assert kept(learner.send("tap", "none")).sheet.pulja == (4, 0, 0)


def test_a_number_tells_its_deals_and_rules():
    learner = enter(enter(keeper(), "0 7H both 5 3"), "none 3 5").send("cell", "keko-0")
    origin = learner.scene["stage"][1]["groups"]
    assert [group["rows"][0]["amount"] for group in origin] == ["+8 → 8", "+3 → 11"]
    assert [group["rows"][0]["rule"]["label"] for group in origin] == ["Rule 21", "Rule 29"]
    assert origin[0]["who"] == "1. Å: 7 hearts, whisted by **b** and =1+1, tricks 5–3–2"


def test_a_pidro_match_is_kept_to_its_end_with_own_score_first():
    learner = keeper("pidro", target="20", **{"rule-set": "tournament"}).send("self-first")
    assert (
        "only the shortfall"
        in enter(learner, "1 9 6").send("check", **{"0-score-0": "8", "0-score-1": "−3"}).shown
    )
    enter(learner.send("next").send("self-first"), "0 over 14")
    assert kept(learner, "pidro").standings()[-1] == (22, -9)
    assert "Å" in learner.scene["feedback"]["title"]
    assert (
        "does not fit these rules"
        in learner.send("settings")
        .send("check", **{"name-0": "x", "name-1": "y", "rule-set": "school"})
        .told
    )


def upload(learner, content):
    return learner.upload(content)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_opens_in_another_scorekeeper(kind):
    learner = enter(keeper(pulja_target="20"), "0 7H both 5 3").send("export", kind)
    content = b64decode(learner.scene["download"]["content"])
    assert learner.send("cell").scene["download"] is None
    assert kept(Learner("keep=preferenssi").upload(content)) == kept(learner)
    assert Learner("keep=pidro").upload(content).tone == "refused"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_checked_sheet_unfolds_to_the_zero_check_and_is_not_saved(language):
    learner = (
        Learner(f"check=preferenssi&lang={language}").upload(TOTALS.encode()).send("unfold", "all")
    )
    assert "50 + 0 − 50 = 0" in learner.shown
    assert learner.send("check", **{"own-0": "-50", "own-2": "50"}).tone == "wrong"
    assert learner.send("check", **{"own-0": "50", "own-2": ""}).tone == "right"
    assert "Åsa" in learner.send("myself").shown
    assert "Aki" not in learner.stored


def test_a_refused_sheet_stays_as_typed():
    learner = (
        Learner("check=preferenssi&lang=en")
        .send("mode", "text")
        .send("check", text=LOG.replace("3;5;2", "3;5;3"))
    )
    assert learner.told.startswith("Row 4: The tricks add up to 11")
    assert "3;5;3" in learner.shown
    assert (
        "Row 2: " in learner.send("mode", "3").send("check", **{"keko-0": "4", "keko-1": "x"}).told
    )


intents = st.tuples(
    st.sampled_from(
        [
            "check",
            "back",
            "next",
            "level",
            "line",
            "add",
            "tap",
            "tap",
            "tap",
            "correct",
            "delete",
            "undo",
            "new",
            "settings",
            "self-first",
            "cell",
            "unfold",
            "export",
            "mode",
            "myself",
            "upload",
        ]
    ),
    st.sampled_from(
        [
            "0",
            "1",
            "2",
            "7",
            "6S",
            "none",
            "both",
            "half",
            "alone",
            "csv",
            "all",
            "keko-0",
            "",
            "-5",
        ]
    ),
)
places = st.sampled_from(
    [
        "keep=pidro",
        "keep=preferenssi",
        "check=1",
        "drill=preferenssi-aid",
        "drill=pidro-totals&seed=x",
        "drill=preferenssi-find-error&seed=4",
    ]
)


@settings(max_examples=150)
@given(places, st.lists(intents, max_size=30))
def test_any_taps_leave_progress_that_opens_again(place, taps):
    learner = Learner(place).send("check", **{f"name-{seat}": "ABC"[seat] for seat in range(3)})
    for do, value in taps:
        boxes = [
            row["name"]
            for block in learner.scene["work"]
            for group in block.get("groups", ())
            for row in group["rows"]
            if "value" in row
        ]
        learner.send(do, value, **dict.fromkeys(boxes, value))
    assert learner.reload().scene["setAside"] is None
