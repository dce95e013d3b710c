"""How a deal ended, as far as its score depends on it."""

from dataclasses import dataclass, field

from tutor.core.deal import DealOutcome, ScoreLine
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.contracts import ALL_PASS, Contract
from tutor.games.preferenssi.entries import entries
from tutor.games.preferenssi.rules import SEATS, PreferenssiRules, defenders_of

CHECK, CONCEDED = MANNERS = ("check", "conceded")


@dataclass(frozen=True)
class Outcome(DealOutcome):
    """All that a deal's score depends on.

    An all-pass has no declarer or contract, and a deal that was not played has no tricks.
    Only a table of four has a `dealer`, who sits out. The rest is the clubs': the player who
    called `half` a whist, one of the `MANNERS`, the talon's `honours`, and the `streak` of
    all-passes before this deal.
    """

    game = "preferenssi"

    declarer: int | None
    contract: Contract | None
    whisters: tuple[int, ...] = ()
    tricks: tuple[int, ...] | None = None
    house: PreferenssiRules = field(default_factory=PreferenssiRules)
    dealer: int | None = None
    half: int | None = None
    manner: str = ""
    honours: int = 0
    streak: int = 0

    def as_fields(self) -> dict[str, object]:
        seats = {"dealer": self.dealer, "half": self.half}
        clubs = {"manner": self.manner, "honours": self.honours, "streak": self.streak}
        return {
            "declarer": self.declarer,
            "whisters": self.whisters,
            "tricks": self.tricks,
            "contract": self.contract or ALL_PASS,
            **{name: seat for name, seat in seats.items() if seat is not None},
            **{name: value for name, value in clubs.items() if value},
        }

    @property
    def players(self) -> int:
        return SEATS if self.dealer is None else SEATS + 1

    @property
    def defenders(self) -> tuple[int, ...]:
        return () if self.declarer is None else defenders_of(self.declarer, self.dealer)

    @property
    def is_checked(self) -> bool:
        return self.manner == CHECK

    @property
    def is_conceded(self) -> bool:
        return self.manner == CONCEDED

    @property
    def is_made(self) -> bool:
        if self.declarer is None or self.contract is None or self.is_conceded:
            return False
        if self.tricks is None:
            return True
        taken = self.tricks[self.declarer]
        return taken == 0 if self.contract.is_misere else taken >= self.contract.tricks

    def streak_after(self) -> int:
        """The all-passes that the next one will follow."""
        club = switches(self.house)
        if self.contract is None:
            return self.streak + 1 if club.is_club else 0
        ends = {"any": True, "made": self.is_made, "whisted": self.is_made and bool(self.whisters)}
        return 0 if ends[club.streak_ends] else self.streak

    def lines(self) -> tuple[ScoreLine, ...]:
        return tuple(entry.line for entry in entries(self))
