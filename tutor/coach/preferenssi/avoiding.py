"""Reasons for a card when tricks are unwanted: in an all-pass, a misère, or its defence."""

from tutor.coach.game_coach import Reasons
from tutor.coach.preferenssi.turn import FEW, Turn
from tutor.core.cards import Card, of_suit
from tutor.core.messages import Message


def reasons(turn: Turn) -> Reasons:
    if turn.best is None:
        yield from _lead(turn)
    elif turn.card.suit != turn.led:
        yield from _throw(turn)
    elif not turn.wins_so_far(turn.card):
        is_highest = all(map(turn.wins_so_far, turn.higher))
        yield Message("why-duck" if is_highest else "why-stay-under", over=turn.best.card)
    else:
        yield from _go_over(turn)


def _empties_a_suit(turn: Turn) -> bool:
    """In time to have a choice of cards to throw on it."""
    return len(of_suit(turn.hand, turn.card.suit)) == 1 and len(turn.hand) > 2


def _lead(turn: Turn) -> Reasons:
    card, out = turn.card, turn.out(turn.card.suit)
    if not any(map(turn.above, turn.hand)):
        yield Message("why-all-tops")
    if out and len(turn.above(card)) == len(out):
        yield Message("why-lead-under-all", suit=card.suit)
    if out and _empties_a_suit(turn):
        yield Message("why-empty-the-suit", suit=card.suit)
    if turn.lower:
        yield Message("why-shed-high", kept=turn.lower[0])
    if turn.above(card):
        yield Message("why-lead-low", count=len(turn.above(card)))
    if exits := [each for each in turn.hand if turn.above(each)]:
        yield Message("why-keep-an-exit", kept=exits[0])


def _throw(turn: Turn) -> Reasons:
    card = turn.card
    theirs = [each for each in turn.out(card.suit) if each.height < card.height]
    own = [each for each in of_suit(turn.hand, card.suit) if each.height < card.height]
    if len(theirs) > len(own):
        yield Message("why-throw-danger", suit=turn.led)
    if turn.out(card.suit) and _empties_a_suit(turn):
        yield Message("why-empty-the-suit", suit=card.suit)
    yield Message("why-throw-freely", suit=turn.led)


def _go_over(turn: Turn) -> Reasons:
    must = all(map(turn.wins_so_far, turn.legal))
    if must and turn.is_last and not turn.higher:
        yield Message("why-take-high")
    if turn.lower:
        yield Message("why-shed-high", kept=turn.lower[0])
    if not turn.is_last and turn.above(turn.card):
        yield Message("why-hope-low")
    if must:
        yield Message("why-all-go-over")


def _declarers_may_be(turn: Turn, suit: str) -> list[Card]:
    """The other defender's cards are open, so any other card that is out may be the declarer's."""
    view = turn.view
    assert turn.partner is not None
    if not turn.may_have(view.declarer, suit):
        return []
    return [card for card in turn.out(suit) if card not in view.hands[turn.partner]]


def defenders_reasons(turn: Turn) -> Reasons:
    view, card = turn.view, turn.card
    possible = _declarers_may_be(turn, card.suit)
    targets = [each for each in possible if each.height > card.height]
    if turn.best is None:
        yield from _defenders_lead(turn, possible, targets)
    elif turn.best.seat == view.declarer and card.suit == turn.led:
        if not turn.wins_so_far(card):
            yield Message("why-under-the-declarer", over=turn.best.card)
    elif card.suit == turn.led and view.declarer in dict(view.trick) and turn.lower:
        yield Message("why-declarer-is-under", kept=turn.lower[0])
    elif card.suit == turn.led and view.declarer not in dict(view.trick):
        over_both = [each for each in targets if each.height > turn.best.card.height]
        if over_both and not any(map(turn.wins_so_far, turn.lower)):
            yield Message(
                "why-keep-the-trick-low", cards=over_both[-FEW:], count=len(over_both[-FEW:])
            )
    if turn.lower:
        yield Message("why-keep-a-weapon", kept=turn.lower[0])
    if not targets:
        yield Message("why-no-weapon", suit=card.suit)
    if turn.best and card.suit != turn.led and _empties_a_suit(turn):
        yield Message("why-empty-the-suit", suit=card.suit)
    if turn.higher:
        yield Message("why-keep-an-entry", kept=turn.higher[-1])


def _defenders_lead(turn: Turn, possible: list[Card], targets: list[Card]) -> Reasons:
    assert turn.partner is not None
    suit = turn.card.suit
    partners = of_suit(turn.view.hands[turn.partner], suit)
    lowest = min((card.height for card in partners), default=0)
    if (caught := [card for card in targets if card.height > lowest][-FEW:]) and not turn.lower:
        yield Message("why-lead-to-catch", cards=caught, count=len(caught))
    if not partners and possible:
        yield Message("why-partner-throws", suit=suit)
    if possible and len(targets) < len(possible):
        yield Message("why-strip-low-cards", suit=suit)
    if lowest > turn.card.height:
        yield Message("why-give-partner-the-lead")
