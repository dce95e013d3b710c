import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.test_replay import junk
from tests.learner import Learner
from tutor.app.session import LONGEST_MESSAGE, LONGEST_VALUE, MOST_FIELDS
from tutor.learning.lessons.loading import course

# Progress as format version 1 wrote it. It must open in every later release.
VERSION_1 = (
    '{"version":1,"language":"sv","lessons":{"pidro-tricks":{"stars":{"first-trick":3},"place":null},'
    '"pidro-deal":{"stars":{},"place":{"step":"deal","answers":["7","H"],"slips":0,"hints":1}}}}'
)


def test_version_1_progress_opens_whole():
    learner = Learner("lesson=pidro-deal", VERSION_1)
    assert learner.scene["language"] == "sv"
    assert len(learner.scene["stage"][0]["hand"]["cards"]) == 13
    assert learner.saved["lessons"] == json.loads(VERSION_1)["lessons"]


def test_a_link_sets_language_and_lesson_and_finnish_is_the_default():
    assert Learner().scene["language"] == Learner("lang=xx").scene["language"] == "fi"
    assert Learner("?lang=EN&lesson=pidro-points", VERSION_1).scene["title"] == "Point cards"


def test_an_unknown_link_lands_at_home_with_a_word():
    learner = Learner("lesson=<b>&lang=en")
    assert learner.scene["key"] == "home"
    assert "not found" in learner.told


def test_changing_language_keeps_the_place_and_translates_the_feedback():
    learner = Learner("lesson=pidro-six-cards").send("move", "AS").send("move", "5D")
    key = learner.scene["key"]
    learner.send("language", "en")
    assert learner.scene["key"] == key
    assert "5 of diamonds is a trump" in learner.told
    assert len(learner.scene["stage"][0]["hand"]["cards"]) == 12


def test_a_reload_returns_to_the_middle_of_a_deal():
    learner = Learner("lesson=preferenssi-deal").send("move", "6S").send("move", "7D")
    again = learner.reload()
    assert again.shown == learner.shown
    assert again.scene["frames"] == []


def test_hints_and_slips_cost_stars_even_across_a_reload():
    learner = (
        Learner("lesson=pidro-tricks").send("move", "4H").send("retry").reload().send("move", "KH")
    )
    learner.send("next").send("hint").send("hint").send("pick", "AS").send("next").send(
        "move", "7C"
    )
    assert learner.saved["lessons"]["pidro-tricks"]["stars"] == {
        "first-trick": 2,
        "ace-high": 1,
        "only-trumps": 3,
    }


def test_a_typo_costs_nothing():
    learner = Learner("lesson=pidro-scoring").send("check", answer="9o")
    assert learner.tone == "note"
    assert learner.send("check", answer="+ 9").saved["lessons"]["pidro-scoring"]["stars"] == {
        "made": 3
    }


def test_an_unsolved_step_has_no_next_and_its_key_stays_out_of_the_scene():
    learner = Learner("lesson=preferenssi-settlement").send("step", "claim")
    assert "50" not in learner.shown
    assert (
        learner.send("next").saved["lessons"]["preferenssi-settlement"]["place"]["step"] == "claim"
    )


def test_skipped_steps_are_offered_again_at_the_end():
    learner = (
        Learner("lesson=pidro-tricks").send("step", "five-order").send("pick", "5S").send("next")
    )
    assert learner.scene["actions"][-1]["value"] == "first-trick"


def test_a_stale_intent_is_dropped_and_the_page_is_told_to_write_nothing():
    learner = Learner("lesson=pidro-six-cards")
    revision = learner.scene["revision"]
    shown = learner.send("move", "AS").shown
    assert learner.post({"do": "move", "value": "KS", "revision": revision}).shown == shown
    assert "changes" not in learner.scene


def test_another_tabs_progress_is_kept():
    other = Learner("lesson=pidro-scoring").send("check", answer="9")
    learner = Learner("lesson=pidro-tricks").send("move", "KH", saved=other.stored)
    assert set(learner.saved["lessons"]) == {"pidro-scoring", "pidro-tricks"}


@pytest.mark.parametrize(
    "saved",
    [
        "{",
        "[]",
        "{}",
        "[" * 50_000,
        VERSION_1.replace(":3", ":9"),
    ],
    ids=len,
)
def test_damaged_progress_is_reported_and_set_aside(saved):
    learner = Learner("lang=en", saved)
    assert learner.scene["setAside"] == saved
    assert "set aside" in learner.told


MALFORMED = {
    "no command": {"do": ""},
    "a command that is not text": {"do": ["move"]},
    "a value that is not text": {"value": ["KH"]},
    "boxes that are no table": {"fields": ["answer"]},
    "a box that is not text": {"fields": {"answer": 9}},
    "a box whose name is not text": {"fields": {9: "9"}},
    "too many boxes": {"fields": {str(n): "" for n in range(MOST_FIELDS + 1)}},
    "too much text": {"fields": {"answer": "9" * LONGEST_MESSAGE}},
    "a file that is not text": {"file": 9},
    "a file that is not base 64": {"file": "x"},
}


@pytest.mark.parametrize("fault", MALFORMED.values(), ids=MALFORMED)
def test_one_fault_stops_a_message_that_would_otherwise_play_a_card(fault):
    learner = Learner("lesson=pidro-tricks")
    revision = learner.scene["revision"]
    sound = {"do": "move", "value": "KH", "revision": revision}
    assert (learner.post(sound | fault).scene["revision"], learner.tone) == (revision, None)
    assert learner.post(sound).tone == "right"


@given(junk)
def test_junk_for_a_message_changes_nothing(message):
    learner = Learner("lesson=pidro-tricks")
    before = learner.scene["revision"], learner.shown
    assert (learner.post(message).scene["revision"], learner.shown) == before


def test_an_overlong_link_is_cut_short():
    assert Learner("&" * LONGEST_VALUE + "lesson=pidro-tricks").scene["key"] == "home"


def test_half_a_character_in_a_box_can_still_be_saved():
    learner = Learner("lesson=pidro-scoring").send("open", answer="9\ud83c")
    assert b'"typed":"9?"' in learner.app.saving.text.encode()


intents = st.tuples(
    st.sampled_from(
        ["move", "pick", "option", "check", "hint", "retry", "next", "step", "language"]
    ),
    st.sampled_from(["KH", "AS", "7D", "pass", "6", "6S", "H", "0", "sv", "", "??", "first-trick"]),
)


@given(st.sampled_from(list(course())), st.lists(intents, max_size=25))
def test_any_taps_leave_progress_that_opens_again(lesson, taps):
    learner = Learner(f"lesson={lesson}")
    for do, value in taps:
        learner.send(do, value, answer=value)
    again = learner.reload()
    assert again.scene["setAside"] is None
    assert again.scene["marks"] == learner.scene["marks"]
