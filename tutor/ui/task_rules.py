"""The house rules that one task is set under, in its link and on its screen."""

from collections.abc import Mapping

from tutor.core.house_rules import HouseRules, departures
from tutor.i18n import Translator
from tutor.ui.blocks import prose
from tutor.ui.house_rules import RULE_SET, described, house_note, read_house
from tutor.ui.scene import Block


def rules_in_link(house: HouseRules, asked: Mapping[str, str]) -> HouseRules:
    """The usual rules of the game that `house` is for, with the changes that the link names."""
    return read_house(type(house)(), asked)


def link_part(house: HouseRules) -> dict[str, str]:
    named = {RULE_SET: house.rule_set} if house.rule_set != type(house)().rule_set else {}
    return named | departures(house)


def rules_note(house: HouseRules, chosen: HouseRules, say: Translator) -> list[Block]:
    """Rules other than the learner's own decide the answer, so they stand out."""
    if house == chosen:
        return house_note(house, say)
    return [prose(say("task-own-rules", rules=described(house, say)), style="rule")]
