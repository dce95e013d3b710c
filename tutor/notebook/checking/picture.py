"""One case, drawn: the arguments as cards, and the answers."""

from tutor.core.cards import SYMBOLS, Card
from tutor.formats.html import Html, element, joined
from tutor.notebook import markup
from tutor.notebook.checking.model import Case, Kata
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import card_picture, fan_picture


def as_code(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(as_code, value))}]"
    if isinstance(value, str):
        return f'"{value}"'
    return str(round(value, 4)).removesuffix(".0") if isinstance(value, float) else str(value)


def _drawn(value: object) -> Html:
    if isinstance(value, Card):
        return card_picture(value)
    if isinstance(value, list | tuple) and value and isinstance(value[0], Card):
        return fan_picture(value)
    symbol = SYMBOLS.get(value, "") if isinstance(value, str) else ""
    return joined(element("code", as_code(value)), f" {symbol}" if symbol else "")


def case_picture(kata: Kata, case: Case, own: object = None) -> Html:
    say = notebook_translator()
    rows: list[tuple[object, Html]] = [
        (element("code", name), _drawn(value))
        for name, value in zip(kata.parameters, case, strict=True)
    ]
    if own is not None:
        rows.append((say("func-answer"), _drawn(own)))
    rows.append((say("func-right-answer"), _drawn(kata.answer(*case))))
    return markup.table("", (), rows)
