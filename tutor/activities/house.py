"""Boxes for choosing a game's house rules."""

from collections.abc import Mapping
from dataclasses import fields

from tutor.activities.screen import Block, prose
from tutor.fields import Fields
from tutor.house import departures
from tutor.i18n import Words
from tutor.messages import InputError, Message
from tutor.pidro import Rules
from tutor.pidro.rules import RULE_SETS
from tutor.preferenssi import House
from tutor.records.positions import rules_from

RULE_SET = "rule-set"


def setting_of(rules: Rules | House) -> dict[str, object]:
    """The fields `rules` and `house`, as records have them."""
    return {"house": departures(rules)} | (
        {"rules": rules.name} if isinstance(rules, Rules) else {}
    )


def house_rows(rules: Rules | House, say: Words) -> list[Block]:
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

    rows = [row(RULE_SET, rules.name, RULE_SETS)] if isinstance(rules, Rules) else []
    named = (field for field in fields(rules) if field.metadata)
    return rows + [
        row(each.name, getattr(rules, each.name), each.metadata.get("values", ())) for each in named
    ]


def described(rules: Rules | House, say: Words) -> str:
    """How these rules differ from the usual ones."""
    changed = [
        f"{row['label']}: {dict(row['options'] or ()).get(row['value'], row['value'])}"
        for row in house_rows(rules, say)
        if row["name"] in departures(rules)
    ]
    named = [say(f"value-{rules.name}")] if isinstance(rules, Rules) else []
    return "; ".join(named + changed) or say("usual-rules")


def house_note(rules: Rules | House, say: Words) -> list[Block]:
    """A reminder, if the rules are not the usual ones."""
    if rules == type(rules)():
        return []
    return [prose(say("house-in-use", rules=described(rules, say)), style="aside")]


def read_house(rules: Rules | House, typed: Mapping[str, str]) -> Rules | House:
    """The rules as the boxes now have them."""
    names = [field.name for field in fields(rules) if field.metadata]
    house = departures(rules) | {name: typed[name] for name in names if name in typed}
    game, name = ("pidro", rules.name) if isinstance(rules, Rules) else ("preferenssi", None)
    try:
        return rules_from(game, Fields({"rules": typed.get(RULE_SET, name), "house": house}))
    except InputError as error:
        # Name the box by its label rather than by the rule's name in files.
        field = error.message.facts["field"]
        error.message.facts["field"] = Message(f"house-{field if field in names else RULE_SET}")
        raise
