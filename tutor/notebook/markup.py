"""Static HTML for notebooks.

Styles are inline and simple, because that is all that Jupyter keeps in an untrusted notebook.
"""

from collections.abc import Iterable

from tutor.formats.html import Html, element, joined

_CARD = (
    "display:inline-block;width:1.9em;margin:2px;padding:0.3em 0;border:1px solid #8a8f98;"
    "border-radius:5px;text-align:center;font-weight:bold;font-size:16px;line-height:1.15"
)
_CELL = "padding:0.25em 0.5em;text-align:left;vertical-align:middle"


def card_face(rank: str, symbol: str) -> Html:
    colours = f"background-color:#fff;color:{'#c21c2c' if symbol in '♦♥' else '#22252b'}"
    return element("span", rank, Html("<br>"), symbol, style=f"{_CARD};{colours}")


def card_back() -> Html:
    colours = "background-color:#27477f;color:#fff"
    return element("span", "?", Html("<br>&nbsp;"), style=f"{_CARD};{colours}")


def table(caption: str, head: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    def row(kind: str, cells: Iterable[object]) -> Html:
        return element("tr", *(element(kind, cell, style=_CELL) for cell in cells))

    heads = list(head)
    return joined(
        element("p", element("b", caption)) if caption else "",
        element(
            "table",
            element("thead", row("th", heads)) if heads else "",
            element("tbody", *(row("td", cells) for cells in rows)),
            style="margin-left:0;font-size:15px;table-layout:auto",
        ),
    )


def note(title: str, *sentences: str, good: bool = False) -> Html:
    edge = f"border-left:5px solid {'#14663f' if good else '#c21c2c'};padding-left:0.7em"
    return element(
        "div",
        element("p", element("b", title)),
        *(element("p", each) for each in sentences),
        style=edge,
    )
