"""What Home and My progress say, and the terms that can be tapped."""

import json

import pytest

from tests.learner import Learner
from tests.learning.referee import Referee, right_answer
from tutor.games import GAMES
from tutor.i18n import LANGUAGES, words
from tutor.learning.glossary import terms_in, terms_of
from tutor.learning.lessons.loading import core_path, course
from tutor.progress import codec
from tutor.progress.model import LessonProgress, Progress


def with_core_done(game, stars=3):
    progress = Progress("en")
    for lesson in core_path(game):
        progress.lessons[lesson.id] = LessonProgress({step.id: stars for step in lesson.steps})
    return progress


def menu(progress_text):
    return Learner("", progress_text).scene["work"][0]["blocks"][0]


def test_home_leads_through_review_and_the_table_test_to_further_lessons():
    progress = with_core_done("pidro")
    shown = menu(codec.dump(progress))
    assert shown["progress"]["done"] == shown["progress"]["total"]
    assert shown["action"]["value"] == "quiz=pidro-table-test"
    assert "You can play Pidro!" not in shown["notes"]
    progress.missed["pidro-20"] = 4
    assert menu(codec.dump(progress))["action"]["value"] == "quiz=pidro-review"
    referee = Referee("quiz=pidro-table-test&seed=1", codec.dump(progress)).sit(right_answer)
    shown = menu(referee.stored)
    assert (shown["action"]["value"], shown["notes"][0]) == (
        "lesson=pidro-fives",
        "You can play Pidro!",
    )


def test_mastered_means_every_star_and_no_rule_due():
    progress = with_core_done("pidro")
    progress.missed["pidro-19"] = 4
    progress.lessons["pidro-table"].stars["face-down"] = 2
    section = Learner("mine=progress", codec.dump(progress)).scene["work"][0]["blocks"]
    mastered, due = (block["blocks"][0] for block in section if block["type"] == "folded")
    titles = {name: lesson.title["en"] for name, lesson in course().items()}
    assert titles["pidro-bidding"] in mastered["paragraphs"]
    assert not {titles["pidro-points"], titles["pidro-table"]} & set(mastered["paragraphs"])
    assert [item["value"] for item in due["items"]] == ["pidro-19"]


def test_review_says_how_much_is_left():
    progress = Progress("en", missed={"pidro-21": 4, "pidro-3": 2})
    learner = Learner("quiz=pidro-review", codec.dump(progress))
    assert words("en")("review-left", count=2, answers=3) in learner.shown


def test_a_lesson_finished_in_version_1_keeps_its_stars_though_it_has_grown():
    stars = {"first-bid": 3, "outbid": 2, "pass": 2, "forced": 2, "name-trumps": 2}
    lessons = {"pidro-bidding": {"stars": stars}, "pidro-scoring": {"stars": {"made": 3}}}
    learner = Learner("course=pidro", json.dumps({"version": 1, "lessons": lessons})).reload()
    items = {
        item["value"]: item for block in learner.scene["work"] for item in block.get("items", ())
    }
    assert (
        items["lesson=pidro-bidding"]["stars"]["count"],
        items["lesson=pidro-bidding"]["note"],
    ) == (2, "5/6")
    assert items["lesson=pidro-scoring"]["stars"] is None


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_every_term_has_a_sentence_and_a_picture_and_leaves_the_screen_alone(game, language):
    learner = Learner(f"lesson={game}-start&lang={language}")
    revision = learner.scene["revision"]
    # The rule page's own words are in the glossary only to be looked up.
    assert set(terms_of(game)) == set(GAMES[game].rule_book.glossary) - {"page-words"}
    for name in terms_of(game):
        reply = learner.app.handle({"do": "term", "value": f"{game}/{name}"})
        sentence, picture = reply["explanation"]["blocks"]
        assert sentence["paragraphs"] == [words(language)(f"meaning-{name}")]
        assert picture["type"] != "prose"
    assert learner.app.handle({"do": "term", "value": "no/such"}) == {}
    assert learner.app.revision == revision


@pytest.mark.parametrize(
    ("language", "text", "terms"),
    [
        ("fi", "Keon saa pelinviejältä, ei leskestä.", ["keko", "declarer", "talon"]),
        ("sv", "Spelförarens misär utan talong", ["declarer", "no-talon"]),
        ("en", "An all-pass, then two overtricks.", ["all-pass", "overtrick"]),
    ],
)
def test_terms_are_found_in_their_inflected_forms(language, text, terms):
    assert [term.name for term, _ in terms_in(text, "preferenssi", language)] == terms


@pytest.mark.parametrize(
    "query", ["lesson=preferenssi-scoring", "drill=preferenssi-made", "rule=preferenssi-20"]
)
def test_terms_can_be_tapped_beyond_the_lessons(query):
    assert "preferenssi/pulja" in Learner(f"{query}&lang=en").scene["terms"].values()


def test_a_step_marks_its_boxes_on_the_sheet_and_fills_them_in():
    def marked(learner):
        players = learner.scene["stage"][-1]["players"]
        return {
            box["id"]: box["total"] for each in players for box in each["boxes"] if "marked" in box
        }

    learner = Learner("lesson=preferenssi-scoring&lang=en").send("step", "keko")
    assert marked(learner) == {"keko-0": "0"}
    assert marked(learner.send("check", answer="12")) == {"keko-0": "12"}
