"""Taking in a progress code loses nothing from either side."""

from copy import deepcopy
from functools import cache
from random import Random

import pytest

from tests.learner import Learner
from tests.learning.test_quizzes import reply, take
from tests.progress.test_keeping import begin, boxes
from tests.screens.test_playing import Player
from tests.screens.test_practice import enter, keeper, kept, work_through
from tutor.progress.codec import dump, load
from tutor.progress.codes import progress_code, read_code
from tutor.progress.merging import merge


def do_a_lesson(player, chance):
    player.send("open", "lesson=pidro-tricks").send("step", "first-trick")
    player.send("move", chance.choice(("KH", "4H")))
    player.send("open", "lesson=pidro-deal").send("move", chance.choice(("7", "8")))


def do_a_quiz(player, chance):
    seed = chance.choice((1, 1, chance.randrange(1000)))
    player.send("open", f"quiz=preferenssi-{chance.choice(('sheet', 'review'))}&seed={seed}")
    for _ in range(chance.choice((1, 2, 4))):
        if player.app.activity.current:
            reply(player, chance.random() < 0.6).send("next")


def do_a_drill(player, chance):
    player.send("open", f"drill=pidro-score&seed={chance.randrange(4, 8)}")
    if chance.random() < 0.5:
        work_through(player, **chance.choice(({}, {"0-score-0": 99})))
    else:
        player.send("open", "", **dict.fromkeys(boxes(player), str(chance.randrange(9))))


def keep_score(player, chance):
    player.send("open", "keep=pidro").send(
        "check", **{"name-0": chance.choice("AB"), "name-1": "C"}
    )
    enter(player, f"0 6 {chance.randrange(5, 8)}")


def play(player, chance):
    player.do("open", chance.choice(("play=pidro&seed=1", "play=pidro&seed=2", "problem=pidro-25")))
    if not player.playthrough.deal.over:
        player.do("move", chance.choice(player.playthrough.deal.legal()[:2]))


def choose_rules(player, chance):
    player.send("open", "house=pidro").send("check", target=chance.choice(("50", "100")))


def write_a_draft(player, chance):
    player.send("open", "teach=editor").send("start", chance.choice(("pidro", "preferenssi")))


DOINGS = (do_a_lesson, do_a_quiz, do_a_drill, keep_score, play, choose_rules, write_a_draft)


def used(chance, saved=None):
    player = Player("mine=progress", saved)
    for doing in chance.choices(DOINGS, (2, 3, 3, 2, 3, 1, 1), k=chance.randrange(12)):
        doing(player, chance)
    return player


@cache
def two_devices(seed):
    """Half of the pairs have a past in common."""
    chance = Random(seed)
    past = used(chance).stored if seed % 2 else None
    return used(chance, past).stored, used(chance, past).stored


def starts(longer, start):
    return list(longer[: len(start)]) == list(start)


def assert_holds(merged, side):
    for name, lesson in side.lessons.items():
        assert all(merged.lessons[name].stars[step] >= n for step, n in lesson.stars.items())
    for name, skill in side.skills.items():
        assert merged.skills[name].streak >= skill.streak
        assert set(merged.skills[name].seen) >= set(skill.seen)
    for name, quiz in side.quizzes.items():
        assert merged.quizzes[name].best >= quiz.best
        assert quiz.first is None or merged.quizzes[name].first is not None
        assert set(merged.quizzes[name].seen) >= set(quiz.seen)
    for kind in "lessons", "skills", "quizzes":
        for name, record in getattr(side, kind).items():
            after = getattr(merged, kind)[name]
            for place in record.under_way:
                finished_elsewhere = getattr(place, "seed", None) in getattr(after, "seen", ())
                assert after.find(place.name) or finished_elsewhere
    assert all(merged.mistakes[name] >= count for name, count in side.mistakes.items())
    assert merged.house.keys() >= side.house.keys()
    assert {side.draft, *side.other_drafts} <= {"", merged.draft, *merged.other_drafts}
    assert merged.sittings.keys() >= side.sittings.keys()
    for match in side.matches:
        twins = [
            each
            for each in merged.matches
            if (each.cards, each.rules) == (match.cards, match.rules)
        ]
        assert any(starts(each.moves, match.moves) for each in twins)
    for kind, keeper_state in side.kept.items():
        games = [merged.kept[kind].game, *merged.kept[kind].others]
        for game in filter(None, [keeper_state.game, *keeper_state.others]):
            assert any(
                each.names == game.names and starts(each.deals, game.deals) for each in games
            )


@pytest.mark.parametrize(
    "seed", [*range(16), *(pytest.param(n, marks=pytest.mark.slow) for n in range(16, 200))]
)
def test_merging_loses_nothing_from_either_side(seed):
    own, other = map(load, two_devices(seed))
    code, merged = progress_code(other), deepcopy(own)
    merge(merged, read_code(code))
    assert load(dump(merged)) == merged
    assert_holds(merged, own)
    assert_holds(merged, other)
    assert len({each.name for each in merged.matches}) == len(merged.matches)
    assert merged.house.items() >= own.house.items()
    assert merged.draft == (own.draft or other.draft)
    for name, quiz in own.quizzes.items():
        if quiz.place and quiz.place.under_way:
            assert starts(merged.quizzes[name].place.right, quiz.place.right)
    for rule in own.missed | other.missed:
        last = max(own, other, key=lambda side: side.reviewed_at.get(rule, 0))
        assert merged.missed.get(rule) == last.missed.get(rule)
    once = dump(merged)
    merge(merged, read_code(code))
    assert dump(merged) == once


def code_of(learner):
    return progress_code(learner.app.progress)


def take_in(learner, code):
    return learner.send("open", "mine=progress").send("check", code=code)


def test_an_old_code_revives_neither_a_cleared_rule_nor_a_finished_test():
    learner = take(Learner("quiz=pidro-exit&seed=1"), True, True, True, True, False)
    code = code_of(take(learner.send("open", "quiz=pidro-scoring&seed=2"), True))
    take(learner, True, True, True).send("open", "quiz=pidro-review")
    while learner.saved["missed"]:
        take(learner, True).send("again")
    before = learner.send("open", "mine=progress").saved
    assert take_in(learner, code).saved == before


def test_a_new_device_takes_the_codes_alias_and_rules_and_a_used_one_keeps_its_own():
    sender = Learner("house=pidro").send("check", target="50")
    sender.app.progress.alias = 0
    new = take_in(Learner("lang=en"), code_of(sender))
    assert (new.saved["alias"], new.app.progress.rules_of("pidro").target) == (0, 50)
    assert "the code’s house rules are now in use" in new.told
    old = Learner("lesson=pidro-tricks&lang=en").send("move", "KH")
    old.send("open", "house=pidro").send("check", target="100").app.progress.alias = 7
    assert "This device’s rules stay" in take_in(old, code_of(sender)).told
    assert (old.saved["alias"], old.app.progress.rules_of("pidro").target) == (7, 100)


def test_taking_a_code_in_can_be_undone_even_after_a_double_tap():
    code = code_of(Learner("lesson=pidro-tricks").send("move", "KH"))
    learner = Learner("mine=progress")
    before = learner.saved
    assert learner.send("check", code=code).send("check", code=code).saved != before
    assert learner.send("undo").saved == before


def test_two_scorekeeper_games_are_both_kept_and_either_can_be_opened():
    code = code_of(enter(keeper(**{"name-0": "X"}), "0 7H none"))
    learner = take_in(enter(keeper(), "1 6S none"), code).send("open", "keep=preferenssi")
    assert kept(learner).sheet.pulja == (0, 2, 0)
    assert kept(learner.send("switch", "0")).sheet.pulja == (4, 0, 0)
    assert kept(learner.send("remove")).sheet.pulja == (0, 2, 0)
    assert kept(learner.send("undo")).sheet.pulja == (4, 0, 0)
    assert kept(learner.send("switch", "0")).sheet.pulja == (0, 2, 0)


def test_the_same_cards_played_differently_are_two_games():
    here, there = Player("play=pidro&seed=4").do("think"), Player("play=pidro&seed=4").do("think")
    here.do("move", "pass")
    begin(there.do("move", "14"), "play=preferenssi&seed=1")
    take_in(here, code_of(there))
    assert "14" not in here.do("open", "play=pidro&seed=4").playthrough.moves
    assert "14" in here.do("open", "play=pidro&seed=4&copy=2").reload().playthrough.moves
    assert here.do("open", "play=preferenssi").playthrough.moves == there.playthrough.moves


def test_two_drafts_are_both_kept_and_either_can_be_opened():
    def writing(title):
        return Learner("teach=editor&lang=en").send("start", "pidro").send("check", title=title)

    teacher = take_in(writing("Here"), code_of(writing("There"))).send("open", "teach=editor")
    assert boxes(teacher)["title"] == "Here"
    assert boxes(teacher.send("switch", "0").reload())["title"] == "There"
    assert boxes(teacher.send("switch", "0"))["title"] == "Here"
