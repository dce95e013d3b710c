"""Buttons for opening a sheet's file and for downloading one."""

from tutor.formats.sheets.export import as_csv, as_xlsx
from tutor.formats.sheets.tables import LIMIT
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.paper.document import file_name, score_sheets
from tutor.ui.blocks import action, download
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, Download

BLANK_SHEET = "blank"
_FORMATS = {"csv": as_csv, "xlsx": as_xlsx}


def upload(say: Translator) -> Block:
    return {
        "type": "upload",
        "label": say("open-file"),
        "accept": ".csv,.tsv,.txt,.xlsx",
        "limit": LIMIT,
    }


def exports(say: Translator) -> list[Action]:
    return [action(say(f"export-{kind}"), Do.EXPORT, kind) for kind in _FORMATS]


def export(game: Scorebook, kind: str, say: Translator) -> Download | None:
    if kind == BLANK_SHEET:
        pages = score_sheets(game.house, len(game.names), say)
        return download(file_name([game.house], say), pages.encode(), to_print=True)
    if kind not in _FORMATS:
        return None
    name = "-".join(filter(None, (game.house.game, game.date)))
    return download(f"{name}.{kind}", _FORMATS[kind](game, say))
