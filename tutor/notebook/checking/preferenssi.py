"""Refereeing a Preferenssi trick: `legal` and `winner`."""

from random import Random

from tutor.core.cards import SUITS, Card, Cards, cards, of_suit
from tutor.core.messages import Message
from tutor.games.preferenssi.play import playable, power
from tutor.games.preferenssi.rules import PACK, SEATS, TRICKS
from tutor.notebook.checking import kinds
from tutor.notebook.checking.model import Case, Kata, Slips

_TRUMPS = (*SUITS, "NT")


def _hand(chance: Random) -> Case:
    size = chance.choice((1, 2, 2, 2, 3, 3, 4, 5, TRICKS))
    return tuple(chance.sample(PACK, size)), chance.choice(SUITS), chance.choice(_TRUMPS)


def _mistaken_legal(slips: Slips, hand: Cards, led: str, trump: str) -> Cards | None:
    following, trumps = of_suit(hand, led), of_suit(hand, trump)
    if "miscode-need-not-follow" in slips:
        following = ()
    if "miscode-need-not-trump" in slips:
        trumps = ()
    allowed = following or trumps
    if "miscode-may-always-trump" in slips:
        if led == trump:
            # The learner may or may not name these cards twice.
            return None
        allowed = following + trumps
    if "miscode-trump-first" in slips:
        allowed = trumps or following
    if "miscode-nothing-to-play" not in slips:
        allowed = allowed or hand
    return allowed[:1] if "miscode-only-first-legal" in slips else allowed


def _trick(chance: Random) -> Case:
    # From two or three suits, so that cards often follow suit or trump.
    suits = chance.sample(SUITS, chance.choice((2, 2, 3)))
    trick = chance.sample([card for card in PACK if card.suit in suits], SEATS)
    return tuple(trick), chance.choice((*_TRUMPS, *suits))


def _winner(trick: Cards, trump: str) -> Card:
    return max(trick, key=lambda card: power(card, trick[0].suit, trump))


def _mistaken_winner(slips: Slips, trick: Cards, trump: str) -> Card | None:
    trumps = () if "miscode-trump-ignored" in slips else of_suit(trick, trump)
    led = trick[-1 if "miscode-led-is-last" in slips else 0].suit
    rivals = trumps or (trick if "miscode-any-suit-wins" in slips else of_suit(trick, led))
    if "miscode-first-trump" in slips and trumps:
        return trumps[0]
    if "miscode-last-trump" in slips and trumps:
        return trumps[-1]
    if "miscode-leader-wins" in slips and not trumps:
        return trick[0]
    pick = min if "miscode-lowest-wins" in slips else max
    best = pick(rivals, key=lambda card: card.rank if "miscode-alphabet" in slips else card.height)
    is_tie = sum(card.rank == best.rank for card in rivals) > 1
    return None if is_tie else best


KATAS = (
    Kata(
        "legal",
        ("hand", "led", "trump"),
        kinds.CARDS,
        _hand,
        playable,
        (
            *("miscode-need-not-trump", "miscode-need-not-follow", "miscode-may-always-trump"),
            *("miscode-trump-first", "miscode-nothing-to-play", "miscode-only-first-legal"),
        ),
        _mistaken_legal,
        (cards("QS 9S 7H AD"), "S", "H"),
        lambda hand, led, trump: [Message("recall-legal")],
    ),
    Kata(
        "winner",
        ("trick", "trump"),
        kinds.CARD,
        _trick,
        _winner,
        (
            *("miscode-trump-ignored", "miscode-any-suit-wins", "miscode-led-is-last"),
            *("miscode-first-trump", "miscode-last-trump", "miscode-leader-wins"),
            *("miscode-lowest-wins", "miscode-alphabet"),
        ),
        _mistaken_winner,
        (cards("KS 7H AS"), "H"),
        lambda trick, trump: [Message("rule-preferenssi-16")],
    ),
)
