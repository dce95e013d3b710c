"""A picture of the table from one seat. It is made from that seat's view, so it cannot leak."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from tutor.core import seats
from tutor.core.cards import HIDDEN, SYMBOLS, Card, Cards
from tutor.core.deal import Deal
from tutor.games import GAMES
from tutor.ui.calls import calls
from tutor.ui.cards import face, short_call
from tutor.ui.commands import Do
from tutor.ui.narration import narrate
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import CardFace, Chip, Frame, Pile, PlayedCard, Seat, TableBlock
from tutor.ui.table_options import TableOptions

# Milliseconds for which the table rests after each kind of event.
_PAUSES = {"play": 650, "trick": 800, "discard": 150, "out": 1300, "sell": 1300, "draw": 1100}
_PAUSE = 900
_FULL_TRICK_PAUSE = 1200


class TablePicture(TableOptions):
    """Draws deals with its options."""

    def picture(self, deal: Deal) -> TableBlock:
        view = deal if self.open_hands else deal.view(self.seat).position
        say, moving = self.say, self.live == "move" and view.turn == self.seat
        on_cards = self.live == "pick" or (moving and view.phase in ("discard", "play"))
        return {
            "type": "table",
            "label": say("table"),
            "chips": list(self._chips(view)),
            "seats": [self._seat(view, seat) for seat in view.clockwise(self.seat)],
            "compact": view.phase == "discard" or not (self.narrated or view.trick),
            "trick": [self._played(view, seat, card) for seat, card in view.trick],
            "pile": self._pile(view),
            "caption": self._caption(view),
            "calls": calls(view, self, live=moving)
            if self.calls_shown and (self.show_turn or view.phase == "bid")
            else None,
            "hand": {
                "label": say("your-hand"),
                "cards": [
                    self._card(view, card) for card in self._arranged(view, view.hands[self.seat])
                ],
                "do": Do(self.live) if on_cards else None,
            },
            "pickTrick": self.live == "trick",
        }

    def frames(self, passed: list[Deal]) -> list[Frame]:
        """Pictures to show in turn on the way to the last position."""
        frames: list[Frame] = []
        for deal, following in pairwise(passed):
            event, coming = (
                each.history[-1] if each.history else None for each in (deal, following)
            )
            kind = event.kind if event else ""
            if kind == "discard" and event and coming and coming.seat == event.seat != self.seat:
                continue
            collecting = len(following.tricks) > len(deal.tricks)
            marks = {str(deal.leading_play().card): "winner"} if collecting else {}
            still = replace(self, live="", marks=marks, show_turn=not collecting)
            pause = _FULL_TRICK_PAUSE if collecting else _PAUSES.get(kind, _PAUSE)
            frames.append({"table": still.picture(deal), "pause": pause})
        return frames

    def _arranged(self, view: Deal, hand: Cards) -> list[Card]:
        return presenter_for(view.game).arranged(view, hand, self)

    def _card(self, view: Deal, card: Card) -> CardFace:
        block = face(card, self.say)
        if card == HIDDEN:
            return block
        if mark := self._mark(view, card) or ("new" if card in self._just_drawn(view) else ""):
            block |= {"mark": mark, "hint": self.say.phrase(f"mark-{mark}")}
        if self.guided and view.is_trump(card):
            block |= {"trump": True, "name": self.say.phrase("trump-card", card=card)}
        if self.show_points and (points := view.card_points(card)):
            block["note"] = self.say("short-points", count=points)
        return block

    def _mark(self, view: Deal, card: Card) -> str:
        """A bid such as 7H is written like a card, and its mark is not for the card."""
        mark = self.marks.get(card, "")
        is_call = view.phase in ("bid", "contract") and card in view.candidates()
        return "" if self.guided and is_call and mark != "meant" else mark

    def _just_drawn(self, view: Deal) -> tuple[Card, ...]:
        if view.phase != "discard" or self.live == "pick":
            return ()
        return sum((event.cards for event in view.history if event.kind in ("draw", "talon")), ())

    def _name(self, view: Deal, seat: int) -> str:
        return self.say(seats.name(seat, len(view.hands), self.seat))

    def _played(self, view: Deal, seat: int, card: Card) -> PlayedCard:
        shown = self._card(view, card)
        # On a point card, the same corner shows its points.
        if card == view.trick[0].card and not GAMES[view.game].has_point_cards:
            shown["note"] = self.say.phrase("led-card")
        place = seats.place(seat, len(view.hands), self.seat)
        return {"place": place, "who": self._name(view, seat), "card": shown}

    def _chips(self, view: Deal) -> Iterator[Chip]:
        # A question on an all-pass tests that it has no trumps.
        asks_what_is_trumps = self.plain and all(map(view.avoids_tricks, view.clockwise(0)))
        if view.trump:
            yield self.chip("chip-trump", f"{SYMBOLS[view.trump]} {self.say.suit(view.trump)}")
        elif view.phase in ("play", "whist", "over") and not asks_what_is_trumps:
            yield {"label": "", "text": self.say("no-trump")}
        yield from presenter_for(view.game).chips(view, self)

    def _roles(self, view: Deal, seat: int) -> list[str]:
        roles = presenter_for(view.game).roles(view, seat, self)
        return [self.say.phrase(f"role-{role}") for role, holds in roles.items() if holds]

    def _seat(self, view: Deal, seat: int) -> Seat:
        say, hand = self.say, view.hands[seat]
        kinds = {"bid": ("call",), "suit": ("call",), "whist": ("contract", "whist")}.get(
            view.phase, ()
        )
        said = [event.call for event in view.history if event.seat == seat and event.kind in kinds]
        won_last = self.narrated and view.tricks and view.tricks[-1].winner == seat
        won = sum(trick.winner == seat for trick in view.tricks)
        closed = HIDDEN in hand or seat == self.seat
        return {
            "place": seats.place(seat, len(view.hands), self.seat),
            "name": self._name(view, seat),
            "roles": self._roles(view, seat),
            "turn": say("in-turn")
            if self.show_turn and seat == view.turn and not view.over
            else "",
            "says": short_call(said[-1], say) if said else "",
            "tally": say("tricks-won", count=won)
            if won and not GAMES[view.game].has_point_cards
            else "",
            "backs": {"count": hand.count(HIDDEN), "label": say("cards-in-hand", count=len(hand))},
            "open": []
            if closed
            else [self._card(view, card) for card in self._arranged(view, hand)],
            "won": {
                "label": say("last-trick"),
                "cards": [face(card, say) for card in view.tricks[-1].cards] if won_last else [],
            },
        }

    def _pile(self, view: Deal) -> Pile | None:
        """The talon, or any sold cards, while the middle of the table is free."""
        if view.trick or view.tricks or not any(view.hands):
            return None
        key, cards = "talon", presenter_for(view.game).talon(view)
        for event in view.history:
            if event.kind == "sell" or (
                event.kind == "talon" and not event.secret and event.seat != self.seat
            ):
                key, cards = "sold" if event.kind == "sell" else key, cards + event.cards
        return (
            {"label": self.say(key), "cards": [face(card, self.say) for card in cards]}
            if cards
            else None
        )

    def _caption(self, view: Deal) -> str:
        if not (view.history and self.narrated):
            return ""
        event = view.history[-1]
        waited = (event.kind, view.phase) == (
            "discard",
            "discard",
        ) and event.seat != view.turn == self.seat
        if event.kind == "draw" or waited:
            event = next(
                each for each in view.history if (each.kind, each.seat) == ("draw", self.seat)
            )
        return self.say(narrate(event, **seats.subject(event.seat, len(view.hands), self.seat)))
