"""Choosing how a sheet is scored: a club's convention, and the boxes of its switches."""

from collections.abc import Mapping

from tutor.core.house_rules import HouseRules, every_rule
from tutor.games import GAMES
from tutor.games.preferenssi.clubs.conventions import CONVENTION
from tutor.i18n import Translator
from tutor.learning.lessons.loading import club_lessons
from tutor.ui.blocks import action, buttons, folded, form, link, options, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_rows
from tutor.ui.scene import Block


def convention_of(house: HouseRules) -> str:
    return every_rule(house).get(CONVENTION) or next(iter(GAMES[house.game].conventions), "")


def key_under(key: str, house: HouseRules) -> str:
    """A page keeps what its boxes hold until the key changes, and a convention refills them."""
    convention = every_rule(house).get(CONVENTION)
    return f"{key}#{convention}" if convention else key


def for_clubs(house: HouseRules, say: Translator) -> list[Block]:
    """Folded away, so that a beginner need not meet it."""
    chosen = convention_of(house)
    choices = [
        action(say(f"value-{name}"), Do.CONVENTION, name) | {"pressed": name == chosen}
        for name in GAMES[house.game].conventions
    ]
    if not choices:
        return []
    lessons = [
        link(say("lesson-named", title=say(lesson.title)), lesson=lesson.id) | {"do": Do.PEEK}
        for lesson in club_lessons(house.game)
    ]
    told = prose(say(f"convention-{chosen}"), style="aside")
    return [
        folded(say("for-clubs"), options(say("house-convention"), choices), told, buttons(*lessons))
    ]


def rule_boxes(house: HouseRules, typed: Mapping[str, str], say: Translator) -> Block:
    rows = [
        row | {"value": typed.get(row["name"], row["value"])}
        for row in house_rows(house, say)
        if row["name"] != CONVENTION
    ]
    return form(("", rows))
