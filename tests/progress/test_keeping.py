"""Nothing that a person made goes without their say or an undo."""

import json
import re

import pytest
from hypothesis import given

from tests.formats.test_replay import junk
from tests.learner import Learner, changed
from tests.learning.test_quizzes import take
from tests.screens.test_playing import Player
from tests.screens.test_practice import enter, keeper, kept
from tutor.learning.problems.catalogue import perfect_move
from tutor.progress import saving
from tutor.progress.changes import changes
from tutor.screens.author.editor import LONGEST_DRAFT


def begin(player, query):
    player.do("open", query)
    return player.do("move", player.playthrough.deal.legal()[0])


def games_listed(player):
    blocks = player.scene["work"]
    blocks = blocks + [inner for block in blocks for inner in block.get("blocks", ())]
    return [item for block in blocks if block["type"] == "list" for item in block["items"]]


def test_every_game_begun_is_kept_and_listed_with_its_score_and_date():
    player = Player("play=pidro&seed=1&lang=en").play_out()
    totals = player.playthrough.deal.outcome().totals
    player.do("next-deal").do("open", "play=pidro&seed=99")
    for seed in range(2, 13):
        begin(player, f"play=pidro&seed={seed}")
    listed = games_listed(player.reload().send("open", "games=pidro"))
    assert len(listed) == 12
    score = "You and Pia {} · Ville and Oona {}".format(*totals).replace("-", "−")
    assert re.fullmatch(rf"[\d.]+ · No. 1 · Gentle · deal 2: {score}", listed[-1]["label"])
    assert len({each["label"] for each in listed}) == 12
    assert len(player.do("open", listed[-1]["value"]).app.activity.earlier) == 1


def test_games_are_removed_by_choice_and_can_be_brought_back():
    player = Player("lang=en")
    for seed in 1, 2:
        begin(player, f"play=preferenssi&seed={seed}")
    before = player.send("open", "games=preferenssi").saved["matches"]
    for item in games_listed(player.send("removing")):
        player.send(item["do"], item["value"]).send(item["do"], item["value"])
    assert (player.saved["matches"], player.told) == ([], "Games removed: 2.")
    assert player.send("undo").send("undo").saved["matches"] == before


def test_play_in_a_problem_outlives_a_reload_and_so_does_the_hint():
    player = Player("problem=pidro-25").do("hint")
    player.do("move", perfect_move(player.playthrough.deal))
    again = player.reload()
    assert again.playthrough.moves == player.playthrough.moves != []
    assert again.play_out(perfect_move).saved["lessons"]["problems-pidro"]["stars"] == {
        "pidro-25": 1
    }
    assert again.reload().playthrough.moves == []


def test_play_in_a_shared_deal_outlives_a_reload():
    sender = Player("play=pidro&seed=6").play_out()
    friend = Player(sender.scene["work"][-1]["blocks"][1]["text"]).do("think")
    friend.do("move", friend.playthrough.deal.legal()[-1])
    assert friend.reload().playthrough.moves == friend.playthrough.moves != sender.playthrough.moves


def boxes(learner):
    groups = [group for block in learner.scene["work"] for group in block.get("groups", ())]
    rows = [row for group in groups for row in group["rows"]] + learner.scene["work"]
    return {row["name"]: row["value"] for row in rows if "value" in row}


def a_game_to_score():
    return Player("play=pidro&seed=6").do("aid", "score").play_out()


WITH_BOXES = {
    "drill": lambda: Learner("drill=preferenssi-settlement&seed=5"),
    "lesson": lambda: Learner("lesson=pidro-scoring"),
    "scorekeeper": lambda: enter(keeper().send("self-first"), "0 7H both 5 3"),
    "game": a_game_to_score,
    "editor": lambda: (
        Learner("teach=editor").send("start", "pidro").send("add-own").send("tab", "words")
    ),
}


@pytest.mark.parametrize("start", WITH_BOXES.values(), ids=WITH_BOXES)
@pytest.mark.parametrize("away", [("open", ""), ("rule", "pidro-20"), ("language", "sv")], ids=str)
def test_typed_answers_are_there_after_a_detour(start, away):
    learner = start()
    route, typed = learner.scene["route"], dict.fromkeys(boxes(learner), "17")
    assert typed
    learner.send(*away, **typed)
    assert boxes(learner.reload().send("open", route)) == typed
    assert boxes(learner.send("open", route)) == typed


@pytest.mark.parametrize(
    "detour",
    [
        [("level", "alone")],
        [("level", "worked"), ("level", "alone")],
        [("open", "drill=pidro-score&seed=6"), ("open", "drill=pidro-score")],
        [("open", "house=pidro"), ("check", ""), ("open", "drill=pidro-score")],
    ],
    ids=lambda detour: detour[0][1],
)
def test_a_drills_boxes_outlive_other_levels_examples_and_rules(detour):
    learner = Learner("drill=pidro-score&seed=5")
    typed = dict.fromkeys(boxes(learner), "17")
    learner.send(*detour[0], **typed)
    for intent in detour[1:]:
        learner.send(*intent, target="30")
    assert (boxes(learner), learner.scene["route"]) == (typed, "drill=pidro-score&seed=5")


def test_a_half_done_test_outlives_another_one_from_a_link():
    learner = take(Learner("quiz=pidro-exit&lang=en"), True, False)
    take(learner.send("open", "quiz=pidro-exit&seed=4"), *[True] * 5)
    assert learner.scene["actions"][0]["label"] == "Back to your unfinished try"
    assert learner.reload().send("again").app.activity.right == [True, False]


def test_a_half_played_step_outlives_a_look_at_another():
    learner = Learner("lesson=pidro-six-cards").send("move", "AS")
    first, second = (mark["value"] for mark in learner.scene["marks"][:2])
    hand = learner.scene["stage"][0]["hand"]
    assert (
        learner.send("step", second).reload().send("step", first).scene["stage"][0]["hand"] == hand
    )


@pytest.mark.parametrize("letter", ["ä", "语", "🂡", '"'])
def test_the_longest_draft_opens_again_in_any_alphabet(letter):
    learner = Learner("lesson=pidro-tricks").send("move", "KH")
    learner.app.progress.draft = letter * LONGEST_DRAFT
    again = learner.send("next").reload()
    assert again.scene["setAside"] is None
    assert again.saved == learner.saved
    # Version 1 wrote each such letter as an escape of six or twelve characters.
    escaped = json.dumps(learner.saved | {"version": 1})
    assert Learner("", escaped).saved == learner.saved


def test_a_change_that_would_outgrow_the_limit_is_refused_and_the_rest_stays(monkeypatch):
    learner = enter(keeper(), "0 7H none")
    monkeypatch.setattr(saving, "LONGEST_SAVED", len(learner.stored) + 50)
    assert "no room" in enter(learner, "0 7H none").told
    assert len(kept(learner).deals) == 1


def test_progress_from_a_later_release_is_named_as_such_and_left_alone():
    learner = Learner("lesson=pidro-tricks&lang=en", '{"version": 99, "shape": "unknown"}')
    for scene in learner.scene, learner.send("move", "KH").scene:
        assert (scene["changes"], scene["setAside"]) == (None, None)
        assert scene["notSaved"]["certain"]
        assert "newer Korttikoulu" in scene["notSaved"]["text"]
    assert learner.send("wipe").saved["version"] == 2


def test_work_that_a_page_could_not_store_is_added_to_what_another_tab_did():
    here = Learner("lesson=pidro-tricks").send("move", "KH")
    other = Learner("lesson=pidro-scoring").send("check", answer="9")
    both = Learner().post({"do": "hello", "saved": other.stored, "unsaved": here.stored})
    assert both.saved["lessons"] == here.saved["lessons"] | other.saved["lessons"]


@given(junk, junk)
def test_the_changes_turn_any_json_into_any_other(old, new):
    old, new = json.loads(json.dumps([old, new]).replace("NaN", "0"))
    for path, value in list(changes(old, new)):
        old = changed(old, path, value)
    assert old == new


def test_a_tap_carries_its_own_news_however_long_the_game():
    rows = "declarer,contract,whisters,A,B,C\n" + ",all-pass,,3,3,4\n" * 150
    learner = Learner("keep=preferenssi").upload(rows.encode())
    for _ in range(11):
        enter(learner, "none 3 3")
    assert len(learner.stored) > 100_000
    taps = [
        ("add",),
        ("tap", "none"),
        ("tap", "3"),
        ("tap", "3"),
        ("undo",),
        ("open", "lesson=pidro-tricks"),
        ("move", "KH"),
    ]
    for tap in taps:
        assert len(json.dumps(learner.send(*tap).scene["changes"])) < 2000
    assert len(json.dumps(learner.scene)) < 7000
    assert learner.saved == json.loads(learner.app.saving.text)
