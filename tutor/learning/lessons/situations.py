"""Reading what a step shows. A lesson may leave out the cards that do not matter."""

from dataclasses import replace
from itertools import chain
from zlib import crc32

from tutor.core import seats
from tutor.core.cards import without
from tutor.core.deal import Deal, Refusal
from tutor.core.fields import Fields, as_cards
from tutor.core.messages import InputError
from tutor.formats.records.reading import read_moves
from tutor.games import game_in
from tutor.games.game import Game
from tutor.games.positions import starts_at_lead
from tutor.games.preferenssi.records import read_sheet, require_same_table
from tutor.learning.lessons.model import Situation

_POSITION = (
    *("hands", "dealer", "stock", "talon", "moves", "totals", "trump"),
    *("bidder", "bid", "declarer", "contract", "leader", "whisters"),
)


def read_situation(step: Fields, setting: dict[str, object], *, keep_trick: bool) -> Situation:
    """`setting` is the lesson's game, rule set and house rules."""
    game, situation = game_in(Fields(setting)), Situation()
    if "position" in step:
        position = step.within("position")
        position.only(*_POSITION)
        situation = _position(game, {**setting, **position.table}, keep_trick)
    if "outcome" in step:
        outcome = game.read_outcome(Fields({**setting, **step.within("outcome").table}))
        situation = replace(situation, outcome=outcome)
    if "sheet" in step:
        situation = replace(situation, sheet=read_sheet(step.within("sheet")))
        require_same_table(situation.sheet, situation.outcome or situation.deal)
    return replace(situation, house=game.read_rules(Fields(setting)))


def illegal_in_position(deal: Deal, move: str, refusal: Refusal) -> InputError:
    """A refusal speaks to the player in turn, who is often not the learner."""
    who = seats.name(deal.turn, len(deal.hands))
    return InputError("position-illegal-move", move=move, who=who, reason=refusal.message)


def _position(game: Game, table: dict[str, object], keep_trick: bool) -> Situation:
    plain = "trump" in table and "bid" not in table
    if plain:
        table = game.with_any_bid(table)
    elif not starts_at_lead(Fields(table)):
        table = {**table, **_dealt_in_full(game, Fields(table))}
    fields = Fields(table)
    positions: list[Deal] = [game.read_position(fields, ending=True)]
    for move in read_moves(fields.text("moves", "")):
        if refusal := positions[-1].refusal(move):
            raise illegal_in_position(positions[-1], move, refusal)
        positions = positions[-1].steps(move)
    if keep_trick:
        positions = [each for each in positions if each.trick] or positions
    return Situation(deal=positions[-1], plain=plain)


def _dealt_in_full(game: Game, fields: Fields) -> dict[str, object]:
    """Fill the other hands and the stock or talon from the cards not named, always in one order."""
    pack, players, size, pile = game.pack, game.seats, game.dealt, game.pile_field
    hands = [as_cards(hand, "hands") for hand in fields.items("hands")]
    hands += [()] * (players - len(hands))
    rest = fields.cards(pile, "")
    spare = sorted(without(pack, *rest, *chain(*hands)), key=lambda card: crc32(card.encode()))
    for seat in range(1, players):
        count = max(0, size - len(hands[seat]))
        hands[seat], spare = hands[seat] + tuple(spare[:count]), spare[count:]
    return {"hands": hands, pile: (*rest, *spare)[: max(len(rest), len(pack) - players * size)]}
