"""Saved progress as JSON. The format is in docs/formats.md, and its fields are the model's."""

import json
from dataclasses import replace
from functools import cache
from typing import get_args

from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override

from tutor.core.fields import Fields, as_number, as_text
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.formats import saved
from tutor.formats.files import MEGABYTE
from tutor.formats.records.reading import read_moves
from tutor.games import GAMES, game_in
from tutor.games.game import Game
from tutor.games.scorebook import Scorebook
from tutor.play.match import MOST_DEALS, Match
from tutor.progress.homework import Tally
from tutor.progress.migrations import VERSION, game_of, up_to_date
from tutor.progress.model import LessonProgress, Progress, QuizRecord, Sitting, Skill
from tutor.progress.places import DrillPlace, QuizPlace, StepPlace
from tutor.progress.scorekeeper import ScorekeeperState, read_scorebook, scorebook_fields

# In characters. More is read than is ever written, so that what was saved always opens.
LONGEST_SAVED = 2 * MEGABYTE
LONGEST_READ = 3 * MEGABYTE

_IF_ANY, _SETTING = override(omit_if_default=True), override(rename="setting")
# Where the format differs from the dataclasses. A class comes after those that it holds.
_OVERRIDES: dict[type, saved.Overrides] = {
    Sitting: {
        "moves": override(
            struct_hook=lambda moves, _: read_moves(as_text(moves, "moves")), unstruct_hook=" ".join
        )
    },
    DrillPlace: {"house": _SETTING, "finished": _IF_ANY},
    QuizPlace: {"house": _SETTING, "written": _IF_ANY},
    StepPlace: {"typed": _IF_ANY, "inner": _IF_ANY, "finished": _IF_ANY},
    LessonProgress: {"parked": _IF_ANY, "earlier_rating": _IF_ANY},
    ScorekeeperState: {"inserting": _IF_ANY},
    Tally: {"points": _IF_ANY, "run": _IF_ANY, "passed": _IF_ANY},
    Skill: {"parked": _IF_ANY},
    QuizRecord: {"parked": _IF_ANY, "passed": _IF_ANY},
}
# Their keys name the game whose house rules they hold.
_BY_GAME = (LessonProgress, Skill, QuizRecord, ScorekeeperState, HouseRules)


def dump(progress: Progress) -> str:
    table = {"version": VERSION, **_writer().unstructure(progress)}
    return json.dumps(table, separators=(",", ":"), ensure_ascii=False)


def load(text: str) -> Progress:
    """Saved progress is untrusted. Raises `InputError` unless all of it can be read."""
    if len(text) > LONGEST_READ:
        raise InputError("file-too-large", limit=LONGEST_READ // MEGABYTE)
    try:
        table = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError("file-not-text") from error
    return saved.read(_reader(), up_to_date(Fields(table)).table, Progress)


@cache
def _writer() -> Converter:
    writer = Converter()
    writer.register_unstructure_hook(HouseRules, lambda rules: rules.setting())
    writer.register_unstructure_hook(Scorebook, scorebook_fields)
    for kind, overrides in _OVERRIDES.items():
        writer.register_unstructure_hook(kind, make_dict_unstructure_fn(kind, writer, **overrides))
    without_rules = make_dict_unstructure_fn(Match, writer, rules=override(omit=True))
    writer.register_unstructure_hook(
        Match, lambda match: without_rules(match) | match.rules.setting()
    )
    writer.register_unstructure_hook(
        Progress, make_dict_unstructure_fn(Progress, writer, own_mistakes=_IF_ANY, homework=_IF_ANY)
    )
    return writer


@cache
def _reader() -> Converter:
    reader = saved.strict_converter()
    reader.register_structure_hook_func(
        lambda kind: saved.is_a(kind, dict) and get_args(kind)[1] in _BY_GAME, _read_by_game
    )
    reader.register_structure_hook(Sitting, _game_reader("").get_structure_hook(Sitting))
    reader.register_structure_hook(Match, _read_match)
    return reader


def _read_by_game(table: object, kind: object) -> dict[str, object]:
    _, item = get_args(kind)
    return {
        name: _game_reader(game_of(name) if game_of(name) in GAMES else "").structure(each, item)
        for name, each in Fields(table).table.items()
    }


def _read_match(table: object, kind: object) -> Match:
    """Its house rules' fields stand among its own, as in a record."""
    fields = Fields(table)
    game = game_in(fields)
    match = _game_reader(game.name).structure(
        fields.table | {"game": game.name, "rules": fields.table}, Match
    )
    as_number(match.seat, "seat", 0, game.seats - 1)
    return replace(match, deals=match.deals[:MOST_DEALS] or ("",))


@cache
def _game_reader(name: str) -> Converter:
    """House rules and scorebooks do not name their game, so each game has a reader."""

    def game() -> Game:
        return game_in(Fields({"game": name}))

    reader = saved.strict_converter()
    reader.register_structure_hook(HouseRules, lambda table, _: game().read_rules(Fields(table)))
    reader.register_structure_hook(
        Scorebook, lambda table, _: read_scorebook(game(), Fields(table))
    )
    reader.register_structure_hook(
        DrillPlace | QuizPlace | None,
        lambda table, _: reader.structure(
            table, DrillPlace if "work" in Fields(table) else QuizPlace
        ),
    )
    for kind, overrides in _OVERRIDES.items():
        reader.register_structure_hook(kind, saved.dataclass_reader(kind, reader, overrides))
    return reader
