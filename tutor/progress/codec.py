"""Saved progress as JSON. The format is in docs/formats.md.

Version 1 lacks fields that version 2 has, and each of those is read with what it then meant.
"""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from tutor.classroom.results import ALIASES
from tutor.core.fields import Fields, as_text
from tutor.core.messages import InputError
from tutor.formats.files import MEGABYTE
from tutor.formats.records.positions import GAMES, rules_from
from tutor.formats.records.reading import MOST_MOVES, read_moves
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.games.rulebook import RULES
from tutor.i18n import LANGUAGES
from tutor.play.match import AIDS, LAST_SEED
from tutor.progress.model import (
    MASTERY,
    MOST_COUNTED,
    OWED_AFTER_A_MISS,
    LessonProgress,
    Progress,
    QuizRecord,
    Sitting,
    Skill,
    with_seeds,
)
from tutor.progress.places import LEVELS, DrillPlace, Place, QuizPlace, Resumable, StepPlace
from tutor.progress.saved_matches import dump_match, load_match
from tutor.progress.scorekeeper import ScorekeeperState
from tutor.screens.learn.exercise import Work
from tutor.ui.house_rules import setting_of

VERSION = 2
# In characters. More is read than is ever written, so that what was saved always opens.
LONGEST_SAVED = 2 * MEGABYTE
LONGEST_READ = 3 * MEGABYTE
Table = dict[str, object]
Loaded = TypeVar("Loaded")


class NewerProgress(InputError):
    """Sound progress that a later release wrote."""


def dump(progress: Progress) -> str:
    table = {
        "version": VERSION,
        "language": progress.language,
        "lessons": {
            name: {"stars": each.stars, **_dump_places(each)}
            for name, each in progress.lessons.items()
        },
        "skills": {
            name: {"streak": each.streak, "weak": each.weak, "seen": each.seen} | _dump_places(each)
            for name, each in progress.skills.items()
        },
        "quizzes": {
            name: {"best": each.best, "first": each.first, "seen": each.seen} | _dump_places(each)
            for name, each in progress.quizzes.items()
        },
        "mistakes": progress.mistakes,
        "alias": progress.alias,
        "draft": progress.draft,
        "other_drafts": progress.other_drafts,
        "missed": progress.missed,
        "reviewed_at": progress.reviewed_at,
        "kept": {game: each.dump() for game, each in progress.kept.items()},
        "house": {game: setting_of(rules) for game, rules in progress.house.items()},
        "matches": [dump_match(each) for each in progress.matches],
        "sittings": {
            name: {"moves": " ".join(each.moves), "aids": each.aids, "hinted": each.hinted}
            for name, each in progress.sittings.items()
        },
        "own_scoring": {name: _dump_work(each) for name, each in progress.own_scoring.items()},
    }
    return json.dumps(table, separators=(",", ":"), ensure_ascii=False)


def _if_any(**fields: object) -> Table:
    return {name: value for name, value in fields.items() if value}


def _dump_work(work: Work) -> Table:
    return {"page": work.page, "answers": work.answers}


def _dump_places(record: LessonProgress | Skill | QuizRecord) -> Table:
    parked = [_dump_place(each) for each in record.parked]
    return {"place": record.place and _dump_place(record.place), **_if_any(parked=parked)}


def _dump_place(place: StepPlace | DrillPlace | QuizPlace) -> Table:
    if isinstance(place, StepPlace):
        inner = place.inner and _dump_place(place.inner)
        return {
            "step": place.step,
            "answers": place.answers,
            "slips": place.slips,
            "hints": place.hints,
            **_if_any(typed=place.typed, inner=inner, finished=place.finished),
        }
    shared = {"seed": place.seed, "setting": setting_of(place.house)}
    if isinstance(place, QuizPlace):
        return shared | {"rules": place.rules, "right": place.right, "counts": place.counts}
    work = _dump_work(place.work)
    return shared | {"level": place.level, "work": work, **_if_any(finished=place.finished)}


def load(text: str) -> Progress:
    """Saved progress is untrusted. Raises `InputError` unless all of it can be read."""
    if len(text) > LONGEST_READ:
        raise InputError("file-too-large", limit=LONGEST_READ // MEGABYTE)
    try:
        fields = Fields(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise InputError("file-not-text") from error
    if (version := fields.number("version", 1, 9999)) > VERSION:
        raise NewerProgress("version-too-new", version=version, newest=VERSION)
    kept, house, mistakes, missed = map(fields.within, ("kept", "house", "mistakes", "missed"))
    chosen = {game: rules_from(game, house.within(game)) for game in GAMES}

    def each_of(name: str, read: Callable[[Fields, str], Loaded]) -> dict[str, Loaded]:
        tables = fields.within(name)
        return {key: read(tables.within(key), key) for key in tables.table}

    return Progress(
        language=fields.choice("language", LANGUAGES),
        lessons=each_of("lessons", partial(_lesson, chosen)),
        skills=each_of("skills", partial(_skill, chosen)),
        quizzes=each_of("quizzes", partial(_quiz, chosen)),
        mistakes={name: mistakes.number(name, 1, MOST_COUNTED) for name in mistakes.table},
        alias=fields.number("alias", 0, ALIASES - 1) if "alias" in fields else None,
        draft=fields.text("draft", ""),
        other_drafts=[as_text(each, "draft") for each in fields.items("other_drafts", default=[])],
        missed={rule: missed.number(rule, 1, OWED_AFTER_A_MISS) for rule in missed.table},
        reviewed_at=_times(fields.within("reviewed_at")),
        kept={
            game: ScorekeeperState.load(game, kept.within(game)) for game in GAMES if game in kept
        },
        house={game: chosen[game] for game in GAMES if game in house},
        matches=[load_match(Fields(each)) for each in fields.items("matches", default=[])],
        sittings=each_of("sittings", lambda table, name: _sitting(table)),
        own_scoring=each_of("own_scoring", lambda table, name: _work(table)),
    )


def _times(fields: Fields) -> dict[str, int]:
    if not all(type(each) is int for each in fields.table.values()):
        raise InputError("file-not-text")
    return fields.table


def _with_places(record: Resumable[Place], fields: Fields, read: Callable[[Fields], Place]) -> None:
    record.place = read(fields.within("place")) if "place" in fields else None
    record.parked = [read(Fields(each)) for each in fields.items("parked", default=[])]


def _lesson(
    chosen: Mapping[str, PidroRules | PreferenssiRules], fields: Fields, name: str
) -> LessonProgress:
    stars = fields.within("stars")
    record = LessonProgress({step: stars.number(step, 1, 3) for step in stars.table})
    _with_places(record, fields, partial(_step_place, chosen, name))
    return record


def _skill(chosen: Mapping[str, PidroRules | PreferenssiRules], fields: Fields, name: str) -> Skill:
    skill = Skill(fields.number("streak", 0, MASTERY), fields.text("weak"), _seen(fields))
    _with_places(skill, fields, partial(_drill_place, chosen, name))
    return skill


def _quiz(
    chosen: Mapping[str, PidroRules | PreferenssiRules], fields: Fields, name: str
) -> QuizRecord:
    first = fields.number("first", 0, MOST_COUNTED) if "first" in fields else None
    record = QuizRecord(fields.number("best", 0, MOST_COUNTED), first, _seen(fields))
    _with_places(record, fields, partial(_quiz_place, chosen, name))
    return record


def _seen(fields: Fields) -> list[int]:
    return with_seeds([], *fields.numbers("seen", 0, 2 * LAST_SEED))


def _game_of(name: str) -> str:
    """Every drill, quiz and lesson is saved under a name that begins with its game."""
    return Fields({"game": name.replace(":", "-").partition("-")[0]}).choice("game", GAMES)


def _house(
    chosen: Mapping[str, PidroRules | PreferenssiRules], name: str, place: Fields
) -> PidroRules | PreferenssiRules:
    """In version 1, work under way followed the rules that the learner had chosen."""
    game = _game_of(name)
    return rules_from(game, place.within("setting")) if "setting" in place else chosen[game]


def _step_place(
    chosen: Mapping[str, PidroRules | PreferenssiRules], name: str, fields: Fields
) -> StepPlace:
    place = StepPlace(
        fields.text("step"),
        tuple(map(str, fields.items("answers")[:MOST_MOVES])),
        fields.number("slips", 0, MOST_COUNTED),
        fields.number("hints", 0, MOST_COUNTED),
        fields.text("typed", ""),
        finished=fields.flag("finished"),
    )
    if "inner" in fields:
        inner = fields.within("inner")
        place.inner = (_drill_place if "work" in inner else _quiz_place)(chosen, name, inner)
    return place


def _drill_place(
    chosen: Mapping[str, PidroRules | PreferenssiRules], name: str, fields: Fields
) -> DrillPlace:
    return DrillPlace(
        _house(chosen, name, fields),
        fields.number("seed", 0, 2 * LAST_SEED),
        fields.choice("level", LEVELS),
        _work(fields.within("work")),
        fields.flag("finished"),
    )


def _quiz_place(
    chosen: Mapping[str, PidroRules | PreferenssiRules], name: str, fields: Fields
) -> QuizPlace:
    known = [rule.id for rule in RULES.values() if rule.game == _game_of(name)]
    rules = [
        Fields({"rule": rule}).choice("rule", known)
        for rule in fields.items("rules")[:MOST_COUNTED]
    ]
    return QuizPlace(
        _house(chosen, name, fields),
        fields.number("seed", 0, 2 * LAST_SEED),
        rules,
        [answer is True for answer in fields.items("right")[: len(rules)]],
        fields.flag("counts"),
    )


def _work(fields: Fields) -> Work:
    answers = fields.within("answers")
    return Work(
        fields.number("page", 0, MOST_COUNTED), {name: answers.text(name) for name in answers.table}
    )


def _sitting(fields: Fields) -> Sitting:
    aids = tuple(aid for aid in AIDS if aid in fields.items("aids"))
    return Sitting(read_moves(fields.text("moves")), aids, fields.flag("hinted"))
