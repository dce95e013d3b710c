"""Preferenssi, as the registry of games has it."""

from collections.abc import Mapping, Sequence
from random import Random

from tutor.core.cards import SUITS, normalise
from tutor.core.deal import Deal, DealOutcome
from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules, departures
from tutor.games.game import Game
from tutor.games.preferenssi import match, records
from tutor.games.preferenssi.clubs.conventions import CONVENTION, CONVENTIONS, scoring_rules
from tutor.games.preferenssi.contracts import LADDER
from tutor.games.preferenssi.deal import Preferenssi
from tutor.games.preferenssi.rules import PACK, SEATS, TRICKS, PreferenssiRules
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.sheet import Sheet
from tutor.games.rulebook import RuleBook, club_rules, numbered

_RULE_BOOK = RuleBook(
    rules=(
        *numbered(
            PreferenssiRules(),
            37,
            practice=(2, 4, 5, 6, 11, 13, 17, 19, 23, 25, 28, 30, 31, 34),
            reading=(8, 10, 27),
            corrected=(16, 22, 36),
        ),
        *club_rules(
            PreferenssiRules(), 19, book=(5, 6, 12, 13, 15), differing=(8, 9, 14), agreed=(19,)
        ),
    ),
    sections={
        **{"1": "dealing", "3": "auction", "9": "declaring"},
        **{"14": "play", "20": "scoring", "30": "ending"},
        **{"c1": "conventions", "c5": "club-whisting", "c12": "all-passes", "c15": "four"},
    },
    glossary={
        **{"talon": 9, "dealer": 2, "forehand": 2, "no-trump": 3, "preferenssi": 4, "auction": 5},
        **{"pass": 5, "hold": 7, "declarer": 9, "discard": 9, "whist": 12, "walkover": 12},
        **{"must-follow": 15, "must-trump": 15, "must-beat": 15, "trick": 16, "trump": 16},
        **{"misere": 17, "no-talon": 11, "all-pass": 18, "value": 20, "pulja": 20, "keko": 21},
        **{"suit": 15, "deal": 2, "bid": 3, "contract": 11, "defence": 12, "lead": 14},
        **{"overtrick": 20, "settlement": 32},
        **{"whists": 22, "sides": 35, "consolation": 25, "aid": 31, "share": 33},
    },
    text_errors={
        "lowest-bid": 3,
        "highest-card": 16,
        "per-trick": 22,
        "vo-twice": 35,
        "seventy": 36,
    },
)
_PHASE_RULES = {"bid": "5", "discard": "9", "contract": "11", "whist": "12", "play": "15"}


class PreferenssiGame(Game):
    """Three players, with contracts and a sheet."""

    name = Preferenssi.game
    usual_rules = PreferenssiRules()
    rule_book = _RULE_BOOK
    scorebook = PreferenssiScorebook
    pack = PACK
    seats = scorers = SEATS
    dealt = kept = TRICKS
    phases = ("deal", "bid", "discard", "whist", "play", "over")
    pile_field = "talon"
    conventions = CONVENTIONS
    strains = (*SUITS, "NT")

    def first_deal(self, chance: Random, rules: HouseRules) -> Deal:
        assert isinstance(rules, PreferenssiRules)
        return match.first_deal(chance, rules)

    def next_deal(self, finished: Deal, chance: Random) -> Deal | None:
        assert isinstance(finished, Preferenssi)
        return match.next_deal(finished, chance)

    def read_position(self, fields: Fields, *, ending: bool = False) -> Deal:
        return records.read_position(fields, ending)

    def read_outcome(self, fields: Fields) -> DealOutcome:
        return records.read_outcome(fields)

    @property
    def table_sizes(self) -> tuple[int, ...]:
        return (SEATS, SEATS + 1)

    def read_scoring(self, setting: Fields) -> HouseRules:
        return records.read_scoring(setting)

    def with_convention(self, rules: HouseRules, name: str) -> HouseRules:
        assert isinstance(rules, PreferenssiRules)
        return scoring_rules(rules, {CONVENTION: name})

    def read_row(self, fields: Fields, scorers: int) -> DealOutcome:
        return records.read_row(fields, scorers)

    def record_fields(self, start: Deal) -> dict[str, object]:
        assert isinstance(start, Preferenssi)
        return {"talon": " ".join(start.talon), "house": departures(start.house)}

    def result(self, finished: Deal) -> dict[str, object]:
        assert isinstance(finished, Preferenssi)
        sheet = Sheet.blank().plus(finished.lines())
        tricks = finished.outcome().tricks
        return {"tricks": tricks, "pulja": sheet.pulja, "keko": sheet.keko, "whists": sheet.whists}

    def staging_defaults(self, given: Mapping[str, object]) -> dict[str, object]:
        return {"leader": 0, **super().staging_defaults(given)}

    def with_any_bid(self, position: Mapping[str, object]) -> dict[str, object]:
        trump = Fields({"trump": normalise(str(position["trump"]))}).choice("trump", self.strains)
        return {**position, "declarer": 0, "contract": f"6{trump}"}

    def ranking(self, step: Fields) -> Sequence[str]:
        return LADDER

    def rule_in_force(self, deal: Deal) -> str:
        assert isinstance(deal, Preferenssi)
        if deal.phase != "play" or deal.trick:
            return _PHASE_RULES[deal.phase]
        if deal.contract is None:
            return "18"
        return "17" if deal.contract.is_misere else "16"
