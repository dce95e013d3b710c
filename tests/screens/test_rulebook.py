import pytest

from tests.learner import Learner
from tutor.games import RULES
from tutor.i18n import LANGUAGES, words


def listed(learner):
    return [item["value"] for block in learner.scene["work"] for item in block.get("items", ())]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_every_rule_is_in_the_book_with_its_basis_and_a_live_example(game, language):
    learner, say = Learner(f"rules={game}&lang={language}"), words(language)
    own = [rule for rule in RULES.values() if rule.game == game]
    assert listed(learner) and set(listed(learner)) == {
        each.id for each in own if not each.for_clubs
    }
    assert set(listed(learner.send("tab", "clubs"))) >= {each.id for each in own if each.for_clubs}
    assert set(listed(learner.send("tab", "glossary"))) <= set(RULES)
    assert len(listed(learner.send("tab", "sources"))) == (5 if game == "preferenssi" else 0)
    for rule in own:
        assert say(f"basis-{rule.basis}-means") in learner.send("rule", rule.id).shown
        assert learner.send("hint").tone == "hint"


@pytest.mark.parametrize(
    ("link", "query", "rule"),
    [
        ("pidro", "myydä", "pidro-13"),
        ("pidro", "DÖDA", "pidro-13"),
        ("pidro", "pakkohuutoa", "pidro-8"),
        ("preferenssi", "misaari", "preferenssi-17"),
        ("preferenssi&lang=en", "31", "preferenssi-31"),
    ],
)
def test_search_finds_rules_and_terms_in_any_language(link, query, rule):
    found = listed(Learner(f"rules={link}").send("check", search=query))
    assert rule in found
    assert len(found) < 15


def test_a_refusal_links_to_its_rule_and_back_to_the_same_moment():
    learner = Learner("lesson=pidro-six-cards").send("move", "AS").send("move", "5D")
    before, link = learner.scene, learner.scene["feedback"]["rule"]
    back = learner.send(link["do"], link["value"]).scene["actions"][0]
    assert learner.scene["route"] == "rule=pidro-13"
    learner.send(back["do"], back["value"])
    assert (learner.scene["stage"], learner.scene["feedback"]) == (
        before["stage"],
        before["feedback"],
    )


def test_house_rules_change_the_book_the_drills_and_the_quizzes_together():
    learner = Learner("house=preferenssi&lang=en").send("check", all_pass_trick="3").reload()
    assert "each trick puts 3 in keko" in learner.send("open", "rules=preferenssi").shown
    assert "× 3 =" in learner.send("open", "drill=preferenssi-all-pass").shown
    assert "× 3 =" in learner.send("open", "rule=preferenssi-29").send("hint").told
    assert (
        "This lesson’s rules: The usual rules"
        in learner.send("open", "lesson=preferenssi-tricks").shown
    )
    assert (
        learner.send("open", "house=preferenssi").send("check", pulja_target="0").tone == "refused"
    )


def test_a_final_test_keeps_to_the_chosen_rule_set():
    learner = Learner("house=pidro").send("check", **{"rule-set": "tournament"})
    asked = {
        rule
        for seed in range(8)
        for rule in learner.send("open", f"quiz=pidro-final&seed={seed}").app.activity.place.rules
    }
    assert "pidro-t3" in asked
    assert not asked & {"pidro-6", "pidro-7", "pidro-12"}


def test_edited_house_rules_are_not_called_saved_in_another_language():
    learner = Learner("house=pidro&lang=en").send("check", target="50")
    assert learner.tone == "right"
    assert learner.send("language", "sv", target="70").tone is None
