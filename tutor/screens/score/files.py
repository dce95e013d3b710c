"""Buttons for opening a sheet's file and for downloading one."""

from base64 import b64encode

from tutor.formats.sheets.export import as_csv, as_xlsx
from tutor.formats.sheets.games import PidroScorebook, Scorebook
from tutor.formats.sheets.tables import LIMIT
from tutor.i18n import Translator
from tutor.ui.screen import Block, action

_FORMATS = {"csv": as_csv, "xlsx": as_xlsx}


def upload(say: Translator) -> Block:
    return {
        "type": "upload",
        "label": say("open-file"),
        "accept": ".csv,.tsv,.txt,.xlsx",
        "limit": LIMIT,
    }


def exports(say: Translator) -> list[Block]:
    return [action(say(f"export-{kind}"), "export", kind) for kind in _FORMATS]


def export(game: Scorebook, kind: str, say: Translator) -> Block | None:
    if kind not in _FORMATS:
        return None
    name = "pidro" if isinstance(game, PidroScorebook) else "preferenssi"
    return {"name": f"{name}.{kind}", "content": b64encode(_FORMATS[kind](game, say)).decode()}
