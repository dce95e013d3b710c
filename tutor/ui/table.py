"""A picture of the table from one seat. It is made from that seat's view, so it cannot leak."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from tutor.core import seats
from tutor.core.cards import HIDDEN, SYMBOLS, Card, Cards
from tutor.core.deal import Deal
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import pair_of, points
from tutor.games.preferenssi import Preferenssi
from tutor.i18n import Translator, number
from tutor.ui.calls import calls
from tutor.ui.cards import arranged, face, short_call
from tutor.ui.narration import narrate
from tutor.ui.screen import Block

# Milliseconds for which the table rests after each kind of event.
_PAUSES = {"play": 650, "trick": 800, "discard": 150, "out": 1300, "sell": 1300, "draw": 1100}
_PAUSE = 900
_FULL_TRICK_PAUSE = 1200


@dataclass(frozen=True)
class TablePicture:
    """How to draw. `live` says what can be tapped; `marks` highlights cards and calls."""

    say: Translator
    seat: int = 0
    live: Literal["", "move", "pick", "trick"] = ""
    marks: Mapping[str, str] = field(default_factory=dict)
    plain: bool = False
    guided: bool = False
    show_turn: bool = True
    narrated: bool = True
    calls_shown: bool = True
    show_points: bool = False
    open_hands: bool = False
    contract_shown: bool = True

    def picture(self, deal: Deal) -> Block:
        view = deal if self.open_hands else deal.view(self.seat)
        assert isinstance(view, Pidro | Preferenssi)
        say, moving = self.say, self.live == "move" and view.turn == self.seat
        on_cards = self.live == "pick" or (moving and view.phase in ("discard", "play"))
        return {
            "type": "table",
            "label": say("table"),
            "chips": list(self._chips(view)),
            "seats": [self._seat(view, seat) for seat in view.clockwise(self.seat)],
            "compact": not (self.narrated or view.trick),
            "trick": [self._played(view, seat, card) for seat, card in view.trick],
            "pile": self._pile(view),
            "caption": self._caption(view),
            "calls": calls(view, say, self.marks, live=moving, guided=self.guided)
            if self.calls_shown and (self.show_turn or view.phase == "bid")
            else None,
            "hand": {
                "label": say("your-hand"),
                "cards": [
                    self._card(view, card) for card in self._arranged(view, view.hands[self.seat])
                ],
                "do": self.live if on_cards else "",
            },
            "pickTrick": self.live == "trick",
        }

    def frames(self, passed: list[Deal]) -> list[Block]:
        """Pictures to show in turn on the way to the last position."""
        frames = []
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

    def _arranged(self, view: Pidro | Preferenssi, hand: Cards) -> list[Card]:
        helped = isinstance(view, Pidro) and (self.guided or self.open_hands)
        return arranged(hand, view.trump if helped else "")

    def _card(self, view: Pidro | Preferenssi, card: Card) -> Block:
        block = face(card, self.say)
        if card == HIDDEN:
            return block
        if mark := self.marks.get(card) or ("new" if card in self._just_drawn(view) else ""):
            block |= {"mark": mark, "hint": self.say.phrase(f"mark-{mark}")}
        if self.show_points and isinstance(view, Pidro) and view.trump and points(card, view.trump):
            block["note"] = self.say("short-points", count=points(card, view.trump))
        return block

    def _just_drawn(self, view: Deal) -> tuple[Card, ...]:
        if view.phase != "discard" or self.live == "pick":
            return ()
        return sum((event.cards for event in view.history if event.kind in ("draw", "talon")), ())

    def _name(self, view: Deal, seat: int) -> str:
        return self.say(seats.name(seat, len(view.hands), self.seat))

    def _played(self, view: Pidro | Preferenssi, seat: int, card: Card) -> Block:
        place = seats.place(seat, len(view.hands), self.seat)
        led = card == view.trick[0].card and isinstance(view, Preferenssi)
        note = {"note": self.say.phrase("led-card")} if led else {}
        return {
            "place": place,
            "who": self._name(view, seat),
            "card": self._card(view, card) | note,
        }

    def _chips(self, view: Pidro | Preferenssi) -> Iterator[Block]:
        say = self.say

        def chip(key: str, text: str) -> Block:
            return {"label": say(key), "text": text}

        if view.trump:
            yield chip("chip-trump", f"{SYMBOLS[view.trump]} {say.suit(view.trump)}")
        elif view.phase in ("play", "whist", "over"):
            yield {"label": "", "text": say("no-trump")}
        if isinstance(view, Pidro):
            if view.bid and not self.plain:
                yield chip("chip-pidro-bid", str(view.bid))
            ours = pair_of(self.seat)
            if view.phase in ("play", "over") and (self.show_points or not self.plain):
                yield chip("chip-us-them", f"{view.points[ours]} – {view.points[1 - ours]}")
            if any(view.totals):
                yield chip(
                    "chip-match", f"{number(view.totals[ours])} : {number(view.totals[1 - ours])}"
                )
        elif self.plain or not self.contract_shown:
            return
        elif bid := view.contract or view.bid:
            yield chip("chip-contract" if view.contract else "chip-bid", short_call(bid, say))
        elif view.phase != "bid":
            yield chip("chip-contract", say.phrase("call-all-pass"))

    def _roles(self, view: Pidro | Preferenssi, seat: int) -> list[str]:
        bidding = view.phase == "bid"
        starting = view.phase == "play" and bool(view.calls()) and not (view.trick or view.tricks)
        if isinstance(view, Pidro):
            roles = {
                "partner": seat != self.seat and seat in view.side(self.seat),
                "dealer": seat == view.dealer and view.phase not in ("play", "over"),
                "bidder": seat == view.bidder and not (bidding or self.plain),
                "out": seat in view.out,
            }
        else:
            roles = {
                "dealer": seat == view.dealer and (bidding or starting),
                "forehand": seat == view.forehand
                and ((bidding and not self.plain) or (starting and self.narrated)),
                "declarer": seat == view.declarer and not (bidding or self.plain),
                "whister": seat in view.whisters and not self.plain,
            }
        return [self.say.phrase(f"role-{role}") for role, holds in roles.items() if holds]

    def _seat(self, view: Pidro | Preferenssi, seat: int) -> Block:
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
            "tally": say("tricks-won", count=won) if won and isinstance(view, Preferenssi) else "",
            "backs": {"count": hand.count(HIDDEN), "label": say("cards-in-hand", count=len(hand))},
            "open": []
            if closed
            else [self._card(view, card) for card in self._arranged(view, hand)],
            "won": {
                "label": say("last-trick"),
                "cards": [face(card, say) for card in view.tricks[-1].cards] if won_last else [],
            },
        }

    def _pile(self, view: Pidro | Preferenssi) -> Block | None:
        """The talon, or Pidro's sold cards, while the middle of the table is free."""
        if view.trick or view.tricks:
            return None
        key, cards = "talon", view.talon if isinstance(view, Preferenssi) else ()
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
