"""The cards of a live deal. They come from the system's own randomness, so there is no seed."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from random import Random, SystemRandom

from tutor.coach.games import coach_for
from tutor.core.deal import Deal, DealOutcome
from tutor.core.heavy import heavy
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.formats.packing import DEAL_PREFIX, unpack
from tutor.formats.records import Record, read_records
from tutor.formats.records.reading import read_record
from tutor.formats.records.writing import write_record
from tutor.games import GAMES
from tutor.games.scorebook import Scorebook
from tutor.play.playthrough import Playthrough
from tutor.school.store.tables import LiveDeal

# Tests put a seeded one here.
chance: Random = SystemRandom()
_LONGEST_PASTE = 20_000


@lru_cache(2000)
def start_of(record: str) -> Deal:
    return read_record(json.loads(record)).start


@lru_cache(2000)
def _outcome_of(record: str, moves: tuple[str, ...]) -> DealOutcome:
    return Playthrough(start_of(record), moves).deal.outcome()


def outcome_of(deal: LiveDeal) -> DealOutcome:
    return _outcome_of(deal.record, tuple(deal.moves))


def scorebook(house: HouseRules, deals: Iterable[LiveDeal]) -> Scorebook:
    """Of those that are over. It has no names yet."""
    game = GAMES[house.game]
    outcomes = tuple(outcome_of(deal) for deal in deals if deal.is_over)
    return game.scorebook(("",) * game.scorers, house, outcomes)


def first_record(house: HouseRules) -> str:
    return write_record(GAMES[house.game].first_deal(chance, house), ())


def next_record(finished: Deal) -> str:
    following = GAMES[finished.game].next_deal(finished, chance)
    assert following is not None, "a game's last deal is marked as such"
    return write_record(following, ())


@heavy
def record_with_hand(house: HouseRules, kind: str) -> str:
    """A deal in which one seat has a hand of a kind that the game's coach knows."""
    game, fits = GAMES[house.game], coach_for(house.game).hands[kind]
    while True:
        deal = game.first_deal(chance, house)
        if any(fits(deal, seat) for seat in range(game.seats)):
            return write_record(deal, ())


def as_first_deal(start: Deal) -> str:
    """The same cards, with no score carried from a game that they were once part of."""
    game, table = GAMES[start.game], json.loads(write_record(start, ()))
    table.pop("totals", None)
    if start.phase != game.first_phase or {len(hand) for hand in start.hands} != {game.dealt}:
        raise InputError("deal-not-whole")
    return write_record(read_record(table).start, ())


def read_pasted(text: str) -> Record:
    """A deal's record, or its link, as a finished game against the bots offers them."""
    if len(text) > _LONGEST_PASTE:
        raise InputError("text-too-long", limit=_LONGEST_PASTE)
    if link := re.search(rf"{DEAL_PREFIX}-[a-z2-7]{{20,}}", text, re.IGNORECASE):
        text = unpack(DEAL_PREFIX, link[0].lower())
    if not text.strip().startswith("{"):
        raise InputError("deal-not-pasted")
    _, record = next(read_records(text))
    if isinstance(record, InputError):
        raise record
    as_first_deal(record.start)
    return record
