"""Preferenssi: the Russian game with Sochi scoring and the Finnish bid ladder."""

from tutor.preferenssi.contracts import LADDER, Contract
from tutor.preferenssi.deal import Preferenssi
from tutor.preferenssi.match import first_deal, next_deal
from tutor.preferenssi.rules import House
from tutor.preferenssi.scoring import Outcome
from tutor.preferenssi.settlement import Settlement, settle
from tutor.preferenssi.sheet import Sheet

__all__ = [
    "LADDER",
    "Contract",
    "House",
    "Outcome",
    "Preferenssi",
    "Settlement",
    "Sheet",
    "first_deal",
    "next_deal",
    "settle",
]
