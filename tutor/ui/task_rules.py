"""The house rules that one task is set under, in its link and on its screen."""

from collections.abc import Mapping

from tutor.core.house_rules import departures
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import Translator
from tutor.ui.house_rules import RULE_SET, described, house_note, read_house
from tutor.ui.screen import Block, prose


def rules_in_link(
    house: PidroRules | PreferenssiRules, asked: Mapping[str, str]
) -> PidroRules | PreferenssiRules:
    """The usual rules of the game that `house` is for, with the changes that the link names."""
    return read_house(type(house)(), asked)


def link_part(house: PidroRules | PreferenssiRules) -> dict[str, str]:
    named = {RULE_SET: house.name} if isinstance(house, PidroRules) and house.tournament else {}
    return named | departures(house)


def rules_note(
    house: PidroRules | PreferenssiRules, chosen: PidroRules | PreferenssiRules, say: Translator
) -> list[Block]:
    """Rules other than the learner's own decide the answer, so they stand out."""
    if house == chosen:
        return house_note(house, say)
    return [prose(say("task-own-rules", rules=described(house, say)), style="rule")]
