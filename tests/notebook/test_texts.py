"""The notebooks' shape, their solutions, and the figures that their text quotes."""

import re
from functools import cache
from itertools import product
from math import comb

import matplotlib.pyplot as plt
import pytest

import widgets as w
from tests.notebook.reader import NAMES, cells, code, fenced, run, run_all, tap, text
from tutor.formats.links import READING_NOTEBOOKS
from tutor.i18n import LANGUAGES, words
from tutor.learning.lessons import lines
from tutor.learning.lessons.model import Moves
from tutor.notebook.checking import KATAS
from widgets.voila.folders import NOTEBOOKS

INDEX, *LESSONS = NAMES
QUESTION = re.compile(r"\*\*(Guess first|Look closely|Try it|Think|Task \d|Exercise \d+)\.?\*\*")
ran = cache(run_all)


@pytest.mark.parametrize(("name", "language"), list(product(NAMES, ("fi", "sv"))))
def test_the_translations_share_their_code_and_their_solutions(name, language):
    assert code(name, language) == code(name)
    assert [cell.metadata for cell in cells(name, language)] == [c.metadata for c in cells(name)]
    assert fenced(text(name, language)) == fenced(text(name))
    assert text(name, language).count("<details>") == text(name).count("</details>")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_index_leads_to_every_notebook_and_no_link_is_dead(language):
    for name in NAMES:
        links = re.findall(r"\]\(([^)]*)\)", text(name, language))
        assert all((NOTEBOOKS / language / link).is_file() for link in links)
    for name in LESSONS:
        title = cells(name, language)[0].source.splitlines()[0].removeprefix("# ")
        assert f"{title}]({name}.ipynb)" in text(INDEX, language)
        assert name not in READING_NOTEBOOKS or title == words(language)(f"notebooks-{name}")


@pytest.mark.parametrize("name", LESSONS)
def test_a_notebook_says_what_it_is_asks_for_a_guess_and_ends_with_more_to_explore(name):
    assert re.search(r"You learn:.*You need:.*Time:", cells(name)[0].source, re.DOTALL)
    assert "**Guess first.**" in text(name)
    assert re.findall(r"^## (.*)", text(name), re.MULTILINE)[-1] == "Explore"


@pytest.mark.parametrize("name", LESSONS)
def test_every_part_that_asks_has_a_folded_answer(name):
    whole = "\n\n".join(cell.source for cell in cells(name))
    for part in whole.split("\n## ")[1:]:
        asked = list(QUESTION.finditer(part))
        after = part[asked[-1].end() :] if asked else "<details>"
        # The odds' first guess is answered by all that follows, and a box is its own answer.
        assert re.search(r"<details>|reveal\(|guess =|Editor\(", after), part


@pytest.mark.parametrize("name", ["4-odds", "6-referee", "7-settle", "8-bid"])
def test_every_solution_passes_its_check(name):
    names = dict(ran(name)[0])
    asked = set(re.findall(r"check\((\w+)\)", "\n".join(filter(None, code(name)))))
    assert all(w.check(names[each]).tone == "unfinished" for each in asked)
    for solution in fenced(text(name)):
        run(solution, names)
    assert asked and all(w.check(names[each]).passed for each in asked)


def test_every_exercise_of_the_checker_is_in_a_notebook():
    sources = "\n".join(source for name in LESSONS for source in code(name) if source)
    assert set(re.findall(r"check\((\w+)\)", sources)) == set(KATAS)


@pytest.mark.parametrize("name", LESSONS)
def test_a_cell_that_uses_the_learners_code_cannot_stop_run_all(name):
    sources = "\n".join(filter(None, code(name)))
    own = re.findall(r"def (\w+)\(.*\n    return \.\.\.", sources) + re.findall(
        r"my_bot|limit", sources
    )
    for cell in cells(name):
        if cell.cell_type == "code" and any(re.search(rf"\b{f}\b", cell.source) for f in own):
            is_the_friends = "return highest(trick)" in cell.source
            assert is_the_friends or cell.metadata.tags == ["raises-exception"]


def first_moves_that_solve(task):
    attempt = task.session.activity.attempt
    if not isinstance(attempt.step.task, Moves):
        return set(attempt.key)
    goal = attempt.task.goal
    ends = [line for line in lines.explore(attempt.task, attempt.line) if goal.decided(line)]
    return {line.moves[0] for line in ends if not goal.miss(line)}


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("1-pidro", ["7", "H", "AH KH 7H 6H 5D", "AH", "7H"]),
        ("2-preferenssi", ["AS 8S", "hold", "9S 7S JD 8D", "7H", "QH 10H 8H 7H", "9S"]),
    ],
)
def test_the_folded_answers_are_the_ones_that_solve_the_tasks(name, answers):
    tasks = [each for each in ran(name)[1] if isinstance(each, w.Task)]
    assert list(map(first_moves_that_solve, tasks)) == [set(each.split()) for each in answers]


def test_the_stories_end_as_they_are_told():
    pidro, preferenssi = (ran(name)[0] for name in ("1-pidro", "2-preferenssi"))
    assert set(pidro["dealt"].hands[0]) == set(ran("1-pidro")[1][0])
    assert (pidro["two_tricks"].points, pidro["finished"].points) == ((7, 1), (12, 2))
    assert set(preferenssi["dealt"].hands[0]) == set(ran("2-preferenssi")[1][0])
    assert set(preferenssi["dealt"].talon) == {"KS", "10H"}
    assert preferenssi["finished"].won == (7, 2, 1)


def test_the_workbooks_game_is_a_whole_one():
    sheet = w.totals()
    for outcome in ran("3-scoring")[0]["task"]:
        assert not sheet.finished(outcome.house)
        sheet = sheet.write(outcome)
    assert sheet.pulja == (10, 10, 10)


@pytest.mark.parametrize("changes", fenced(text("5-own-exercise"), "toml"))
def test_the_changes_to_the_own_exercise_are_proved(changes):
    names = ran("5-own-exercise")[0]
    editor = w.Editor(names["lesson"] + names["trap"])
    for line in changes.splitlines():
        field = re.escape(line.partition(" = ")[0])
        editor.text.value = re.sub(rf"^{field} = .*", line, editor.text.value, flags=re.MULTILINE)
    assert editor.lesson.problems == ()
    tap(editor.lesson, "move", re.search(r'solution = "(\w+)"', editor.text.value)[1])
    assert editor.lesson.finished


def test_the_figures_of_the_odds():
    names = ran("4-odds")[0]
    assert names["shares"][-1] == pytest.approx(1 - 153 / 231, abs=0.02)
    assert [round(100 * w.odds.talon(good).at_least(1)) for good in (6, 7)] == [48, 55]
    assert [round(100 * each) for each in names["exact"]] == [4, 25, 42, 25, 4]
    assert names["tried"] == pytest.approx(names["exact"], abs=0.02)
    assert w.odds.our_two().at_least(1) == pytest.approx(comb(42, 16) / comb(43, 17))


def test_leaving_the_smallest_keko_in_changes_a_result_by_two_at_most():
    settle = KATAS["settle"]
    gaps = {
        abs(own - right)
        for case in settle.cases
        for own, right in zip(
            settle.mistaken(["slip-least-not-subtracted"], *case), settle.answer(*case), strict=True
        )
    }
    assert max(gaps) == 2


def test_the_lines_of_a_plot_differ_by_more_than_colour():
    names = dict(ran("8-bid")[0]) | {"tries": lambda hand: [7]}
    compare = next(cell for cell in code("8-bid") if cell and "def compare" in cell)
    run(compare.replace("plt.show()", "pass") + '\ncompare(["a", "b", "c"])', names)
    looks = [(line.get_linestyle(), line.get_marker()) for line in plt.gca().lines]
    plt.close()
    # Six hands, and the same mark of 70% twice.
    assert (len(looks), len(set(looks))) == (8, 7)


def test_the_figures_of_bidding():
    names = dict(ran("8-bid")[0])
    assert f"{w.solve(names['one_deal']).value} points. But" in text("8-bid")
    taken = names["taken"]
    assert round(sum(taken) / 300) == 10 and taken.count(10) < 6
    hands = ("AH KH 7H", "AH KH 5H", "5H 5D 7H")
    means = [sum(names["tries"](hand)) for hand in hands]
    assert means == sorted(means, reverse=True)
    assert w.rate(names["limit"]).remark(9) == "rating-bold"
    run(fenced(text("8-bid"))[-1], names)
    rating = w.rate(names["limit"])
    assert rating.hands(9) >= 80 and "rating-bold" not in map(rating.remark, rating.taken)


@pytest.mark.slow
def test_the_figures_of_the_bots():
    names, shown = ran("9-bot")
    at_random, _, lowest = (each.mean for each in shown if hasattr(each, "gains"))
    assert round(at_random) == -5 and lowest < -6
    assert min(sum(lead * sign > 0 for lead in names["short_races"]) for sign in (1, -1)) >= 8
    run(fenced(text("9-bot"))[-1], names)
    assert round(w.race(names["my_bot"]).mean) == -1
