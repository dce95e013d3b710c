"""Reasons for a Pidro card."""

from tutor.bots.pidro.thumb import trumps_out
from tutor.coach.game_coach import Reasons
from tutor.core.cards import Card, without
from tutor.core.messages import Message
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import ALL_POINTS, points, strength, trumps

# More cards than this are too many to name.
_FEW = 3
_FIVE = 5


class _Turn:
    """What the player in turn knows, and the card in question."""

    def __init__(self, view: Pidro, card: Card) -> None:
        self.view, self.card, self.out = view, card, trumps_out(view)
        self.kept = without(trumps(view.hand, view.trump), card)
        done = {view.turn, *dict(view.trick), *view.out}
        waiting = set(view.clockwise(0)) - done
        self.partner_waits = bool(waiting & set(view.side(view.turn)))
        self.opponent_waits = bool(waiting - set(view.side(view.turn)))
        self.five_is_out = any(each.rank == "5" for each in self.out)
        self.best = view.leading_play() if view.trick else None
        self.partner_leads = self.best is not None and self.best.seat in view.side(view.turn)
        self.takes_the_lead = self.best is None or self.beats(card, self.best.card)

    def beats(self, card: Card, other: Card) -> bool:
        return strength(card, self.view.trump) > strength(other, self.view.trump)

    def at_risk(self, card: Card) -> int:
        """The 2 scores for its own pair whoever wins the trick."""
        return 0 if card.rank == "2" else points(card, self.view.trump)

    def threats(self, card: Card) -> list[Card]:
        """What an opponent who is yet to play could beat this card with."""
        return [each for each in self.out if self.opponent_waits and self.beats(each, card)]


def reasons(view: Pidro, move: str) -> Reasons:
    turn = _Turn(view, Card(move))
    if turn.best and turn.partner_leads and not turn.threats(turn.best.card):
        yield from _on_partners_trick(turn)
    elif turn.takes_the_lead and not turn.threats(turn.card):
        yield from _sure_winner(turn)
    elif turn.at_risk(turn.card) == _FIVE:
        yield from _five_at_risk(turn)
    else:
        yield from _contesting(turn)
        yield from _saving(turn)


def _on_partners_trick(turn: _Turn) -> Reasons:
    if turn.at_risk(turn.card) and turn.card.rank != "A":
        yield Message("why-feed")
    if higher := [each for each in turn.kept if turn.beats(each, turn.card)]:
        yield Message("why-partners-trick", kept=higher[0])
    if turn.takes_the_lead:
        yield Message("why-take-the-lead")


def _sure_winner(turn: _Turn) -> Reasons:
    view, card = turn.view, turn.card
    if not view.trick and not turn.opponent_waits:
        yield Message("why-opponents-out")
    if prizes := [each for _, each in view.trick if turn.at_risk(each)]:
        yield Message("why-win-points", cards=prizes)
    if turn.at_risk(card) == _FIVE:
        yield Message("why-five-wins")
    if turn.partner_waits and turn.five_is_out:
        yield Message("why-home-for-a-five")
    if turn.at_risk(card) and card.rank != "A":
        yield Message("why-point-wins")
    yield Message("why-sure-trick" if view.trick else "why-lead-top")


def _five_at_risk(turn: _Turn) -> Reasons:
    if all(each.rank == "5" for each in turn.kept):
        yield Message("why-only-fives")
    top = turn.best.card if turn.best and not turn.takes_the_lead else turn.card
    if turn.partner_leads and not turn.takes_the_lead:
        yield Message("why-five-on-partner", card=top)
    if turn.partner_waits and any(turn.beats(each, top) for each in turn.out):
        yield Message("why-five-to-partner", leads=not turn.view.trick)
    if turn.takes_the_lead and len(turn.threats(turn.card)) <= _FEW:
        yield Message("why-force", cards=turn.threats(turn.card))


def _contesting(turn: _Turn) -> Reasons:
    """For a card that leads the trick, but may yet be beaten."""
    if not turn.takes_the_lead:
        return
    card, on_table = turn.card, [each for _, each in turn.view.trick]
    is_highest = not any(turn.beats(each, card) for each in turn.kept)
    if is_highest and (fives := [each for each in on_table if each.rank == "5"]):
        yield Message("why-fight-for-five", cards=fives)
    is_low_trick = all(each.height < _FIVE for each in on_table)
    has_lower = any(each.height < _FIVE for each in turn.kept)
    if turn.five_is_out and card.height > _FIVE and is_low_trick and (on_table or has_lower):
        yield Message("why-above-five")
    if len(turn.threats(card)) <= _FEW and any(turn.beats(card, each) for each in turn.kept):
        yield Message("why-force", cards=turn.threats(card))


def _saving(turn: _Turn) -> Reasons:
    card, risked = turn.card, turn.at_risk(turn.card)
    if fives := [each for each in turn.kept if each.rank == "5"]:
        yield Message("why-save-five", cards=fives, risked=risked)
    top = turn.kept[0]
    if not any(turn.beats(each, top) for each in turn.out) and turn.beats(top, card):
        yield Message("why-keep-for-a-five" if turn.five_is_out else "why-keep-the-top", kept=top)
    if card.rank == "2":
        yield Message("why-two")
    if not risked and (dear := [each for each in turn.kept if turn.at_risk(each)]):
        yield Message("why-save-points", cards=dear)
    if turn.beats(top, card):
        yield Message("why-keep-higher", kept=top)
    if turn.takes_the_lead and turn.view.trick:
        yield Message("why-make-it-hard")
    if not risked:
        yield Message("why-no-points")


def fault(view: Pidro, move: str) -> Message | None:
    turn = _Turn(view, Card(move))
    card, best, risked = turn.card, turn.best, turn.at_risk(turn.card)
    if best and turn.partner_leads and not turn.threats(best.card):
        fives = [each for each in turn.kept if each.rank == "5"]
        return Message("fault-five-left", cards=fives) if fives and risked < _FIVE else None
    if not risked:
        return None
    if best and not turn.takes_the_lead and not turn.partner_leads:
        may_be_saved = turn.partner_waits and any(turn.beats(each, best.card) for each in turn.out)
        key = "fault-risks-points" if may_be_saved else "fault-gives-points"
        return Message(key, card=card, count=risked)
    return Message("fault-risks-points", card=card, count=risked) if turn.threats(card) else None


def is_blunder(view: Pidro, move: str) -> bool:
    """A five put on a trick that the opponents are sure to win."""
    found = fault(view, move)
    return found == Message("fault-gives-points", card=move, count=_FIVE)


def goal(view: Pidro) -> tuple[int, Message]:
    needed = min(view.bid, ALL_POINTS)
    if view.bidder in view.side(view.turn):
        return needed, Message("fault-own-bid")
    return ALL_POINTS + 1 - needed, Message("fault-their-bid")
