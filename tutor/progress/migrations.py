"""Bringing progress that an earlier release saved up to today's format."""

from tutor.core.fields import Fields
from tutor.core.messages import InputError
from tutor.learning.result import MOST_STARS, mean_stars

VERSION = 2
# The lessons that have gained steps, and how many they had in version 1.
_STEPS_IN_VERSION_1 = {
    "pidro-bidding": 5,
    "pidro-scoring": 4,
    "preferenssi-auction": 4,
    "preferenssi-contract": 5,
}


class NewerProgress(InputError):
    """Sound progress that a later release wrote."""


def game_of(name: str) -> str:
    """Every drill, quiz and lesson is saved under a name that begins with its game."""
    return name.replace(":", "-").partition("-")[0]


def up_to_date(saved: Fields) -> Fields:
    version = saved.number("version", 1, 9999)
    if version > VERSION:
        raise NewerProgress("version-too-new", version=version, newest=VERSION)
    return _to_version_2(saved) if version == 1 else saved


def _to_version_2(saved: Fields) -> Fields:
    """Work under way followed the learner's chosen rules. Now it has a `setting` of its own.

    Every other field that is new has a default that means what its absence did.
    """
    for part in "skills", "quizzes":
        records = saved.within(part)
        for name in records.table:
            record = records.within(name)
            if "place" in record:
                setting = saved.within("house").within(game_of(name)).table
                place = record.within("place").table | {"setting": setting}
                records.table[name] = record.table | {"place": place}
        saved.table[part] = records.table
    _keep_ratings(saved)
    return saved


def _keep_ratings(saved: Fields) -> None:
    """A lesson that was finished keeps its stars, though it now has steps that are not done."""
    lessons = saved.within("lessons")
    for name, steps in _STEPS_IN_VERSION_1.items():
        stars = lessons.within(name).within("stars")
        if len(stars.table) >= steps:
            earned = [stars.number(step, 1, MOST_STARS) for step in stars.table]
            lessons.table[name] = lessons.within(name).table | {
                "earlier_rating": mean_stars(earned)
            }
    saved.table["lessons"] = lessons.table
