import sys
from math import comb

import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell
from jupyter_client.manager import KernelManager
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

import widgets as w
from tests.notebook.reader import code, run
from tutor.i18n import LANGUAGES, words
from tutor.notebook import markup
from tutor.notebook.checking import KATAS
from tutor.notebook.running import guard
from widgets.errors import speak_plainly
from widgets.voila.lab import OwnPython

# The helpers that the referee's notebook gives its reader.
GIVEN = next(cell for cell in code("6-referee") if cell and "def of_suit" in cell)
SLIPS = [(kata, slip) for kata in KATAS.values() for slip in kata.slips]


def checked(name, body):
    names = {"hand": w.cards("AS"), "comb": comb, "taken": [9, 3], "ONES": ["A", "J", "10", "2"]}
    run(GIVEN, names)
    lines = "".join(f"\n    {line}" for line in body.split("\n"))
    run(f"def {name}({', '.join(KATAS[name].parameters)}):{lines}", names)
    return w.check(names[name])


def keys(verdict):
    return [each.key for each in verdict.sentences]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 1)


@pytest.mark.parametrize("kata", KATAS.values(), ids=KATAS)
def test_with_no_slip_the_model_of_a_learner_is_the_engine(kata):
    answers = [(kata.mistaken((), *case), kata.answer(*case)) for case in kata.cases]
    known = [(kata.kind.read(own), right) for own, right in answers if own is not None]
    assert len(known) > len(answers) / 2
    assert all(kata.kind.same(own, right) for own, right in known)
    assert w.check(lambda *case: kata.answer(*case), kata.name).passed


@pytest.mark.parametrize(("kata", "slip"), SLIPS, ids=[f"{k.name} {slip}" for k, slip in SLIPS])
def test_each_slip_is_caught_and_named_as_itself(kata, slip):
    def learner(*case):
        answer = kata.mistaken([slip], *case)
        return kata.answer(*case) if answer is None else answer

    verdict = w.check(learner, kata.name)
    assert keys(verdict) == ["func-failed", slip]
    assert all(verdict.texts(words(language)) for language in LANGUAGES)


LOOP = "total = 0\nfor card in pile:\n"
ONES = '    if card.suit == trump and card.rank in ["A", "J", "10", "2"]: total += 1\n'
SHARES = "share = [round((own - min(keko)) * 10 / 3) for own in keko]\n"
RESULTS = SHARES + "return [sum(%s for b in range(3) if b != a) for a in range(3)]"


@pytest.mark.parametrize(
    ("name", "body", "slips"),
    [
        ("winner", "return highest(trick)", "trump-ignored any-suit-wins"),
        ("winner", "return highest(of_suit(trick, trick[0].suit))", "trump-ignored"),
        ("winner", "return highest(of_suit(trick, trump) or trick)", "any-suit-wins"),
        (
            "winner",
            "return max(of_suit(trick, trump) or of_suit(trick, trick[0].suit))",
            "alphabet",
        ),
        (
            "winner",
            "for card in trick:\n    if card.suit == trump: return card\n"
            "return highest(of_suit(trick, trick[0].suit))",
            "first-trump",
        ),
        ("legal", "return of_suit(hand, led) or hand", "need-not-trump"),
        ("legal", "return of_suit(hand, led)", "need-not-trump nothing-to-play"),
        ("legal", "return [c for c in hand if c.suit in (led, trump)] or hand", "may-always-trump"),
        ("legal", "return of_suit(hand, trump) or of_suit(hand, led) or hand", "trump-first"),
        (
            "points",
            f'{LOOP}{ONES}    if card == "5" + trump: total += 5\nreturn total',
            "five-ignored",
        ),
        ("points", f'{LOOP}{ONES}    if card.rank == "5": total += 5\nreturn total', "all-fives"),
        (
            "points",
            f'{LOOP}{ONES}    if card.rank == "5": total += 5\n    return total',
            "all-fives return-in-loop",
        ),
        ("pidro_winner", "return highest(trick)", "fives-equal"),
        ("pidro_winner", "return highest(of_suit(trick, trump))", "other-five-lowest"),
        ("score", "return taken if taken > bid else -bid", "exactly-fails"),
        ("score", "return bid if taken >= bid else taken - bid", "only-the-bid only-the-shortfall"),
        ("shares", "return [(own - min(keko)) * 10 // 3 for own in keko]", "rounded-down"),
        ("shares", "return [own * 10 / 3 for own in keko]", "least-not-subtracted not-rounded"),
        ("settle", RESULTS % "whists[a][b] + share[b]", "no-difference"),
        ("settle", RESULTS % "whists[a][b] + share[a] - whists[b][a] - share[b]", "own-share"),
        ("settle", RESULTS % "whists[a][b] - whists[b][a]", "share-forgotten"),
        ("helps", "for card in talon:\n    return card in wanted", "first-card-only"),
        ("helps", "return talon[0] in wanted and talon[1] in wanted", "both-needed"),
        ("helps", "return talon in wanted", "always-false"),
        ("talon_chance", "return 1 - 153 / 231", "constant"),
        (
            "legal",
            "return of_suit(hand, led) + of_suit(hand, trump)",
            "always-trump nothing-to-play",
        ),
        ("talon_chance", "return 2 * good / 22", "chances-added"),
        ("talon_chance", "return comb(22 - good, 2) / comb(22, 2)", "opposite"),
        ("share_made", "return sum(each > bid for each in results)", "exactly-fails not-a-share"),
    ],
)
def test_a_typical_wrong_solution_gets_its_diagnosis(name, body, slips):
    failed, *named = keys(checked(name, body))
    assert failed == "func-failed"
    assert len(named) == len(slips.split())
    assert all(key.endswith(slip) for key, slip in zip(named, slips.split(), strict=True)), named


def test_a_fault_that_no_slip_reproduces_gets_only_the_rule():
    verdict = checked("winner", "return trick[1]")
    assert keys(verdict) == ["func-failed", "rule-preferenssi-16"]


@pytest.mark.parametrize(
    ("name", "body", "stray"),
    [
        ("winner", "return highest(of_suit(hand, trump) or trick)", "hand"),
        ("share_made", "return sum(each >= bid for each in taken) / 2", "taken"),
        ("share_made", "return max(bid / len(taken) for _ in [1])", "taken"),
        ("points", "return sum(c.rank in ONES and c.suit == trump for c in pile)", None),
        ("score", "return taken", None),
    ],
)
def test_a_variable_from_another_cell_is_named_but_a_constant_is_not(name, body, stray):
    failed, told, *_ = checked(name, body).sentences
    assert (failed.key, told.facts.get("name")) == ("func-failed", stray)


def test_a_truth_in_quotes_is_told_to_drop_them():
    assert keys(checked("helps", "return 'True'")) == ["func-wrong-type", "func-quoted"]


def test_parameters_may_be_renamed_but_not_swapped():
    assert w.check(lambda a, b: b if b >= a else -a, "score").passed
    swapped = w.check(lambda taken, bid: taken if taken >= bid else -bid, "score")
    assert keys(swapped) == ["func-parameters"]


def test_the_smallest_failing_case_is_drawn_with_what_it_printed():
    verdict = checked("legal", "print('<b>', len(hand))\nreturn hand")
    hand = verdict.picture.split("</tr>")[0]
    assert sum(map(hand.count, "♠♣♦♥")) == 2
    assert verdict.printed == "<b> 2\n"
    assert "&lt;b&gt; 2" in verdict._repr_html_()


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("legal", "return set(of_suit(hand, led) or of_suit(hand, trump) or hand)"),
        (
            "legal",
            "hand.reverse()\nreturn tuple(of_suit(hand, led) or of_suit(hand, trump) or hand)",
        ),
        ("score", "return float(taken if taken >= bid else -bid)"),
        ("talon_chance", "return round(1 - (22 - good) * (21 - good) / 462, 3)"),
    ],
)
def test_a_right_answer_passes_in_any_fair_form(name, body):
    assert checked(name, body).passed


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return ...", "func-unfinished"),
        ("print(trick[0])", "func-only-prints"),
        ("if trump == 'H': return highest(trick)\nif len(trick) > 3: return 1", "func-no-answer"),
        ("return 0", "func-wrong-type"),
        ("return trick", "func-wrong-type"),
        ("return trick[0].suit()", "func-brackets-extra"),
        ("return trick.sort()[0]", "func-nothing"),
        ("return highest(of_suit(trick, trump))", "func-place-within"),
        ("while True: pass", "func-endless"),
        ("return trik[0]", "func-name"),
        ("return trick[3]", "func-index"),
        ("return trick.suit", "func-attribute"),
        ("return trick[0].rank + 1", "func-type"),
        ("return winner(trick, trump)", "func-recursion"),
        ("raise SystemExit", "func-error"),
        ("return input()", "func-input"),
        ("while True: print(trick)", "func-endless"),
        ("while True:\n    try: int(input())\n    except: pass", "func-endless"),
        ("while True:\n    try: highest(trick)\n    except: pass", "func-endless"),
        ("try:\n    while True: pass\nexcept: return trick[0]", "func-endless"),
    ],
)
def test_whatever_goes_wrong_is_told_in_a_sentence(body, told, capsys):
    tracer, reader = sys.gettrace(), input
    verdict = checked("winner", body)
    assert told in keys(verdict) and not verdict.passed
    assert "Traceback" not in verdict._repr_html_()
    assert (sys.gettrace(), input, capsys.readouterr().out) == (tracer, reader, "")


def test_an_error_names_the_learners_own_line():
    def winner(trick, trump):
        return w.cards("1X")

    _, place, cause = repr(w.check(winner)).splitlines()
    assert place.endswith('return w.cards("1X")')
    assert cause.startswith("“1X” is not a card")


def test_what_is_no_exercise_is_explained():
    def winner(trick): ...

    assert "def winner(trick, trump):" in repr(w.check(winner))
    assert "talon_chance" in repr(w.check(keys))
    assert keys(w.check("winner")) == ["func-not-function"]


def test_the_stop_button_still_works():
    with pytest.raises(KeyboardInterrupt):
        checked("winner", "raise KeyboardInterrupt")


@pytest.fixture
def shell(tmp_path):
    yield InteractiveShell.instance(ipython_dir=str(tmp_path), user_ns={"w": w, "ipw": ipywidgets})
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("w.cards('1X')", "“1X” is not a card."),
        ("ipw.interactive(lambda card: w.cards(card), card='1X').update()", "“1X” is not a card."),
        ("w.interact(lambda n: 1 / n, n=(0, 0))", "Something is divided by zero."),
        ("@w.interact(n=0)\ndef f(n): return [][n]", "The list has no such place."),
    ],
)
def test_no_traceback_shows_in_a_cell_or_inside_interact(shell, capsys, cell, told):
    shell.run_cell(cell)
    printed = capsys.readouterr().out
    assert told in printed and "Traceback" not in printed


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("highest([])", "Run All Above"),
        ("'AS'.suit", "plain text"),
        ("guess = 33,5\nguess / 100", "decimal comma"),
        ("w.Duel(len)", "too few or too many"),
        ("w.pack('pidro', 1)", "too few or too many"),
        ("[][0]", "no such place"),
        ("def f()", "could not read line 1"),
    ],
)
def test_an_error_outside_a_check_gets_a_sentence_too(shell, capsys, cell, told):
    speak_plainly()
    shell.run_cell(cell)
    assert capsys.readouterr().out.count(told) == 1


def test_a_line_under_the_check_does_not_hide_its_verdict(shell, capsys):
    speak_plainly()
    shell.run_cell("from widgets import check\ndef score(bid, taken): ...\ndef race(): ...")
    for cell in "check(score)\nrace()\nprint(1)", "check(score)":
        shell.run_cell(cell)
        printed = capsys.readouterr().out
        assert printed.count("no answer yet") == 1 and "None" not in printed


def test_in_the_lab_a_cell_run_before_the_imports_is_told_what_to_do(tmp_path):
    notebook = new_notebook(cells=[new_code_cell("check(winner)")])
    kernel = KernelManager(kernel_spec_manager=OwnPython())
    client = NotebookClient(notebook, kernel, allow_errors=True)
    client.execute(cwd=tmp_path, cleanup_kc=True)
    error, told = notebook.cells[0].outputs
    assert error.ename == "NameError" and "Run All Above" in told.data["text/html"]


def test_a_slider_tells_of_the_learners_error():
    explore = w.Explore(lambda n: 1 / n, n=(0, 2, 1))
    assert explore.picture.value == markup.picture_of(1.0)
    explore.sliders["n"].value = 0
    assert "divided by zero" in explore.picture.value
