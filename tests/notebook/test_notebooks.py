import re
from base64 import b64decode
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random
from urllib.parse import unquote, urljoin, urlsplit

import ipywidgets
import pytest

import widgets as w
from tests.notebook.reader import code, tap
from tutor.app.app import App
from tutor.authoring.review import lesson_in
from tutor.core.deal import IllegalMove
from tutor.core.messages import InputError
from tutor.games import pidro
from tutor.games.pidro.rules import trumps
from tutor.notebook import markup
from widgets import odds
from widgets.voila.folders import NOTEBOOKS


def sent(widget):
    scenes = []
    widget.send = scenes.append
    return scenes


@pytest.fixture
def trick():
    return w.position("pidro", "KH 4H 9S / 9H / 6H / JH", trump="H", bidder=1, moves="9H 6H JH")


@pytest.fixture
def lesson():
    cells = filter(None, code("5-own-exercise"))
    return next(cell for cell in cells if "Editor(" in cell).split('"""')[1].lstrip("\\")


def test_the_folder_sets_the_language(monkeypatch, trick):
    w.speak(None)
    for language, words in {"fi": "Vuorossa: sinä", "en": "To move: you"}.items():
        monkeypatch.chdir(NOTEBOOKS / language)
        assert words in trick._repr_html_()
        assert w.Hand("AS").session.language == language


def test_a_view_draws_only_what_the_seat_sees():
    picture = w.deal("preferenssi", 1).view(0)._repr_html_()
    assert (picture.count(markup.card_back()), sum(map(picture.count, "♠♣♦♥"))) == (22, 10)


def test_cards_are_read_from_a_list_too():
    assert w.cards(["as", "10♥"]) == w.cards(w.cards("AS 10H")) == ("AS", "10H")


def test_a_saved_widget_says_that_it_must_be_run_before_it_can_be_tapped(trick):
    for widget in w.Task(trick, "win-trick"), w.Table(trick), w.Hand("AS"), w.Sheet(w.totals()):
        assert "Run the cell" in widget._repr_mimebundle_()[0]["text/html"]


def test_names_are_escaped_in_a_saved_sheet():
    sheet = w.Sheet("player,keko,left,right\nA<img src=x>,1,0,0\nB,2,0,0\nC,3,0,0")
    assert "A&lt;img src=x&gt;" in sheet._repr_mimebundle_()[0]["text/html"]


def test_an_illegal_move_reads_as_a_sentence(trick):
    with pytest.raises(IllegalMove, match="9 of spades"):
        trick.play("9S")


def test_a_hand_follows_python_and_python_follows_the_hand():
    hand, seen = w.Hand("AS 10H"), []
    hand.observe(lambda change: seen.append(change.new), "value")
    tap(hand, "pick", "AS")
    scenes = sent(hand)
    hand.cards = "7D 8D"
    hand.value = "8d"
    assert seen == [("AS",), (), ("8D",)]
    drawn = [(card["code"], card["mark"]) for card in scenes[-1]["work"][0]["cards"]]
    assert drawn == [("8D", "picked"), ("7D", "")]
    with pytest.raises(InputError):
        hand.value = "AS"


def test_a_new_deal_redraws_the_table_and_old_taps_miss(trick):
    table = w.Table(w.deal("pidro", 1))
    scenes, old = sent(table), table.session.revision
    table.deal = trick
    assert len(scenes) == 1
    table._handle_custom_msg({"do": "move", "value": "KH", "revision": old}, [])
    assert table.deal == trick
    tap(table, "move", "KH")
    assert table.deal.tricks[0].winner == 0


def test_interact_can_drive_a_sheet():
    sheet = w.Sheet(w.totals())
    scenes = sent(sheet)

    def write(keko):
        sheet.source = w.totals(keko=[keko, 0, 0])

    ipywidgets.interactive(write, keko=(0, 20)).children[0].value = 17
    assert scenes[-1]["stage"][0]["players"][0]["boxes"][1]["total"] == "17"


@pytest.mark.parametrize(("ours", "right"), [("-9", True), ("7", False)])
def test_an_exercise_marks_itself(ours, right):
    exercise = w.Exercise(w.outcome("pidro", bid=9, points=[7, 7]))
    assert exercise.right is None
    tap(exercise, "check", **{"0-score-0": ours, "0-score-1": "7"})
    assert exercise.right is right
    exercise.task = w.totals(keko=[1, 2, 3])
    assert exercise.right is None


def test_a_new_task_makes_the_page_forget_what_was_typed():
    exercise = w.Exercise(w.totals(keko=[1, 2, 3]))
    before, scenes = exercise.session.scene()["key"], sent(exercise)
    exercise.task = w.totals(keko=[4, 5, 6])
    assert scenes[-1]["key"] != before


def test_a_drill_has_a_verdict_for_each_example():
    drill = w.Drill("pidro-score")
    tap(drill, "check", **{"0-score-0": "99", "0-score-1": "99"})
    assert drill.right is False
    drill.seed = 2
    assert drill.right is None


def test_a_quiz_reports_its_answers():
    quiz = w.Quiz("pidro-scoring", seed=3)
    while not quiz.finished:
        answered = len(quiz.right)
        attempt = quiz.session.activity.current.attempt
        for _ in range(20):
            if attempt.open:
                shown = attempt.reveal().shown
                tap(quiz, "move", shown[0])
                for item in shown:
                    tap(quiz, "pick", item)
                tap(quiz, "check", answer=shown[0])
        assert len(quiz.right) == answered + 1
        tap(quiz, "next")
    assert set(quiz.right) == {True}


def test_an_edited_lesson_is_proved_before_it_is_played(lesson):
    editor = w.Editor(lesson.replace('solution = "KH"', 'solution = "4H"'))
    assert editor.lesson.problems == ("Step 1: The solution “4H” does not solve the task.",)
    editor.text.value = "id ="
    assert "not valid TOML" in editor.lesson.session.scene()["feedback"]["texts"][0]
    editor.text.value = lesson.replace('"win-trick"', '"win-trick')
    assert 'begins: goal = "win-trick' in editor.lesson.problems[0]
    editor.text.value = lesson
    assert (editor.lesson.problems, editor.lesson.finished) == ((), False)
    tap(editor.lesson, "move", "KH")
    assert editor.lesson.finished


@pytest.mark.parametrize(
    ("environ", "start"),
    [
        ({"BINDER_LAUNCH_HOST": "https://b.test", "BINDER_REQUEST": "v2/gh/a/b/c"}, "b.test/v2/"),
        ({"JUPYTERHUB_USER": "ann"}, "h.test/hub/user-redirect/voila/render/notebooks/app.ipynb"),
    ],
)
def test_a_proved_text_gets_a_link_that_a_friend_can_open(lesson, monkeypatch, environ, start):
    for name, value in environ.items():
        monkeypatch.setenv(name, value)
    keeper = w.Editor(lesson).children[-1]
    tap(keeper, "hello", address="https://h.test/user/ann/lab/tree/notebooks/en/5.ipynb")
    link = keeper.session.scene()["work"][0]["blocks"][0]["text"]
    assert link.startswith(f"https://{start}")
    assert lesson_in(re.search(r"own=([\w-]+)", unquote(link))[1]).title["en"] == "My trick"


def test_even_a_faulty_text_can_be_downloaded_and_outlives_its_cell():
    editor = w.Editor("first")
    editor.text.value = "id = <ä"
    scenes = sent(editor.children[-1])
    tap(editor.children[-1], "download")
    assert b64decode(scenes[-1]["download"]["content"]).decode() == "id = <ä"
    assert scenes[-1]["work"] == []
    again = w.Editor("first")
    for shown in "first", "id = <ä", "first":
        assert again.text.value == shown
        again.children[0].click()


def test_a_typed_text_outlives_its_kernel(drafts):
    w.Editor("first").text.value = "minun tekstini"
    (draft,) = drafts.iterdir()
    assert draft.read_text() == "minun tekstini"
    draft.write_text("from yesterday")
    editor = w.Editor("first")
    editor.children[0].click()
    assert editor.text.value == "from yesterday"


def test_a_fault_in_another_players_move_or_in_a_trap_names_its_cause(lesson):
    assert "(Pia)" in repr(w.review(lesson.replace('"6H", ', '"5D", ')))
    trap = '[[steps.traps]]\nanswer = "3H"\ntext = { fi = "a", sv = "a", en = "a" }'
    assert "rule" not in repr(w.review(lesson + trap))


@pytest.mark.parametrize(
    ("address", "lab"),
    [
        ("https://h.test/user/a/voila/render/notebooks/app.ipynb", "/user/a/lab/tree/notebooks/sv"),
        ("http://127.0.0.1:8888/voila/render/app.ipynb?token=x", "/lab/tree/sv"),
        ("http://127.0.0.1:8866/", None),
    ],
)
def test_the_teachers_page_leads_to_the_notebooks_where_they_can_be_run(address, lab):
    hello = {"do": "hello", "value": "teach=menu&lang=sv", "fields": {"address": address}}
    last = App().handle(hello)["work"][-1]
    if lab is None:
        assert "korttikoulu lab" in str(last)
        return
    index, *pages = (item["href"] for item in last["items"])
    assert urlsplit(urljoin(address, index)).path == f"{lab}/0-index.ipynb"
    assert pages and all((NOTEBOOKS / page).is_file() for page in pages)


def test_a_slider_redraws_and_a_bad_value_is_explained():
    explore = w.Explore(odds.talon, wanted=(0, 8, 4))
    assert "66.2%" in explore.picture.value
    explore.sliders["wanted"].value = 0
    assert "from 1 to 22" in explore.picture.value


def test_the_exact_odds_match_sums_done_by_hand():
    assert odds.talon(1).at_least(1) == Fraction(2, 22)
    assert odds.talon(4).at_least(1) == 1 - Fraction(153, 231)
    assert odds.dealt_trumps().mean == Fraction(9 * 14, 52)
    assert odds.our_two().at_least(1) == Fraction(17, 43)
    assert odds.extra_trumps(3).mean == Fraction(4 * 11, 43)


def test_a_chance_is_written_as_the_language_writes_it():
    assert "1/3 ≈ 33.3%" in odds.percent(Fraction(1, 3))
    w.speak("fi")
    assert "&lt;0,1\u00a0%" in odds.percent(0.0001)


def test_the_split_matches_a_count_of_every_hand():
    counts = Counter(sum(place < 10 for place in held) for held in combinations(range(20), 4))
    assert odds.split(4).exact == {hits: Fraction(n, counts.total()) for hits, n in counts.items()}


def test_the_exact_trumps_match_the_games_own_dealing():
    chance = Random(1)
    counts = Counter(len(trumps(pidro.first_deal(chance).hands[0], "H")) for _ in range(4000))
    for hits, exact in odds.dealt_trumps().exact.items():
        assert counts[hits] / 4000 == pytest.approx(float(exact), abs=0.025)


@pytest.mark.parametrize("draw", [odds.talon(4), odds.split(3), odds.extra_trumps(9)], ids=repr)
def test_a_seeded_simulation_agrees_with_the_count(draw):
    assert draw.simulate(10_000).simulated == pytest.approx(draw.exact, abs=0.02)
    assert draw.simulate(99, 1) == draw.simulate(99, 1) != draw.simulate(99, 2)
