"""From TOML to a lesson. The format is in docs/lessons.md."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from tutor.cards import PACK, SUITS
from tutor.fields import Fields
from tutor.i18n import LANGUAGES
from tutor.lessons import asks, picks
from tutor.lessons.goals import Goal
from tutor.lessons.model import Ask, Lesson, Moves, Option, Options, Order, Pick, Step, Task, Trap
from tutor.lessons.situations import read_situation
from tutor.messages import InputError, Message, Written, excerpt
from tutor.pidro.rules import trumps
from tutor.preferenssi import LADDER
from tutor.records.positions import GAMES, rules_from
from tutor.records.reading import read_moves
from tutor.rulebook import RULES

VERSION = 1
MOST_STEPS = 200
MOST_OPTIONS = 8
SHOWN = ("points", "answer", "hands")
_STEP = (
    *("id", "text", "rules", "position", "outcome", "sheet", "goal", "replies", "pick", "ask"),
    *("options", "order", "trump"),
    *("seat", "against", "solution", "hint", "look", "done", "traps", "show"),
)


@dataclass(frozen=True)
class Problem:
    """A fault in a lesson. Steps count from 1; 0 is the lesson's own heading."""

    step: int
    message: Message

    @property
    def located(self) -> Message:
        return (
            Message("in-step", step=self.step, problem=self.message) if self.step else self.message
        )


class BrokenLesson(ValueError):
    """`lesson` holds the heading; its steps are those that could be read, by number."""

    def __init__(self, lesson: Lesson, numbers: list[int], problems: list[Problem]) -> None:
        super().__init__(problems)
        self.lesson = lesson
        self.numbers = numbers
        self.problems = problems


@contextmanager
def noting(problems: list[Problem], step: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        problems.append(Problem(step, error.message))


def read_lesson(text: str) -> Lesson:
    """Raises `InputError` if this is no lesson at all, and `BrokenLesson` for faulty steps."""
    try:
        fields = Fields(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        problem = InputError("bad-toml", detail=str(error))
        raise problem.at(int(line[1]) if line else text.count("\n") + 1) from error
    except (RecursionError, ValueError) as error:
        raise InputError("too-deep") from error
    fields.version(VERSION)
    fields.only("version", "id", "game", "title", "core", "rules", "house", "steps")
    game, title, tables = (
        fields.choice("game", GAMES),
        _written(fields, "title"),
        fields.items("steps"),
    )
    if not 1 <= len(tables) <= MOST_STEPS:
        raise InputError("step-count", limit=MOST_STEPS)
    setting = {
        "game": game,
        "rules": fields.text("rules", "school"),
        "house": fields.get("house", {}),
    }
    steps: dict[int, Step] = {}
    problems: list[Problem] = []
    for number, table in enumerate(tables, 1):
        with noting(problems, number):
            step = _step(Fields(table, "steps"), number, setting, tuple(title))
            if any(step.id == earlier.id for earlier in steps.values()):
                raise InputError("id-twice", value=step.id)
            steps[number] = step
    lesson = Lesson(
        _id(fields),
        game,
        title,
        tuple(steps.values()),
        rules_from(game, Fields(setting)),
        fields.flag("core"),
    )
    if problems:
        raise BrokenLesson(lesson, list(steps), problems)
    return lesson


def _id(fields: Fields, default: str | None = None) -> str:
    text = fields.text("id", default)
    if not re.fullmatch(r"[a-z0-9-]{1,40}", text):
        raise InputError("bad-id", value=excerpt(text))
    return text


def _written(fields: Fields, name: str, languages: tuple[str, ...] = ()) -> Written:
    texts = Fields(fields.get(name), name)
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
    ladder: Sequence[str] = LADDER
    if game == "pidro":
        ladder = trumps(PACK, fields.choice("trump", SUITS))[::-1]
    ordered = tuple(str(item) for item in ladder if item in items)
    if not 1 < len(ordered) == len(items) <= MOST_OPTIONS:
        raise InputError("bad-order", limit=MOST_OPTIONS)
    return Order(ordered, of_cards=game == "pidro")


def _task(fields: Fields, game: str, languages: tuple[str, ...]) -> Task | None:
    if sum(name in fields for name in ("goal", "pick", "ask", "options", "order")) > 1:
        raise InputError("one-task")
    if "options" in fields:
        return _options(fields, languages)
    if "order" in fields:
        return _order(fields, game)
    if "goal" in fields:
        return Moves(Goal.read(fields.text("goal")), read_moves(fields.text("replies", "")))
    if "pick" in fields:
        return Pick(fields.choice("pick", picks.PICKS))
    if "ask" in fields:
        last = 1 if game == "pidro" else 2
        against = fields.number("against", 0, last) if "against" in fields else None
        return Ask(fields.choice("ask", asks.QUESTIONS), fields.number("seat", 0, last, 0), against)
    return None


def _step(fields: Fields, number: int, setting: dict[str, Any], languages: tuple[str, ...]) -> Step:
    fields.only(*_STEP)
    game = setting["game"]
    task = _task(fields, game, languages)

    def optional(table: Fields, name: str) -> Written | None:
        return _written(table, name, languages) if name in table else None

    def answer(text: str) -> tuple[str, ...]:
        return (text.strip(),) if isinstance(task, Ask) else read_moves(text)

    def trap(table: Fields) -> Trap:
        table.only("answer", "text", "rule")
        rule = _rule(game, table.get("rule")) if "rule" in table else None
        return Trap(answer(table.text("answer")), optional(table, "text"), rule)

    about_trick = task == Pick("winner") or (isinstance(task, Ask) and task.question == "points")
    return Step(
        id=_id(fields, str(number)),
        text=_written(fields, "text", languages),
        situation=read_situation(fields, setting, keep_trick=about_trick),
        task=task,
        rules=tuple(_rule(game, rule) for rule in fields.items("rules", default=[])),
        solution=answer(fields.text("solution")) if "solution" in fields else (),
        hint=optional(fields, "hint"),
        look=fields.cards("look", ""),
        done=optional(fields, "done"),
        traps=tuple(trap(Fields(table, "traps")) for table in fields.items("traps", default=[])),
        show=tuple(
            Fields({"show": item}).choice("show", SHOWN)
            for item in fields.items("show", default=[])
        ),
    )


@cache
def course() -> dict[str, Lesson]:
    """The built-in lessons by id, in course order."""
    folders = (files("tutor") / "content" / game for game in GAMES)
    paths = (
        path for folder in folders for path in sorted(folder.iterdir(), key=lambda each: each.name)
    )
    return {
        lesson.id: lesson for lesson in (read_lesson(path.read_text("utf-8")) for path in paths)
    }


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson of the same game in the course."""
    ids = [each.id for each in course().values() if each.game == lesson.game]
    later = ids[ids.index(lesson.id) + 1 :] if lesson.id in ids else []
    return course()[later[0]] if later else None
