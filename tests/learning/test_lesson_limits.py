"""No text of a lesson or a record costs more than its size warrants."""

import json
import tomllib
import tracemalloc

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from tests.authoring.test_authoring import TEXT
from tests.formats.test_replay import PREFERENSSI
from tests.learner import Learner
from tutor.authoring.draft import Draft
from tutor.authoring.review import lesson_code, review
from tutor.core.messages import InputError
from tutor.formats.packing import pack
from tutor.formats.records.reading import read_records
from tutor.i18n import words
from tutor.learning.lessons import goals, lines, prover
from tutor.learning.lessons.tables import read_tables

say = words("en")
PARTS = ["a.", "a . ", "1.", "-.", '"a".', "'a'.", '"".', '"#".', '"\\"".', "'\\'.", "a\xa0."]
PLACES = ["{}a = 1", "[{}a]", "[[{}a]]", "x = {{ {}a = 1 }}", "x = [{{ y = 1, {}a = 1 }}]", "{}"]
# Each would hide the key from a scan that ended strings and comments in the wrong place.
BEFORE = [
    "",
    '# """\n',
    'y = """a""""\n',
    "y = '''\"'''''\n",
    "y = '\\'\n",
    'y = "\\\\"\n',
    "y = “a”\n",
]


def refusal(text):
    return say(review(text, fully=False).problems[0])


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("part", PARTS)
def test_a_long_dotted_key_is_refused_in_every_form(part, place):
    for before in BEFORE:
        assert "limit is 8 levels" in refusal(before + place.format(part * 500))


def test_the_link_with_a_long_key_is_refused_in_little_memory():
    code = lesson_code("a." * 16_000 + "a = 1")
    tracemalloc.start()
    review("a." * 16_000 + "a = 1")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2_000_000
    assert "limit is 8 levels" in Learner(f"lang=en&own={code}").told


HUGE = {
    "lists": ("x = " + "[" * 5000, "8 levels"),
    "tables": ("x = " + "{a=" * 5000, "8 levels"),
    "both": ("[a.a.a.a]\na.a.a = { a.a.a = 1 }", "8 levels"),
    "fields": ("".join(f"[a{n}.b.c.d.e.f]\n" for n in range(20_000)), "too many fields"),
    "name": (f"[{'a' * 1000}]\nb.c = 1", "50 characters"),
    "decimal": ("version = " + "9" * 5000, "number is too long"),
    "hexadecimal": ("version = 0x" + "f" * 5000, "number is too long"),
    "hands": (TEXT.replace("hands = [", "hands = [" + '"AS",' * 5000), "limit is 200"),
    "hand": (TEXT.replace("KH 4H 9S", "KH " * 5000), "limit is 200"),
    "look": (TEXT.replace("goal =", f'look = "{"AS " * 5000}"\ngoal ='), "limit is 200"),
    "choose": (TEXT.replace("win-trick", "choose " + "KH " * 5000), "limit is 200"),
    "keep": (TEXT.replace("win-trick", "keep " + "KH " * 5000), "limit is 200"),
    "line": ("['line 99']\n['line 99']", "twice"),
}


@pytest.mark.parametrize(("text", "cause"), HUGE.values(), ids=HUGE)
def test_what_is_huge_is_refused_by_its_limit(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("quotes", ['""', "''", ('"""', '"""'), ("'''", "'''"), "“”"])
def test_dots_and_brackets_in_sentences_and_comments_do_not_count(quotes):
    sentence = "1.2.3.4.5.6.7.8.9.10... A. B. C. [[[[[[[[[[ " * 50 + "Go."
    text = TEXT.replace('"My lesson"', f"{quotes[0]}{sentence}{quotes[1]}\n# {sentence}")
    assert review(text).lesson.title == {"en": sentence}


@given(st.lists(st.text("a.\"'\\#[]{}=,\n ", max_size=60), max_size=4), st.booleans())
def test_any_sentences_open_and_none_hides_a_long_key(sentences, multiline):
    text = tomli_w.dumps({"x": sentences}, multiline_strings=multiline)
    assert read_tables(text) == tomllib.loads(text)
    assert "limit is 8 levels" in refusal(text + "a." * 20)


def test_the_largest_lesson_in_three_languages_is_within_the_limits():
    def texts(*names):
        return "".join(f'{name}.{code} = "a"\n' for name in names for code in ("fi", "sv", "en"))

    trap = '[[steps.traps]]\nanswer = "4H"\nrule = 15\n' + texts("text")
    position = 'position = { trump = "H", bidder = 1, hands = ["KH 4H", "9H", "6H", "JH"] }\n'
    step = "[[steps]]\n" + position + texts("text", "hint", "done") + trap * 30
    assert len(read_tables(step * 200)["steps"]) == 200


names = st.text("a-. '", min_size=1, max_size=3)
tables = st.recursive(
    st.dictionaries(names, st.text(max_size=100), max_size=2),
    lambda inner: st.dictionaries(names, inner | st.lists(inner, max_size=2), max_size=2),
    max_leaves=3,
)


@given(st.lists(tables, max_size=3))
def test_a_draft_is_written_as_it_was_read_whatever_its_names(steps):
    draft = Draft(TEXT)
    draft.steps = steps
    assert tomllib.loads(draft.text()).get("steps", []) == steps


@pytest.fixture
def counted(monkeypatch):
    def counted(module, name):
        calls, real = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: calls.append(given) or real(*given))
        prover._proof.cache_clear()
        return calls

    return counted


def trapped(hands, goal):
    return (
        'id = "own"\ngame = "preferenssi"\nlanguage = "en"\ntitle = "a"\n[[steps]]\ntext = "a"\n'
        f'position = {{ trump = "NT", leader = 0, hands = {hands} }}\ngoal = "{goal}"\n'
        + '[[steps.traps]]\nanswer = "8S"\n'
        * 30
    )


def test_a_step_with_too_many_positions_is_searched_once(counted):
    moves = counted(lines, "advance")
    [problem] = review(trapped(PREFERENSSI["hands"], "tricks 10")).problems
    assert "more than 600 positions" in say(problem)
    assert len(moves) <= lines.SEARCH_LIMIT


def test_traps_share_their_searches_and_the_solvers_verdict(counted):
    hands = ["AS 8S 7H", "KS 9S 8H", "QS JS 9H"]
    searches, solved = counted(lines, "good_move"), counted(goals, "solve")
    review(trapped(hands, "tricks 3"))
    assert len(searches) == 2
    review(trapped(hands, "best-play"))
    assert len(solved) == 1


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (json.dumps(PREFERENSSI | {f"x{n}": 0 for n in range(5000)}), "too many fields"),
        (json.dumps(PREFERENSSI | {"talon": "7H " * 5000}), "limit is 200"),
        ('{"version": ' + "9" * 5000 + "}", "number is too long"),
    ],
    ids=["fields", "cards", "number"],
)
def test_a_huge_record_is_refused_by_its_limit(record, cause):
    [(_, error)] = read_records(record)
    assert cause in say(error.message)


def test_a_record_is_refused_at_every_depth():
    for depth in range(30, 1100):
        [(_, error)] = read_records('{"version": ' + "[" * depth + "]" * depth + "}")
        assert isinstance(error, InputError) and error.message.key == "nested-too-deep"


@pytest.mark.parametrize(("name", "prefix"), [("own", "l1"), ("deal", "d1")])
def test_a_link_that_unpacks_too_large_names_the_limit(name, prefix):
    assert "1 MB" in Learner(f"lang=en&{name}={pack(prefix, ' ' * 1_000_001)}").told
