"""Goals for steps in which the learner moves. Judged on the outcome, so every good line passes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from tutor.core.cards import SUITS, Cards, cards, tokens, without
from tutor.core.deal import PASS, Deal
from tutor.core.fields import as_cards, as_number
from tutor.core.messages import InputError, Message, excerpt
from tutor.core.seats import subject
from tutor.formats.records.reading import read_moves
from tutor.games import GAMES
from tutor.games.pidro.rules import trumps
from tutor.games.preferenssi.auction import HOLD
from tutor.solver import solvable, solve


class Try(NamedTuple):
    """The learner's moves from `start`, and the position that they led to."""

    start: Deal
    end: Deal
    moves: tuple[str, ...]
    seat: int


Horizon = Literal["move", "trick", "phase", "deal"]
# Says what a try missed, or returns None if it met the goal.
Judge = Callable[[Try, tuple[str, ...]], Message | None]


def _anything(attempt: Try, wanted: tuple[str, ...]) -> None:
    return None


def _choose(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    return None if attempt.moves[0] in wanted else Message("miss-choice")


def _lowest_bid(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    move = attempt.moves[0]
    bids = [bid for bid in attempt.start.legal() if bid not in (PASS, HOLD)]
    if [move] == bids[:1]:
        return None
    return Message("miss-lowest-bid" if move in bids else "miss-no-bid", bid=move)


def _longest_suit(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    lengths = {suit: len(trumps(attempt.start.hand, suit)) for suit in SUITS}
    suit = attempt.moves[0]
    if lengths[suit] == max(lengths.values()):
        return None
    return Message("miss-longest-suit", suit=suit, count=lengths[suit])


def _keep(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    lost = without(cards(" ".join(wanted)), *attempt.end.hands[attempt.seat])
    return Message("miss-keep", cards=lost) if lost else None


def _who_won(attempt: Try) -> Message:
    trick = attempt.end.tricks[-1]
    who = subject(trick.winner, len(attempt.end.hands), attempt.seat)
    return Message("miss-trick", card=trick.winning_card, **who)


def _win_trick(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    won = attempt.end.tricks[-1].winner in attempt.end.side(attempt.seat)
    return None if won else _who_won(attempt)


def _lose_trick(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    return _who_won(attempt) if attempt.end.tricks[-1].winner == attempt.seat else None


def _gained(attempt: Try, pair: int) -> int:
    return attempt.end.points[pair] - attempt.start.points[pair]


def _points(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    taken, least = _gained(attempt, attempt.start.scorer(attempt.seat)), int(wanted[0])
    return None if taken >= least else Message("miss-points", taken=taken, wanted=least)


def _concede(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    given, most = _gained(attempt, 1 - attempt.start.scorer(attempt.seat)), int(wanted[0])
    return None if given <= most else Message("miss-concede", taken=given)


def _tricks_of(attempt: Try, seats: tuple[int, ...]) -> int:
    return sum(trick.winner in seats for trick in attempt.end.tricks[len(attempt.start.tricks) :])


def _tricks(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    taken, least = _tricks_of(attempt, attempt.end.side(attempt.seat)), int(wanted[0])
    return None if taken >= least else Message("miss-tricks", taken=taken, wanted=least)


def _at_most(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    taken = _tricks_of(attempt, (attempt.seat,))
    return None if taken <= int(wanted[0]) else Message("miss-too-many-tricks", taken=taken)


@lru_cache(maxsize=1)
def _best_cards(deal: Deal) -> Cards:
    """A proof judges every card and trap of one position in a row."""
    return solve(deal).best


def _best_play(attempt: Try, wanted: tuple[str, ...]) -> Message | None:
    return None if attempt.moves[0] in _best_cards(attempt.start) else Message("miss-best-play")


class _Kind(NamedTuple):
    horizon: Horizon
    judge: Judge
    takes: Literal["", "number", "moves", "cards"] = ""
    phases: tuple[str, ...] = ()
    counts_points: bool = False


GOALS = {
    "legal": _Kind("move", _anything),
    "choose": _Kind("move", _choose, "moves"),
    "lowest-bid": _Kind("move", _lowest_bid, phases=("bid", "contract")),
    "longest-suit": _Kind("move", _longest_suit, phases=("suit",)),
    "discard": _Kind("phase", _anything, phases=("discard",)),
    "keep": _Kind("phase", _keep, "cards", ("discard",)),
    "win-trick": _Kind("trick", _win_trick, phases=("play",)),
    "lose-trick": _Kind("trick", _lose_trick, phases=("play",)),
    "trick-points": _Kind("trick", _points, "number", ("play",), counts_points=True),
    "concede": _Kind("trick", _concede, "number", ("play",), counts_points=True),
    "points": _Kind("deal", _points, "number", ("play",), counts_points=True),
    "tricks": _Kind("deal", _tricks, "number", ("play",)),
    "tricks-at-most": _Kind("deal", _at_most, "number", ("play",)),
    "best-play": _Kind("move", _best_play, phases=("play",)),
    "finish-deal": _Kind("deal", _anything),
}


@dataclass(frozen=True)
class Goal:
    """What a step's moves must achieve."""

    name: str
    wanted: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str) -> Goal:
        name, *words = tokens(text.lower()) or [""]
        if name not in GOALS:
            raise InputError(
                "bad-choice", field="goal", value=excerpt(name), known=", ".join(GOALS)
            )
        takes = GOALS[name].takes
        if takes == "number":
            return cls(name, (str(as_number(" ".join(words), "goal", 0, 14)),))
        if bool(words) != bool(takes):
            raise InputError("goal-words", goal=name, needed=bool(takes))
        wanted = " ".join(words)
        return cls(name, as_cards(wanted, "goal") if takes == "cards" else read_moves(wanted))

    @property
    def horizon(self) -> Horizon:
        return GOALS[self.name].horizon

    @property
    def guided(self) -> bool:
        return self.name == "finish-deal"

    def fits(self, deal: Deal) -> bool:
        kind = GOALS[self.name]
        if kind.judge is _best_play and not solvable(deal):
            return False
        if kind.counts_points and not GAMES[deal.game].has_point_cards:
            return False
        return deal.phase in (kind.phases or (deal.phase,))

    def decided(self, attempt: Try) -> bool:
        start, end = attempt.start, attempt.end
        if end.over or self.horizon == "deal":
            return end.over
        if self.horizon == "phase":
            return (end.phase, end.turn) != (start.phase, start.turn)
        # A card's trick is always played out, so that the learner sees what came of it.
        return len(end.tricks) > len(start.tricks) if start.phase == "play" else bool(attempt.moves)

    def miss(self, attempt: Try) -> Message | None:
        return GOALS[self.name].judge(attempt, self.wanted)
