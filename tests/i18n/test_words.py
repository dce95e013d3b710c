import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import tutor
from tests.positions import position
from tutor.core.messages import InputError
from tutor.core.numerals import read_number
from tutor.games import RULES
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import LANGUAGES, words

SOURCE = Path(tutor.__file__).parent
SAMPLES = {
    "SUIT": "H",
    "CARD": "AH",
    "CARDS": ("AH", "KH"),
    "BID": "7H",
    "LIST": ("a", "b"),
    "NAME": "Ville",
}


def keys(language):
    text = "".join(
        path.read_text("utf-8") for path in (SOURCE / "i18n" / "locales" / language).iterdir()
    )
    return re.findall(r"^([\w-]+) =", text, re.MULTILINE)


def test_the_languages_have_the_same_messages_once_each():
    finnish = [
        key
        for key in keys("fi")
        if not re.fullmatch(r"(suit|rank|name)-\w+-(of|some|with|from|to)", key)
    ]
    assert sorted(finnish) == sorted(keys("sv")) == sorted(keys("en")) == sorted(set(finnish))


def test_every_key_named_in_the_code_exists():
    code = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    named = set(re.findall(r'(?:Message|InputError|say|phrase)\(\s*"([\w-]+)"', code))
    assert len(named) > 100
    assert named <= set(keys("en"))


class Needs(Visitor):
    """The facts that a message uses, each with values that lead down every branch."""

    def __init__(self, message, messages):
        self.facts, self.messages = {}, messages
        self.visit(message.value)

    def visit_VariableReference(self, node):
        self.facts.setdefault(node.id.name, [])

    def visit_MessageReference(self, node):
        self.visit(self.messages[node.id.name].value)

    def visit_FunctionReference(self, node):
        self.generic_visit(node)
        for argument in node.arguments.positional:
            if isinstance(argument, fluent.VariableReference):
                self.facts[argument.id.name].insert(0, SAMPLES[node.id.name])

    def visit_SelectExpression(self, node):
        self.generic_visit(node)
        if isinstance(node.selector, fluent.VariableReference):
            for key in (variant.key for variant in node.variants):
                value = int(key.value) if isinstance(key, fluent.NumberLiteral) else key.name
                self.facts[node.selector.id.name].append(value)


def needs(language):
    paths = (SOURCE / "i18n" / "locales" / language).iterdir()
    entries = [entry for path in paths for entry in parse(path.read_text("utf-8")).body]
    assert [entry.content for entry in entries if isinstance(entry, fluent.Junk)] == []
    messages = {entry.id.name: entry for entry in entries if isinstance(entry, fluent.Message)}
    return {key: Needs(message, messages).facts for key, message in messages.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_said(language):
    needed = needs(language)
    assert sorted(needed) == sorted(keys(language))
    for key, facts in needed.items():
        usual = {name: values[0] if values else 2 for name, values in facts.items()}
        others = [{name: value} for name, values in facts.items() for value in values[1:]]
        for other in [{}, *others]:
            assert not re.search(r"[{}$]", words(language).phrase(key, **usual | other)), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_code_gives_each_message_the_facts_that_it_uses(language):
    needed, checked = needs(language), 0
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("Message" | "InputError" | "say"), [ast.Constant(key)]):
                    given = {keyword.arg for keyword in node.keywords}
                    # None stands for `**facts`, which only running the code can tell.
                    if key and None not in given:
                        assert needed[key].keys() <= given, f"{path.name}: {key}"
                        checked += 1
    assert checked > 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_a_wording_of_its_own_with_the_houses_target(language):
    houses = {"pidro": PidroRules(target=77), "preferenssi": PreferenssiRules(pulja_target=77)}
    said = {name: words(language)(rule.under(houses[rule.game])) for name, rule in RULES.items()}
    assert len(set(said.values())) == len(RULES)
    assert "77" in said["pidro-21"] and "77" in said["preferenssi-30"]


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
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    for rule in RULES.values():
        assert f"| {rule.number.upper()} | {words('en')(rule.text)} | {rule.basis} |" in page


def test_finnish_inflects_cards_and_the_tutors_own_players():
    say = words("fi")
    assert say.cards(["KH", "10S"], "with") == "herttakuninkaalla ja patakympillä"
    assert say.inflected_name("Sinä", "to") == "sinulle"
    assert say.inflected_name("Zorro", "to") == "pelaajalle Zorro"
