"""The lesson in the editor: the tables of its TOML file, changed in place."""

from __future__ import annotations

import re
from typing import Any

import tomli_w

from tutor.fields import Fields
from tutor.i18n import LANGUAGES
from tutor.lessons.loading import MOST_STEPS, VERSION, read_tables
from tutor.messages import InputError
from tutor.records.positions import GAMES
from tutor.sheets.vocabulary import plain

Table = dict[str, Any]


class Draft:
    def __init__(self, text: str) -> None:
        """Faulty steps are fine here: the editor is where they get mended."""
        fields = Fields(read_tables(text))
        fields.version(VERSION)
        self.game = fields.choice("game", GAMES)
        self.steps: list[Table] = [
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
            parts.append(
                "[[steps]]\n"
                + re.sub(r"^(\[+)(?=\w[\w.]*\]+$)", r"\1steps.", tomli_w.dumps(step), flags=re.M)
            )
        return "\n".join(parts)

    def read(self, table: Table, name: str) -> str:
        value = table.get(name, "")
        return str(value.get(self.language, "") if isinstance(value, dict) else value)

    def write(self, table: Table, name: str, text: str) -> None:
        """In a file with several languages, the others stay as they are."""
        text = text.strip().encode(errors="replace").decode()
        if isinstance(table.get(name), dict):
            table[name][self.language] = text
        elif text:
            table[name] = text
        else:
            table.pop(name, None)

    def retitle(self, title: str) -> None:
        """An id that the editor made follows the title; one chosen by hand stays."""
        self.write(self.heading, "title", title)
        if str(self.heading.get("id", "own")).partition("-")[0] == "own":
            self.heading["id"] = "-".join(["own", *re.findall("[a-z0-9]+", plain(title))])[:40]

    def add(self, step: Table) -> None:
        if len(self.steps) >= MOST_STEPS:
            raise InputError("step-count", limit=MOST_STEPS)
        self.steps.append(step)

    def move(self, index: int, by: int) -> None:
        if 0 <= index + by < len(self.steps):
            self.steps.insert(index + by, self.steps.pop(index))
