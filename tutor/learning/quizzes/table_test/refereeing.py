"""The table test's questions on turns and fouls, in either game. The engine gives every key."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVar

from tutor.bots import rule_of_thumb
from tutor.core import seats
from tutor.core.cards import Card, without
from tutor.core.deal import PASS, Deal, Event, Play
from tutor.core.messages import Message
from tutor.games import GAMES
from tutor.learning.lessons.model import Answer, Option, Options, Pick, Situation
from tutor.learning.quizzes import forms
from tutor.learning.quizzes.table_test.script import Question

SomeDeal = TypeVar("SomeDeal", bound=Deal)


def played_out(deal: SomeDeal) -> list[SomeDeal]:
    """Every position from here to the end, as the gentle bots play it."""
    positions = [deal]
    while not positions[-1].over:
        positions += positions[-1].steps(rule_of_thumb(positions[-1]))
    return positions


def seated(deal: SomeDeal, dealer: int) -> SomeDeal:
    """The same cards as dealt, with another dealer."""
    return replace(deal, dealer=dealer, turn=deal.left_of(dealer))


def _name(deal: Deal, seat: int) -> Message:
    return seats.name(seat, len(deal.hands))


def calls_made(deal: Deal) -> list[Message]:
    return [
        Message("test-call", who=_name(deal, event.seat), call=event.call) for event in deal.calls()
    ]


def who_deals(start: Deal) -> Question:
    count = len(start.hands)
    cleared = replace(seated(start, (start.dealer - 1) % count), hands=((),) * count)
    step = forms.who("test-deals", cleared, start.dealer, forms.left_of_dealer(cleared), plain=True)
    return Question(step)


def cards_each(start: Deal) -> Question:
    dealt = GAMES[start.game].dealt
    reason = Message("test-cards-each-why", amount=dealt)
    return Question(forms.ask("test-cards-each", Answer(dealt, reasons=(reason,))))


def who_speaks(start: Deal) -> Question:
    why = forms.left_of_dealer(start)
    return Question(forms.who("speaks-first", start, start.turn, why, plain=True))


def who_won(full_trick: Deal, key: str = "winner") -> Question:
    return Question(forms.ask(key, Pick("winner"), Situation(full_trick, plain=True)))


def _suspects(
    deal: Deal, verdicts: Mapping[int, Message], culprit: int | None, blame: Mapping[int, int]
) -> tuple[Options, dict[str, int]]:
    """`blame` has the rule that makes a seat's surprising move legal."""
    options = [
        Option(_name(deal, seat), seat == culprit, verdicts.get(seat))
        for seat in range(len(deal.hands))
    ]
    nobody = Message("test-all-legal") if culprit is None else verdicts[culprit]
    options.append(Option(Message("q-nobody"), culprit is None, nobody))
    return Options(tuple(options), many=True), {str(seat + 1): blame[seat] for seat in blame}


def auction_check(start: Deal, calls: Iterable[str], surprises: Mapping[int, int]) -> Question:
    """At most one of the `calls` is illegal, and the others go on as if it had been a pass.

    `surprises` has, by its place among the calls, the rule that allows one that may look wrong.
    """
    deal, culprit = start, None
    heard: list[Event] = []
    verdicts: dict[int, Message] = {}
    for call in calls:
        seat, who = deal.turn, _name(deal, deal.turn)
        heard.append(Event("call", seat, call))
        if refusal := deal.refusal(call):
            culprit = seat
            verdicts[seat] = Message(
                f"test-foul-{refusal.message.key.removeprefix('refuse-')}",
                who=who,
                **refusal.message.facts,
            )
            call = PASS
        elif seat != culprit:
            verdicts[seat] = Message("test-call-legal", who=who, call=call)
        if not deal.refusal(call):
            deal = deal.play(call)
    blame = {heard[place].seat: rule for place, rule in surprises.items()}
    blame.pop(-1 if culprit is None else culprit, None)
    options, by_option = _suspects(start, verdicts, culprit, blame)
    shown = replace(start, history=tuple(heard))
    step = forms.ask("test-auction", options, Situation(shown, plain=True), calls=calls_made(shown))
    return Question(step, by_option)


def _takes_lead(deal: Deal, card: str) -> bool:
    trick = (*deal.trick, Play(deal.turn, Card(card)))
    return replace(deal, trick=trick).leading_play().card == card


def trick_check(
    chance: Random,
    positions: Sequence[Deal],
    foul: Callable[[Deal], bool] | None,
    ducking_rule: int,
) -> Question | None:
    """A trick with open hands, in which one player could take the lead but does not.

    Another plays an illegal card where `foul` holds. None if no lead in `positions` gives that.
    """
    leads = [
        deal
        for deal in positions
        if deal.phase == "play"
        and not deal.trick
        and all(_can_play(deal, s) for s in deal.clockwise(0))
    ]
    tries = [(deal, card) for deal in leads for card in deal.legal()]
    made = (
        _checked_trick(chance, deal, card, foul, ducking_rule)
        for deal, card in chance.sample(tries, len(tries))
    )
    return next(filter(None, made), None)


def _can_play(deal: Deal, seat: int) -> bool:
    return bool(replace(deal, turn=seat).legal())


def _checked_trick(
    chance: Random, deal: Deal, led: str, foul: Callable[[Deal], bool] | None, ducking_rule: int
) -> Question | None:
    leader, *followers = deal.clockwise(deal.turn)
    culprit = chance.choice(followers) if foul else None
    verdicts: dict[int, Message] = {}
    duckers = {}
    for seat in (leader, *followers):
        deal = replace(deal, turn=seat)
        legal, card = deal.legal(), led
        if foul and seat == culprit:
            if len(legal) == len(deal.hand) or not foul(deal):
                return None
            card = chance.choice(without(deal.hand, *legal))
        elif seat != leader:
            losing = [each for each in legal if not _takes_lead(deal, each)]
            card = chance.choice(losing or legal)
            if 0 < len(losing) < len(legal):
                duckers[seat] = ducking_rule
        if refusal := deal.refusal(card):
            verdicts[seat] = Message("q-played-ill", card=card, cards=refusal.cards)
        else:
            verdicts[seat] = Message("q-played-well", card=card)
        played = Play(seat, Card(card))
        deal = replace(deal, hands=deal.hands_without(card), trick=(*deal.trick, played))
    if not duckers:
        return None
    options, blame = _suspects(deal, verdicts, culprit, duckers)
    step = forms.ask("test-trick", options, Situation(deal, plain=True))
    return Question(replace(step, show=("hands",)), blame)


def who_after_auction(key: str, deal: Deal, seat: int, why: str) -> Question:
    reason = partial(Message, why)
    return Question(forms.who(key, deal, seat, reason, plain=True, calls=calls_made(deal)))
