"""Small positions for tests, written the way lessons write them."""

from random import Random

from hypothesis import strategies as st

from tutor.core.fields import Fields
from tutor.games import pidro, preferenssi
from tutor.learning.lessons.situations import read_situation


def position(game, hands, rules="school", house=None, **fields):
    setting = {"game": game, "rules": rules, "house": house or {}}
    step = Fields({"position": {"hands": hands.split("/"), **fields}})
    return read_situation(step, setting, keep_trick=False).deal


def broken_rule(deal, move):
    refusal = deal.refusal(move)
    return refusal and refusal.rule.partition("-")[2]


def random_deal(kind, seed):
    chance = Random(seed)
    if kind == "preferenssi":
        return preferenssi.first_deal(
            chance, preferenssi.PreferenssiRules(talon_shown=seed % 5 == 0)
        )
    return pidro.first_deal(chance, pidro.PidroRules(kind))


def random_play(deal, seed):
    """Every position of a deal played at random. Passes are common, so that bids stay varied."""
    chance, positions = Random(seed), [deal]
    while not deal.over:
        legal = deal.legal()
        move = "pass" if "pass" in legal and chance.random() < 0.5 else chance.choice(legal[:14])
        positions.append(deal := deal.play(move))
    return positions


seeds = st.integers(0, 10**9)


def played(*kinds):
    kinds = st.sampled_from(kinds or ("school", "tournament", "preferenssi"))
    return st.builds(lambda kind, seed: random_play(random_deal(kind, seed), seed), kinds, seeds)
