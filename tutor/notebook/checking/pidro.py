"""Refereeing Pidro: a trick's `points` and `pidro_winner`, and a bid's `score`."""

from random import Random

from tutor.core.cards import PACK, SAME_COLOUR, SUITS, Card, Cards, cards
from tutor.core.messages import Message
from tutor.games.pidro import Outcome
from tutor.games.pidro.rules import (
    ALL_POINTS,
    LOWEST_BID,
    SEATS,
    other_five,
    points,
    strength,
    trumps,
)
from tutor.notebook.checking import kinds
from tutor.notebook.checking.model import Case, Kata, Slips


def _pile(chance: Random) -> Case:
    trump = chance.choice(SUITS)
    likely = [card for card in PACK if card.suit == trump or card.rank in ("A", "5")]
    pile = chance.sample(chance.choice((likely, likely, PACK)), chance.choice((1, 1, 2, 2, 4, 6)))
    return tuple(pile), trump


def _mistaken_worth(slips: Slips, card: Card, trump: str) -> int:
    worth = points(card, trump)
    if "miscode-any-suit-scores" in slips or ("miscode-all-fives" in slips and card.rank == "5"):
        worth = points(card, card.suit)
    if "slip-other-five-ignored" in slips and card == other_five(trump):
        return 0
    if "miscode-whole-colour" in slips and card.suit == SAME_COLOUR[trump]:
        worth = points(card, card.suit)
    if "slip-king-or-queen" in slips and card in ("K" + trump, "Q" + trump):
        return 1
    if "miscode-every-rank-scores" in slips and card.suit == trump:
        worth = worth or 1
    for rank, name in (("2", "two"), ("10", "ten"), ("J", "jack"), ("A", "ace")):
        if f"miscode-{name}-forgotten" in slips and card.rank == rank:
            return 0
    if "miscode-rank-is-text" in slips and card.rank.isdecimal():
        return 0
    return min(worth, 1) if "miscode-five-is-one" in slips else worth


def _mistaken_points(slips: Slips, pile: Cards, trump: str) -> int:
    worths = [_mistaken_worth(slips, card, trump) for card in pile]
    if "miscode-return-in-loop" in slips:
        return worths[0]
    if "miscode-first-point-card" in slips:
        return next((worth for worth in worths if worth), 0)
    if "miscode-total-overwritten" in slips:
        return next((worth for worth in reversed(worths) if worth), 0)
    return sum(worths)


def _trick(chance: Random) -> Case:
    trump = chance.choice(SUITS)
    # Among low trumps the other five often decides the trick.
    pool = trumps(PACK, trump)[chance.choice((0, 0, 8)) :]
    return tuple(chance.sample(pool, chance.randint(2, SEATS))), trump


def _mistaken_winner(slips: Slips, trick: Cards, trump: str) -> Card | None:
    if "miscode-alphabet" in slips:
        return max(trick, key=lambda card: (card.rank, card.suit == trump))
    place = 4.5
    if "miscode-fives-equal" in slips:
        place = 5
    if "miscode-other-five-above" in slips:
        place = 5.5
    if "miscode-other-five-lowest" in slips:
        place = 0
    return max(trick, key=lambda card: card.height if card.suit == trump else place)


def _score(bid: int, taken: int) -> int:
    return Outcome(0, bid, (taken, ALL_POINTS - taken)).score[0]


def _mistaken_score(slips: Slips, bid: int, taken: int) -> int:
    if taken > bid or (taken == bid and "miscode-exactly-fails" not in slips):
        return bid if "slip-only-the-bid" in slips else taken
    failed = {
        "slip-only-the-shortfall": taken - bid,
        "slip-points-kept": taken,
        "slip-minus-forgotten": bid,
        "miscode-failed-is-zero": 0,
    }
    return next((score for slip, score in failed.items() if slip in slips), -bid)


KATAS = (
    Kata(
        "points",
        ("pile", "trump"),
        kinds.NUMBER,
        _pile,
        lambda pile, trump: sum(points(card, trump) for card in pile),
        (
            *("miscode-rank-is-text", "slip-other-five-ignored", "miscode-all-fives"),
            *("miscode-any-suit-scores", "miscode-whole-colour", "slip-king-or-queen"),
            *("miscode-two-forgotten", "miscode-ten-forgotten", "miscode-jack-forgotten"),
            *("miscode-ace-forgotten", "miscode-every-rank-scores", "miscode-five-is-one"),
            *("miscode-return-in-loop", "miscode-first-point-card", "miscode-total-overwritten"),
        ),
        _mistaken_points,
        (cards("AH KH 5D JS"), "H"),
        lambda pile, trump: [Message("recall-points")],
    ),
    Kata(
        "pidro_winner",
        ("trick", "trump"),
        kinds.CARD,
        _trick,
        lambda trick, trump: max(trick, key=lambda card: strength(card, trump)),
        (
            *("miscode-fives-equal", "miscode-other-five-above", "miscode-other-five-lowest"),
            "miscode-alphabet",
        ),
        _mistaken_winner,
        (cards("4H 5D 3H"), "H"),
        lambda trick, trump: [Message("rule-pidro-11")],
    ),
    Kata(
        "score",
        ("bid", "taken"),
        kinds.NUMBER,
        lambda chance: (chance.randint(LOWEST_BID, ALL_POINTS), chance.randint(0, ALL_POINTS)),
        _score,
        (
            *("slip-only-the-bid", "slip-only-the-shortfall", "slip-points-kept"),
            *("slip-minus-forgotten", "miscode-failed-is-zero", "miscode-exactly-fails"),
        ),
        _mistaken_score,
        (8, 10),
        lambda bid, taken: [Message("rule-pidro-20")],
    ),
)
