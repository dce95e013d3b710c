"""How Pidro is shown."""

from collections.abc import Iterator, Sequence

from tutor.core import seats
from tutor.core.cards import Card, Cards, cards
from tutor.core.messages import Message
from tutor.games.pidro import Outcome, Pidro, PidroRules
from tutor.games.pidro.bidding import bids
from tutor.games.pidro.rules import ALL_POINTS, KEPT, pair_of, trumps
from tutor.games.pidro.scoring import PAIRS
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator, number
from tutor.ui.blocks import grid
from tutor.ui.cards import arranged
from tutor.ui.entry import Dialogue, Question, number_pad
from tutor.ui.presenters.plain import Presenter
from tutor.ui.scene import Chip, GridBlock
from tutor.ui.table_options import TableOptions

_TAKEN_OVER = "over"


class PidroPresenter(Presenter[Pidro, Outcome]):
    """Pairs, point cards and a bid of one number."""

    art = cards("5D AH 5H")
    has_keeper = True

    def scorer_names(self, say: Translator, viewer: int = 0) -> list[str]:
        return [say(seats.pair_name(pair, viewer)) for pair in PAIRS]

    def example_names(self, players: int, say: Translator) -> list[str]:
        return self.scorer_names(say)

    def keeper_names(self, say: Translator) -> tuple[str, ...]:
        return say("keeper-us"), say("keeper-them")

    def arranged(self, position: Pidro, hand: Cards, options: TableOptions) -> list[Card]:
        """As an aid the trumps come first, with the other five in its place."""
        helped = position.trump and (options.guided or options.open_hands)
        first = trumps(hand, position.trump) if helped else ()
        return [*first, *(card for card in arranged(hand) if card not in first)]

    def chips(self, position: Pidro, options: TableOptions) -> Iterator[Chip]:
        ours, points, totals = pair_of(options.seat), position.points, position.totals
        if position.bid and not options.plain:
            yield options.chip("chip-pidro-bid", str(position.bid))
        if position.phase in ("play", "over") and (options.show_points or not options.plain):
            yield options.chip("chip-us-them", f"{points[ours]} – {points[1 - ours]}")
        if any(totals):
            yield options.chip("chip-match", f"{number(totals[ours])} : {number(totals[1 - ours])}")

    def roles(self, position: Pidro, seat: int, options: TableOptions) -> dict[str, bool]:
        return {
            "partner": seat != options.seat and seat in position.side(options.seat),
            "dealer": seat == position.dealer and position.phase not in ("play", "over"),
            "bidder": seat == position.bidder and not (position.phase == "bid" or options.plain),
            "out": seat in position.out,
        }

    def standing_call(self, position: Pidro) -> str:
        return str(position.bid)

    def guidance(self, deal: Pidro, *, plain: bool = False) -> Message:
        if deal.phase != "play":
            return Message(f"guide-pidro-{deal.phase}", count=len(deal.hand) - KEPT)
        return Message("guide-pidro-follow" if deal.trick else "guide-pidro-lead")

    def how_it_went(self, finished: Pidro, seat: int) -> list[Message]:
        outcome = finished.outcome()
        ours = outcome.bidders == pair_of(seat)
        told = Message(
            "went-pidro",
            ours=ours,
            bid=outcome.bid,
            taken=outcome.points[outcome.bidders],
            made=outcome.made,
        )
        return [told]

    def problem_goal(self, start: Pidro, value: int) -> Message:
        return Message("problem-points", count=value)

    def summary(self, outcome: Outcome, names: Sequence[str], say: Translator) -> str:
        bid = say.phrase("bid-taken-over") if outcome.taken_over else outcome.bid
        taken = outcome.points[outcome.bidders]
        return say.phrase("summary-pidro", who=names[outcome.bidders], bid=bid, taken=taken)

    def outcome_grid(self, outcome: Outcome, names: Sequence[str], say: Translator) -> GridBlock:
        bid = say("bid-taken-over") if outcome.taken_over else str(outcome.bid)
        columns = {
            "pair": names,
            "chip-pidro-bid": [bid if pair == outcome.bidders else "–" for pair in PAIRS],
            "points-taken": list(map(str, outcome.points)),
        }
        if any(outcome.before):
            columns["total-before"] = list(map(number, outcome.before))
        return grid(say("deal-ended"), map(say, columns), zip(*columns.values(), strict=True))

    def entry(self, before: Scorebook, was: Outcome | None, say: Translator) -> Dialogue:
        assert isinstance(before.house, PidroRules)
        pairs = {str(pair): name for pair, name in enumerate(before.names)}
        bidders = int((yield Question(say("ask-bidders"), [pairs])))
        offered = number_pad(bids(before.house))
        if before.house.tournament:
            offered.append({_TAKEN_OVER: say("bid-taken-over")})
        bid = yield Question(say("ask-bid"), offered)
        how_many = say.phrase("ask-points", who=before.names[bidders])
        taken = int((yield Question(how_many, number_pad(range(ALL_POINTS + 1)))))
        points = (ALL_POINTS - taken, taken) if bidders else (taken, ALL_POINTS - taken)
        if bid == _TAKEN_OVER:
            return Outcome(bidders, ALL_POINTS, points, taken_over=True)
        return Outcome(bidders, int(bid), points)
