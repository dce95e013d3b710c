"""How Preferenssi is shown."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tutor.core import seats
from tutor.core.cards import Cards, cards
from tutor.core.messages import Message
from tutor.games.preferenssi import LADDER, Contract, Outcome, Preferenssi
from tutor.games.preferenssi.clubs.adjustment import Adjustment
from tutor.games.preferenssi.rules import SEATS, TRICKS
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.play.table import SOLO_SEAT
from tutor.ui.cards import short_call
from tutor.ui.entry import Dialogue
from tutor.ui.ledger import Ledger
from tutor.ui.presenters.plain import Presenter
from tutor.ui.presenters.preferenssi_deals import outcome_grid, summary
from tutor.ui.presenters.preferenssi_entry import DealEntry
from tutor.ui.presenters.preferenssi_ledger import PreferenssiLedger
from tutor.ui.scene import Chip, GridBlock
from tutor.ui.table_options import TableOptions


class PreferenssiPresenter(Presenter[Preferenssi, Outcome]):
    """Three players, the ladder of bids and the sheet."""

    art = cards("JC QD KS")
    has_keeper = has_ladder = has_sheet_check = has_free_rows = True

    def chips(self, position: Preferenssi, options: TableOptions) -> Iterator[Chip]:
        if options.plain or not options.contract_shown:
            return
        if bid := position.contract or position.bid:
            key = "chip-contract" if position.contract else "chip-bid"
            yield options.chip(key, short_call(bid, options.say))
        elif position.phase != "bid":
            yield {"label": "", "text": options.say("call-all-pass")}

    def roles(self, position: Preferenssi, seat: int, options: TableOptions) -> dict[str, bool]:
        bidding, played = position.phase == "bid", position.trick or position.tricks
        starting = position.phase == "play" and bool(position.calls()) and not played
        return {
            "dealer": seat == position.dealer and (bidding or starting),
            "forehand": seat == position.forehand
            and ((bidding and not options.plain) or (starting and options.narrated)),
            "declarer": seat == position.declarer and not (bidding or options.plain),
            "whister": seat in position.whisters and not options.plain,
        }

    def talon(self, position: Preferenssi) -> Cards:
        return position.talon

    def standing_call(self, position: Preferenssi) -> str:
        return position.bid or ""

    def bid_rows(self, calls: Sequence[str]) -> list[list[str]]:
        """A row for each number of tricks. A misère ends the row that it follows."""

        def level(bid: str) -> int:
            contract = Contract(bid)
            return contract.tricks or LADDER[contract.rung - 1].tricks

        return [list(row) for _, row in groupby((call for call in calls if call in LADDER), level)]

    def guidance(self, deal: Preferenssi, *, plain: bool = False) -> Message:
        if deal.phase != "play":
            return Message(f"guide-preferenssi-{deal.phase}", count=len(deal.hand) - TRICKS)
        aim = Message("aim-take") if plain else _aim(deal)
        if deal.trick:
            return Message("guide-preferenssi-follow", suit=deal.trick[0].card.suit, aim=aim)
        return Message("guide-preferenssi-lead", aim=aim)

    def how_it_went(self, finished: Preferenssi, seat: int) -> list[Message]:
        declarer, contract = finished.declarer, finished.contract
        if declarer is None or contract is None:
            return [Message("went-all-pass", count=finished.won[seat])]
        who = seats.subject(declarer, SEATS, seat)
        if not finished.tricks:
            return [Message("went-walkover", bid=contract, **who)]
        won = finished.won[declarer]
        made = won == 0 if contract.is_misere else won >= contract.tricks
        told = [Message("went-contract", bid=contract, count=won, made=made, **who)]
        if seat in finished.whisters:
            told.append(Message("went-defence", count=TRICKS - won, quota=contract.quota))
        return told

    def problem_goal(self, start: Preferenssi, value: int) -> Message:
        declaring = start.declarer == SOLO_SEAT
        if start.contract and start.contract.is_misere:
            return Message("problem-clean" if declaring else "problem-force")
        if declaring:
            return Message("problem-take", count=value)
        return Message("problem-defend", count=len(start.hand) - value)

    def names_for(self, outcome: Outcome, say: Translator, viewer: int = 0) -> list[str]:
        return [say(seats.name(seat, outcome.players, viewer)) for seat in range(outcome.players)]

    def summary(self, outcome: Outcome | Adjustment, names: Sequence[str], say: Translator) -> str:
        return summary(outcome, names, say)

    def outcome_grid(self, outcome: Outcome, names: Sequence[str], say: Translator) -> GridBlock:
        return outcome_grid(outcome, names, say)

    def ledger(self, book: Scorebook) -> Ledger[Scorebook]:
        assert isinstance(book, PreferenssiScorebook)
        return PreferenssiLedger(book)

    def entry(self, before: Scorebook, was: Outcome | None, say: Translator) -> Dialogue:
        assert isinstance(before, PreferenssiScorebook)
        corrected = was if isinstance(was, Outcome) else None
        return DealEntry(before, corrected, say).dialogue(self.bid_rows(LADDER))


def _aim(deal: Preferenssi) -> Message:
    declaring = deal.turn == deal.declarer
    if deal.contract is None:
        return Message("aim-all-pass")
    if deal.contract.is_misere:
        return Message("aim-avoid" if declaring else "aim-catch")
    if declaring:
        return Message("aim-declare", count=deal.contract.tricks)
    return Message("aim-defend", count=deal.contract.quota)
