"""The house rules that one task is set under, in its link and on its screen."""

from collections.abc import Mapping

from tutor.activities.house import RULE_SET, described, house_note, read_house
from tutor.activities.screen import Block, prose
from tutor.house import departures
from tutor.i18n import Words
from tutor.pidro import Rules
from tutor.preferenssi import House


def rules_in_link(house: Rules | House, asked: Mapping[str, str]) -> Rules | House:
    """The usual rules of the game that `house` is for, with the changes that the link names."""
    return read_house(type(house)(), asked)


def link_part(house: Rules | House) -> dict[str, str]:
    named = {RULE_SET: house.name} if isinstance(house, Rules) and house.tournament else {}
    return named | departures(house)


def rules_note(house: Rules | House, chosen: Rules | House, say: Words) -> list[Block]:
    """Rules other than the learner's own decide the answer, so they stand out."""
    if house == chosen:
        return house_note(house, say)
    return [prose(say("task-own-rules", rules=described(house, say)), style="rule")]
