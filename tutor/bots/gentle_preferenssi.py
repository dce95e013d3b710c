"""Preferenssi by rules of thumb: everything before the first lead."""

from itertools import combinations

from tutor.bots import gentle_cards
from tutor.bots.advice import Advice, because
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
_SAFE_IN_MISERE = (7, 9, 11, 13)


def advise(view: Preferenssi) -> Advice:
    match view.phase:
        case "bid":
            return _call(view)
        case "discard":
            return _discard(view)
        case "contract":
            contract = _best_contract(view, view.hand)
            return because(
                contract, "contract", tricks=int(likely_tricks(view.hand, contract.trump))
            )
        case "whist":
            return _whist(view)
    return gentle_cards.advise(view)


def _honours(suit: Cards) -> float:
    """Tricks from ace, king and queen, where enough small cards guard them."""
    held = "".join(rank for rank in "AKQ" if any(card.rank == rank for card in suit))
    guarded = {
        "K": 0.5 * (len(suit) > 1),
        "Q": 0.25 * (len(suit) > 2),
        "KQ": 1 + 0.5 * (len(suit) > 2),
    }
    return {"AKQ": 3, "AK": 2, "AQ": 1.5, "A": 1, **guarded}.get(held, 0)


def likely_tricks(hand: Cards, trump: str) -> float:
    count = 0.0
    for suit in SUITS:
        held = of_suit(hand, suit)
        length = max(0, len(held) - 3) * (1 if suit == trump else 0.5)
        count += min(len(held), _honours(held) + length)
    # Short trumps, or none, let the defenders run their own suits.
    return count - (len(of_suit(hand, trump)) < 4) - (not trump)


def risky_in_misere(hand: Cards) -> list[Card]:
    risky: list[Card] = []
    for suit in SUITS:
        rising = sorted(of_suit(hand, suit), key=lambda card: card.height)
        risky += [
            card
            for card, limit in zip(rising, _SAFE_IN_MISERE, strict=False)
            if card.height > limit
        ]
    return risky


def doubt(view: Preferenssi, move: str) -> Message | None:
    if view.phase == "play" or move == advise(view).move:
        return None
    if move == PASS:
        tricks = int(max(likely_tricks(view.hand, suit) for suit in SUITS))
        is_timid = view.bid is None and tricks >= LADDER[0].tricks
        return Message("doubt-preferenssi-pass", count=tricks) if is_timid else None
    if view.phase == "whist":
        assert view.contract is not None
        weak = _defensive_tricks(view) < 1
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
        tricks = int(max(likely_tricks(view.hand, suit) for suit in SUITS))
        rash = bid.tricks > tricks + 1
        return Message("doubt-tricks", bid=bid, wanted=bid.tricks, count=tricks) if rash else None
    best, tricks = _best_contract(view, view.hand), int(likely_tricks(view.hand, bid.trump))
    if bid.tricks - tricks > max(0, best.tricks - int(likely_tricks(view.hand, best.trump))):
        return Message("doubt-tricks", bid=bid, wanted=bid.tricks, count=max(0, tricks))
    return None


def _call(view: Preferenssi) -> Advice:
    legal = view.legal()
    if MISERE in legal and len(risky_in_misere(view.hand)) <= 1:
        return because(MISERE, "misere")
    tricks = {suit: likely_tricks(view.hand, suit) for suit in SUITS}
    reach = [bid for bid in LADDER if bid.trump and bid.tricks <= tricks[bid.trump] + _TALON_HELP]
    if reach:
        top = reach[-1]
        if HOLD in legal and view.bid and view.bid.rung <= top.rung:
            return because(HOLD, "hold", bid=top)
        for bid in LADDER[: top.rung + 1]:
            if bid in legal and not bid.is_misere:
                return because(bid, "ladder-bid", bid=top)
    return because(PASS, "weak-for-bid")


def _best_contract(view: Preferenssi, hand: Cards) -> Contract:
    assert view.bid is not None
    tricks = {trump: likely_tricks(hand, trump) for trump in (*SUITS, "")}
    open_to_us = [bid for bid in LADDER[view.bid.rung :] if not bid.is_misere]
    return max(
        open_to_us,
        key=lambda bid: (min(0, tricks[bid.trump] - bid.tricks), bid.tricks, tricks[bid.trump]),
    )


def _discard(view: Preferenssi) -> Advice:
    if view.bid == MISERE:
        card = max(risky_in_misere(view.hand) or view.hand, key=lambda each: each.height)
        return because(card, "discard-risky")
    trump = _best_contract(view, view.hand).trump
    spare = combinations(view.hand, len(view.hand) - TRICKS)
    gone = max(
        spare,
        key=lambda cards: (
            -len(of_suit(cards, trump)),
            likely_tricks(without(view.hand, *cards), trump),
            -sum(card.height for card in cards),
        ),
    )
    return because(gone[0], "discard-weak")


def _defensive_tricks(view: Preferenssi) -> float:
    tricks = 0.0
    for suit in SUITS:
        held = of_suit(view.hand, suit)
        tricks += (
            max(_honours(held), len(held) - 2) if suit == view.trump else min(2, _honours(held))
        )
    return tricks


def _whist(view: Preferenssi) -> Advice:
    assert view.contract is not None
    quota = view.contract.quota
    if _defensive_tricks(view) >= max(1.5, quota / 2):
        return because(WHIST, "whist", quota=quota)
    return because(PASS, "no-whist", quota=quota)
