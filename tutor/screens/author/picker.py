"""The pack laid out, to be tapped into hands."""

from collections.abc import Iterable, Sequence

from tutor.core.cards import SYMBOLS, Card, Cards
from tutor.i18n import Translator
from tutor.ui.blocks import action, tabs
from tutor.ui.cards import arranged, face
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, CardFace

_LONGEST_TAG = 5


def pack_of(faces: Sequence[CardFace], say: Translator) -> Block:
    """A row for each suit that has cards."""
    rows = [[each for each in faces if each["code"].endswith(suit)] for suit in SYMBOLS]
    return {"type": "pack", "label": say("study-tab-cards"), "rows": [row for row in rows if row]}


def picker(
    cards: Sequence[Card],
    piles: Sequence[tuple[str, Cards]],
    places: Iterable[int],
    chosen: int,
    say: Translator,
) -> list[Block]:
    """These cards, to put in the `chosen` one of the named `piles`. Only `places` are offered."""
    owners = {card: (place, name) for place, (name, pile) in enumerate(piles) for card in pile}

    def shown(card: Card) -> CardFace:
        if card not in owners:
            return face(card, say)
        place, name = owners[card]
        mark = "picked" if place == chosen else "taken"
        return face(card, say) | {"note": name[:_LONGEST_TAG], "mark": mark}

    def choice(place: int) -> Action:
        name, pile = piles[place]
        return action(f"{name} ({len(pile)})", Do.SEAT, str(place)) | {"pressed": place == chosen}

    faces = [shown(card) for card in arranged(cards)]
    return [tabs(say("player"), [choice(place) for place in places]), pack_of(faces, say)]
