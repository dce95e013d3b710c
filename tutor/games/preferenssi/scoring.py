"""What one deal writes on the sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tutor.core.deal import DealOutcome, ScoreLine
from tutor.core.messages import Fact, Message
from tutor.games.preferenssi.contracts import ALL_PASS, Contract
from tutor.games.preferenssi.rules import PreferenssiRules, defenders_of


@dataclass(frozen=True)
class Outcome(DealOutcome):
    """All that a deal's score depends on.

    An all-pass has no declarer or contract, and a walkover has no tricks.
    """

    game = "preferenssi"

    declarer: int | None
    contract: Contract | None
    whisters: tuple[int, ...] = ()
    tricks: tuple[int, ...] | None = None
    house: PreferenssiRules = field(default_factory=PreferenssiRules)

    def as_fields(self) -> dict[str, object]:
        return {
            "declarer": self.declarer,
            "whisters": self.whisters,
            "tricks": self.tricks,
            "contract": self.contract or ALL_PASS,
        }

    def lines(self) -> tuple[ScoreLine, ...]:
        if self.declarer is None or self.contract is None:
            assert self.tricks is not None
            return tuple(_all_pass(self.tricks, self.house))
        if self.tricks is None:
            return (
                _line(
                    20, self.declarer, "pulja", self.contract.value, "walkover", bid=self.contract
                ),
            )
        if self.contract.is_misere:
            return (_misere(self.declarer, self.contract.value, self.tricks[self.declarer]),)
        played = _Played(self.declarer, self.contract, self.whisters, self.tricks, self.house)
        return (played.declarer_line(), *played.whists(), *played.consolation(), *played.fines())


def _line(
    rule: int,
    seat: int,
    column: str,
    amount: int,
    key: str,
    against: int | None = None,
    **facts: Fact,
) -> ScoreLine:
    message = Message(f"line-{key}", amount=amount, **facts)
    return ScoreLine(f"preferenssi-{rule}", seat, column, amount, message, against)


def _all_pass(tricks: tuple[int, ...], house: PreferenssiRules) -> Iterator[ScoreLine]:
    cost = house.all_pass_trick
    for seat, taken in enumerate(tricks):
        if taken:
            yield _line(29, seat, "keko", taken * cost, "all-pass", tricks=taken, value=cost)
        elif house.clean_all_pass_bonus:
            yield _line(29, seat, "pulja", house.clean_all_pass_bonus, "all-pass-clean")


def _misere(declarer: int, value: int, taken: int) -> ScoreLine:
    if taken:
        return _line(
            28, declarer, "keko", taken * value, "misere-failed", tricks=taken, value=value
        )
    return _line(28, declarer, "pulja", value, "misere-made")


@dataclass(frozen=True)
class _Played:
    """A trick contract that was whisted and played out."""

    declarer: int
    contract: Contract
    whisters: tuple[int, ...]
    tricks: tuple[int, ...]
    house: PreferenssiRules

    @property
    def missing(self) -> int:
        return max(0, self.contract.tricks - self.tricks[self.declarer])

    @property
    def defence(self) -> int:
        return sum(self.tricks[seat] for seat in defenders_of(self.declarer))

    def _times_value(
        self, rule: int, seat: int, column: str, count: int, key: str, **facts: Fact
    ) -> ScoreLine:
        value = self.contract.value
        against = self.declarer if column == "whists" else None
        return _line(
            rule, seat, column, count * value, key, against, count=count, value=value, **facts
        )

    def declarer_line(self) -> ScoreLine:
        facts = {"promised": self.contract.tricks, "tricks": self.tricks[self.declarer]}
        if self.missing:
            return self._times_value(21, self.declarer, "keko", self.missing, "failed", **facts)
        return self._times_value(20, self.declarer, "pulja", 1, "made", **facts)

    def whists(self) -> Iterator[ScoreLine]:
        for seat in self.whisters:
            if len(self.whisters) == 1:
                own = self.tricks[seat]
                yield self._times_value(
                    23,
                    seat,
                    "whists",
                    self.defence,
                    "lone-whister",
                    own=own,
                    passer=self.defence - own,
                )
            else:
                yield self._times_value(22, seat, "whists", self.tricks[seat], "whister")

    def consolation(self) -> Iterator[ScoreLine]:
        if self.missing:
            for seat in defenders_of(self.declarer):
                yield self._times_value(25, seat, "whists", self.missing, "consolation")

    def fines(self) -> Iterator[ScoreLine]:
        quota = self.contract.quota
        lacking = quota - self.defence
        if lacking <= 0:
            return
        facts = {"quota": quota, "tricks": self.defence}
        if len(self.whisters) == 1:
            yield self._times_value(27, self.whisters[0], "keko", lacking, "short-alone", **facts)
        elif quota == 1:
            both = self.house.high_whister == "both"
            for seat in defenders_of(self.declarer)[0 if both else 1 :]:
                yield self._times_value(27, seat, "keko", 1, "short-high", both=both)
        else:
            for seat in self.whisters:
                under = quota // 2 - self.tricks[seat]
                count = min(under, lacking) if self.house.short_whister == "capped" else under
                if count > 0:
                    key = "short-capped" if count < under else "short-half"
                    yield self._times_value(
                        27,
                        seat,
                        "keko",
                        count,
                        key,
                        half=quota // 2,
                        own=self.tricks[seat],
                        **facts,
                    )
