"""Reasons for a lead in a contract for tricks."""

from tutor.coach.game_coach import Reasons
from tutor.coach.preferenssi.turn import FEW, Turn
from tutor.core.cards import of_suit
from tutor.core.messages import Message


def reasons(turn: Turn) -> Reasons:
    view, card = turn.view, turn.card
    opponents = set(view.clockwise(0)) - set(view.side(view.turn))
    may_be_trumped = any(turn.may_have(seat, view.trump) for seat in opponents)
    above, is_trump = turn.above(card), card.suit == view.trump
    if is_trump and may_be_trumped and view.turn == view.declarer:
        yield Message("why-drive-out-trumps" if above else "why-draw-trumps")
    if turn.partner is not None and not is_trump:
        yield from _by_the_voids(turn)
    if not above:
        is_sure = is_trump or not may_be_trumped
        yield Message("why-sure-winner" if is_sure else "why-top-of-suit")
    if 0 < len(above) <= len(turn.twins):
        yield Message("why-force-out", cards=above, count=len(above), kept=turn.twins[-1])
    yield from _by_the_shape(turn)
    yield from _waiting(turn)


def _by_the_voids(turn: Turn) -> Reasons:
    view, suit = turn.view, turn.card.suit
    assert turn.partner is not None and view.declarer is not None
    if suit in turn.voids[view.declarer] and turn.may_have(view.declarer, view.trump):
        yield Message("why-force-to-trump", suit=suit)
    if suit in turn.voids[turn.partner] and turn.may_have(turn.partner, view.trump):
        yield Message("why-partner-trumps", suit=suit)
    if not turn.may_have(view.declarer, suit) and not turn.may_have(view.declarer, view.trump):
        yield Message("why-declarer-cannot-win", suit=suit)


def _by_the_shape(turn: Turn) -> Reasons:
    view, suit = turn.view, turn.card.suit
    held, out = of_suit(turn.hand, suit), turn.out(suit)
    has_trumps = suit != view.trump and bool(of_suit(turn.hand, view.trump))
    declares = view.turn == view.declarer
    if len(held) >= max(3, len(out)) and (declares or not view.trump):
        yield Message("why-long-suit", suit=suit, own=len(held), count=len(out))
    if len(held) == 1 and has_trumps and not declares:
        yield Message("why-short-suit", suit=suit)
    if turn.higher and len(above := turn.above(turn.higher[-1])) == 1:
        yield Message("why-low-from-honour", kept=turn.higher[-1], card=above[0])


def _waiting(turn: Turn) -> Reasons:
    view, card = turn.view, turn.card
    if guarded := turn.guarded_elsewhere():
        yield Message("why-let-them-lead", kept=guarded[0], card=guarded[1])
    if view.turn == view.declarer and card.suit != view.trump and of_suit(turn.hand, view.trump):
        yield Message("why-lose-it-now")
    if turn.partner is not None and turn.next_seat == view.declarer:
        yield Message("why-through-the-declarer")
    if turn.higher:
        yield Message("why-keep-higher", kept=turn.higher[-1])
    if tops := turn.tops_elsewhere():
        yield Message("why-keep-winners", cards=tops, count=len(tops))
    if turn.lower and len(turn.above(card)) <= FEW:
        yield Message("why-costs-them", cards=turn.above(card))
    if card.suit == view.trump and turn.partner is not None:
        yield Message("why-trump-lead")
    if len(turn.above(card)) >= len(of_suit(turn.hand, card.suit)):
        yield Message("why-little-to-lose", count=len(turn.above(card)))
