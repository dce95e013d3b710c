"""Pidro, by the school and the tournament rules."""

from tutor.pidro.deal import Pidro
from tutor.pidro.match import first_deal, next_deal
from tutor.pidro.rules import Rules
from tutor.pidro.scoring import Outcome

__all__ = ["Outcome", "Pidro", "Rules", "first_deal", "next_deal"]
