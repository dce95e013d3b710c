"""Dealing, and going from one deal of a game to the next."""

from random import Random

from tutor.games.preferenssi.deal import Preferenssi
from tutor.games.preferenssi.rules import PACK, SEATS, TRICKS, PreferenssiRules


def first_deal(chance: Random, house: PreferenssiRules | None = None) -> Preferenssi:
    return _dealt(chance, chance.randrange(SEATS), house or PreferenssiRules())


def next_deal(finished: Preferenssi, chance: Random) -> Preferenssi:
    """Whether the game goes on is for the sheet to say: see `Sheet.finished`."""
    return _dealt(chance, finished.forehand, finished.house)


def _dealt(chance: Random, dealer: int, house: PreferenssiRules) -> Preferenssi:
    pack = tuple(chance.sample(PACK, len(PACK)))
    hands = tuple(pack[seat * TRICKS : (seat + 1) * TRICKS] for seat in range(SEATS))
    talon = pack[SEATS * TRICKS :]
    return Preferenssi(
        hands=hands, talon=talon, dealer=dealer, turn=(dealer + 1) % SEATS, house=house
    )
