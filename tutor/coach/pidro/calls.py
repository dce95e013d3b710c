"""Reasons for a Pidro bid, pass, trump suit or discard."""

from itertools import takewhile

from tutor.bots import Weighing
from tutor.bots.pidro.thumb import best_suit, safe_bid
from tutor.coach.game_coach import Reasons
from tutor.core.cards import PACK, SUITS, Card, Cards
from tutor.core.deal import PASS
from tutor.core.messages import Message
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import DOUBLE, LOWEST_BID, pair_of, points, trumps


def reasons(view: Pidro, move: str, weighing: Weighing | None) -> Reasons:
    if view.phase == "discard":
        yield from _discard(view, Card(move))
    elif view.phase == "suit":
        yield from _suit(view, move)
    elif move == PASS:
        yield from _pass(view, weighing)
    else:
        suit = weighing.options[move].goal if weighing else best_suit(view.hand)
        yield from _bid(view, int(move), suit, weighing)


def odds(view: Pidro, move: str, suit: str, count: int) -> Message | None:
    if move == PASS:
        return None
    bid = view.bid if view.phase == "suit" else int(move)
    return Message("odds-pidro", suit=suit, bid=bid, count=count)


def _tops(hand: Cards, suit: str) -> Cards:
    """The trumps that nothing can beat."""
    return tuple(takewhile(hand.__contains__, trumps(PACK, suit)))


def _discard(view: Pidro, card: Card) -> Reasons:
    if not view.is_trump(card):
        yield Message("why-discard-plain")
    elif (
        card == [each for each in trumps(view.hand, view.trump) if not points(each, view.trump)][-1]
    ):
        yield Message("why-sell-low")


def _suit(view: Pidro, suit: str) -> Reasons:
    held = trumps(view.hand, suit)
    others = [other for other in SUITS if other != suit]
    tops = _tops(view.hand, suit)
    if tops and all(len(_tops(view.hand, other)) <= len(tops) for other in others):
        yield Message("why-suit-tops", cards=tops, count=len(tops))
    if all(len(trumps(view.hand, other)) < len(held) for other in others):
        yield Message("why-suit-longest", cards=held)
    if high := [card for card in held if card.rank in ("K", "Q", "J")]:
        yield Message("why-suit-high", cards=high, count=len(high))
    if all(len(trumps(view.hand, other)) <= len(held) for other in others):
        yield Message("why-suit-as-long", cards=held)


def _bid(view: Pidro, bid: int, suit: str, weighing: Weighing | None) -> Reasons:
    held, tops = trumps(view.hand, suit), _tops(view.hand, suit)
    if PASS not in view.legal() and bid == LOWEST_BID:
        yield Message("why-forced")
    if bid == DOUBLE and weighing and (weighing.options[str(bid)].chance or 0) > 0.5:
        yield Message("why-double", cards=held)
    is_theirs = view.bid and pair_of(view.bidder) != pair_of(view.turn)
    if is_theirs and view.totals[pair_of(view.bidder)] + view.bid >= view.rules.target:
        yield Message("why-save-the-match")
    is_jump = bid > max(LOWEST_BID, view.bid + 1) and view.turn != view.dealer
    if tops:
        yield Message("why-bid-tops", suit=suit, cards=tops, count=len(tops), jump=is_jump)
    if len(held) >= 3:
        yield Message("why-bid-length", suit=suit, cards=held, count=len(held), jump=is_jump)
    if weighing and PASS in weighing.options and held:
        yield Message("why-bid-to-choose", suit=suit, cards=held)


def _pass(view: Pidro, weighing: Weighing | None) -> Reasons:
    suit, needed = best_suit(view.hand), max(LOWEST_BID, view.bid + 1)
    if view.bid and pair_of(view.bidder) == pair_of(view.turn):
        yield Message("why-partner-bid")
    if not any(card.rank == "A" for card in view.hand):
        yield Message("why-no-ace")
    limit, held = safe_bid(view.hand, suit), trumps(view.hand, suit)
    if 0 < limit < needed:
        yield Message("why-past-the-limit", cards=held, limit=limit, bid=needed)
    aces = [card for card in view.hand if card.rank == "A"]
    if all(len(trumps(view.hand, ace.suit)) == 1 for ace in aces):
        yield Message("why-bare-ace", cards=aces, count=len(aces))
    if view.bid:
        yield Message("why-defend", bid=needed)
    elif weighing and pair_of(view.dealer) != pair_of(view.turn):
        yield Message("why-let-the-dealer")
    elif weighing:
        yield Message("why-partner-speaks-last")
