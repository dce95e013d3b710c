"""The lesson in the editor: the tables of its TOML file, changed in place."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

import tomli_w

from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules, with_house_rules
from tutor.core.messages import InputError
from tutor.formats.sheets.vocabulary import plain
from tutor.games import GAMES
from tutor.i18n import LANGUAGES
from tutor.learning.lessons.loading import MOST_STEPS, VERSION
from tutor.learning.lessons.tables import read_tables

TomlTable = dict[str, Any]


class Draft:
    """A lesson being edited, as its TOML tables."""

    def __init__(self, text: str) -> None:
        """Faulty steps are fine here: the editor is where they get mended."""
        fields = Fields(read_tables(text))
        fields.version(VERSION)
        self.game = fields.choice("game", GAMES)
        self.steps: list[TomlTable] = [
            Fields(step, "steps").table for step in fields.items("steps", default=[])
        ]
        if len(self.steps) > MOST_STEPS:
            raise InputError("step-count", limit=MOST_STEPS)
        self.heading = {name: value for name, value in fields.table.items() if name != "steps"}
        title = self.heading.get("title")
        self.language = fields.choice(
            "language",
            LANGUAGES,
            next(
                (each for each in LANGUAGES if isinstance(title, dict) and each in title),
                LANGUAGES[0],
            ),
        )

    @classmethod
    def blank(cls, game: str, language: str, title: str) -> Draft:
        heading = {"version": VERSION, "id": "own", "game": game, "language": language}
        draft = cls(tomli_w.dumps(heading))
        draft.retitle(title)
        return draft

    def text(self) -> str:
        parts = [tomli_w.dumps(self.heading)]
        # tomli-w would put short steps on one line, which is hard to edit by hand.
        for step in self.steps:
            parts.append("[[steps]]\n" + tomli_w.dumps({"steps": step}).removeprefix("[steps]\n"))
        return "\n".join(parts)

    def read(self, table: TomlTable, name: str) -> str:
        value = table.get(name, "")
        return str(value.get(self.language, "") if isinstance(value, dict) else value)

    def write(self, table: TomlTable, name: str, text: str) -> bool:
        """Whether the text is new. In a file with several languages, the others stay."""
        text = text.strip().encode(errors="replace").decode()
        if text.splitlines() == self.read(table, name).strip().splitlines():
            return False
        if isinstance(table.get(name), dict):
            table[name][self.language] = text
        elif text:
            table[name] = text
        else:
            table.pop(name, None)
        return True

    def retitle(self, title: str) -> bool:
        """An id that the editor made follows the title; one chosen by hand stays."""
        # The title's box has one line, and drops the line breaks of a title from a file.
        if title == re.sub("[\r\n]", "", self.read(self.heading, "title")):
            return False
        changed = self.write(self.heading, "title", title)
        if changed and str(self.heading.get("id", "own")).partition("-")[0] == "own":
            self.heading["id"] = "-".join(["own", *re.findall("[a-z0-9]+", plain(title))])[:40]
        return changed

    def rules(self) -> HouseRules:
        """As many of the heading's rules as can be read."""
        rules = GAMES[self.game].read_rules(Fields({}))
        with suppress(InputError):
            rules = GAMES[self.game].read_rules(Fields({"rules": self.heading.get("rules")}))
        house = self.heading.get("house")
        for name, value in house.items() if isinstance(house, dict) else ():
            with suppress(InputError):
                rules = with_house_rules(rules, {name: value})
        return rules

    def has_faulty_rules(self) -> bool:
        try:
            GAMES[self.game].read_rules(Fields(self.heading))
        except InputError:
            return True
        return False

    def differs_only_in(self, index: int, other: Draft) -> bool:
        """Whether the two have the same steps, apart from this one."""
        if len(self.steps) != len(other.steps):
            return False
        pairs = enumerate(zip(self.steps, other.steps, strict=True))
        return all(place == index or own == theirs for place, (own, theirs) in pairs)

    def add(self, step: TomlTable) -> None:
        if len(self.steps) >= MOST_STEPS:
            raise InputError("step-count", limit=MOST_STEPS)
        self.steps.append(step)

    def move(self, index: int, by: int) -> None:
        if 0 <= index + by < len(self.steps):
            self.steps.insert(index + by, self.steps.pop(index))
