"""The coach's odds against what then happens: python -m benchmarks.coach GAME [COUNT [FIRST_SEED]]

The coach makes every call, and the strong bot plays the cards. With `hints` in place of a game, the
coach plays the cards too, and its kinds of reason and its time are counted. With `misere`, both
are timed on misère deals alone.
"""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random
from statistics import fmean

from benchmarks.bots import played, report_time, seeds_asked, strong, thinking
from tutor import solver
from tutor.bots.preferenssi.counting import risky_in_misere
from tutor.coach.advice import Advice, advise
from tutor.core.deal import Deal
from tutor.games import pidro, preferenssi

BANDS = ((0, 0.2), (0.3, 0.4), (0.5, 0.6), (0.7, 0.8), (0.9, 1))
FIRST_DEALS: dict[str, Callable[[Random], Deal]] = {
    "school": pidro.first_deal,
    "tournament": lambda chance: pidro.first_deal(chance, pidro.PidroRules("tournament")),
    "preferenssi": preferenssi.first_deal,
}
advising: list[float] = []


def timed_advice(deal: Deal, seed: int) -> Advice:
    start, advice = time.process_time(), advise(deal, seed)
    advising.append(time.process_time() - start)
    return advice


def _came_true(phase: str, lead: Deal, value: int) -> bool:
    """`value` is the bidders' points or the declarer's tricks."""
    if isinstance(lead, pidro.Pidro):
        return value >= min(lead.bid, 14)
    assert isinstance(lead, preferenssi.Preferenssi) and lead.contract
    if phase == "whist":
        return 10 - value >= lead.contract.quota
    return value == 0 if lead.contract.is_misere else value >= lead.contract.tricks


def odds(kind: str, seeds: range) -> None:
    """A bid counts if it was the last one. A walkover is played as if both had whisted."""
    found: dict[str, list[tuple[float, bool, bool]]] = defaultdict(list)
    for seed in seeds:
        deal: Deal = FIRST_DEALS[kind](Random(seed))
        stated: list[tuple[str, float | None]] = []
        while deal.phase != "play":
            if deal.spare_cards():
                deal = deal.play(strong(deal, seed))
                continue
            advice, before = timed_advice(deal, seed), deal
            if deal.phase != "bid":
                stated.append((deal.phase, advice.chance))
            elif advice.move != "pass":
                stated = [("bid", advice.chance)]
            deal = deal.play(advice.move)
            deal = before.play("whist") if deal.over else deal
        if not solver.solvable(deal):
            continue
        open_hand = solver.solve(deal).value
        real = solver.solve(played(deal, [strong] * 4, seed)).value
        for phase, chance in stated:
            if chance is not None:
                results = _came_true(phase, deal, real), _came_true(phase, deal, open_hand)
                found[phase].append((chance, *results))
    print("| Call | Band, % | Calls | Said, % | As played, % | Open-hand, % |")
    for phase, calls in found.items():
        for low, high in BANDS:
            if band := [each for each in calls if low <= each[0] <= high]:
                means = " | ".join(f"{100 * fmean(each):.0f}" for each in zip(*band, strict=True))
                print(f"| {phase} | {100 * low:.0f}–{100 * high:.0f} | {len(band)} | {means} |")


def hints(seeds: range) -> None:
    for kind, first_deal in FIRST_DEALS.items():
        reasons: Counter[str] = Counter()
        advising.clear()
        for seed in seeds:
            deal: Deal = first_deal(Random(seed))
            while not deal.over:
                if len(deal.legal()) == 1 or deal.spare_cards():
                    deal = deal.play(strong(deal, seed))
                    continue
                advice = timed_advice(deal, seed)
                reasons[advice.reason.key] += deal.phase == "play"
                deal = deal.play(advice.move)
        share = 100 * reasons["why-trials"] / reasons.total()
        print(f"{kind}: {share:.1f}% of {reasons.total()} card hints have no reason in cards")
        report_time(advising, f"{len(advising)} hints")


def misere(seeds: range) -> None:
    """The slowest kind of deal. Each seed's deals go on until one is fit for a misère."""
    for seed in seeds:
        chance = Random(seed)
        deal = preferenssi.first_deal(chance)
        while len(risky_in_misere(deal.hand)) > 3:
            deal = preferenssi.first_deal(chance)
        deal = deal.play("misere").play("pass").play("pass")
        while not deal.over:
            if len(deal.legal()) > 1:
                timed_advice(deal, seed)
            deal = deal.play(strong(deal, seed))


def main() -> None:
    if sys.argv[1] == "hints":
        hints(seeds_asked(50))
        return
    if sys.argv[1] == "misere":
        misere(seeds_asked(100))
    else:
        odds(sys.argv[1], seeds_asked(1000))
    report_time(advising, f"{len(advising)} hints")
    report_time(thinking, f"the strong bot's {len(thinking)} moves")


if __name__ == "__main__":
    main()
