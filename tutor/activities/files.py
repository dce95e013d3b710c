"""Buttons for opening a sheet's file and for downloading one."""

from base64 import b64encode

from tutor.activities.screen import Block, action
from tutor.i18n import Words
from tutor.sheets.export import as_csv, as_xlsx
from tutor.sheets.games import Game, PidroGame
from tutor.sheets.tables import LIMIT

_FORMATS = {"csv": as_csv, "xlsx": as_xlsx}


def upload(say: Words) -> Block:
    return {
        "type": "upload",
        "label": say("open-file"),
        "accept": ".csv,.tsv,.txt,.xlsx",
        "limit": LIMIT,
    }


def exports(say: Words) -> list[Block]:
    return [action(say(f"export-{kind}"), "export", kind) for kind in _FORMATS]


def export(game: Game, kind: str, say: Words) -> Block | None:
    if kind not in _FORMATS:
        return None
    name = "pidro" if isinstance(game, PidroGame) else "preferenssi"
    return {"name": f"{name}.{kind}", "content": b64encode(_FORMATS[kind](game, say)).decode()}
