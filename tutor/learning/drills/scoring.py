"""Scoring a deal that was really played, as an exercise."""

from tutor.core.deal import DealOutcome
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi
from tutor.games.scorebook import Scorebook
from tutor.learning.drills import pidro
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.preferenssi import deals

_MAKERS = {Pidro.game: pidro.played_exercise, Preferenssi.game: deals.played_exercise}


def scoring_exercise(outcome: DealOutcome, before: Scorebook | None = None) -> Exercise | None:
    """`before` is the game so far, if the deal is part of one. None for a game with no drills."""
    make = _MAKERS.get(outcome.game)
    return make(outcome, before) if make else None
