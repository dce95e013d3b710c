"""Reading what a step shows. A lesson may leave out the cards that do not matter."""

from dataclasses import replace
from itertools import chain
from typing import Any
from zlib import crc32

from tutor.core.cards import PACK, SUITS, normalise, without
from tutor.core.deal import Deal
from tutor.core.fields import Fields, as_cards
from tutor.core.messages import InputError
from tutor.formats.records.outcomes import read_outcome, read_sheet
from tutor.formats.records.positions import read_position, rules_from, starts_at_lead
from tutor.formats.records.reading import read_moves
from tutor.games import pidro, preferenssi
from tutor.learning.lessons.model import Situation

_POSITION = (
    *("hands", "dealer", "stock", "talon", "moves", "totals", "trump"),
    *("bidder", "bid", "declarer", "contract", "leader", "whisters"),
)


def read_situation(step: Fields, setting: dict[str, Any], *, keep_trick: bool) -> Situation:
    """`setting` is the lesson's game, rule set and house rules."""
    situation = Situation()
    if "position" in step:
        position = step.within("position")
        position.only(*_POSITION)
        situation = _position({**setting, **position.table}, keep_trick)
    if "outcome" in step:
        outcome = read_outcome(Fields({**setting, **step.within("outcome").table}))
        situation = replace(situation, outcome=outcome)
    if "sheet" in step:
        situation = replace(situation, sheet=read_sheet(step.within("sheet")))
    return replace(situation, house=rules_from(setting["game"], Fields(setting)))


def _position(table: dict[str, Any], keep_trick: bool) -> Situation:
    plain = "trump" in table and "bid" not in table
    if plain and table["game"] == "pidro":
        table = {"bid": pidro.rules.LOWEST_BID, **table}
    elif plain:
        trump = Fields({"trump": normalise(str(table["trump"]))}).choice("trump", (*SUITS, "NT"))
        table = {**table, "declarer": 0, "contract": f"6{trump}"}
    elif not starts_at_lead(Fields(table)):
        table = {**table, **_dealt_in_full(Fields(table))}
    fields = Fields(table)
    positions: list[Deal] = [read_position(fields, ending=True)]
    for move in read_moves(fields.text("moves", "")):
        if refusal := positions[-1].refusal(move):
            raise InputError("position-illegal-move", move=move, reason=refusal.message)
        positions = positions[-1].steps(move)
    if keep_trick:
        positions = [each for each in positions if each.trick] or positions
    return Situation(deal=positions[-1], plain=plain)


def _dealt_in_full(fields: Fields) -> dict[str, Any]:
    """Fill the other hands and the stock or talon from the cards not named, always in one order."""
    if fields.text("game") == "pidro":
        pack, seats, size, pile = PACK, pidro.rules.SEATS, pidro.rules.DEALT, "stock"
    else:
        rules = preferenssi.rules
        pack, seats, size, pile = rules.PACK, rules.SEATS, rules.TRICKS, "talon"
    hands = [as_cards(hand, "hands") for hand in fields.items("hands")]
    hands += [()] * (seats - len(hands))
    rest = fields.cards(pile, "")
    spare = sorted(without(pack, *rest, *chain(*hands)), key=lambda card: crc32(card.encode()))
    for seat in range(1, seats):
        count = max(0, size - len(hands[seat]))
        hands[seat], spare = hands[seat] + tuple(spare[:count]), spare[count:]
    return {"hands": hands, pile: (*rest, *spare)[: max(len(rest), len(pack) - seats * size)]}
