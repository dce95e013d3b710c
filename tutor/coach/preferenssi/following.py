"""Reasons for the second or third card of a trick, in a contract for tricks."""

from tutor.coach.game_coach import Reasons
from tutor.coach.preferenssi.turn import FEW, Turn
from tutor.core.cards import of_suit
from tutor.core.messages import Message


def reasons(turn: Turn) -> Reasons:
    if turn.wins_so_far(turn.card):
        return _going_over(turn)
    return (
        _staying_under(turn) if turn.card.suit in (turn.led, turn.view.trump) else _throwing(turn)
    )


def _going_over(turn: Turn) -> Reasons:
    assert turn.best is not None
    card, partner_leads = turn.card, turn.best.seat == turn.partner
    is_cheapest = not any(map(turn.wins_so_far, turn.lower))
    is_ruff = card.suit != turn.led
    if is_ruff and not turn.lower and turn.higher:
        yield Message("why-trump-low", suit=turn.led, kept=turn.higher[-1])
    if turn.is_last or turn.next_seat == turn.partner:
        if partner_leads and turn.lower:
            yield Message("why-overtake")
        if is_cheapest:
            yield Message("why-win-cheaply", over=turn.best.card)
        yield Message("why-win-and-keep-low", kept=turn.lower[0])
    if not turn.above(card):
        is_sure = card.suit == turn.view.trump or not turn.may_have(turn.next_seat, turn.view.trump)
        yield Message("why-sure-winner" if is_sure else "why-top-of-suit")
    if turn.higher and not turn.lower:
        yield Message("why-keep-higher", kept=turn.higher[-1])
    if len(turn.above(card)) <= FEW:
        yield Message("why-costs-them", cards=turn.above(card))
    if is_cheapest:
        yield Message("why-just-over", over=turn.best.card)
    yield Message("why-make-it-hard")


def _staying_under(turn: Turn) -> Reasons:
    assert turn.best is not None
    if turn.lower:
        yield Message("why-unblock", kept=turn.lower[0])
    if turn.best.seat == turn.partner:
        yield Message("why-partner-leads", over=turn.best.card)
    winners = [card for card in turn.legal if turn.wins_so_far(card)]
    if not winners:
        yield Message("why-cannot-win", over=turn.best.card)
    if not turn.is_last and turn.next_seat == turn.partner:
        yield Message("why-partner-plays-last", kept=winners[-1])
    if not turn.is_last and turn.above(winners[-1]):
        yield Message("why-wait", kept=winners[-1])
    yield Message("why-hold-up", kept=winners[-1])


def _throwing(turn: Turn) -> Reasons:
    view, card = turn.view, turn.card
    if guarded := turn.guarded_elsewhere():
        yield Message("why-keep-the-guard", kept=guarded[0], card=guarded[1])
    if turn.partner is not None and not turn.may_have(view.declarer, card.suit):
        yield Message("why-declarer-lacks-it", suit=card.suit)
    if tops := turn.tops_elsewhere():
        yield Message("why-keep-winners", cards=tops, count=len(tops))
    if turn.higher:
        yield Message("why-keep-higher", kept=turn.higher[-1])
    if len(turn.above(card)) >= len(of_suit(turn.hand, card.suit)):
        yield Message("why-little-to-lose", count=len(turn.above(card)))
    if turn.lower:
        yield Message("why-unblock", kept=turn.lower[0])
    others = [each for each in turn.hand if each.suit != card.suit]
    if hopes := [each for each in others if turn.may_have(view.declarer, each.suit)]:
        kept = min(hopes, key=lambda each: len(turn.above(each)))
        if turn.partner is not None and any(
            each.height < kept.height for each in turn.out(kept.suit)
        ):
            yield Message("why-watch-the-suit", kept=kept, suit=kept.suit)
