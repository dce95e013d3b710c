"""What a game gives the rest of the program."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from tutor.core.cards import Cards
from tutor.core.deal import Deal, DealOutcome, Phase
from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError, Message, Text
from tutor.games.rulebook import RuleBook
from tutor.games.scorebook import Scorebook


class Game(ABC):
    """One card game: its sizes, rules, dealing, records and scorebook.

    `tutor.games.register` makes it known. tests/games/toy.py is the smallest example.
    """

    name: ClassVar[str]
    usual_rules: ClassVar[HouseRules]
    rule_book: ClassVar[RuleBook]
    scorebook: ClassVar[type[Scorebook]] = Scorebook
    pack: ClassVar[Cards]
    seats: ClassVar[int]
    # How many scores are kept: one for each seat, or for each pair.
    scorers: ClassVar[int]
    # The cards in a hand as it is dealt, and at the first lead.
    dealt: ClassVar[int]
    kept: ClassVar[int]
    first_phase: ClassVar[Phase] = "bid"
    # The parts of a deal as a learner meets them: "deal", and then names of `Phase`.
    phases: ClassVar[tuple[str, ...]] = ()
    has_point_cards: ClassVar[bool] = False

    @property
    def title(self) -> Text:
        return Message(f"game-{self.name}")

    def read_rules(self, setting: Fields) -> HouseRules:
        return self.usual_rules.read(setting)

    @abstractmethod
    def first_deal(self, chance: Random, rules: HouseRules) -> Deal: ...

    @abstractmethod
    def next_deal(self, finished: Deal, chance: Random) -> Deal | None:
        """None if the deal itself shows that the match is over."""

    # Records, as in docs/formats.md.

    @abstractmethod
    def read_position(self, fields: Fields, *, ending: bool = False) -> Deal:
        """With `ending`, the hands at the first lead may hold fewer cards than usual."""

    @abstractmethod
    def read_outcome(self, fields: Fields) -> DealOutcome: ...

    def record_fields(self, start: Deal) -> dict[str, object]:
        """What a record of a position as dealt holds besides the dealer and the hands."""
        return {}

    def result(self, finished: Deal) -> dict[str, object]:
        """A finished deal's numbers, as `replay --json` prints them."""
        return finished.outcome().as_fields()

    # Scorebooks, which may have rules and rows that play has not.

    # The ways of scoring that the scorekeeper offers, the usual one first.
    conventions: ClassVar[tuple[str, ...]] = ()

    @property
    def table_sizes(self) -> tuple[int, ...]:
        """How many scorers a scorebook may have."""
        return (self.scorers,)

    def read_scoring(self, setting: Fields) -> HouseRules:
        return self.read_rules(setting)

    def with_convention(self, rules: HouseRules, name: str) -> HouseRules:
        return rules

    def read_row(self, fields: Fields, scorers: int) -> DealOutcome:
        return self.read_outcome(fields)

    # Staging a lesson's step, as in docs/lessons.md.

    # The fields that hold the undealt cards and the first player, and what may be trumps.
    pile_field: ClassVar[str] = "stock"
    leader_field: ClassVar[str] = "leader"
    strains: ClassVar[tuple[str, ...]] = ()

    def staging_defaults(self, given: Mapping[str, object]) -> dict[str, object]:
        """The fields that give seat 0 the first move."""
        return {"dealer": self.seats - 1}

    def with_any_bid(self, position: Mapping[str, object]) -> dict[str, object]:
        """A position that names only its trumps, with a bid made up for it."""
        return dict(position)

    def ranking(self, step: Fields) -> Sequence[str]:
        """What an `order` task puts in order, from the lowest up."""
        raise InputError("task-does-not-fit", task="order")

    def rule_in_force(self, deal: Deal) -> str:
        """The number of the rule that the player in turn most needs."""
        return self.rule_book.rules[0].number
