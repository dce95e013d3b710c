"""A claim that the rest of the tricks are one's own, or in misère the others'."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from tutor import solver
from tutor.bots import rule_of_thumb
from tutor.bots.preferenssi.layouts import SPARE, Layouts
from tutor.core.cards import Card, Cards
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.play import playable
from tutor.games.preferenssi.rules import TRICKS
from tutor.solver.preferenssi import Layout

_FEW, _SAMPLED = 600, 60


def can_claim(deal: Preferenssi, seat: int) -> bool:
    if deal.phase != "play" or deal.contract is None or len(deal.tricks) >= TRICKS - 1:
        return False
    return seat == deal.declarer or not deal.contract.is_misere


def _keeps_the_claim(deal: Preferenssi, seat: int, hands: tuple[Cards, ...]) -> dict[Card, bool]:
    """For each card of the player in turn, if the hands are these."""
    assert deal.contract is not None and deal.declarer is not None
    layout, hand = Layout(hands, deal.contract, deal.declarer, deal.trick), hands[deal.turn]
    takes_all = seat == deal.declarer and not deal.contract.is_misere
    cards = playable(hand, deal.trick[0].card.suit, deal.trump) if deal.trick else hand
    if takes_all:
        return {card: layout.takes_after(card, layout.left) for card in cards}
    return {card: not layout.takes_after(card, 1) for card in cards}


def _layouts(deal: Preferenssi, seat: int) -> Iterator[tuple[Cards, ...]]:
    """The true hands first, since most claims fail there."""
    yield deal.hands
    possible = Layouts(deal.view(seat).position)
    if possible.is_few(_FEW):
        yield from (piles[:SPARE] for piles in possible.every()[0])
    else:
        yield from (piles[:SPARE] for piles in islice(possible.sampled(Random(0)), _SAMPLED))


def _sure_cards(deal: Preferenssi, seat: int) -> list[Card]:
    """The cards of the player in turn after which the claim holds, however the others may lie.

    If it is an opponent's turn, that is every card or none.
    """
    sure = list(map(Card, deal.legal()))
    for hands in _layouts(deal, seat):
        keeps = _keeps_the_claim(deal, seat, hands)
        if deal.turn == seat:
            sure = [card for card in sure if keeps[card]]
        elif not all(keeps.values()):
            sure = []
        if not sure:
            break
    return sure


def claimed(deal: Preferenssi, seat: int) -> list[str] | None:
    """The cards that finish the deal, or None if the claim could fail."""
    if not can_claim(deal, seat) or not _sure_cards(deal, seat):
        return None
    cards: list[str] = []
    while not deal.over:
        if deal.turn not in deal.side(seat):
            cards.append(rule_of_thumb(deal))
        else:
            sure = _sure_cards(deal, seat) if deal.turn == seat else []
            cards.append((sure or solver.solve(deal).best)[0])
        deal = deal.play(cards[-1])
    return cards
