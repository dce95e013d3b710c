"""Points taken, the score of a deal, and the race to the target."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.core.deal import DealOutcome, ScoreLine, Trick, total
from tutor.core.messages import Message
from tutor.games.pidro.rules import ALL_POINTS, DOUBLE, PidroRules, pair_of, points

PAIRS = (0, 1)


def point_lines(tricks: Iterable[Trick], trump: str) -> tuple[ScoreLine, ...]:
    lines = []
    for trick in tricks:
        for seat, card in trick.plays:
            if worth := points(card, trump):
                owner, key = (seat, "line-two") if card.rank == "2" else (trick.winner, "line-card")
                lines.append(
                    ScoreLine("pidro-19", pair_of(owner), "points", worth, Message(key, card=card))
                )
    return tuple(lines)


def points_taken(tricks: Iterable[Trick], trump: str) -> tuple[int, ...]:
    lines = point_lines(tricks, trump)
    return tuple(total(lines, "points", pair) for pair in PAIRS)


@dataclass(frozen=True)
class Outcome(DealOutcome):
    """All that a deal's score depends on. `bidders` is a pair."""

    game = "pidro"

    bidders: int
    bid: int
    points: tuple[int, ...]
    before: tuple[int, ...] = (0, 0)
    taken_over: bool = False
    rules: PidroRules = field(default_factory=PidroRules)

    @property
    def made(self) -> bool:
        return self.points[self.bidders] >= min(self.bid, ALL_POINTS)

    def lines(self) -> tuple[ScoreLine, ...]:
        defenders = 1 - self.bidders
        taken = self.points[defenders]
        defence = ScoreLine(
            "pidro-20", defenders, "score", taken, Message("line-defenders", taken=taken)
        )
        return (self._bidders_line(), defence)

    def _bidders_line(self) -> ScoreLine:
        taken = self.points[self.bidders]
        if self.bid == DOUBLE:
            rule, key, amount = "pidro-7", "line-28", DOUBLE if self.made else -DOUBLE
        elif self.made:
            rule, key, amount = "pidro-20", "line-bid-made", taken
        elif self.taken_over:
            rule, key, amount = "pidro-t3", "line-take-over-failed", -DOUBLE
        else:
            rule, key, amount = "pidro-20", "line-bid-failed", -self.bid
        message = Message(key, bid=self.bid, taken=taken, made=self.made)
        return ScoreLine(rule, self.bidders, "score", amount, message)

    @property
    def score(self) -> tuple[int, ...]:
        return tuple(total(self.lines(), "score", pair) for pair in PAIRS)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(old + new for old, new in zip(self.before, self.score, strict=True))

    @property
    def winner(self) -> int | None:
        """The pair that has won the match. If both reach the target, the bidders."""
        order = (self.bidders, 1 - self.bidders)
        return next((pair for pair in order if self.totals[pair] >= self.rules.target), None)

    def as_fields(self) -> dict[str, object]:
        return {
            "bidders": self.bidders,
            "bid": self.bid,
            "points": self.points,
            "taken_over": self.taken_over,
        }

    def match_state(self) -> list[Message]:
        totals = Message("replay-totals", first=self.totals[0], second=self.totals[1])
        if self.winner is None:
            return [totals]
        return [totals, Message("replay-winner", pair=self.winner)]
