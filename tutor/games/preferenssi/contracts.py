"""The ladder of bids, and what each contract is worth."""

from tutor.core.cards import SUITS

_QUOTAS = {6: 4, 7: 2, 8: 1, 9: 1, 10: 1}


class Contract(str):
    """A rung of the ladder, in its notation: `7H`, `6NT`, `misere`.

    Sheets often leave the suit out, so a bare `7` can be scored too.
    """

    __slots__ = ()

    @property
    def is_misere(self) -> bool:
        return self.startswith("misere")

    @property
    def tricks(self) -> int:
        return 0 if self.is_misere else int(self.rstrip("SCDHNT"))

    @property
    def trump(self) -> str:
        """The trump suit, or the empty string."""
        return self[-1] if self[-1] in SUITS else ""

    @property
    def rung(self) -> int:
        return LADDER.index(self)

    @property
    def value(self) -> int:
        return 10 if self.is_misere else 2 * (self.tricks - 5)

    @property
    def quota(self) -> int:
        """The tricks that the defenders owe together."""
        return _QUOTAS.get(self.tricks, 0)


def _level(tricks: int) -> tuple[Contract, ...]:
    return tuple(Contract(f"{tricks}{strain}") for strain in (*SUITS, "NT"))


# Stands in files for the contract of a deal that has none.
ALL_PASS = "all-pass"
MISERE = Contract("misere")
NO_TALON = Contract("misere-no-talon")
LADDER = (*_level(6), *_level(7), MISERE, *_level(8), NO_TALON, *_level(9), *_level(10))
