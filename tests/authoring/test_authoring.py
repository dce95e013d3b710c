import json
from base64 import b64decode
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.test_replay import junk
from tests.learner import Learner
from tests.learning.test_quizzes import take
from tests.screens.test_practice import upload
from tutor.app.app import App
from tutor.app.host import Host
from tutor.authoring.draft import Draft
from tutor.authoring.review import lesson_code, lesson_text, own_lessons, review
from tutor.authoring.template import template
from tutor.cli import main
from tutor.formats.links import link_to, shareable
from tutor.i18n import LANGUAGES, words
from tutor.learning.lessons.loading import read_lesson

TEXT = template("pidro", "mine", words("en"))
BINDER = {
    "BINDER_LAUNCH_HOST": "https://binder.test/",
    "BINDER_PERSISTENT_REQUEST": "v2/gh/o/r/abc",
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_a_new_lesson_is_proved_and_overwrites_nothing(game, language, tmp_path):
    command = ["new", str(tmp_path / "Äidin tunti.toml"), "--game", game, "--lang", language]
    assert CliRunner().invoke(main, command).exit_code == 0
    assert CliRunner().invoke(main, command).exit_code == 2
    report = json.loads(CliRunner().invoke(main, ["check", command[1], "--json"]).stdout)
    assert (report["id"], report["tasks"], report["languages"], report["errors"]) == (
        "own-aidin-tunti",
        4,
        [language],
        [],
    )


@pytest.mark.parametrize("quotes", ["“”", "””", "„“"])
def test_a_file_from_a_word_processor_reads_like_a_clean_one(quotes):
    clean = TEXT.replace("The highest card", "Say ”go”, then ”no”: the highest card")
    parts = clean.replace("KH 4H 9S", "k♥ 4h 9♠").replace("solution =", "Solution\xa0=").split('"')
    typed = "".join(part + quotes[index % 2] for index, part in enumerate(parts))[:-1]
    assert read_lesson(lesson_text(typed.replace("\n", "\r\n").encode("utf-8-sig"))) == read_lesson(
        clean
    )


def test_every_fault_comes_at_once_with_step_and_field():
    text = (
        TEXT.replace("first-trick", "nope")
        .replace('"6H 7H"', '"6H 9S"')
        .replace('"KH"\n', '"KX"\n')
        .replace("pidro-score", "x")
    )
    assert [words("en")(problem) for problem in review(text).problems] == [
        "Step 1: This game has no ready step, drill or quiz “pidro-tricks/nope”.",
        "Step 2: The 9 of spades (9S) is dealt twice. (field position)",
        "Step 2: “KX” is not a card, a suit or a call. (field solution)",
        "Step 3: This game has no ready step, drill or quiz “x”. (field drill)",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace('"own-mine"', '"pidro-tricks"'), "already in use"),
        (TEXT.replace('"win-trick"', "‘win-trick’"), "curly quotes"),
        (TEXT + '[[steps]]\nuse = "pidro-deal/deal"\n' * 21, "limit is 20"),
        (TEXT + "#" * 1_000_000, "1 MB"),
        (TEXT + "[[steps]]\n" * 200, "1 to 200"),
    ],
    ids=range(5),
)
def test_refusals_name_their_cause(text, cause):
    assert cause in words("en")(review(text, fully=False).problems[0])


def test_a_link_carries_the_lesson_with_its_drill_and_quiz():
    learner = Learner(f"own={lesson_code(TEXT).upper()}&lang=sv").send("move", "KH").send("next")
    assert "Win the trick" in learner.shown
    learner = learner.send("move", "KH").send("next").reload()
    lesson = learner.app.activity
    values = lesson.embedded.inner.current.exercise.key
    learner.send("check", **{name: str(value) for name, value in values.items()}).send("next")
    take(learner, *[True] * 5, quiz=lesson.embedded.inner).send("next")
    assert learner.scene["work"][0]["stars"]["count"] == 3
    assert learner.saved["quizzes"]["pidro-exit"]["first"] == 5


def test_a_cut_or_faulty_link_says_so():
    assert "incomplete" in Learner(f"lang=en&own={lesson_code(TEXT)[:-20]}").told
    assert (
        "does not fit"
        in Learner(f"lang=en&own={lesson_code(TEXT.replace('win-trick', 'lowest-bid'))}").told
    )


def test_a_served_lesson_is_on_the_home_screen(tmp_path):
    (tmp_path / "a.toml").write_text(TEXT, "utf-8")
    (tmp_path / "b.toml").write_text("broken")
    learner = Learner(app=App(host=Host(own_lessons(sorted(tmp_path.iterdir())))))
    assert (
        learner.send("open", learner.scene["lead"][1]["actions"][0]["value"]).scene["title"]
        == "My lesson"
    )
    assert CliRunner().invoke(main, ["serve", str(tmp_path / "b.toml")]).exit_code == 2


def test_links_never_carry_a_token_or_a_private_server():
    assert link_to("http://me:pw@host/app?token=x#y", "a=1") == "http://host/app?a=1"
    page = "https://hub.test/user/ann/voila/render/notebooks/app.ipynb"
    assert shareable(page, {"JUPYTERHUB_USER": "ann"}) == page.replace(
        "user/ann", "hub/user-redirect"
    )
    link = link_to(shareable(page, BINDER | {"JUPYTERHUB_USER": "x"}), "own=l1-a&lang=fi")
    assert link.startswith("https://binder.test/v2/gh/o/r/abc?")
    assert parse_qs(urlsplit(link).query) == {
        "urlpath": ["voila/render/notebooks/app.ipynb?own=l1-a&lang=fi"]
    }


def editor(game="pidro", language="en"):
    return Learner(f"teach=editor&lang={language}").send("start", game)


def placed(learner, hands):
    learner.send("add-own")
    for seat, hand in enumerate(hands.split("/")):
        learner.send("seat", str(seat))
        for card in hand.split():
            learner.send("pick", card)
    return learner.send("tab", "solution")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_is_picked_reordered_and_given_a_step_played_to_the_end(language):
    learner = editor("preferenssi", language).send(
        "view", "pick", title="Kivaa!", pulja_target="20"
    )
    learner.send("toggle", "drill=preferenssi-made").send("view", "preferenssi-tricks").send(
        "add-all", "preferenssi-tricks"
    )
    placed(learner.send("view", "steps").send("up", "1").send("remove", "5"), "AH KS/7H AS/8H 8S")
    learner.send("move", "AH").send("onward").send("move", "KS").send("tab", "words").send(
        "view", text="<b>Go</b>"
    )
    assert learner.tone == "right"
    lesson = read_lesson(
        b64decode(learner.reload().send("download").scene["download"]["content"]).decode()
    )
    assert (lesson.id, lesson.house.pulja_target, len(lesson.steps)) == ("own-kivaa", 20, 6)
    assert lesson.steps[1].task.id == "preferenssi-made"
    assert lesson.steps[-1].text == {language: "<b>Go</b>"}


def test_the_goal_is_offered_from_what_was_played():
    learner = placed(editor(), "AH 4H/5H 9S/6H 7H/JH 8H").send("move", "AH")
    assert [each["value"] for each in learner.scene["work"][1]["options"]][:2] == [
        "trick-points 6",
        "concede 0",
    ]
    assert "“text” is missing" in learner.send("view").shown
    learner.send("edit", "0").send("tab", "words").send("view", text="Catch the five.")
    assert learner.send("peek", "teach=try").send("move", "4H").tone == "wrong"
    assert learner.saved["lessons"] == {}


def test_a_long_lesson_is_offered_as_a_file():
    learner = upload(editor(), TEXT.encode()).send("view", "share", address="127.0.0.1:8866")
    assert '"qr"' in learner.shown
    for count, cause in (800, "too long for a QR code"), (3000, "too long for a link"):
        text = TEXT.replace(
            "My lesson", "".join(chr(0x4E00 + n * n % 4999) for n in range(count // 2))
        )
        assert cause in upload(learner, text.encode()).send("view", "share").shown
    assert "word processor" in upload(learner, b"PK\x03\x04").told


@settings(max_examples=200)
@given(
    st.sampled_from(
        ["position", "goal", "text", "traps", "solution", "rules", "ask", "use", "outcome", "show"]
    ),
    junk.filter(lambda value: "None" not in repr(value)),
)
def test_any_value_in_a_step_is_proved_or_explained(field, value):
    draft = Draft(TEXT)
    draft.steps[1][field] = value
    content = draft.text().encode(errors="replace")
    reviewed, learner = review(content.decode()), upload(editor(), content)
    if reviewed.read:
        learner.send("edit", "1").send("tab", "solution").send("view")
    assert (learner.tone == "right") == (not reviewed.problems)
    shown = learner.shown + json.dumps(learner.told, ensure_ascii=False)
    for problem in reviewed.problems:
        assert json.dumps(words("en")(problem), ensure_ascii=False) in shown
