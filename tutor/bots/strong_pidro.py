"""Pidro by sampling layouts and solving each."""

from dataclasses import replace
from random import Random
from statistics import fmean

from tutor.bots import gentle_pidro
from tutor.bots.advice import Advice, because, in_ten, weighed
from tutor.bots.layouts import pidro_layouts
from tutor.core.cards import PACK, SUITS, Cards, without
from tutor.core.deal import PASS
from tutor.core.messages import Fact
from tutor.games.pidro import Outcome, Pidro
from tutor.games.pidro.rules import ALL_POINTS, DEALT, KEPT, SEATS, pair_of, points, trumps
from tutor.solver.pidro import as_bits, bidders_points, values_with

BID_LAYOUTS, PLAY_LAYOUTS = 40, 24
# A bid that nobody forced should succeed at least this often.
_SURE_ENOUGH = 0.67
# The usual lead, in points, of a pair that passes: by who holds the bid.
_PASSING = {"nobody": 0.0, "partner": 3.0, "opponent": -2.5}
# What winning the match is worth beside a deal's points.
_MATCH = 25


def advise(view: Pidro, chance: Random) -> Advice:
    gentle = gentle_pidro.advise(view)
    if view.phase == "bid":
        return _call(view, chance)
    if view.phase == "suit":
        suit, taken = max(
            _prospects(view, chance).items(), key=lambda each: _mean_gain(view, view.bid, each[1])
        )
        return because(suit, "suit-makes", suit=suit, bid=view.bid, count=_made(view.bid, taken))
    # Which plain card goes is all one, and the lowest trump is the one to sell.
    if view.phase == "discard" or len(view.legal()) == 1:
        return gentle
    return _card(view, chance, gentle)


def _gain(view: Pidro, bidders: int, bid: int, taken: int, taken_over: bool = False) -> float:
    """For the mover's pair: its lead from this deal, and the match if that ends it."""
    split = (ALL_POINTS - taken, taken) if bidders else (taken, ALL_POINTS - taken)
    outcome, ours = (
        Outcome(bidders, bid, split, view.totals, taken_over, view.rules),
        pair_of(view.turn),
    )
    score, winner = outcome.score, outcome.winner
    return (
        score[ours]
        - score[1 - ours]
        + (0 if winner is None else _MATCH if winner == ours else -_MATCH)
    )


def _mean_gain(view: Pidro, bid: int, taken: list[int]) -> float:
    taken_over = view.taken_over or (view.phase == "bid" and bid == view.bid)
    gains = {each: _gain(view, pair_of(view.turn), bid, each, taken_over) for each in set(taken)}
    return fmean(gains[each] for each in taken)


def _made(bid: int, taken: list[int]) -> int:
    return in_ten([each >= min(bid, ALL_POINTS) for each in taken])


def _kept(view: Pidro, pack: list[Cards], stock: Cards, trump: str) -> tuple[int, ...]:
    """Each hand's trumps after the second deal, with the mover as bidder."""
    trial = replace(
        view,
        hands=tuple(pack),
        stock=stock,
        trump=trump,
        bidder=view.turn,
        phase="draw",
        history=(),
    )
    hands = []
    for hand in (trial.unfold()[1].hands[seat] for seat in view.clockwise(view.turn)):
        held = trumps(hand, trump)
        sold = [card for card in reversed(held) if not points(card, trump)][
            : max(0, len(held) - KEPT)
        ]
        hands.append(as_bits(without(held, *sold), trump))
    return tuple(hands)


def _prospects(view: Pidro, chance: Random, only: str = "") -> dict[str, list[int]]:
    """For the likeliest suits, or `only` one: the points taken in each layout."""

    def promise(suit: str) -> float:
        return sum(
            1 + {"A": 2, "K": 1, "Q": 0.5}.get(card.rank, 0) for card in trumps(view.hand, suit)
        )

    ranked = sorted([only] if only else SUITS, key=promise, reverse=True)
    taken: dict[str, list[int]] = {
        suit: [] for suit in ranked[:2] if promise(suit) >= promise(ranked[0]) - 1
    }
    others = without(PACK, *view.hand)
    for _ in range(BID_LAYOUTS):
        rest = tuple(chance.sample(others, len(others)))
        pack = [rest[DEALT * n : DEALT * (n + 1)] for n in range(SEATS - 1)]
        pack.insert(view.turn, view.hand)
        for suit, results in taken.items():
            results.append(bidders_points(_kept(view, pack, rest[DEALT * (SEATS - 1) :], suit)))
    return taken


def makes_in_ten(view: Pidro, call: str, chance: Random) -> int | None:
    if view.phase == "suit":
        return _made(view.bid, _prospects(view, chance, call)[call])
    if view.phase != "bid" or call == PASS:
        return None
    return max(_made(int(call), taken) for taken in _prospects(view, chance).values())


def _call(view: Pidro, chance: Random) -> Advice:
    bids = [int(move) for move in view.legal() if move != PASS]
    if not bids:
        return because(PASS, "only-call")
    prospects = _prospects(view, chance)
    suit = max(prospects, key=lambda each: _mean_gain(view, bids[0], prospects[each]))
    taken = prospects[suit]
    facts: dict[str, Fact] = {"suit": suit, "bid": bids[0], "count": _made(bids[0], taken)}
    if PASS not in view.legal():
        return because(str(bids[0]), "forced")
    holder = (
        "nobody"
        if not view.bid
        else "partner"
        if view.bidder in view.side(view.turn)
        else "opponent"
    )
    passing = _PASSING[holder]
    # Opponents who would win the match by making their bid must be outbid at some risk.
    desperate = (
        holder == "opponent" and view.totals[pair_of(view.bidder)] + view.bid >= view.rules.target
    )
    passing -= 0.6 * _MATCH * desperate

    def sound(bid: int, least: float) -> bool:
        return (
            fmean(each >= min(bid, ALL_POINTS) for each in taken) >= least
            and _mean_gain(view, bid, taken) > passing
        )

    if not sound(bids[0], 0.5 if desperate else _SURE_ENOUGH + 0.1 * (holder == "partner")):
        return (
            because(PASS, "partner-bid")
            if holder == "partner"
            else because(PASS, "bid-fails", **facts)
        )
    # A higher bid that is nearly as safe keeps the opponents yet to speak out.
    safe = [bid for bid in bids[:4] if view.turn != view.dealer and sound(bid, 0.87)]
    bid = max(safe, default=bids[0])
    return because(str(bid), "suit-makes", suit=suit, bid=bid, count=_made(bid, taken))


def _card(view: Pidro, chance: Random, gentle: Advice) -> Advice:
    solved = [values_with(view, hands) for hands in pidro_layouts(view, chance, PLAY_LAYOUTS)]
    bidders = pair_of(view.bidder)
    gains = [
        _gain(view, bidders, view.bid, taken, view.taken_over) for taken in range(ALL_POINTS + 1)
    ]
    ours = bidders == pair_of(view.turn)
    # The small second term keeps a pair whose bid is lost anyway from giving points away idly.
    scores = {
        str(card): fmean(
            gains[each[card]] + 0.01 * each[card] * (1 if ours else -1) for each in solved
        )
        for card in solved[0]
    }
    means = {str(card): fmean(each[card] for each in solved) for card in solved[0]}
    return weighed(
        gentle,
        scores,
        {card: mean if ours else ALL_POINTS - mean for card, mean in means.items()},
        "points",
    )
