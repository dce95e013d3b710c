"""How Preferenssi is shown."""

from collections.abc import Generator, Iterator, Sequence
from itertools import groupby

from tutor.core import seats
from tutor.core.cards import Cards, cards
from tutor.core.messages import Message
from tutor.games.preferenssi import LADDER, Contract, Outcome, Preferenssi
from tutor.games.preferenssi.rules import SEATS, TRICKS, defenders_of
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.play.table import SOLO_SEAT
from tutor.ui.blocks import grid
from tutor.ui.cards import ladder_label, short_call
from tutor.ui.entry import Dialogue, Question, number_pad
from tutor.ui.ledger import Ledger
from tutor.ui.presenters.plain import Presenter
from tutor.ui.presenters.preferenssi_ledger import PreferenssiLedger, summary
from tutor.ui.scene import Chip, GridBlock
from tutor.ui.table_options import TableOptions

_NOBODY, _BOTH = "none", "both"


class PreferenssiPresenter(Presenter[Preferenssi, Outcome]):
    """Three players, the ladder of bids and the sheet."""

    art = cards("JC QD KS")
    has_keeper = has_ladder = has_sheet_check = True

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

    def summary(self, outcome: Outcome, names: Sequence[str], say: Translator) -> str:
        return summary(outcome, names, say)

    def outcome_grid(self, outcome: Outcome, names: Sequence[str], say: Translator) -> GridBlock:
        def role(seat: int) -> str:
            if seat == outcome.declarer:
                return say.phrase("role-declarer")
            if outcome.contract and outcome.contract.is_misere:
                return say.phrase("role-defender")
            return say.phrase("role-whister" if seat in outcome.whisters else "role-passer")

        tricks = list(map(str, outcome.tricks)) if outcome.tricks else ["–"] * SEATS
        caption = say("call-all-pass")
        if outcome.contract:
            caption = f"{say('chip-contract')}: {short_call(outcome.contract, say)}"
        head = (say("player"), say("role"), say("tricks"))
        return grid(
            caption, head, ([names[seat], role(seat), tricks[seat]] for seat in range(SEATS))
        )

    def ledger(self, book: Scorebook) -> Ledger[Scorebook]:
        assert isinstance(book, PreferenssiScorebook)
        return PreferenssiLedger(book)

    def entry(self, book: Scorebook, say: Translator) -> Dialogue:
        def named(players: Sequence[int]) -> dict[str, str]:
            return {str(seat): book.names[seat] for seat in players}

        choices = [named(range(SEATS)), {_NOBODY: say("all-passed")}]
        who = yield Question(say("ask-declarer"), choices)
        if who == _NOBODY:
            return Outcome(None, None, (), (yield from _ask_tricks(0, book.names, say)))
        declarer = int(who)
        ladder = [{bid: ladder_label(bid, say) for bid in row} for row in self.bid_rows(LADDER)]
        contract = Contract((yield Question(say("ask-contract"), ladder, ladder=True)))
        whisters: tuple[int, ...] = ()
        if not contract.is_misere:
            defenders = defenders_of(declarer)
            choices = [named(defenders), {_BOTH: say("both"), _NOBODY: say("neither")}]
            who = yield Question(say("ask-whisters"), choices)
            if who == _NOBODY:
                return Outcome(declarer, contract)
            whisters = defenders if who == _BOTH else (int(who),)
        tricks = yield from _ask_tricks(declarer, book.names, say)
        return Outcome(declarer, contract, whisters, tricks)


def _ask_tricks(
    first: int, names: Sequence[str], say: Translator
) -> Generator[Question, str, tuple[int, ...]]:
    """The third player's tricks are what is left."""
    taken = [0] * SEATS
    for seat in (first, (first + 1) % SEATS):
        if left := TRICKS - sum(taken):
            how_many = say.phrase("ask-tricks", who=names[seat])
            taken[seat] = int((yield Question(how_many, number_pad(range(left + 1)))))
    taken[first - 1] = TRICKS - sum(taken)
    return tuple(taken)


def _aim(deal: Preferenssi) -> Message:
    declaring = deal.turn == deal.declarer
    if deal.contract is None:
        return Message("aim-all-pass")
    if deal.contract.is_misere:
        return Message("aim-avoid" if declaring else "aim-catch")
    if declaring:
        return Message("aim-declare", count=deal.contract.tricks)
    return Message("aim-defend", count=deal.contract.quota)
