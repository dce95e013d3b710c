"""The prover, tried on lessons broken on purpose."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.cli import main

HEADING = 'id = "own"\ngame = "pidro"\ntitle.en = "MyProgress"\n'
STEP = """
[[steps]]
text.en = "Win it."
position = { trump = "H", bidder = 1, hands = ["KH 4H 9S", "9H", "6H", "JH"], moves = "9H 6H JH" }
goal = "win-trick"
solution = "KH"
"""
PICKING = STEP.replace('goal = "win-trick"', 'pick = "trumps"').replace('solution = "KH"', "")


@pytest.fixture
def check(tmp_path):
    def check(text):
        (tmp_path / "own.toml").write_text(text, "utf-8-sig")
        arguments = ["check", str(tmp_path / "own.toml"), "--json", "--lang", "en"]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return check


def trap(answer, rule=""):
    return f'[[steps.traps]]\nanswer = "{answer}"\n' + (rule and f"rule = {rule}\n")


def test_a_sound_lesson_passes(check):
    done = check(HEADING + STEP + trap("4H") + trap("9S", "15") + '[[steps]]\ntext.en = "Bye."')
    assert done.exit_code == 0
    report = {
        "id": "own",
        "game": "pidro",
        "steps": 2,
        "tasks": 1,
        "core": False,
        "rules": [],
        "languages": ["en"],
        "errors": [],
    }
    assert json.loads(done.stdout) == report


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        (STEP.replace('"6H"', '"KH"'), "is dealt twice"),
        (STEP.replace("9H 6H JH", "6H"), "move 6H is illegal"),
        (STEP.replace('solution = "KH"', 'solution = "4H"'), "does not solve"),
        (STEP.replace('solution = "KH"', 'solution = "KH 4H"'), "does not solve"),
        (STEP.replace("KH 4H", "3H 4H").replace('solution = "KH"', ""), "cannot be reached"),
        (STEP.replace("KH 4H 9S", "KH AH"), "whatever the learner does"),
        (STEP.replace("KH 4H 9S", "9S"), "ends before"),
        (STEP.replace("win-trick", "lowest-bid"), "does not fit"),
        (STEP.replace("win-trick", "be-nice"), "The choices are"),
        (STEP.replace('goal = "win-trick"', 'ask = "score"'), "does not fit"),
        (STEP.replace('goal = "win-trick"', 'pick = "trumps"'), "does not solve"),
        (STEP.replace("text.en", "text.fi"), "“text.en” is missing"),
        (STEP + "goall = 1", "“goall” is unknown"),
        (STEP + "rules = [99]", "no rule “99”"),
        (STEP + 'look = "AS"', "cannot see"),
        (STEP + trap("KH"), "not a wrong answer"),
        (STEP + trap("9S"), "breaks rule pidro-15"),
        (STEP + trap("4H", "15"), "breaks no rule"),
        (PICKING + trap("AS"), "cannot answer"),
        (PICKING.replace("trumps", "point-cards"), "No card is a right answer"),
    ],
    ids=lambda value: value[:25].strip(),
)
def test_a_broken_step_is_named_with_its_fault(check, step, fault):
    done = check(HEADING + STEP + step)
    [error] = json.loads(done.stdout)["errors"]
    assert done.exit_code == 1
    assert error.startswith("Step 2: ")
    assert fault in error


def test_faults_in_reading_and_in_proving_come_together(check):
    text = HEADING + STEP + trap("KH") + STEP + "rules = [99]" + STEP + trap("9S")
    assert [error[:6] for error in json.loads(check(text).stdout)["errors"]] == [
        "Step 1",
        "Step 2",
        "Step 3",
    ]


def test_a_file_that_is_not_toml_is_unreadable(check):
    done = check(HEADING + "steps = = 1")
    assert done.exit_code == 2
    assert "line 4" in done.stderr


def test_the_example_in_the_docs_passes(check):
    page = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text("utf-8")
    assert check(page.split("```toml")[1].split("```")[0]).exit_code == 0
