"""The terms on a screen that can be tapped, and the sentence and picture for each."""

from collections.abc import Iterator, Mapping

from tutor.core import seats
from tutor.core.cards import HIDDEN, Card
from tutor.games.preferenssi import LADDER, Sheet
from tutor.i18n import Translator
from tutor.learning.glossary import Term, terms_in, terms_of
from tutor.ui.blocks import action, grid, prose
from tutor.ui.cards import face, short_call
from tutor.ui.commands import Do
from tutor.ui.presenters.preferenssi_sheet import sheet_block
from tutor.ui.scene import Block, CardFace, Explanation
from tutor.ui.screen import Screen

# The fields of blocks that the page draws with tappable words.
_SENTENCES = ("paragraphs", "texts", "notes", "text")
_HOLDERS = ("blocks", "groups", "rows")
_SHEET = Sheet.from_columns((6, 4, 8), (4, 10, 2), (16, 8, 12), (20, 4, 6))


def _sentences(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, list | tuple):
        for each in part:
            yield from _sentences(each)
    elif isinstance(part, Mapping) and part.get("type") != "copy":
        for name, value in part.items():
            if name in (*_SENTENCES, *_HOLDERS):
                yield from _sentences(value)


def tappable(screen: Screen, game: str, say: Translator) -> dict[str, str]:
    """Each word as it stands on the screen, with its term's id."""
    text = "\n".join(_sentences([screen.lead, screen.work, screen.feedback]))
    return {word: f"{game}/{term.name}" for term, word in terms_in(text, game, say.language)}


def explanation(term_id: str, say: Translator) -> Explanation | None:
    game, _, name = term_id.partition("/")
    if (term := terms_of(game).get(name)) is None:
        return None
    blocks = [prose(say(f"meaning-{name}")), _picture(term, say)]
    return {"title": say(f"term-{name}"), "blocks": blocks, "close": say("close")}


def _card(code: str, term: Term, say: Translator) -> CardFace:
    shown = face(HIDDEN if code == HIDDEN else Card(code), say)
    if code in term.marked:
        shown |= {"mark": "look", "hint": say.phrase("mark-look")}
    return shown


def _picture(term: Term, say: Translator) -> Block:
    label = say("picture")
    if term.picture == "cards":
        cards = [_card(code, term, say) for code in term.shown]
        return {"type": "hand", "label": label, "cards": cards, "do": None}
    if term.picture == "calls":
        calls = [
            action(short_call(call, say), Do.PICK) | {"mark": "look" if call in term.marked else ""}
            for call in term.shown
        ]
        return {"type": "options", "label": label, "options": calls, "live": False}
    if term.picture == "values":
        values = {bid.tricks: bid.value for bid in LADDER if bid.tricks}
        head = [say("tricks"), *map(str, values)]
        return grid("", head, [[say("value"), *map(str, values.values())]])
    count = int(term.shown[0]) if term.shown else len(_SHEET.keko)
    names = [say(seats.name(seat, count)) for seat in range(count)]
    if term.picture == "sheet":
        return sheet_block([_SHEET], names, say, marked=term.marked)
    return {
        "type": "seating",
        "label": say("seating"),
        "chairs": [
            {"place": seats.place(seat, count), "name": name, "marked": str(seat) in term.marked}
            for seat, name in enumerate(names)
        ],
    }
