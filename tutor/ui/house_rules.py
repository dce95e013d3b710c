"""Boxes for choosing a game's house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import fields

from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules, departures
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.ui.blocks import prose
from tutor.ui.scene import Block, Field

RULE_SET = "rule-set"


def _row(name: str, value: object, choices: Sequence[object], say: Translator) -> Field:
    texts = [str(choice).lower() for choice in choices]
    return {
        "name": name,
        "label": say(f"house-{name}"),
        "value": str(value).lower(),
        "options": [(text, say(f"value-{text}")) for text in texts] or None,
    }


def house_rows(rules: HouseRules, say: Translator) -> list[Field]:
    rows = [_row(RULE_SET, rules.rule_set, rules.rule_sets, say)] if rules.rule_sets else []
    return rows + [
        _row(each.name, getattr(rules, each.name), each.metadata.get("values", ()), say)
        for each in fields(rules)
        if each.metadata
    ]


def described(rules: HouseRules, say: Translator) -> str:
    """How these rules differ from the usual ones."""
    changed = [
        f"{row['label']}: {dict(row['options'] or ()).get(row['value'], row['value'])}"
        for row in house_rows(rules, say)
        if row["name"] in departures(rules)
    ]
    named = [say(f"value-{rules.rule_set}")] if rules.rule_set else []
    return "; ".join(named + changed) or say("usual-rules")


def house_note(rules: HouseRules, say: Translator) -> list[Block]:
    """A reminder, if the rules are not the usual ones."""
    if rules.is_usual:
        return []
    return [prose(say("house-in-use", rules=described(rules, say)), style="aside")]


def read_house(rules: HouseRules, typed: Mapping[str, str]) -> HouseRules:
    """The rules as the boxes now have them."""
    names = [field.name for field in fields(rules) if field.metadata]
    house = departures(rules) | {name: typed[name] for name in names if name in typed}
    try:
        return rules.read(Fields({"rules": typed.get(RULE_SET, rules.rule_set), "house": house}))
    except InputError as error:
        # Name the box by its label rather than by the rule's name in files.
        field = error.message.facts["field"]
        error.message.facts["field"] = Message(f"house-{field if field in names else RULE_SET}")
        raise
