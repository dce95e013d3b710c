"""What the learner's browser keeps. The format is in docs/formats.md."""

from __future__ import annotations

import json
from dataclasses import dataclass, field

from tutor.activities.exercise import Work
from tutor.activities.house import setting_of
from tutor.activities.kept import Kept
from tutor.activities.saved_matches import KEPT_MATCHES, dump_match, load_match
from tutor.classroom.results import ALIASES
from tutor.fields import Fields, as_number
from tutor.i18n import DEFAULT_LANGUAGE, LANGUAGES
from tutor.lessons.loading import course
from tutor.lessons.model import Lesson
from tutor.messages import InputError
from tutor.pidro import Rules
from tutor.playing.match import Match
from tutor.preferenssi import House
from tutor.records.positions import GAMES, rules_from
from tutor.records.reading import MOST_MOVES
from tutor.rulebook import RULES

VERSION = 1
LONGEST = 1_000_000
MOST_COUNTED = 999
LEVELS = ("worked", "half", "alone")
MASTERY = 3
REMEMBERED_SEEDS = 50
_OWED = 4
LAST_SEED = 10**9


def record_name(lesson: Lesson) -> str:
    """A teacher's own lesson is saved under its game too, so that results can count it."""
    return lesson.id if lesson.id in course() else f"{lesson.game}:{lesson.id}"


@dataclass
class Place:
    """Where the learner is in a lesson. `step` is an id, or empty past the last step."""

    step: str = ""
    answers: tuple[str, ...] = ()
    slips: int = 0
    hints: int = 0


@dataclass
class LessonProgress:
    stars: dict[str, int] = field(default_factory=dict)
    place: Place | None = None

    def done(self, lesson: Lesson) -> int:
        return sum(step.id in self.stars for step in lesson.steps)

    def finished(self, lesson: Lesson) -> bool:
        return self.done(lesson) == len(lesson.steps)

    def rating(self, lesson: Lesson) -> int:
        """The lesson's stars: none until every step is done, then their rounded mean."""
        if not self.finished(lesson):
            return 0
        return int(sum(self.stars[step.id] for step in lesson.steps) / len(lesson.steps) + 0.5)


@dataclass
class DrillPlace:
    seed: int = 1
    level: str = LEVELS[0]
    work: Work = field(default_factory=Work)


@dataclass
class Skill:
    """`weak` names the last slip until it is put right; `seen` are seeds with known answers."""

    streak: int = 0
    weak: str = ""
    seen: list[int] = field(default_factory=list)
    place: DrillPlace | None = None


@dataclass
class QuizPlace:
    """`counts` is false for a seed whose answers the learner has already seen."""

    seed: int
    rules: list[str]
    right: list[bool] = field(default_factory=list)
    counts: bool = True


@dataclass
class QuizRecord:
    best: int = 0
    first: int | None = None
    seen: list[int] = field(default_factory=list)
    place: QuizPlace | None = None


@dataclass
class Progress:
    language: str = DEFAULT_LANGUAGE
    lessons: dict[str, LessonProgress] = field(default_factory=dict)
    skills: dict[str, Skill] = field(default_factory=dict)
    quizzes: dict[str, QuizRecord] = field(default_factory=dict)
    mistakes: dict[str, int] = field(default_factory=dict)
    alias: int | None = None
    draft: str = ""
    missed: dict[str, int] = field(default_factory=dict)
    kept: dict[str, Kept] = field(default_factory=dict)
    house: dict[str, Rules | House] = field(default_factory=dict)
    matches: list[Match] = field(default_factory=list)

    def of(self, lesson: Lesson) -> LessonProgress:
        return self.lessons.get(record_name(lesson)) or LessonProgress()

    def rules_of(self, game: str) -> Rules | House:
        return self.house.get(game) or rules_from(game, Fields({}))

    def choose(self, game: str, rules: Rules | House) -> None:
        """Work under way was set under the old rules, so it would be marked against other keys."""
        if rules != self.rules_of(game):
            self.house[game] = rules
            for name, skill in self.skills.items():
                if skill.place and name.startswith(game):
                    skill.place.work = Work()

    def note(self, rule: str, slip: str = "") -> None:
        """Counts a mistake, for the teacher's report."""
        name = f"{rule} {slip}".strip()
        self.mistakes[name] = min(MOST_COUNTED, self.mistakes.get(name, 0) + 1)

    def miss(self, rule: str) -> None:
        self.missed[rule] = _OWED

    def hit(self, rule: str, *, guessable: bool) -> None:
        """A missed rule is cleared by two right answers in a row, or four that could be guesses."""
        owed = self.missed.pop(rule, 0) - (1 if guessable else 2)
        if owed > 0:
            self.missed[rule] = owed

    def dump(self) -> str:
        kept = {game: each.dump() for game, each in self.kept.items()}
        house = {game: setting_of(rules) for game, rules in self.house.items()}
        table = {"version": VERSION, **vars(self), "kept": kept, "house": house}
        table["matches"] = list(map(dump_match, self.matches))
        return json.dumps(table, separators=(",", ":"), default=vars)

    def load(self, text: str) -> None:
        """Take on saved progress, which is untrusted. On `InputError` nothing has changed."""
        if len(text) > LONGEST:
            raise InputError("file-too-large", limit=1)
        try:
            table = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError("file-not-text") from error
        fields = Fields(table)
        fields.get("version")
        fields.version(VERSION)
        lessons, skills, kept, house = map(fields.within, ("lessons", "skills", "kept", "house"))
        quizzes, missed, mistakes = map(fields.within, ("quizzes", "missed", "mistakes"))
        matches = fields.items("matches") if "matches" in fields else []
        loaded = Progress(
            language=fields.choice("language", LANGUAGES),
            lessons={name: _lesson(lessons.within(name)) for name in lessons.table},
            skills={name: _skill(skills.within(name)) for name in skills.table},
            quizzes={name: _quiz(quizzes.within(name)) for name in quizzes.table},
            mistakes={name: mistakes.number(name, 1, MOST_COUNTED) for name in mistakes.table},
            draft=fields.text("draft", ""),
            alias=fields.number("alias", 0, ALIASES - 1) if "alias" in fields else None,
            missed={rule: missed.number(rule, 1, _OWED) for rule in missed.table},
            kept={game: Kept.load(game, kept.within(game)) for game in GAMES if game in kept},
            house={game: rules_from(game, house.within(game)) for game in GAMES if game in house},
            matches=[load_match(Fields(each)) for each in matches[-KEPT_MATCHES:]],
        )
        vars(self).update(vars(loaded))


def _lesson(fields: Fields) -> LessonProgress:
    stars = {
        step: as_number(count, "stars", 1, 3)
        for step, count in fields.within("stars").table.items()
    }
    if "place" not in fields:
        return LessonProgress(stars)
    place = fields.within("place")
    answers = tuple(map(str, place.items("answers")[:MOST_MOVES]))
    slips, hints = (place.number(name, 0, MOST_COUNTED) for name in ("slips", "hints"))
    return LessonProgress(stars, Place(place.text("step"), answers, slips, hints))


def _skill(fields: Fields) -> Skill:
    seen = list(fields.numbers("seen", 0, 2 * LAST_SEED)[-REMEMBERED_SEEDS:])
    skill = Skill(fields.number("streak", 0, MASTERY), fields.text("weak"), seen)
    if "place" in fields:
        place, work = fields.within("place"), fields.within("place").within("work")
        answers = {name: work.within("answers").text(name) for name in work.within("answers").table}
        seed, level = place.number("seed", 0, 2 * LAST_SEED), place.choice("level", LEVELS)
        skill.place = DrillPlace(seed, level, Work(work.number("page", 0, MOST_COUNTED), answers))
    return skill


def _quiz(fields: Fields) -> QuizRecord:
    seen = list(fields.numbers("seen", 0, 2 * LAST_SEED)[-REMEMBERED_SEEDS:])
    first = fields.number("first", 0, MOST_COUNTED) if "first" in fields else None
    record = QuizRecord(fields.number("best", 0, MOST_COUNTED), first, seen)
    if "place" in fields:
        place = fields.within("place")
        rules = [
            Fields({"rule": rule}).choice("rule", RULES)
            for rule in place.items("rules")[:MOST_COUNTED]
        ]
        right = [answer is True for answer in place.items("right")[: len(rules)]]
        record.place = QuizPlace(
            place.number("seed", 0, 2 * LAST_SEED), rules, right, place.flag("counts")
        )
    return record
