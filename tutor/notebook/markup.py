"""Static HTML for notebooks.

Styles are inline and simple, because that is all that Jupyter keeps in an untrusted notebook.
"""

from collections.abc import Iterable

from tutor.formats.html import Html, element, joined

_CARD = (
    "display:inline-block;width:1.9em;margin:2px 0;padding:0.3em 0;border:1px solid #8a8f98;"
    "border-radius:5px;text-align:center;font-weight:bold;font-size:16px;line-height:1.15"
)
# The edge and the ground, in the colours of the app's own feedback.
_TONES = {
    "right": ("#14663f", "#dcf3e2"),
    "wrong": ("#a81826", "#fde5e2"),
    "unfinished": ("#6d4c00", "#fff1c6"),
}
_CELL = "padding:0.25em 0.5em;text-align:left;vertical-align:middle"


def _card(top: str, bottom: str, colours: str) -> Html:
    """Where styles are stripped, it still reads as "A♠ "."""
    lower = element("span", bottom, style="display:block")
    return joined(element("span", top, lower, style=f"{_CARD};{colours}"), " ")


def card_face(rank: str, symbol: str) -> Html:
    ink = "#c21c2c" if symbol in "♦♥" else "#22252b"
    return _card(rank, symbol, f"background-color:#fff;color:{ink}")


def card_back() -> Html:
    return _card("?", "\u00a0", "background-color:#27477f;color:#fff")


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


def box(tone: str, *parts: object) -> Html:
    edge, ground = _TONES[tone]
    colours = f"border-left:5px solid {edge};background-color:{ground};color:#22252b"
    return element("div", *parts, style=f"{colours};border-radius:8px;padding:0.7em 0.9em 0.1em")


def note(title: str, *sentences: str, good: bool = False) -> Html:
    heading, rest = element("p", element("b", title)), (element("p", each) for each in sentences)
    return box("right" if good else "wrong", heading, *rest)


def folded(title: str, *parts: object) -> Html:
    return element("details", element("summary", title), *parts)


def picture_of(value: object) -> Html:
    """Whatever draws itself, or else its text."""
    drawn = value._repr_html_() if hasattr(value, "_repr_html_") else None
    return Html(drawn) if drawn else element("p", value)
