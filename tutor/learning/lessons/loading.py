"""From TOML to a lesson. The format is in docs/lessons.md."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from tutor.core.cards import Card
from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError, Message, Written, excerpt
from tutor.formats.records.reading import read_moves
from tutor.games import GAMES, RULES
from tutor.games.preferenssi import Sheet
from tutor.games.preferenssi.settlement import cells
from tutor.i18n import LANGUAGES
from tutor.learning.lessons import asks, picks
from tutor.learning.lessons.fingerprints import fingerprints
from tutor.learning.lessons.goals import Goal
from tutor.learning.lessons.model import (
    Ask,
    Embedded,
    Lesson,
    Moment,
    Moves,
    Option,
    Options,
    Order,
    Pick,
    Situation,
    Step,
    Task,
    Trap,
    Watch,
)
from tutor.learning.lessons.situations import read_situation
from tutor.learning.lessons.tables import read_tables

VERSION = 1
MOST_STEPS = 200
MOST_OPTIONS = 8
MOST_TRAPS = 30
# Steps whose reading and proof are remembered: the course, and a few lessons being written.
REMEMBERED_STEPS = 1000
_LONGEST_REMEMBERED = 10_000
MOST_MOMENTS = 40
MOST_PARTS = 9
SHOWN = ("points", "answer", "hands", "no-score")
_TASKS = ("goal", "pick", "ask", "options", "order", "watch")
_STEP = (
    *("id", "text", "rules", "position", "outcome", "sheet", "goal", "replies", "pick", "ask"),
    *("options", "order", "trump", "watch", "reminder", "introduces", "phase", "calls", "boxes"),
    *("seat", "against", "solution", "hint", "look", "done", "traps", "show"),
)


@dataclass(frozen=True)
class Problem:
    """A fault in a lesson. Steps count from 1; 0 is the lesson's own heading."""

    step: int
    message: Message
    field: str = ""

    @property
    def located(self) -> Message:
        if not self.step:
            return self.message
        key = "in-field" if self.field and "field" not in self.message.facts else "in-step"
        return Message(key, step=self.step, field=self.field, problem=self.message)


class BrokenLesson(ValueError):
    """A lesson that cannot be read.

    `lesson` holds the heading; its steps are those that could be read, by number.
    """

    def __init__(self, lesson: Lesson, numbers: list[int], problems: list[Problem]) -> None:
        super().__init__(problems)
        self.lesson = lesson
        self.numbers = numbers
        self.problems = problems


@contextmanager
def noting(problems: list[Problem], step: int, field: str = "") -> Iterator[None]:
    try:
        yield
    except InputError as error:
        problems.append(Problem(step, error.message, field))


def read_lesson(text: str) -> Lesson:
    """Raises `InputError` if this is no lesson at all, and `BrokenLesson` for faulty steps."""
    fields = Fields(read_tables(text))
    fields.version(VERSION)
    fields.only(
        "version", "id", "game", "language", "title", "core", "part", "rules", "house", "steps"
    )
    game, tables = fields.choice("game", GAMES), fields.items("steps", default=[])
    plain_title = isinstance(fields.get("title"), str)
    title = _written(
        fields, "title", (fields.choice("language", LANGUAGES, LANGUAGES[0]),) * plain_title
    )
    if not 1 <= len(tables) <= MOST_STEPS:
        raise InputError("step-count", limit=MOST_STEPS)
    house, part = GAMES[game].read_rules(fields), fields.number("part", 0, MOST_PARTS, 0)
    lesson = Lesson(_id(fields), game, title, (), house, fields.flag("core"), part)
    steps: dict[int, Step] = {}
    problems: list[Problem] = []
    for number, table in enumerate(tables, 1):
        with noting(problems, number):
            step = _numbered(Fields(table, "steps"), number, lesson, problems)
            if step and any(step.id == earlier.id for earlier in steps.values()):
                raise InputError("id-twice", value=step.id)
            steps |= {number: step} if step else {}
    lesson = replace(lesson, steps=tuple(steps.values()))
    if problems:
        raise BrokenLesson(lesson, list(steps), problems)
    return replace(lesson, fingerprints=fingerprints(Fields(table).table for table in tables))


def _id(fields: Fields) -> str:
    text = fields.text("id")
    if not re.fullmatch(r"[a-z0-9-]{1,40}", text):
        raise InputError("bad-id", value=excerpt(text))
    return text


def _written(fields: Fields, name: str, languages: tuple[str, ...] = ()) -> Written:
    given = fields.get(name)
    texts = Fields({languages[0]: given} if isinstance(given, str) and languages else given, name)
    texts.only(*LANGUAGES)
    written = {lang: text for lang in LANGUAGES if (text := texts.text(lang, "").strip())}
    for language in languages or tuple(written) or LANGUAGES:
        if language not in written:
            raise InputError("field-missing", field=f"{name}.{language}")
    return written


def _rule(game: str, number: object) -> str:
    if (rule := f"{game}-{number}".lower()) not in RULES:
        raise InputError("bad-rule", value=excerpt(number))
    return rule


def _options(fields: Fields, languages: tuple[str, ...]) -> Options:
    options = []
    for table in (Fields(each, "options") for each in fields.items("options")):
        table.only("text", "right", "why")
        why = _written(table, "why", languages) if "why" in table else None
        options.append(Option(_written(table, "text", languages), table.flag("right"), why))
    right = sum(option.right for option in options)
    if not 0 < right < len(options) <= MOST_OPTIONS:
        raise InputError("bad-options", limit=MOST_OPTIONS)
    return Options(tuple(options), many=right > 1)


def _order(fields: Fields, game: str) -> Order:
    """The engine puts them in order: Preferenssi's bids, or Pidro's trumps."""
    items = read_moves(fields.text("order"))
    game_ranking = GAMES[game].ranking(fields)
    ordered = tuple(str(item) for item in game_ranking if item in items)
    if not 1 < len(ordered) == len(items) <= MOST_OPTIONS:
        raise InputError("bad-order", limit=MOST_OPTIONS)
    return Order(ordered, of_cards=isinstance(game_ranking[0], Card))


def _watch(fields: Fields, languages: tuple[str, ...]) -> Watch:
    moments = []
    for table in (Fields(each, "watch") for each in fields.items("watch")):
        table.only("moves", "text", "look")
        moves, text = read_moves(table.text("moves", "")), _written(table, "text", languages)
        moments.append(Moment(moves, text, table.cards("look", "")))
    if not 1 <= len(moments) <= MOST_MOMENTS:
        raise InputError("moment-count", limit=MOST_MOMENTS)
    return Watch(tuple(moments))


def _choices(fields: Fields, name: str, known: Collection[str]) -> tuple[str, ...]:
    return tuple(
        Fields({name: each}).choice(name, known) for each in fields.items(name, default=[])
    )


def _task(fields: Fields, game: str, languages: tuple[str, ...]) -> Task | None:
    if sum(name in fields for name in _TASKS) > 1:
        raise InputError("one-task")
    if "watch" in fields:
        return _watch(fields, languages)
    if "options" in fields:
        return _options(fields, languages)
    if "order" in fields:
        return _order(fields, game)
    if "goal" in fields:
        return Moves(Goal.read(fields.text("goal")), read_moves(fields.text("replies", "")))
    if "pick" in fields:
        return Pick(fields.choice("pick", picks.PICKS))
    if "ask" in fields:
        last = GAMES[game].scorers - 1
        against = fields.number("against", 0, last) if "against" in fields else None
        return Ask(fields.choice("ask", asks.QUESTIONS), fields.number("seat", 0, last, 0), against)
    return None


def built_in_step(name: str) -> Step | None:
    """`name` is a lesson's id, a slash, and a step's id."""
    lesson, _, step = name.strip().lower().partition("/")
    steps = course()[lesson].steps if lesson in course() else ()
    return next((each for each in steps if each.id == step), None)


def _borrowed(fields: Fields, number: int, lesson: Lesson) -> Step:
    if "use" in fields:
        fields.only("use")
        step = built_in_step(name := fields.text("use"))
        if step is None or not name.strip().lower().startswith(lesson.game):
            raise InputError("not-built-in", value=excerpt(name))
        return replace(step, id=str(number), introduces=())
    kind = "drill" if "drill" in fields else "quiz"
    fields.only(kind, "seed")
    seed = fields.number("seed", 0, 999_999_999) if "seed" in fields else None
    task = Embedded(kind, fields.text(kind).strip().lower(), seed)
    return Step(str(number), lesson.title, Situation(house=lesson.house), task)


@dataclass(frozen=True)
class _Source:
    """All that reading a step depends on. `written` stands for `fields`, which has no hash."""

    written: str
    game: str
    languages: tuple[str, ...]
    house: HouseRules
    fields: Fields = field(compare=False)

    @property
    def setting(self) -> dict[str, object]:
        return {"game": self.game, **self.house.setting()}


def _numbered(fields: Fields, number: int, lesson: Lesson, problems: list[Problem]) -> Step | None:
    """None if the step has faults."""
    if any(name in fields for name in ("use", "drill", "quiz")):
        return _borrowed(fields, number, lesson)
    source = _Source(repr(fields.table), lesson.game, lesson.languages, lesson.house, fields)
    read = _remembered_step if len(source.written) <= _LONGEST_REMEMBERED else _step
    step, faults = read(source)
    problems += [replace(fault, step=number) for fault in faults]
    return None if faults else replace(step, id=step.id or str(number))


@lru_cache(maxsize=REMEMBERED_STEPS)
def _remembered_step(source: _Source) -> tuple[Step, list[Problem]]:
    return _step(source)


def _step(source: _Source) -> tuple[Step, list[Problem]]:
    """Each field is read on its own, so that all its faults are noted."""
    fields, game, languages = source.fields, source.game, source.languages
    problems: list[Problem] = []

    def read(name: str, reader: Callable[[], Any]) -> Any:
        with noting(problems, 0, name):
            return reader()
        return None

    def optional(table: Fields, name: str) -> Written | None:
        return _written(table, name, languages) if name in table else None

    def answer(text: str) -> tuple[str, ...]:
        return (text.strip(),) if "ask" in fields else read_moves(text)

    def traps() -> Iterator[Trap]:
        tables = fields.items("traps", default=[])
        if len(tables) > MOST_TRAPS:
            raise InputError("too-many-traps", limit=MOST_TRAPS)
        for table in (Fields(each, "traps") for each in tables):
            table.only("answer", "text", "rule")
            rule = _rule(game, table.get("rule")) if "rule" in table else None
            yield Trap(answer(table.text("answer")), optional(table, "text"), rule)

    def named(*names: str) -> str:
        return next((name for name in names if name in fields), "")

    read("", lambda: fields.only(*_STEP))
    task = read(named(*_TASKS), lambda: _task(fields, game, languages))
    about_trick = task == Pick("winner") or (isinstance(task, Ask) and task.question == "points")
    step = Step(
        id=read("id", lambda: _id(fields) if "id" in fields else ""),
        text=read("text", lambda: _written(fields, "text", languages)),
        situation=read(
            named("position", "outcome", "sheet"),
            lambda: read_situation(fields, source.setting, keep_trick=about_trick),
        ),
        task=task,
        rules=read(
            "rules", lambda: tuple(_rule(game, each) for each in fields.items("rules", default=[]))
        ),
        solution=read(
            "solution", lambda: answer(fields.text("solution")) if "solution" in fields else ()
        ),
        hint=read("hint", lambda: optional(fields, "hint")),
        look=read("look", lambda: fields.cards("look", "")),
        done=read("done", lambda: optional(fields, "done")),
        traps=read("traps", lambda: tuple(traps())),
        show=read("show", lambda: _choices(fields, "show", SHOWN)),
        reminder=read("reminder", lambda: optional(fields, "reminder")),
        introduces=read(
            "introduces", lambda: _choices(fields, "introduces", GAMES[game].rule_book.glossary)
        ),
        phase=read(
            "phase", lambda: fields.choice("phase", GAMES[game].phases) if "phase" in fields else ""
        ),
        calls=read("calls", lambda: read_moves(fields.text("calls", ""))),
        boxes=read("boxes", lambda: _choices(fields, "boxes", cells(Sheet.blank()))),
    )
    return step, problems


@cache
def course() -> dict[str, Lesson]:
    """The built-in lessons by id, in course order."""
    folders = (files("tutor.learning") / "content" / game for game in GAMES)
    paths = (
        path for folder in folders for path in sorted(folder.iterdir(), key=lambda each: each.name)
    )
    return {
        lesson.id: lesson for lesson in (read_lesson(path.read_text("utf-8")) for path in paths)
    }


@cache
def club_lessons(game: str) -> tuple[Lesson, ...]:
    """Those that begin with a club's rule. The course does not lead to them."""
    own = (lesson for lesson in course().values() if lesson.game == game)
    return tuple(each for each in own if any(RULES[rule].for_clubs for rule in each.steps[0].rules))


def lessons_of(game: str) -> list[Lesson]:
    apart = [lesson.id for lesson in club_lessons(game)]
    return [each for each in course().values() if each.game == game and each.id not in apart]


def core_path(game: str) -> list[Lesson]:
    return [lesson for lesson in lessons_of(game) if lesson.core]


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson of the same game in the course."""
    ids = [each.id for each in lessons_of(lesson.game)]
    later = ids[ids.index(lesson.id) + 1 :] if lesson.id in ids else []
    return course()[later[0]] if later else None


@cache
def first_lessons() -> dict[str, str]:
    """For each rule, the first lesson that has a task mainly about it, or else that tests it."""
    found: dict[str, str] = {}
    tasks = [(each.id, step) for each in course().values() for step in each.steps if step.is_marked]
    for mainly in slice(1), slice(None):
        for lesson, step in tasks:
            for rule in step.rules[mainly]:
                found.setdefault(rule, lesson)
    return found
