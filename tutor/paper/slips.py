"""Slips with pupils' personal codes, to cut out and hand round. No slip carries her label."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.core.heavy import heavy
from tutor.formats.html import Html, element
from tutor.i18n import Translator
from tutor.paper.document import document


class CodeSlip(NamedTuple):
    """One pupil's alias and code, and any link that signs them in."""

    alias: str
    code: str
    link: str


def _drawn(slip: CodeSlip, class_name: str, say: Translator) -> Html:
    import segno

    picture = segno.make_qr(slip.link, error="l").svg_inline(omitsize=True) if slip.link else ""
    texts = element(
        "div",
        element("h2", f"{slip.alias} · {class_name}"),
        element("b.code", slip.code),
        element("p", slip.link.partition("://")[2].partition("?")[0].rstrip("/")),
        element("small", say("code-slip-how")),
    )
    return element("div.slip", Html(picture), texts)


@heavy
def code_slips(slips: Sequence[CodeSlip], class_name: str, say: Translator) -> str:
    drawn = (_drawn(slip, class_name, say) for slip in slips)
    return document([element("section.page.slips", *drawn)], say)


def name_list(rows: Sequence[Sequence[str]], class_name: str, say: Translator) -> str:
    """For the teacher alone, to hand the slips round by: each label, alias and code."""
    head = element(
        "tr", *(element("th", say(f"pupil-{name}")) for name in ("label", "alias", "code"))
    )
    lines = (element("tr", *(element("td.words", text) for text in row)) for row in rows)
    title = element("header", element("h1", class_name), element("small", say("name-list-private")))
    return document([element("section.page", title, element("table", head, *lines))], say)
