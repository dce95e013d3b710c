"""What one deal writes on the sheet."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from tutor.core.deal import ScoreLine
from tutor.core.messages import Fact, Message
from tutor.games.preferenssi.clubs.conventions import switches

if TYPE_CHECKING:
    from tutor.games.preferenssi.scoring import Outcome

CONCEDED_TRICKS = 3


class Entry(NamedTuple):
    """A line, and what `kind` of line it is."""

    kind: str
    line: ScoreLine


def entries(outcome: Outcome) -> Iterator[Entry]:
    return _all_pass(outcome) if outcome.contract is None else _Contract(outcome).entries()


def _all_pass(outcome: Outcome) -> Iterator[Entry]:
    assert outcome.tricks is not None
    club, tricks = switches(outcome.house), outcome.tricks
    step = club.step(outcome.streak)
    cost, spared = club.all_pass_trick * step, min(tricks) if club.all_pass_amnesty else 0

    def entry(rule: str, seat: int, column: str, amount: int, kind: str, **facts: Fact) -> Entry:
        message = Message(f"line-{kind}", amount=amount, **facts)
        if step > 1:
            message = Message("line-in-streak", line=message, number=outcome.streak + 1, step=step)
        return Entry(kind, ScoreLine(f"preferenssi-{rule}", seat, column, amount, message))

    for seat, taken in enumerate(tricks):
        deals = seat == outcome.dealer
        if taken > spared:
            rule, kind = ("c16", "all-pass-talon") if deals else ("29", "all-pass")
            rule = "c12" if club.is_club and not deals else rule
            kind = "all-pass-amnesty" if spared else kind
            amount = (taken - spared) * cost
            facts = {"spared": spared} if spared else {}
            yield entry(rule, seat, "keko", amount, kind, tricks=taken, value=cost, **facts)
        elif not taken and club.clean_all_pass_bonus and (club.dealer_clean_bonus or not deals):
            rule = "c16" if deals else "c13" if club.is_club else "29"
            yield entry(rule, seat, "pulja", club.clean_all_pass_bonus * step, "all-pass-clean")


class _Contract:
    """A deal that has a declarer."""

    def __init__(self, outcome: Outcome) -> None:
        assert outcome.declarer is not None and outcome.contract is not None
        self.outcome, self.club = outcome, switches(outcome.house)
        self.declarer, self.contract = outcome.declarer, outcome.contract
        self.tricks = outcome.tricks or (0,) * outcome.players
        self.taken = self.tricks[self.declarer]
        self.missing = max(0, self.contract.tricks - self.taken) if outcome.tricks else 0
        self.defence = sum(self.tricks[seat] for seat in outcome.defenders)
        self.price = self.contract.value * self.club.multiple

    def entries(self) -> Iterator[Entry]:
        yield self._declarers()
        if self.contract.is_misere or self.outcome.is_conceded:
            return
        yield from self._whists()
        yield from self._consolation()
        yield from self._fines()
        yield from self._honours()

    def _entry(
        self, rule: str, seat: int, column: str, amount: int, kind: str, /, **facts: Fact
    ) -> Entry:
        message = Message(f"line-{kind}", amount=amount, **facts)
        if column != "pulja" and self.club.multiple > 1:
            value = self.contract.value
            message = Message("line-doubled", line=message, value=value, price=self.price)
            rule = rule if rule.startswith("c") else "c1"
        against = self.declarer if column == "whists" else None
        return Entry(kind, ScoreLine(f"preferenssi-{rule}", seat, column, amount, message, against))

    def _priced(
        self, rule: str, seat: int, column: str, count: int, kind: str, /, **facts: Fact
    ) -> Entry:
        amount = count * self.price
        return self._entry(rule, seat, column, amount, kind, count=count, value=self.price, **facts)

    def _halved(self, rule: str, seat: int, count: int, kind: str) -> Entry:
        amount = count * self.price // 2
        return self._entry(rule, seat, "whists", amount, kind, count=count, value=self.price)

    def _declarers(self) -> Entry:
        outcome, seat, value = self.outcome, self.declarer, self.contract.value
        facts = {"promised": self.contract.tricks, "tricks": self.taken}
        if outcome.is_conceded:
            return self._priced("c10", seat, "keko", CONCEDED_TRICKS, "conceded")
        if outcome.tricks is None and outcome.half is not None:
            return self._entry("c7", seat, "pulja", value, "half-made", bid=self.contract)
        if outcome.tricks is None:
            return self._entry("20", seat, "pulja", value, "walkover", bid=self.contract)
        if self.contract.is_misere and self.taken:
            return self._priced("28", seat, "keko", self.taken, "misere-failed", tricks=self.taken)
        if self.contract.is_misere:
            return self._entry("28", seat, "pulja", value, "misere-made")
        if self.missing:
            return self._priced("21", seat, "keko", self.missing, "failed", **facts)
        return self._entry("20", seat, "pulja", value, "made", value=value, **facts)

    def _whists(self) -> Iterator[Entry]:
        outcome, club = self.outcome, self.club
        if outcome.is_checked:
            for seat in outcome.defenders:
                if club.failed_check == "whists" and self.tricks[seat]:
                    yield self._priced("c9", seat, "whists", self.tricks[seat], "check")
        elif outcome.half is not None and not outcome.whisters:
            yield self._priced("c7", outcome.half, "whists", self.contract.quota // 2, "half-whist")
        elif len(outcome.whisters) == 1:
            yield from self._lone_whist(outcome.whisters[0])
        else:
            for seat in outcome.whisters:
                yield self._priced("22", seat, "whists", self.tricks[seat], "whister")

    def _lone_whist(self, whister: int) -> Iterator[Entry]:
        style, own = self.club.lone_whist, self.tricks[whister]
        if self.outcome.half is not None:
            yield self._priced("c8", whister, "whists", self.defence, "taken-back")
        elif style == "always-shared" or (style == "gentleman" and self.missing):
            for seat in self.outcome.defenders:
                yield self._halved("c5", seat, self.defence, "shared")
        else:
            facts = {"own": own, "passer": self.defence - own}
            yield self._priced("23", whister, "whists", self.defence, "lone-whister", **facts)

    def _consolation(self) -> Iterator[Entry]:
        outcome, club = self.outcome, self.club
        if not self.missing or (outcome.is_checked and club.failed_check == "nothing"):
            return
        for seat in outcome.defenders:
            if seat != outcome.half or club.half_consolation:
                rule = "c8" if seat == outcome.half else "c9" if outcome.is_checked else "25"
                yield self._priced(rule, seat, "whists", self.missing, "consolation")
        if outcome.dealer is not None and club.dealer_consolation:
            yield self._priced("c15", outcome.dealer, "whists", self.missing, "dealer-consolation")

    def _fines(self) -> Iterator[Entry]:
        quota, whisters = self.contract.quota, self.outcome.whisters
        lacking = quota - self.defence
        if lacking <= 0 or not whisters:
            return
        facts = {"quota": quota, "tricks": self.defence}
        if len(whisters) == 1:
            yield self._fine(whisters[0], lacking, "short-alone", **facts)
        elif quota == 1:
            both = self.club.high_whister == "both"
            for seat in self.outcome.defenders[0 if both else 1 :]:
                yield self._fine(seat, 1, "short-high", both=both)
        else:
            for seat in whisters:
                under = quota // 2 - self.tricks[seat]
                count = min(under, lacking) if self.club.short_whister == "capped" else under
                if count > 0:
                    kind = "short-capped" if count < under else "short-half"
                    own = self.tricks[seat]
                    yield self._fine(seat, count, kind, half=quota // 2, own=own, **facts)

    def _fine(self, seat: int, count: int, kind: str, /, **facts: Fact) -> Entry:
        if self.club.responsibility == "full":
            return self._priced("27", seat, "keko", count, kind, **facts)
        price = self.price // 2
        reason = Message(f"line-{kind}", amount=count * price, count=count, value=price, **facts)
        message = Message("line-half-fine", line=reason, full=self.price, price=price)
        return Entry(kind, ScoreLine("preferenssi-c6", seat, "keko", count * price, message))

    def _honours(self) -> Iterator[Entry]:
        count, dealer = self.outcome.honours, self.outcome.dealer
        if count and dealer is not None:
            yield self._priced("c17", dealer, "whists", count, "honours")
        elif count:
            for seat in self.outcome.defenders:
                yield self._halved("c17", seat, count, "honours-shared")
