"""Guesses at the hidden cards that fit all that a seat has seen."""

from collections.abc import Iterable
from random import Random

from tutor.bots.gentle_preferenssi import likely_tricks, risky_in_misere
from tutor.core.cards import HIDDEN, PACK, Card, Cards, without
from tutor.core.deal import Deal
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import KEPT, trumps
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi import rules as preferenssi

# How much likelier the bidder is to hold a trump than another player is.
_BIDDERS_ODDS = {"A": 9.0, "K": 3.5, "Q": 2.2}
_BIDDERS_USUAL = 1.7
_PLAUSIBLE_TRIES = 12


def unseen(view: Deal, pack: Iterable[Card]) -> list[Card]:
    seen = {card for event in view.history for card in event.cards}.union(*view.hands)
    return [card for card in pack if card not in seen]


def pidro_layouts(view: Pidro, chance: Random, count: int) -> list[list[Cards]]:
    """Only the trumps are placed. A player who sold any holds nothing else."""
    hidden = [seat for seat, hand in enumerate(view.hands) if HIDDEN in hand]
    sellers = {event.seat for event in view.history if event.kind == "sell"}
    played = [
        sum(event.seat == seat for event in view.history if event.kind == "play")
        for seat in range(4)
    ]
    cards, layouts = unseen(view, trumps(PACK, view.trump)), []
    for _ in range(count):
        hands = [without(hand, HIDDEN) for hand in view.hands]
        for card in chance.sample(cards, len(cards)):
            room = [seat for seat in hidden if len(hands[seat]) < len(view.hands[seat])]
            if room := [seat for seat in room if seat in sellers] or room:
                odds = _BIDDERS_ODDS.get(card.rank, _BIDDERS_USUAL)
                # Each was dealt 13 cards, and a trump already placed takes one of those places.
                weights = [
                    (2 * KEPT + 1 - played[seat] - len(hands[seat]))
                    * (odds if seat == view.bidder else 1)
                    for seat in room
                ]
                hands[chance.choices(room, weights)[0]] += (card,)
        layouts.append(hands)
    return layouts


def _voids(view: Preferenssi) -> list[set[str]]:
    voids: list[set[str]] = [set() for _ in view.hands]
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for seat, card in plays[1:]:
            if card.suit != plays[0].card.suit:
                voids[seat] |= {plays[0].card.suit} | ({view.trump} - {card.suit})
    return voids


def _misfit(view: Preferenssi, hands: list[Cards]) -> float:
    """How far the declarer's hand falls short of what the contract suggests."""
    if view.contract is None or view.declarer is None:
        return 0
    played = (
        event.cards[0]
        for event in view.history
        if (event.kind, event.seat) == ("play", view.declarer)
    )
    hand = (*hands[view.declarer], *played)
    if view.contract.is_misere:
        return max(0, len(risky_in_misere(hand)) - 1)
    return max(0, view.contract.tricks - 0.5 - likely_tricks(hand, view.trump))


def preferenssi_layouts(
    view: Preferenssi, chance: Random, count: int
) -> list[tuple[list[Cards], Cards]]:
    """Each layout's hands, and the cards left over: the talon, or the declarer's discards."""
    hidden = [seat for seat, hand in enumerate(view.hands) if HIDDEN in hand]
    voids, cards = _voids(view), unseen(view, preferenssi.PACK)
    # A talon that was shown is in the declarer's hand, or among the discards.
    taken = [
        card
        for event in view.history
        if event.kind == "talon" and event.seat in hidden
        for card in event.cards
    ]
    played = {card for event in view.history if event.kind == "play" for card in event.cards}
    shown = [card for card in taken if card != HIDDEN and card not in played]
    cards += shown
    spare = len(cards) - sum(len(view.hands[seat]) for seat in hidden)

    def may_hold(seat: int, card: Card) -> bool:
        return card.suit not in voids[seat] and (card not in shown or seat == view.declarer)

    holders = {card: [seat for seat in hidden if may_hold(seat, card)] for card in cards}

    def deal() -> tuple[list[Cards], Cards]:
        """The most constrained cards go first; the rare dead end is dealt again."""
        while True:
            room = {**{seat: len(view.hands[seat]) for seat in hidden}, -1: spare}
            piles: dict[int, list[Card]] = {seat: [] for seat in room}
            for card in sorted(
                chance.sample(cards, len(cards)), key=lambda each: len(holders[each])
            ):
                places = [*holders[card], -1]
                if not any(weights := [room[place] for place in places]):
                    break
                [place] = chance.choices(places, weights)
                room[place] -= 1
                piles[place].append(card)
            else:
                return [
                    tuple(piles.get(seat, hand)) for seat, hand in enumerate(view.hands)
                ], tuple(piles[-1])

    tries = _PLAUSIBLE_TRIES if view.contract and view.declarer in hidden else 1
    return [
        min((deal() for _ in range(tries)), key=lambda each: _misfit(view, each[0]))
        for _ in range(count)
    ]
