"""Preferenssi by rules of thumb: everything before the first lead."""

from itertools import combinations

from tutor.bots.preferenssi import thumb_cards
from tutor.bots.preferenssi.counting import (
    defensive_tricks,
    likely_tricks,
    quick_count,
    risky_in_misere,
)
from tutor.core.cards import SUITS, Card, Cards, of_suit, without
from tutor.core.deal import PASS
from tutor.core.messages import Message
from tutor.games.preferenssi import LADDER, Contract, Preferenssi
from tutor.games.preferenssi.auction import HOLD
from tutor.games.preferenssi.contracts import MISERE
from tutor.games.preferenssi.declaring import WHIST
from tutor.games.preferenssi.rules import TRICKS

_TALON_HELP = 0.5
_SIDE_SUIT_LENGTH = 4


def move_for(view: Preferenssi) -> str:
    match view.phase:
        case "bid":
            return call(view)
        case "discard":
            return _discard(view)
        case "contract":
            return best_contract(view, view.hand)
        case "whist":
            return _whist(view)
    return thumb_cards.move_for(view)


def doubt(view: Preferenssi, move: str) -> Message | None:
    if view.phase == "play" or move == move_for(view):
        return None
    if move == PASS:
        tricks = int(max(likely_tricks(view.hand, suit) for suit in SUITS))
        is_timid = view.bid is None and tricks >= LADDER[0].tricks
        return Message("doubt-preferenssi-pass", count=tricks) if is_timid else None
    if view.phase == "whist":
        assert view.contract is not None
        weak = defensive_tricks(view.hand, view.trump) < 1
        return Message("doubt-whist", count=view.contract.quota) if weak else None
    if view.phase == "discard":
        if view.bid == MISERE:
            return None
        longest = max(len(of_suit(view.hand, suit)) for suit in SUITS)
        if Card(move).rank == "A":
            return Message("doubt-ace", card=move)
        is_long = len(of_suit(view.hand, Card(move).suit)) == longest > _SIDE_SUIT_LENGTH
        return Message("doubt-long-suit", card=move) if is_long else None
    bid = view.bid if move == HOLD else Contract(move)
    assert bid is not None
    if bid.is_misere:
        risky = risky_in_misere(view.hand)
        return Message("doubt-misere", cards=risky) if len(risky) > 2 else None
    if view.phase == "bid":
        # The talon may bring a trick, and the contract may be in another suit.
        tricks = max(_visible_tricks(view.hand, suit) for suit in SUITS)
        rash = bid.tricks > tricks + 1
    else:
        best, tricks = best_contract(view, view.hand), _visible_tricks(view.hand, bid.trump)
        rash = bid.tricks - tricks > max(0, best.tricks - _visible_tricks(view.hand, best.trump))
    return Message("doubt-tricks", bid=bid, wanted=bid.tricks, count=tricks) if rash else None


def _visible_tricks(hand: Cards, trump: str) -> int:
    """Never fewer than the learner can count at sight, although short trumps may cost some."""
    return max(int(likely_tricks(hand, trump)), quick_count(hand, trump))


def call(view: Preferenssi, talon_help: float = _TALON_HELP) -> str:
    """`talon_help` is the tricks to expect from the talon."""
    legal = view.legal()
    if MISERE in legal and len(risky_in_misere(view.hand)) <= 1:
        return MISERE
    tricks = {suit: likely_tricks(view.hand, suit) for suit in SUITS}
    reach = [bid for bid in LADDER if bid.trump and bid.tricks <= tricks[bid.trump] + talon_help]
    if reach:
        top = reach[-1]
        if HOLD in legal and view.bid and view.bid.rung <= top.rung:
            return HOLD
        for bid in LADDER[: top.rung + 1]:
            if bid in legal and not bid.is_misere:
                return bid
    return PASS


def best_contract(view: Preferenssi, hand: Cards) -> Contract:
    assert view.bid is not None
    tricks = {trump: likely_tricks(hand, trump) for trump in (*SUITS, "")}
    open_to_us = [bid for bid in LADDER[view.bid.rung :] if not bid.is_misere]
    return max(
        open_to_us,
        key=lambda bid: (min(0, tricks[bid.trump] - bid.tricks), bid.tricks, tricks[bid.trump]),
    )


def _discard(view: Preferenssi) -> str:
    if view.bid == MISERE:
        return max(risky_in_misere(view.hand) or view.hand, key=lambda each: each.height)
    trump = best_contract(view, view.hand).trump
    spare = combinations(view.hand, len(view.hand) - TRICKS)
    gone = max(
        spare,
        key=lambda cards: (
            -len(of_suit(cards, trump)),
            likely_tricks(without(view.hand, *cards), trump),
            -sum(card.height for card in cards),
        ),
    )
    return gone[0]


def _whist(view: Preferenssi) -> str:
    assert view.contract is not None
    quota = view.contract.quota
    if defensive_tricks(view.hand, view.trump) >= max(1.5, quota / 2):
        return WHIST
    return PASS
