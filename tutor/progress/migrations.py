"""Bringing progress that an earlier release saved up to today's format."""

from tutor.core.fields import Fields
from tutor.core.messages import InputError

VERSION = 2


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
    return saved
