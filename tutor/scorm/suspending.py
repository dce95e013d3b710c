"""A pupil's progress in the 4,096 characters that SCORM 1.2 keeps for a package."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Collection
from copy import deepcopy
from typing import NamedTuple

from tutor.core.fields import Fields
from tutor.core.messages import InputError
from tutor.progress import codec
from tutor.progress.migrations import NewerProgress
from tutor.progress.model import LessonProgress, Progress, QuizRecord, Skill

# One short of the limit: the page adds a character when it must send the same data again.
LONGEST = 4095
VERSION = 1
_LONGEST_ROUTE, _SEEDS_KEPT = 200, 6


class Suspended(NamedTuple):
    """With `is_whole` false, something that the pupil would miss did not fit."""

    text: str
    is_whole: bool


def _packed(progress: Progress, route: str) -> str:
    table = json.loads(codec.dump(progress)) | {"route": route}
    text = json.dumps(table, separators=(",", ":"), ensure_ascii=False)
    packed = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode()
    return f"s{VERSION}-{packed.rstrip('=')}"


def resume(text: str) -> tuple[str, str]:
    """The saved progress, and the link that was open."""
    prefix, _, packed = text.strip(". ").partition("-")
    if prefix[1:].isdecimal() and len(prefix) < 5 and int(prefix[1:]) > VERSION:
        raise NewerProgress("version-too-new", version=int(prefix[1:]), newest=VERSION)
    try:
        content = urlsafe_b64decode(packed + "==")
        saved = zlib.decompressobj().decompress(content, codec.LONGEST_READ).decode()
        return saved, Fields(json.loads(saved)).text("route")
    except (ValueError, RecursionError, zlib.error) as error:
        raise InputError("code-damaged") from error


def _records(progress: Progress) -> list[LessonProgress | Skill | QuizRecord]:
    return [*progress.lessons.values(), *progress.skills.values(), *progress.quizzes.values()]


def _drop_bookkeeping(progress: Progress, activities: Collection[str]) -> None:
    """What a pupil would not miss. A lesson with no place opens at its first step not done."""
    progress.mistakes, progress.reviewed_at = {}, {}
    for homework in progress.homework.values():
        homework.mistakes = {}
    for kept in progress.kept.values():
        kept.states = kept.states[-1:]
    for record in _records(progress):
        if not isinstance(record, LessonProgress):
            record.seen = record.seen[-_SEEDS_KEPT:]
        if not (isinstance(record, Skill) or (record.place and record.place.under_way)):
            record.place = None
    progress.lessons = {
        name: each for name, each in progress.lessons.items() if each.stars or each.places
    }
    progress.skills = {name: each for name, each in progress.skills.items() if each != Skill()}
    progress.quizzes = {
        name: each for name, each in progress.quizzes.items() if each != QuizRecord()
    }


def _drop_old_games(progress: Progress, activities: Collection[str]) -> None:
    progress.own_mistakes, progress.sittings = {}, {}
    progress.matches = sorted(progress.matches, key=lambda each: each.played)[-1:]


def _drop_games(progress: Progress, activities: Collection[str]) -> None:
    progress.matches, progress.own_scoring, progress.kept = [], {}, {}
    progress.draft, progress.other_drafts = "", []


def _drop_parked_work(progress: Progress, activities: Collection[str]) -> None:
    for record in _records(progress):
        record.parked = []


def _drop_other_tasks(progress: Progress, activities: Collection[str]) -> None:
    progress.missed = {}
    for records in progress.lessons, progress.skills, progress.quizzes:
        for name in records.keys() - activities:
            del records[name]


def _drop_places(progress: Progress, activities: Collection[str]) -> None:
    for record in _records(progress):
        record.place = None


_Cut = Callable[[Progress, Collection[str]], None]
_CUTS: tuple[_Cut, ...] = (
    *(_drop_bookkeeping, _drop_old_games, _drop_games),
    *(_drop_parked_work, _drop_other_tasks, _drop_places),
)


def suspend(progress: Progress, route: str, activities: Collection[str]) -> Suspended:
    """The marks in these `activities` are never cut. Raises `InputError` if they do not fit."""
    route = route if len(route) <= _LONGEST_ROUTE else ""
    if len(text := _packed(progress, route)) <= LONGEST:
        return Suspended(text, True)
    progress = deepcopy(progress)
    for cut in _CUTS:
        cut(progress, activities)
        if len(text := _packed(progress, route)) <= LONGEST:
            return Suspended(text, cut is _drop_bookkeeping)
    raise InputError("package-too-large")
