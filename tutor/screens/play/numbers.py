"""The figures behind a hint."""

from typing import Literal

from tutor.coach.advice import Advice
from tutor.coach.games import coach_for
from tutor.core.cards import SYMBOLS, Card
from tutor.core.deal import Deal
from tutor.core.messages import tenths
from tutor.i18n import Translator
from tutor.ui.blocks import grid, prose
from tutor.ui.cards import short_call
from tutor.ui.scene import Block

_MOST_CALLS = 4


def move_kind(deal: Deal) -> Literal["play", "discard", "call"]:
    """What the player in turn does. Any move without a card is a call."""
    return deal.phase if deal.phase in ("play", "discard") else "call"


def short_move(deal: Deal, move: str, say: Translator) -> str:
    if move_kind(deal) != "call":
        return Card(move).rank + SYMBOLS[Card(move).suit]
    return say(f"suit-{move}-name") if move in SYMBOLS else short_call(move, say)


def numbers_behind(advice: Advice, deal: Deal, say: Translator) -> list[Block]:
    weighing, coach = advice.weighing, coach_for(deal.game)
    if weighing is None or len(weighing.options) < 2 or advice.move in deal.spare_cards():
        return []
    how = "numbers-every" if weighing.every_layout else "numbers-sampled"
    sentences = [say(how, count=len(weighing.weights))]
    if advice.odds:
        sentences.append(say(advice.odds))
    if advice.expected:
        sentences.append(say("numbers-whole-score"))
    if weighing.for_the_game:
        sentences.append(say("numbers-for-the-game"))
    best = weighing.expected(advice.move)
    moves = weighing.ranked() if advice.expected else weighing.ranked()[:_MOST_CALLS]
    columns = {"numbers-move": [short_move(deal, move, say) for move in moves]}
    if advice.expected:
        counted = f"numbers-{coach.counted(deal)}"
        columns[counted] = [say(tenths(advice.expected[move])) for move in moves]
    losses = [max(0, best - weighing.expected(move)) for move in moves]
    columns[f"numbers-loss-{coach.unit}"] = [say(tenths(loss)) for loss in losses]
    table = grid(say("numbers-caption"), map(say, columns), zip(*columns.values(), strict=True))
    return [prose(" ".join(sentences)), table]
