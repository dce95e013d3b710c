"""Shorthands for the commonest blocks. The rest are written out as in `tutor.ui.scene`."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from urllib.parse import urlencode

from tutor.i18n import Translator
from tutor.ui.commands import Do
from tutor.ui.scene import (
    Action,
    Block,
    ButtonsBlock,
    Count,
    Download,
    Field,
    FoldedBlock,
    FormBlock,
    GridBlock,
    HeadingBlock,
    ListBlock,
    Notice,
    OptionsBlock,
    ProseBlock,
    TabsBlock,
)


def action(label: str, do: Do, value: str = "", *, primary: bool = False) -> Action:
    return {"label": label, "do": do, "value": value, "primary": primary}


def link(label: str, *, primary: bool = False, **route: object) -> Action:
    return action(label, Do.OPEN, urlencode(route), primary=primary)


def buttons(*actions: Action) -> ButtonsBlock:
    return {"type": "buttons", "actions": actions}


def listing(items: Iterable[Action]) -> ListBlock:
    return {"type": "list", "items": list(items)}


def options(label: str, choices: Sequence[Action], *, stacked: bool = False) -> OptionsBlock:
    return {"type": "options", "label": label, "options": choices, "live": True, "stacked": stacked}


def tabs(label: str, choices: Sequence[Action]) -> TabsBlock:
    return {"type": "tabs", "label": label, "tabs": choices}


def download(name: str, content: bytes, *, to_print: bool = False) -> Download:
    return {"name": name, "content": b64encode(content).decode(), "print": to_print}


def heading(text: str) -> HeadingBlock:
    return {"type": "heading", "text": text}


def folded(title: str, *blocks: Block) -> FoldedBlock:
    return {"type": "folded", "title": title, "blocks": blocks}


def form(*groups: tuple[str, Sequence[Field]]) -> FormBlock:
    """Groups of rows, each with its title."""
    return {"type": "form", "groups": [{"title": title, "rows": rows} for title, rows in groups]}


def prose(*paragraphs: str, style: str = "") -> ProseBlock:
    """`**` marks bold text; there is no other markup. In the style `plain` there is none."""
    parts = [part for paragraph in paragraphs for part in paragraph.split("\n\n")]
    return {"type": "prose", "paragraphs": parts, "style": style}


def grid(
    caption: str, head: Iterable[str], rows: Iterable[Iterable[str]], *, row_heads: bool = True
) -> GridBlock:
    return {
        "type": "grid",
        "rowHeads": row_heads,
        "caption": caption,
        "head": list(head),
        "rows": [list(row) for row in rows],
    }


def notice(tone: str, title: str, *texts: str) -> Notice:
    return {"tone": tone, "title": title, "texts": list(texts)}


def stars(count: int, say: Translator) -> Count:
    return {"count": count, "label": say("stars", count=count)}
