"""The solver's speed and table size: python -m benchmarks.solver"""

import statistics
import time
from dataclasses import replace
from random import Random

from benchmarks.classroom import p95
from tutor.bots.preferenssi.counting import risky_in_misere
from tutor.core.cards import SUITS, Card, Cards, of_suit, without
from tutor.games.preferenssi import Contract, Preferenssi, first_deal
from tutor.games.preferenssi.play import playable, power
from tutor.solver import solve
from tutor.solver.preferenssi import Layout, search_for

DEALS, ENDINGS, ENDING_SIZE = 400, 6, 8


def position(seed: int, kind: str, size: int = 10) -> Preferenssi:
    """Random hands. Seat 0 declares; with trumps, in its longest suit.

    A low misère has at most three risky cards, as a hand that someone bids might.
    """
    chance = Random(seed)
    deal = first_deal(chance)
    while kind == "low misere" and len(risky_in_misere(deal.hands[0])) > 3:
        deal = first_deal(chance)
    hands = tuple(hand[:size] for hand in deal.hands)
    longest = max(SUITS, key=lambda suit: len(of_suit(hands[0], suit)))
    contract = Contract({"trump": f"6{longest}", "no-trump": "6NT"}.get(kind, "misere"))
    return replace(deal, hands=hands, phase="play", declarer=0, contract=contract, whisters=(1, 2))


def plain(deal: Preferenssi) -> int:
    """The yardstick: alpha-beta on the real cards, memoised at trick starts."""
    assert deal.contract is not None
    misere, trump = deal.contract.is_misere, deal.trump
    table: dict[object, tuple[int, int]] = {}

    def search(
        hands: tuple[Cards, ...], seat: int, trick: tuple[Card, ...], low: int, high: int
    ) -> int:
        if len(trick) == 3:
            best_card = max(trick, key=lambda card: power(card, trick[0].suit, trump))
            winner = (seat + trick.index(best_card)) % 3
            return (won := winner == 0) + search(hands, winner, (), low - won, high - won)
        least, most = (
            (0, len(hands[seat])) if trick else table.get((hands, seat), (0, len(hands[seat])))
        )
        if least >= high or most <= low or least == most:
            return least if least >= high else most
        window, wants_high = (low, high), (seat == 0) != misere
        best = -1 if wants_high else 99
        for card in playable(hands[seat], trick[0].suit, trump) if trick else hands[seat]:
            rest = (*hands[:seat], without(hands[seat], card), *hands[seat + 1 :])
            value = search(rest, (seat + 1) % 3, (*trick, card), low, high)
            best = max(best, value) if wants_high else min(best, value)
            low, high = (max(low, value), high) if wants_high else (low, min(high, value))
            if low >= high:
                break
        if not trick:
            table[hands, seat] = (
                best if best > window[0] else least,
                best if best < window[1] else most,
            )
        return best

    return search(deal.hands, deal.turn, (), -1, 11)


def cold_value(deal: Preferenssi) -> tuple[int, float, int]:
    """The value, its CPU milliseconds and its table entries, from an empty table."""
    assert deal.contract is not None
    search = search_for(trumps=bool(deal.trump), misere=deal.contract.is_misere)
    search.table.clear()
    start = time.process_time()
    value = Layout(deal.hands, deal.contract, 0).tricks(deal.turn)
    return value, 1000 * (time.process_time() - start), len(search.table)


def main() -> None:
    print("| | Value, median / p95 ms | With best cards, ms | Mean entries | Times plain |")
    for kind in "trump", "no-trump", "low misere", "misere":
        # Patterns are kept for a process's life, so other deals fill them first.
        for seed in range(DEALS, DEALS + 200):
            cold_value(position(seed, kind))
        times, entries, whole = [], [], []
        for deal in (position(seed, kind) for seed in range(DEALS)):
            _, spent, stored = cold_value(deal)
            start = time.process_time()
            solve(deal)
            times.append(spent)
            entries.append(stored)
            whole.append(spent + 1000 * (time.process_time() - start))
        ours = theirs = 0.0
        for deal in (position(seed, kind, ENDING_SIZE) for seed in range(ENDINGS)):
            value, spent, _ = cold_value(deal)
            start = time.process_time()
            assert plain(deal) == value
            ours, theirs = ours + spent, theirs + 1000 * (time.process_time() - start)
        speed = (
            f"{statistics.median(times):.1f} / {p95(times):.0f} | {statistics.median(whole):.1f}"
        )
        print(
            f"| {kind} | {speed} | {statistics.mean(entries):.0f} | {theirs / ours:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
