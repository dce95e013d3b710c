"""How well the bots play: python -m benchmarks.bots RUN [COUNT [FIRST_SEED]]"""

import statistics
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from math import sqrt
from random import Random

from benchmarks.classroom import p95
from benchmarks.earlier_bots import earlier_move
from tutor import bots
from tutor.bots.preferenssi.bidding import bid_of
from tutor.core.deal import Deal
from tutor.games import pidro, preferenssi
from tutor.games.preferenssi.settlement import evened
from tutor.play.match import AnyDeal

Player = Callable[[Deal, int], str]
thinking: list[float] = []


def strong(deal: Deal, seed: int) -> str:
    start = time.process_time()
    move = bots.choose(deal.view(deal.turn), "strong", seed)
    if len(deal.legal()) > 1 and move not in deal.spare_cards():
        thinking.append(time.process_time() - start)
    return move


def gentle(deal: Deal, seed: int) -> str:
    return bots.choose(deal.view(deal.turn), "gentle", seed)


def played(deal: AnyDeal, players: Sequence[Player], seed: int) -> AnyDeal:
    while not deal.over:
        deal = deal.play(players[deal.turn](deal, seed))
    return deal


def interval(values: Sequence[float], scale: float = 1) -> str:
    mean, spread = statistics.fmean(values), 1.96 * statistics.stdev(values) / sqrt(len(values))
    low, high = scale * (mean - spread), scale * (mean + spread)
    return f"{scale * mean:.1f} (95%: {low:.1f} to {high:.1f}; n = {len(values)})"


def whists(end: preferenssi.Preferenssi, seat: int) -> int:
    return preferenssi.settle(evened(preferenssi.Sheet.blank().plus(end.lines()))).result[seat]


def pidro_matches(rule_set: str, seeds: range) -> None:
    """Each series of deals is played twice, with the pairs swapped, and counts as one result."""
    shares = []
    for seed in seeds:
        wins = 0
        for pair in (0, 1):
            chance, players = Random(seed), [earlier_move] * 4
            players[pair] = players[pair + 2] = strong
            deal: pidro.Pidro | None = pidro.first_deal(chance, pidro.PidroRules(rule_set))
            while deal:
                end = played(deal, players, seed)
                deal = pidro.next_deal(end, chance)
            wins += end.outcome().winner == pair
        shares.append(wins / 2)
    print(f"of {2 * len(shares)} matches won, %:", interval(shares, 100))


def preferenssi_deals(seeds: range) -> None:
    """Each deal is played from all three seats, and counts as one result."""
    results = []
    for seed in seeds:
        rotated = []
        for seat in range(3):
            players = [earlier_move] * 3
            players[seat] = strong
            rotated.append(
                whists(played(preferenssi.first_deal(Random(seed)), players, seed), seat)
            )
        results.append(statistics.fmean(rotated))
    print("whists a deal:", interval(results))


def three_gentle(seeds: range) -> None:
    ends = [played(preferenssi.first_deal(Random(seed)), [gentle] * 3, seed) for seed in seeds]
    made = [
        any(line.column == "pulja" for line in end.lines())
        for end in ends
        if end.contract and end.tricks
    ]
    print("all-passes, %:", interval([end.contract is None for end in ends], 100))
    print("played contracts made, %:", interval(made, 100))
    print("no-trump contracts:", sum(str(end.contract).endswith("NT") for end in ends))


def _with_habit(habit: str, usual: Player) -> Player:
    """An overbidder makes one bid more than the strong bot would."""
    has_overbid = False

    def player(deal: Deal, seed: int) -> str:
        nonlocal has_overbid
        assert isinstance(deal, preferenssi.Preferenssi)
        move = usual(deal, seed)
        if deal.phase == "whist":
            return {"always whisting": "whist", "never whisting": "pass"}.get(habit, move)
        if (habit, deal.phase, move) == ("always overbidding", "bid", "pass") and not has_overbid:
            has_overbid = True
            bids = (call for call in deal.legal()[1:] if not bid_of(deal, call).is_misere)
            return next(bids, move)
        return move

    return player


def habits(seeds: range) -> None:
    """One seat has the habit, and otherwise plays as the strong bot, as the other two do."""
    names = ("always whisting", "never whisting", "always overbidding")
    gains: dict[str, list[float]] = {name: [] for name in names}
    for seed in seeds:
        start, seat = preferenssi.first_deal(Random(seed)), seed % 3
        remembered = cache(strong)
        usual = whists(played(start, [remembered] * 3, seed), seat)
        for habit in names:
            players: list[Player] = [remembered] * 3
            players[seat] = _with_habit(habit, remembered)
            gains[habit].append(whists(played(start, players, seed), seat) - usual)
    for habit, each in gains.items():
        print(f"{habit}, whists a deal:", interval(each))


RUNS: dict[str, tuple[Callable[[range], None], int]] = {
    "school": (partial(pidro_matches, "school"), 200),
    "tournament": (partial(pidro_matches, "tournament"), 200),
    "preferenssi": (preferenssi_deals, 200),
    "gentle": (three_gentle, 1000),
    "habits": (habits, 400),
}


def seeds_asked(usual_count: int) -> range:
    numbers = [int(each) for each in sys.argv[2:]]
    count, first = (*numbers, *(usual_count, 0)[len(numbers) :])
    return range(first, first + count)


def report_time(seconds: list[float], what: str) -> None:
    if seconds:
        print(f"CPU seconds for {what}: p95 {p95(seconds):.2f}, most {max(seconds):.2f}")


def main() -> None:
    run, count = RUNS[sys.argv[1]]
    run(seeds_asked(count))
    report_time(thinking, f"the strong bot's {len(thinking)} decisions")


if __name__ == "__main__":
    main()
