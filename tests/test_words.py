import re
from pathlib import Path

import pytest

import tutor
from tests.positions import position
from tutor.i18n import LANGUAGES, words
from tutor.messages import InputError
from tutor.numerals import read_number
from tutor.rulebook import RULES

SOURCE = Path(tutor.__file__).parent


def keys(language):
    text = "".join(path.read_text("utf-8") for path in (SOURCE / "locales" / language).iterdir())
    return re.findall(r"^([\w-]+) =", text, re.MULTILINE)


def test_the_languages_have_the_same_messages_once_each():
    finnish = [key for key in keys("fi") if not re.fullmatch(r"suit-.-(some|with)", key)]
    assert sorted(finnish) == sorted(keys("sv")) == sorted(keys("en")) == sorted(set(finnish))


def test_every_key_named_in_the_code_exists():
    code = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    named = set(re.findall(r'(?:Message|InputError|say|phrase)\(\s*"([\w-]+)"', code))
    assert len(named) > 100
    assert named <= set(keys("en"))


def test_every_rule_has_its_wording_and_a_test():
    for rule in RULES.values():
        assert f"rule-{rule.id}" in keys("en")
        tests = Path(__file__).with_name(f"test_{rule.game}_rules.py").read_text("utf-8")
        assert f"def test_rule_{rule.number}_" in tests


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Spades were led and you still hold the 9 and queen of spades."),
        ("fi", "Tikki aloitettiin padalla, ja sinulla on vielä pataysi ja patarouva."),
        ("sv", "Utspelet var spader och du har ännu spader nio och dam."),
    ],
)
def test_a_refusal_speaks_of_these_very_cards(language, sentence):
    deal = position("preferenssi", "QS 9S AH/7S 8H 9D/KS 7H 8D", trump="NT", leader=2, moves="KS")
    assert words(language)(deal.refusal("AH").message) == sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_unknown_suit_or_a_missing_fact_is_an_error(language):
    with pytest.raises(LookupError):
        words(language)("bid-suit", tricks=7, suit="X")
    with pytest.raises(LookupError):
        words(language)("bid-suit", suit="H")


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("−8", "-8"),
        ("+ 70", "70"),
        (" – 8 ", "-8"),
        ("33,3", "333/10"),
        ("33 1/3", "100/3"),
        ("33⅓", "100/3"),
        ("1 200", "1200"),
        ("5 p", "5"),
        ("9.", "9"),
    ],
)
def test_numbers_are_read_as_people_type_them(typed, value):
    assert str(read_number(typed)) == value


@pytest.mark.parametrize("typed", ["", "-", "8-", "1/0", "1 2", "kuusi", "1e9", "9" * 5000])
def test_a_typo_is_not_a_number(typed):
    with pytest.raises(InputError):
        read_number(typed)


def test_the_docs_give_the_apps_own_rules():
    page = (Path(__file__).parents[1] / "docs" / "rules.md").read_text("utf-8")
    for rule in RULES.values():
        assert f"| {rule.number.upper()} | {words('en')(rule.text)} | {rule.basis} |" in page
