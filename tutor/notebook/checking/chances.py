"""Trying and counting chances: `helps`, `talon_chance` and `share_made`."""

from math import comb
from random import Random

from tutor.core.cards import Cards, cards
from tutor.games.pidro.rules import ALL_POINTS, LOWEST_BID
from tutor.games.preferenssi.rules import PACK, TALON, TRICKS
from tutor.notebook import odds
from tutor.notebook.checking import kinds
from tutor.notebook.checking.model import Case, Kata, Slips

_UNSEEN = len(PACK) - TRICKS


def _talon(chance: Random) -> Case:
    few = chance.sample(PACK, 6)
    return tuple(chance.sample(few, TALON)), tuple(chance.sample(few, chance.randint(1, 4)))


def _mistaken_help(slips: Slips, talon: Cards, wanted: Cards) -> bool:
    hits = [card in wanted for card in talon]
    if "miscode-first-card-only" in slips:
        hits = hits[:1]
    if "miscode-last-card-only" in slips:
        hits = hits[1:]
    if "miscode-exactly-one" in slips:
        return sum(hits) == 1
    if "miscode-always-true" in slips or "miscode-always-false" in slips:
        return "miscode-always-true" in slips
    return all(hits) if "miscode-both-needed" in slips else any(hits)


def _as_given(slips: Slips, share: float) -> float:
    if "miscode-opposite" in slips:
        share = 1 - share
    if "miscode-percent" in slips:
        share *= 100
    return round(share, 2) if "miscode-two-decimals" in slips else share


def _mistaken_chance(slips: Slips, good: int) -> float:
    unseen = len(PACK) if "miscode-whole-pack" in slips else _UNSEEN
    talons = comb(unseen, TALON)
    ways = {
        "miscode-chances-added": TALON * good / unseen,
        "miscode-one-draw": good / unseen,
        "miscode-put-back": 1 - (1 - good / unseen) ** TALON,
        "miscode-both-good": comb(good, TALON) / talons,
    }
    right = 1 - comb(unseen - good, TALON) / talons
    chance = next((way for slip, way in ways.items() if slip in slips), right)
    return _as_given(slips, chance)


def _results(chance: Random) -> Case:
    bid, count = chance.randint(LOWEST_BID, ALL_POINTS - 2), chance.choice((1, 2, 2, 3, 5, 10))
    return tuple(bid + chance.randint(-2, 2) for _ in range(count)), bid


def _share_made(results: tuple[int, ...], bid: int) -> float:
    return sum(taken >= bid for taken in results) / len(results)


def _mistaken_share(slips: Slips, results: tuple[int, ...], bid: int) -> float:
    share = _share_made(results, bid + ("miscode-exactly-fails" in slips))
    if "miscode-only-exact" in slips:
        share = results.count(bid) / len(results)
    share = _as_given(slips, share)
    return share * len(results) if "miscode-not-a-share" in slips else share


KATAS = (
    Kata(
        "helps",
        ("talon", "wanted"),
        kinds.TRUTH,
        _talon,
        lambda talon, wanted: any(card in wanted for card in talon),
        (
            *("miscode-first-card-only", "miscode-last-card-only", "miscode-both-needed"),
            *("miscode-exactly-one", "miscode-always-true", "miscode-always-false"),
        ),
        _mistaken_help,
        (cards("7C AD"), cards("AD AC")),
    ),
    Kata(
        "talon_chance",
        ("good",),
        kinds.NUMBER,
        lambda chance: (chance.randint(1, 20),),
        lambda good: float(odds.talon(good).at_least(1)),
        (
            *("miscode-opposite", "miscode-chances-added", "miscode-one-draw", "miscode-put-back"),
            *("miscode-both-good", "miscode-whole-pack", "miscode-percent", "miscode-two-decimals"),
        ),
        _mistaken_chance,
        (4,),
    ),
    Kata(
        "share_made",
        ("results", "bid"),
        kinds.NUMBER,
        _results,
        _share_made,
        (
            *("miscode-exactly-fails", "miscode-only-exact", "miscode-opposite"),
            *("miscode-not-a-share", "miscode-percent", "miscode-two-decimals"),
        ),
        _mistaken_share,
        ((9, 6, 8, 12), 8),
    ),
)
