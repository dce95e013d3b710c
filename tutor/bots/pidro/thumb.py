"""Pidro by rules of thumb."""

from tutor.core.cards import PACK, SUITS, Card, Cards, without
from tutor.core.deal import PASS
from tutor.core.messages import Message
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import LOWEST_BID, pair_of, points, strength, trumps


def move_for(view: Pidro) -> str:
    match view.phase:
        case "bid":
            return _call(view)
        case "suit":
            return best_suit(view.hand)
        case "discard":
            return _discard(view)
    return _follow(view) if view.trick else _lead(view)


def safe_bid(hand: Cards, suit: str) -> int:
    """The highest bid that these cards usually make, or 0."""
    held = trumps(hand, suit)
    tops = next((n for n, rank in enumerate("AKQ") if rank + suit not in held), 3)
    if not tops:
        return LOWEST_BID if len(held) >= 4 and "K" + suit in held else 0
    if tops == 3:
        return 10 if len(held) > 3 else 8
    return min(9, len(held) + tops + 2) if len(held) + tops >= 4 else LOWEST_BID * (len(held) > 1)


def best_suit(hand: Cards) -> str:
    return max(SUITS, key=lambda s: (safe_bid(hand, s), sum(c.height for c in trumps(hand, s))))


def doubt(view: Pidro, move: str) -> Message | None:
    if view.phase not in ("bid", "suit") or move == move_for(view):
        return None
    best = best_suit(view.hand)
    held, limit = trumps(view.hand, best), safe_bid(view.hand, best)
    if view.phase == "suit":
        named = trumps(view.hand, move)
        if safe_bid(view.hand, move) == limit and len(named) >= len(held) - 1:
            return None
        facts = {"suit": move, "best": best, "cards": held}
        if not named:
            return Message("doubt-no-trumps", **facts)
        return Message("doubt-suit", named=named, **facts)
    if move == PASS:
        is_timid = limit > view.bid + 1 and limit > LOWEST_BID
        return Message("doubt-pidro-pass", cards=held, limit=limit) if is_timid else None
    if not limit:
        return Message("doubt-weak-hand", bid=int(move))
    if int(move) > limit + 1:
        return Message("doubt-high-bid", bid=int(move), cards=held, limit=limit)
    return None


def _call(view: Pidro) -> str:
    suit = best_suit(view.hand)
    limit, needed = safe_bid(view.hand, suit), max(LOWEST_BID, view.bid + 1)
    if PASS not in view.legal():
        return str(LOWEST_BID)
    if limit < needed:
        return PASS
    if view.bid and pair_of(view.bidder) == pair_of(view.turn) and limit == needed:
        return PASS
    return str(needed)


def _discard(view: Pidro) -> str:
    held = trumps(view.hand, view.trump)
    if spare := without(view.hand, *held):
        return min(spare, key=lambda card: card.height)
    return next(card for card in reversed(held) if card in view.legal())


def trumps_out(view: Pidro) -> Cards:
    """The trumps that the other three may still hold, highest first."""
    gone = (c for event in view.history if event.kind in ("play", "sell") for c in event.cards)
    return without(trumps(PACK, view.trump), *view.hand, *gone)


def _unbeatable(view: Pidro, card: Card) -> bool:
    unseen = trumps_out(view)
    return all(strength(other, view.trump) < strength(card, view.trump) for other in unseen)


def _cheapest(view: Pidro) -> str:
    """A worthless card, then the 2, then 10 or jack, a five last."""
    held = trumps(view.hand, view.trump)
    return min(held, key=lambda c: (points(c, view.trump), strength(c, view.trump)))


def _lead(view: Pidro) -> str:
    highest = trumps(view.hand, view.trump)[0]
    return highest if _unbeatable(view, highest) else _cheapest(view)


def _follow(view: Pidro) -> str:
    trump, best = view.trump, view.leading_play()
    rising = trumps(view.hand, trump)[::-1]
    done = {view.turn, *dict(view.trick), *view.out}
    waiting = {seat for seat in view.clockwise(0) if seat not in done}
    threatened = bool(waiting - set(view.side(view.turn)))
    partner_waits = bool(waiting & set(view.side(view.turn)))

    def safe(card: Card) -> bool:
        return not threatened or _unbeatable(view, card)

    ours = best.seat in view.side(view.turn)
    if ours and safe(best.card):
        gifts = [card for card in rising if card.rank in ("5", "10", "J")]
        if gifts:
            return max(gifts, key=lambda card: points(card, trump))
        return _cheapest(view)
    higher = [card for card in rising if strength(card, trump) > strength(best.card, trump)]
    at_stake = sum(points(card, trump) for _, card in view.trick if card.rank != "2")
    if winners := [card for card in higher if safe(card)]:
        card = max(winners, key=lambda each: points(each, trump) * (each.rank != "A"))
        if at_stake or partner_waits or card.rank in ("5", "10", "J"):
            return card
    if higher and at_stake >= 5:
        return higher[-1]
    above_five = [card for card in higher if card.height > 5 and not points(card, trump)]
    if threatened and best.card.height < 5 and above_five:
        return above_five[0]
    return _cheapest(view)
