"""The scorekeeper's questions about a Preferenssi deal."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from tutor.games.preferenssi import LADDER, Contract, Outcome
from tutor.games.preferenssi.clubs import allowed
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.rules import SEATS, TRICKS
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.scoring import CHECK, CONCEDED, MANNERS
from tutor.i18n import Translator
from tutor.ui.cards import ladder_label
from tutor.ui.entry import Dialogue, Question, number_pad

_NOBODY, _BOTH, _HALF, _OTHER_DEALER, _TAKEN_BACK = "none", "both", "half", "dealer", "back-"


class DealEntry:
    """`before` holds the deals before this one, and `was` is the deal that it corrects."""

    def __init__(self, before: PreferenssiScorebook, was: Outcome | None, say: Translator) -> None:
        self.before, self.was, self.say = before, was, say
        self.names, self.club = before.names, switches(before.house)

    def dialogue(self, bid_rows: Sequence[Sequence[str]]) -> Dialogue:
        dealer, who = yield from self._dealer_and_declarer()
        deal = Outcome(None, None, house=self.before.house, dealer=dealer)
        if who == _NOBODY:
            return replace(deal, tricks=(yield from self._tricks(deal)))
        ladder = [{bid: ladder_label(bid, self.say) for bid in row} for row in bid_rows]
        bid = yield Question(self.say("ask-contract"), ladder, ladder=True)
        contract = LADDER[Contract(bid).rung]
        deal = replace(deal, declarer=int(who), contract=contract)
        if not contract.is_misere:
            deal = yield from self._defence(deal, contract)
        if deal.whisters or deal.is_checked or contract.is_misere:
            deal = replace(deal, tricks=(yield from self._tricks(deal)))
        if allowed.counts_honours(deal) and (
            self.club.ask_honours or (self.was and self.was.honours)
        ):
            counts = (*range(1, allowed.MOST_HONOURS + 1), 0)
            pad = [{str(count): self.say(f"honours-{count}")} for count in counts]
            deal = replace(deal, honours=int((yield Question(self.say("ask-honours"), pad))))
        return deal

    def _named(self, seats: Sequence[int]) -> dict[str, str]:
        return {str(seat): self.names[seat] for seat in seats}

    def _dealer_in_turn(self) -> int | None:
        if self.was:
            return self.was.dealer
        for row in reversed(self.before.deals):
            if isinstance(row, Outcome) and row.dealer is not None:
                return (row.dealer + 1) % len(self.names)
        return None

    def _dealer_and_declarer(self) -> Generator[Question, str, tuple[int | None, str]]:
        say, seats = self.say, range(len(self.names))
        all_passed = {_NOBODY: say("all-passed")}
        if len(seats) == SEATS:
            return None, (yield Question(say("ask-declarer"), [self._named(seats), all_passed]))
        dealer = self._dealer_in_turn()
        while True:
            if dealer is None:
                pairs = [self._named(seats[:2]), self._named(seats[2:])]
                dealer = int((yield Question(say("ask-dealer"), pairs)))
            playing = self._named([seat for seat in seats if seat != dealer])
            asked = say.phrase("ask-declarer-of-four", who=self.names[dealer])
            who = yield Question(asked, [playing, all_passed, {_OTHER_DEALER: say("other-dealer")}])
            if who != _OTHER_DEALER:
                return dealer, who
            dealer = None

    def _defence(self, deal: Outcome, contract: Contract) -> Generator[Question, str, Outcome]:
        say, club = self.say, self.club
        rows = [self._named(deal.defenders), {_BOTH: say("both"), _NOBODY: say("neither")}]
        if allowed.must_whist(contract, club):
            rows = [{_BOTH: say("both")}]
        offered = {
            _HALF: allowed.may_half_whist(contract, club),
            CHECK: allowed.may_check(contract, club),
            CONCEDED: allowed.may_concede(contract, club),
        }
        if clubs := {call: say(f"entry-{call}") for call, holds in offered.items() if holds}:
            rows.append(clubs)
        who = yield Question(say("ask-whisters"), rows)
        if who == _HALF:
            return (yield from self._half_whist(deal))
        if who in MANNERS:
            return replace(deal, manner=who)
        if who == _NOBODY:
            return deal
        return replace(deal, whisters=deal.defenders if who == _BOTH else (int(who),))

    def _half_whist(self, deal: Outcome) -> Generator[Question, str, Outcome]:
        first, second = deal.defenders
        other, rows = {first: second, second: first}, [self._named(deal.defenders)]
        for half, passer in other.items():
            told = self.say.phrase(
                "entry-taken-back", who=self.names[half], other=self.names[passer]
            )
            rows.append({f"{_TAKEN_BACK}{half}": told})
        who = yield Question(self.say("ask-half"), rows)
        half = int(who.removeprefix(_TAKEN_BACK))
        return replace(deal, half=half, whisters=(other[half],) if _TAKEN_BACK in who else ())

    def _tricks(self, deal: Outcome) -> Generator[Question, str, tuple[int, ...]]:
        """The last player's tricks are what is left."""
        taken = [0] * deal.players
        most = allowed.talon_tricks(self.club)
        if deal.contract is None and deal.dealer is not None and most:
            asked = Question(self.say("ask-talon-tricks"), number_pad(range(most + 1)))
            taken[deal.dealer] = int((yield asked))
        playing = [seat for seat in range(deal.players) if seat != deal.dealer]
        *asked_of, last = playing if deal.declarer is None else [deal.declarer, *deal.defenders]
        for seat in asked_of:
            if left := TRICKS - sum(taken):
                how_many = self.say.phrase("ask-tricks", who=self.names[seat])
                taken[seat] = int((yield Question(how_many, number_pad(range(left + 1)))))
        taken[last] = TRICKS - sum(taken)
        return tuple(taken)
