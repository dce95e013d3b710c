"""The strong bot against the gentle one: python -m benchmarks.bots pidro|preferenssi [COUNT]"""

import statistics
import sys
import time
from collections.abc import Collection
from math import sqrt
from random import Random

import psutil

from benchmarks.classroom import p95
from tutor.bots import advise, strongest
from tutor.games import pidro, preferenssi
from tutor.games.preferenssi.settlement import evened
from tutor.play.match import AnyDeal

thinking: list[float] = []


def played(deal: AnyDeal, strong: Collection[int], seed: int) -> AnyDeal:
    while not deal.over:
        start, is_choice = time.process_time(), deal.turn in strong and len(deal.legal()) > 1
        move = (strongest(deal, seed) if deal.turn in strong else advise(deal)).move
        if is_choice and (deal.game, deal.phase) != ("pidro", "discard"):
            thinking.append(time.process_time() - start)
        deal = deal.play(move)
    return deal


def interval(values: list[float], scale: float = 1) -> str:
    mean, spread = statistics.fmean(values), 1.96 * statistics.stdev(values) / sqrt(len(values))
    low, high = scale * (mean - spread), scale * (mean + spread)
    return f"{scale * mean:.1f} (95%: {low:.1f} to {high:.1f}; n = {len(values)})"


def pidro_matches(count: int) -> None:
    """Each series of deals is played twice, with the pairs swapped."""
    wins, made = [], []
    for seed, pair in ((match // 2, match % 2) for match in range(count)):
        chance = Random(seed)
        deal: pidro.Pidro | None = pidro.first_deal(chance)
        while deal:
            end = played(deal, (pair, pair + 2), seed)
            forced = [event.call for event in end.calls()[:3]] == ["pass"] * 3
            made += [float(end.outcome().made)] * (end.bidder % 2 == pair and not forced)
            deal = pidro.next_deal(end, chance)
        wins.append(float(end.outcome().winner == pair))
    print("matches won, %:", interval(wins, 100), "\nunforced bids made, %:", interval(made, 100))


def preferenssi_deals(count: int) -> None:
    """Each deal is played from all three seats, and the three count as one observation."""
    results, made = [], []
    for seed in range(-(-count // 3)):
        rotated = []
        for seat in range(3):
            end = played(preferenssi.first_deal(Random(seed)), (seat,), seed)
            sheet = preferenssi.Sheet.blank().plus(end.lines())
            rotated.append(preferenssi.settle(evened(sheet)).result[seat])
            made += [float(sheet.pulja[seat] > 0)] * (end.declarer == seat and bool(end.tricks))
        results.append(statistics.fmean(rotated))
    print("whists a deal:", interval(results), "\nplayed contracts made, %:", interval(made, 100))


def main() -> None:
    before = psutil.Process().memory_info().rss
    run, count = {"pidro": (pidro_matches, 400), "preferenssi": (preferenssi_deals, 1000)}[
        sys.argv[1]
    ]
    run(int(sys.argv[2]) if sys.argv[2:] else count)
    print(f"CPU seconds a decision: p95 {p95(thinking):.2f}, most {max(thinking):.2f}")
    print(f"memory gained, MB: {(psutil.Process().memory_info().rss - before) / 1e6:.0f}")


if __name__ == "__main__":
    main()
