"""Guesses at the hidden cards that fit all that a seat has seen and heard.

A layout has the three hands and then the spare cards: the talon, or the declarer's discards. None
breaks a known fact, and each is as likely as the players' calls make it.
"""

from collections.abc import Iterator
from itertools import combinations
from math import exp, factorial, prod
from random import Random

from tutor.bots.preferenssi.counting import PLACE, shape_of
from tutor.bots.preferenssi.evidence import Evidence
from tutor.bots.weighing import unseen
from tutor.core.cards import HIDDEN, Card, Cards
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.rules import PACK, SEATS

Piles = tuple[Cards, ...]
SPARE = SEATS
# Swaps of two cards before the first layout, and from one layout to the next.
_FIRST_SWAPS, _SWAPS = 400, 70


def voids(view: Preferenssi) -> list[set[str]]:
    """The suits that each seat has shown that it lacks."""
    lacking: list[set[str]] = [set() for _ in view.hands]
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for seat, card in plays[1:]:
            if card.suit != plays[0].card.suit:
                lacking[seat] |= {plays[0].card.suit} | ({view.trump} - {card.suit, ""})
    return lacking


class Layouts:
    """The ways to place the cards that one seat cannot see."""

    def __init__(self, view: Preferenssi) -> None:
        self.view = view
        hidden = [seat for seat, hand in enumerate(view.hands) if HIDDEN in hand]
        plays = [(event.seat, event.cards[0]) for event in view.history if event.kind == "play"]
        self.played = [[card for by, card in plays if by == seat] for seat in range(SEATS)]
        # A talon that was shown is in the declarer's hand, or among the discards.
        shown = [
            card
            for event in view.history
            if event.kind == "talon" and event.seat in hidden
            for card in event.cards
            if card != HIDDEN and card not in self.played[event.seat]
        ]
        self.cards = unseen(view, PACK) + shown
        self.room = {seat: len(view.hands[seat]) for seat in hidden}
        self.room[SPARE] = len(self.cards) - sum(self.room.values())
        lacking = voids(view)
        self.places = {
            card: {SPARE}
            | {
                seat
                for seat in hidden
                if card.suit not in lacking[seat] and (card not in shown or seat == view.declarer)
            }
            for card in self.cards
        }
        self.evidence = {seat: Evidence(view, seat) for seat in hidden}
        has_discarded = any(event.kind == "discard" for event in view.history)
        self.discarder = view.declarer if has_discarded and view.declarer in hidden else None

    def is_possible(self) -> bool:
        """Whether any layout fits: no set of places has more cards bound to it than room."""
        every_set = (
            set(each)
            for size in range(len(self.room) + 1)
            for each in combinations(self.room, size)
        )
        return all(
            sum(places <= within for places in self.places.values())
            <= sum(self.room[each] for each in within)
            for within in every_set
        )

    def is_few(self, most: int) -> bool:
        """Whether there are surely no more layouts than that."""
        ways = factorial(len(self.cards)) // prod(map(factorial, self.room.values()))
        return ways <= most

    def _misfit(self, place: int, shapes: dict[int, list[int]]) -> float:
        if place != SPARE:
            return self.evidence[place].misfit(shapes[place])
        if self.discarder is None:
            return 0
        return self.evidence[self.discarder].discards_misfit(shapes[SPARE], shapes[self.discarder])

    def _shapes(self, piles: dict[int, list[Card]]) -> dict[int, list[int]]:
        return {
            place: shape_of(cards + ([] if place == SPARE else self.played[place]))
            for place, cards in piles.items()
        }

    def _layout(self, piles: dict[int, list[Card]]) -> Piles:
        hands = (*self.view.hands, ())
        return tuple(tuple(sorted(piles.get(place, hand))) for place, hand in enumerate(hands))

    def _splits(self, cards: list[Card], places: list[int]) -> Iterator[dict[int, list[Card]]]:
        if not places:
            yield {}
            return
        place, *others = places
        allowed = [card for card in cards if place in self.places[card]]
        for held in combinations(allowed, self.room[place]):
            for rest in self._splits([card for card in cards if card not in held], others):
                yield {place: list(held), **rest}

    def every(self) -> tuple[list[Piles], list[float]]:
        """The layouts, and their weights."""
        layouts, misfits = [], []
        for piles in self._splits(self.cards, list(self.room)):
            shapes = self._shapes(piles)
            layouts.append(self._layout(piles))
            misfits.append(sum(self._misfit(place, shapes) for place in piles))
        least = min(misfits)
        return layouts, [max(1e-4, exp(least - misfit)) for misfit in misfits]

    def _any_deal(self, chance: Random) -> dict[int, list[Card]]:
        """The most constrained cards go first; the rare dead end is dealt again."""
        while True:
            piles: dict[int, list[Card]] = {place: [] for place in self.room}
            shuffled = chance.sample(self.cards, len(self.cards))
            for card in sorted(shuffled, key=lambda each: len(self.places[each])):
                places = sorted(self.places[card])
                room = [self.room[place] - len(piles[place]) for place in places]
                if not any(room):
                    break
                piles[chance.choices(places, room)[0]].append(card)
            else:
                return piles

    def sampled(self, chance: Random) -> Iterator[Piles]:
        """Without end, by the Metropolis method: a swap that fits worse is only sometimes kept."""
        piles, random = self._any_deal(chance), chance.random
        shapes = self._shapes(piles)
        misfits = {place: self._misfit(place, shapes) for place in piles}
        slots = [(place, index) for place, cards in piles.items() for index in range(len(cards))]

        def exchange(first: int, second: int, *cards: Card) -> None:
            for card in cards:
                suit, bit = PLACE[card]
                shapes[first][suit] ^= bit
                shapes[second][suit] ^= bit

        swaps = _FIRST_SWAPS
        while True:
            for _ in range(swaps if slots else 0):
                first, i = slots[int(random() * len(slots))]
                second, j = slots[int(random() * len(slots))]
                one, other = piles[first][i], piles[second][j]
                if first == second or second not in self.places[one]:
                    continue
                if first not in self.places[other]:
                    continue
                exchange(first, second, one, other)
                changed = {place: self._misfit(place, shapes) for place in {first, second, SPARE}}
                worse = sum([misfit - misfits[place] for place, misfit in changed.items()])
                if worse <= 0 or random() < exp(-worse):
                    piles[first][i], piles[second][j] = other, one
                    misfits |= changed
                else:
                    exchange(first, second, one, other)
            swaps = _SWAPS
            yield self._layout(piles)
