"""Pidro, by the school and the tournament rules."""

from tutor.games.pidro.deal import Pidro
from tutor.games.pidro.match import first_deal, next_deal
from tutor.games.pidro.rules import PidroRules
from tutor.games.pidro.scoring import Outcome

__all__ = ["Outcome", "Pidro", "PidroRules", "first_deal", "next_deal"]
