"""Boxes for choosing a game's house rules."""

from collections.abc import Mapping
from dataclasses import fields

from tutor.core.fields import Fields
from tutor.core.house_rules import departures
from tutor.core.messages import InputError, Message
from tutor.formats.records.positions import rules_from
from tutor.games.pidro import PidroRules
from tutor.games.pidro.rules import RULE_SETS
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import Translator
from tutor.ui.screen import Block, prose

RULE_SET = "rule-set"


def setting_of(rules: PidroRules | PreferenssiRules) -> dict[str, object]:
    """The fields `rules` and `house`, as records have them."""
    return {"house": departures(rules)} | (
        {"rules": rules.name} if isinstance(rules, PidroRules) else {}
    )


def house_rows(rules: PidroRules | PreferenssiRules, say: Translator) -> list[Block]:
    def row(name: str, value: object, choices: tuple[object, ...]) -> Block:
        options = [
            [text, say(f"value-{text}")] for text in (str(choice).lower() for choice in choices)
        ]
        return {
            "name": name,
            "label": say(f"house-{name}"),
            "value": str(value).lower(),
            "options": options or None,
        }

    rows = [row(RULE_SET, rules.name, RULE_SETS)] if isinstance(rules, PidroRules) else []
    named = (field for field in fields(rules) if field.metadata)
    return rows + [
        row(each.name, getattr(rules, each.name), each.metadata.get("values", ())) for each in named
    ]


def described(rules: PidroRules | PreferenssiRules, say: Translator) -> str:
    """How these rules differ from the usual ones."""
    changed = [
        f"{row['label']}: {dict(row['options'] or ()).get(row['value'], row['value'])}"
        for row in house_rows(rules, say)
        if row["name"] in departures(rules)
    ]
    named = [say(f"value-{rules.name}")] if isinstance(rules, PidroRules) else []
    return "; ".join(named + changed) or say("usual-rules")


def house_note(rules: PidroRules | PreferenssiRules, say: Translator) -> list[Block]:
    """A reminder, if the rules are not the usual ones."""
    if rules == type(rules)():
        return []
    return [prose(say("house-in-use", rules=described(rules, say)), style="aside")]


def read_house(
    rules: PidroRules | PreferenssiRules, typed: Mapping[str, str]
) -> PidroRules | PreferenssiRules:
    """The rules as the boxes now have them."""
    names = [field.name for field in fields(rules) if field.metadata]
    house = departures(rules) | {name: typed[name] for name in names if name in typed}
    game, name = ("pidro", rules.name) if isinstance(rules, PidroRules) else ("preferenssi", None)
    try:
        return rules_from(game, Fields({"rules": typed.get(RULE_SET, name), "house": house}))
    except InputError as error:
        # Name the box by its label rather than by the rule's name in files.
        field = error.message.facts["field"]
        error.message.facts["field"] = Message(f"house-{field if field in names else RULE_SET}")
        raise
