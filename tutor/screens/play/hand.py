"""A hand on its own, in which cards can be picked."""

from tutor.core.cards import Cards, require_distinct
from tutor.i18n import Translator
from tutor.ui.cards import arranged, face
from tutor.ui.commands import Do
from tutor.ui.screen import Activity, Intent, Screen


class HandActivity(Activity):
    """One hand, for the notebooks."""

    def __init__(self, cards: Cards) -> None:
        require_distinct(cards)
        self.cards = arranged(cards)
        self.picked: Cards = ()

    def act(self, intent: Intent) -> None:
        if intent.do == Do.PICK:
            self.picked = tuple(
                card for card in self.cards if (card in self.picked) != (card == intent.value)
            )

    def screen(self, say: Translator) -> Screen:
        cards = [
            face(card, say) | {"mark": "picked" if card in self.picked else ""}
            for card in self.cards
        ]
        return Screen(
            "hand",
            "",
            work=[{"type": "hand", "label": say("your-hand"), "cards": cards, "do": Do.PICK}],
        )
