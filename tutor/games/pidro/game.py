"""Pidro, as the registry of games has it."""

from collections.abc import Mapping, Sequence
from random import Random

from tutor.core.cards import PACK, SUITS
from tutor.core.deal import Deal, DealOutcome
from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules, departures
from tutor.games.game import Game
from tutor.games.pidro import match, records
from tutor.games.pidro.deal import Pidro
from tutor.games.pidro.rules import DEALT, KEPT, LOWEST_BID, SEATS, PidroRules, trumps
from tutor.games.pidro.scorebook import PidroScorebook
from tutor.games.pidro.scoring import PAIRS
from tutor.games.rulebook import Rule, RuleBook, numbered

_RULE_BOOK = RuleBook(
    rules=(
        *numbered(PidroRules(), 22, practice=(2, 5, 9, 14, 16, 18, 22), reading=(7,)),
        *(Rule(PidroRules(), number, "practice") for number in ("t1", "t2", "t3")),
    ),
    sections={
        **{"1": "dealing", "4": "bidding", "11": "trumps"},
        **{"15": "play", "19": "scoring", "t1": "tournament"},
    },
    glossary={
        **{"pair": 2, "dealer": 2, "deal": 3, "pidro-bid": 4, "pass": 5, "bidding-round": 5},
        **{"forced-bid": 8, "pidro-trump": 11, "pidro": 11, "extra-cards": 12, "sell": 13},
        **{"suit": 10, "partner": 2, "pidro-discard": 14, "lead": 15, "defenders": 20},
        **{"trick": 15, "out": 17, "point-card": 19, "fail": 20, "page-words": 15},
    },
)
_PHASE_RULES = {"bid": "4", "suit": "10", "discard": "13", "play": "15"}


class PidroGame(Game):
    """Four players in pairs, with point cards."""

    name = Pidro.game
    usual_rules = PidroRules()
    rule_book = _RULE_BOOK
    scorebook = PidroScorebook
    pack = PACK
    seats, scorers = SEATS, len(PAIRS)
    dealt, kept = DEALT, KEPT
    phases = ("deal", "bid", "suit", "discard", "play", "over")
    has_point_cards = True
    leader_field = "bidder"
    strains = SUITS

    def first_deal(self, chance: Random, rules: HouseRules) -> Deal:
        assert isinstance(rules, PidroRules)
        return match.first_deal(chance, rules)

    def next_deal(self, finished: Deal, chance: Random) -> Deal | None:
        assert isinstance(finished, Pidro)
        return match.next_deal(finished, chance)

    def read_position(self, fields: Fields, *, ending: bool = False) -> Deal:
        return records.read_position(fields).unfold()[-1]

    def read_outcome(self, fields: Fields) -> DealOutcome:
        return records.read_outcome(fields)

    def record_fields(self, start: Deal) -> dict[str, object]:
        assert isinstance(start, Pidro)
        return {
            "stock": " ".join(start.stock),
            "totals": start.totals,
            "rules": start.rules.name,
            "house": departures(start.rules),
        }

    def result(self, finished: Deal) -> dict[str, object]:
        assert isinstance(finished, Pidro)
        outcome = finished.outcome()
        return {
            "points": outcome.points,
            "score": outcome.score,
            "totals": outcome.totals,
            "winner": outcome.winner,
        }

    def staging_defaults(self, given: Mapping[str, object]) -> dict[str, object]:
        return {"bidder": 0} if "trump" in given else super().staging_defaults(given)

    def with_any_bid(self, position: Mapping[str, object]) -> dict[str, object]:
        return {"bid": LOWEST_BID, **position}

    def ranking(self, step: Fields) -> Sequence[str]:
        return trumps(PACK, step.choice("trump", SUITS))[::-1]

    def rule_in_force(self, deal: Deal) -> str:
        return _PHASE_RULES[deal.phase]
