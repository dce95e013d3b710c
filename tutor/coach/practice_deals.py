"""Finding a game whose first deal gives the learner a certain kind of hand."""

from dataclasses import replace
from itertools import count

from tutor.coach.games import coach_for
from tutor.play.match import Match
from tutor.play.table import SOLO_SEAT


def with_hand(match: Match, kind: str) -> Match:
    """The same game with the next seed that deals such a hand. One in a few hundred does."""
    fits = coach_for(match.game).hands[kind]
    matches = (replace(match, seed=seed) for seed in count(match.seed + 1))
    return next(each for each in matches if (deal := each.dealt(0, None)) and fits(deal, SOLO_SEAT))
