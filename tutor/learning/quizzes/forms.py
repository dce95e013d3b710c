"""The forms of question that both games use, and the search for a position to ask about."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, TypeVar

from tutor.bots import rule_of_thumb
from tutor.core.cards import Card, without
from tutor.core.deal import PASS, Deal, Play
from tutor.core.messages import Fact, Message
from tutor.core.seats import name
from tutor.learning.drills.exercise import Exercise
from tutor.learning.lessons.model import Answer, Option, Options, Situation, Step, Task, Trap

D = TypeVar("D", bound=Deal)
# Chance and the game's house rules in; a question out.
Maker = Callable[[Random, Any], Step]
# A message that lacks only `who`, the player who is the answer.
Reason = Callable[..., Message]


def ask(key: str, task: Task, situation: Situation | None = None, /, **facts: Fact) -> Step:
    return Step("question", Message(f"q-{key}", **facts), situation or Situation(), task)


def _random_call(deal: Deal, chance: Random) -> str:
    legal = deal.legal()
    if PASS in legal and chance.random() < 0.45:
        return PASS
    return chance.choice(legal[:4] if chance.random() < 0.7 else legal[:13])


def _sensible_move(deal: Deal) -> str:
    """Most moves are plain discards, for which asking a bot would only take time."""
    if spare := deal.spare_cards():
        return min(spare, key=lambda card: card.height)
    return rule_of_thumb(deal)


def find(
    chance: Random, first: Callable[[], D], wanted: Callable[[D], object], until: str = "over"
) -> D:
    """Deals until a position is wanted. Calls are low and random, and cards sensible."""
    while True:
        deal, found = first(), []
        while deal.phase not in (until, "over"):
            move = _random_call(deal, chance) if deal.phase == "bid" else _sensible_move(deal)
            found += [deal] if wanted(deal) else []
            *between, deal = deal.steps(move)
            found += [each for each in between if wanted(each)]
        if found:
            return chance.choice(found)


def open_calls(deal: Deal, calls: Iterable[str], standing: str = "") -> Step:
    """Which of these calls are legal? The wrong ones are explained by their refusals."""
    options = []
    for call in dict.fromkeys(calls):
        refusal = deal.refusal(call)
        if refusal:
            why = refusal.message
        elif standing and call not in (PASS, standing):
            why = Message("q-call-higher", call=call, standing=standing)
        else:
            why = Message("q-call-allowed", call=call)
        options.append(Option(Message("call-as-label", call=call), not refusal, why))
    key = "open-contracts" if deal.phase == "contract" else "open-calls"
    return ask(key, Options(tuple(options), many=True), Situation(deal))


def who(
    key: str, deal: Deal, seat: int, why: Reason, /, *, plain: bool = False, **facts: Fact
) -> Step:
    seats = len(deal.hands)
    options = tuple((each, name(each, seats)) for each in range(seats))
    reason = why(who=name(seat, seats))
    answer = Answer(seat, options=options, reasons=(reason,))
    return ask(key, answer, Situation(deal, plain=plain), **facts)


def left_of_dealer(deal: Deal) -> Reason:
    return partial(Message, "working-left-of-dealer", other=name(deal.dealer, len(deal.hands)))


def which_players(key: str, deal: Deal, right: Sequence[int], why: str = "") -> Step:
    """`why` names a text that says what sets each player apart, if the table shows such a thing."""
    seats, options = len(deal.hands), []
    for seat in range(seats):
        player = name(seat, seats)
        reason = Message(why, who=player, right=seat in right) if why else None
        options.append(Option(player, seat in right, reason))
    return ask(key, Options(tuple(options), many=True), Situation(deal))


def spot_illegal(chance: Random, deal: Deal) -> Step:
    """Finishes the trick with open hands. Usually the player in turn breaks the rule."""
    seats, culprit = len(deal.hands), deal.turn if chance.random() < 0.8 else None
    verdicts = {seat: Message("q-played-well", card=card) for seat, card in deal.trick}
    for seat in deal.clockwise(deal.turn)[: seats - len(deal.trick)]:
        deal = replace(deal, turn=seat)
        card = Card(
            chance.choice(without(deal.hand, *deal.legal()) if seat == culprit else deal.legal())
        )
        refusal = deal.refusal(card)
        verdicts[seat] = (
            Message("q-played-ill", card=card, cards=refusal.cards)
            if refusal
            else Message("q-played-well", card=card)
        )
        deal = replace(deal, hands=deal.hands_without(card), trick=(*deal.trick, Play(seat, card)))
    options = [Option(name(seat, seats), seat == culprit, verdicts[seat]) for seat in range(seats)]
    nobody = Option(
        Message("q-nobody"),
        culprit is None,
        Message("q-all-legal") if culprit is None else verdicts[culprit],
    )
    return replace(
        ask("spot", Options((*options, nobody)), Situation(deal, plain=True)), show=("hands",)
    )


def from_line(
    exercise: Exercise,
    line_id: str,
    situation: Situation,
    names: Sequence[Message],
    working: Sequence[Message] = (),
) -> Step:
    """One line of a drill as a question, with its misconceptions as traps.

    `working` replaces the line's own reasons, where those lean on lines that are not shown.
    """
    line = next(each for each in exercise.lines if each.id == line_id)
    key = exercise.key
    traps = tuple(
        Trap(
            (str(slip.value),),
            Message(f"slip-{slip.name}", players=exercise.players),
            misconception=slip.name,
        )
        for slip in line.slips(key)
        if slip.value != key[line.id]
    )
    facts = {"who": names[line.seat or 0], "other": names[line.against or 0]}
    answer = Answer(int(key[line.id]), reasons=tuple(working or line.reasons(key)))
    return replace(ask(f"line-{line.column}", answer, situation, **facts), traps=traps)
