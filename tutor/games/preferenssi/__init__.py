"""Preferenssi: the Russian game with Sochi scoring and the Finnish bid ladder."""

from tutor.games.preferenssi.contracts import LADDER, Contract
from tutor.games.preferenssi.deal import Preferenssi
from tutor.games.preferenssi.match import first_deal, next_deal
from tutor.games.preferenssi.rules import PreferenssiRules
from tutor.games.preferenssi.scoring import Outcome
from tutor.games.preferenssi.settlement import Settlement, settle
from tutor.games.preferenssi.sheet import Sheet

__all__ = [
    "LADDER",
    "Contract",
    "Outcome",
    "Preferenssi",
    "PreferenssiRules",
    "Settlement",
    "Sheet",
    "first_deal",
    "next_deal",
    "settle",
]
