"""The odds of both games: counted exactly, and tried by dealing real cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import accumulate
from math import comb
from random import Random

from tutor.core.cards import PACK, Cards, of_suit, without
from tutor.core.fields import as_number
from tutor.core.messages import Message
from tutor.formats.html import Html
from tutor.games.pidro import rules as pidro
from tutor.games.preferenssi import rules as preferenssi
from tutor.notebook import charts
from tutor.notebook.language import notebook_translator

MOST_DEALS = 200_000
EXTRA_CARDS = 4
_TRUMPS = pidro.trumps(PACK, "H")
_OTHERS = without(PACK, *_TRUMPS)


def hypergeometric(unseen: int, wanted: int, drawn: int) -> dict[int, Fraction]:
    """The chance of each possible number of wanted cards among those drawn."""
    ways = {
        hits: comb(wanted, hits) * comb(unseen - wanted, drawn - hits)
        for hits in range(min(wanted, drawn) + 1)
    }
    return {hits: Fraction(count, comb(unseen, drawn)) for hits, count in ways.items() if count}


@dataclass(frozen=True)
class Draw:
    """How many of the `wanted` cards come up when `drawn` are dealt from the `unseen`."""

    title: Message
    unseen: Cards
    wanted: Cards
    drawn: int
    simulated: Mapping[int, Fraction] = field(default_factory=dict)

    @property
    def exact(self) -> dict[int, Fraction]:
        return hypergeometric(len(self.unseen), len(self.wanted), self.drawn)

    @property
    def mean(self) -> Fraction:
        return sum((hits * chance for hits, chance in self.exact.items()), Fraction())

    def at_least(self, hits: int) -> Fraction:
        return sum((chance for count, chance in self.exact.items() if count >= hits), Fraction())

    def _deals(self, deals: int, seed: int) -> Iterator[int]:
        chance, wanted = Random(seed), set(self.wanted)
        for _ in range(as_number(deals, "deals", 1, MOST_DEALS)):
            yield len(wanted.intersection(chance.sample(self.unseen, self.drawn)))

    def simulate(self, deals: int = 10_000, seed: int = 1) -> Draw:
        """The same question, with the share of these deals in which each number came up."""
        counts = Counter(self._deals(deals, seed))
        return replace(self, simulated={hits: Fraction(counts[hits], deals) for hits in self.exact})

    def trend(self, at_least: int, deals: int = 2000, seed: int = 1) -> Html:
        """A plot of how the share of successes settles as the deals go on."""
        successes = accumulate(int(hits >= at_least) for hits in self._deals(deals, seed))
        shares = [count / dealt for dealt, count in enumerate(successes, 1)]
        return charts.trend(shares, self.at_least(at_least), notebook_translator())

    def __repr__(self) -> str:
        chances = ", ".join(f"{hits}: {chance}" for hits, chance in self.exact.items())
        return f"Draw({chances})"

    def _repr_html_(self) -> str:
        say = notebook_translator()
        return charts.bars(say(self.title), self.exact, self.simulated, say)


def percent(chance: Fraction | float) -> Html:
    """A fraction and its percentage. Learners' older copies of the odds notebook call it."""
    return charts.figure(chance, notebook_translator())


def _preferenssi_unseen(wanted: Cards, count: int) -> Cards:
    return (*wanted, *without(preferenssi.PACK, *wanted))[:count]


def talon(wanted: int = 1) -> Draw:
    """You see your ten cards, and would like some of the other 22 in the talon."""
    good = preferenssi.PACK[: as_number(wanted, "wanted", 1, 22)]
    unseen = _preferenssi_unseen(good, len(preferenssi.PACK) - preferenssi.TRICKS)
    return Draw(Message("odds-talon", count=wanted), unseen, good, preferenssi.TALON)


def split(missing: int = 4) -> Draw:
    """After the talon the defenders hold 20 cards. How many of a suit's does the left one get?"""
    suit = of_suit(preferenssi.PACK, "H")[: as_number(missing, "missing", 1, 8)]
    unseen = _preferenssi_unseen(suit, 2 * preferenssi.TRICKS)
    return Draw(Message("odds-split", count=missing), unseen, suit, preferenssi.TRICKS)


def dealt_trumps() -> Draw:
    """Pidro's trumps in the first nine cards, for a suit chosen before looking."""
    return Draw(Message("odds-dealt"), PACK, _TRUMPS, pidro.DEALT)


def _pidro_unseen(held: int) -> Cards:
    return without(PACK, *_TRUMPS[:held], *_OTHERS[: pidro.DEALT - held])


def extra_trumps(held: int = 3) -> Draw:
    """Trumps among Pidro's four extra cards, with `held` of them in the first nine."""
    held = as_number(held, "held", 0, pidro.DEALT)
    return Draw(Message("odds-extra", count=held), _pidro_unseen(held), _TRUMPS[held:], EXTRA_CARDS)


def our_two() -> Draw:
    """Whether the 2 that you lack is among your extra cards or your partner's thirteen."""
    drawn = EXTRA_CARDS + pidro.DEALT + EXTRA_CARDS
    return Draw(Message("odds-two"), _pidro_unseen(3), _TRUMPS[-1:], drawn)
