"""A call in the auction, weighed against what passing brings: an all-pass, or defending."""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from tutor.bots.preferenssi import all_pass, thumb
from tutor.bots.preferenssi.counting import likely_tricks, misere_danger, shape_of
from tutor.bots.preferenssi.evidence import lowest_in
from tutor.bots.preferenssi.layouts import SPARE, Layouts, Piles
from tutor.bots.preferenssi.stakes import Stakes
from tutor.bots.preferenssi.trials import Trials, count_for, quoted, throws
from tutor.bots.weighing import Asked, Option, Weighing, weighed
from tutor.core.cards import Cards, without
from tutor.core.deal import PASS
from tutor.games.preferenssi import LADDER, Contract, Preferenssi
from tutor.games.preferenssi.auction import HOLD
from tutor.games.preferenssi.contracts import MISERE, NO_TALON

_LAYOUTS, _BUDGET = 32, 22_000
_THOROUGH_LAYOUTS, _THOROUGH_BUDGET = 48, 32_000
# By a bid's tricks: how many of them an ordinary player hopes to get from the talon.
_HOPE = {6: 1.0, 7: 0.5}


class _Result(NamedTuple):
    """One layout after a call. `made` is None unless the mover became the declarer."""

    score: float
    made: bool | None = None


def bid_of(view: Preferenssi, call: str) -> Contract:
    return Contract(str(view.bid) if call == HOLD else call)


def _reach(hand: Cards) -> int:
    """The highest rung that an ordinary player bids with this hand, or -1."""
    counts = count_for(hand)
    return max(
        (
            rung
            for strain, count in counts.items()
            for rung, bid in enumerate(LADDER)
            if bid.trump == strain.trump and 0 < bid.tricks <= count + _HOPE.get(bid.tricks, 0.25)
        ),
        default=-1,
    )


def likely_calls(view: Preferenssi) -> list[str]:
    """The cheapest bid for tricks, and a misère if the hand is anywhere near one."""
    legal = [call for call in view.legal() if call != PASS]
    calls = [call for call in legal if not bid_of(view, call).is_misere][:1]
    dangers = sorted(map(misere_danger, shape_of(view.hand)))
    if sum(dangers[:-1]) <= 2 and dangers[-1] <= 9:
        is_safe = sum(dangers) <= 1
        calls += [call for call in legal if call == MISERE or (call == NO_TALON and is_safe)][:1]
    return calls


def is_hopeless(view: Preferenssi) -> bool:
    best = max(count_for(view.hand).values())
    return all(bid_of(view, call).tricks > best + 2.6 for call in likely_calls(view))


class _Auction:
    """Finishes the auction and the deal in one layout, as ordinary players would."""

    def __init__(self, view: Preferenssi, trials: Trials, stakes: Stakes) -> None:
        self.view, self.trials, self.stakes = view, trials, stakes
        passed = {event.seat for event in view.calls() if event.call == PASS}
        misere = {event.seat for event in view.calls() if event.call in (MISERE, NO_TALON)}
        self.rivals = [s for s in view.clockwise(view.turn)[1:] if s not in passed | misere]
        self.result = cache(self._result)

    def _declared(self, piles: Piles, declarer: int, floor: Contract) -> _Result:
        """The strain and the discards are chosen by counting, with no look at the other hands."""
        hand = piles[declarer] + (() if floor == NO_TALON else piles[SPARE])
        lowest = floor
        if not floor.is_misere:
            counts = {lowest_in(bid.trump, floor): n for bid, n in count_for(hand).items()}
            allowed = {bid: count for bid, count in counts.items() if bid}
            lowest = max(allowed, key=lambda bid: allowed[bid] - bid.tricks)
        kept = without(hand, *throws(hand, lowest)[0])
        taken = self.trials.tricks(piles, declarer, kept, lowest)
        # A declarer promises more than the bid only when sure, and so is seldom wrong about it.
        sure = min(taken, int(likely_tricks(kept, lowest.trump)))
        is_raised = sure > lowest.tricks > 0
        contract = Contract(f"{sure}{lowest.trump or 'NT'}") if is_raised else lowest
        score = self.stakes.before_whisting(declarer, contract, taken)[self.view.turn]
        if declarer != self.view.turn:
            return _Result(score)
        return _Result(score, taken == 0 if floor.is_misere else taken >= lowest.tricks)

    def _result(self, piles: Piles, call: str) -> _Result:
        view = self.view
        declarer, floor = (view.declarer, view.bid) if call == PASS else (view.turn, None)
        if call != PASS:
            floor = bid_of(view, call)
        reach = {seat: _reach(piles[seat]) for seat in self.rivals}
        rival = max(reach, key=reach.__getitem__, default=None)
        if rival is not None and rival != declarer:
            held = -1 if declarer is None or floor is None else floor.rung
            # Whoever holds the bid goes on as far as their own cards reach.
            if declarer is not None and not (floor and floor.is_misere):
                held = max(held, _reach(piles[declarer]))
            if reach[rival] > held:
                declarer = rival
                floor = next(bid for bid in LADDER[held + 1 :] if not bid.is_misere)
            elif floor and reach[rival] > floor.rung:
                floor = LADDER[reach[rival]]
        if declarer is None or floor is None:
            tricks = all_pass.played_out(piles, view.forehand)
            return _Result(self.stakes.of_all_pass(tricks)[view.turn])
        return self._declared(piles, declarer, floor)

    def option(self, layouts: list[Piles], call: str) -> Option:
        results = [self.result(piles, call) for piles in layouts]
        made = [each.made for each in results if each.made is not None]
        # A bid that is nearly always outbid has too few layouts to quote odds from.
        chance = quoted(fmean(made)) if len(made) >= max(8, len(results) / 3) else None
        goal = "" if call == PASS else bid_of(self.view, call)
        return Option([each.score for each in results], goal, chance)


def weigh(view: Preferenssi, asked: Asked) -> Weighing:
    most, budget = (_THOROUGH_LAYOUTS, _THOROUGH_BUDGET) if asked.thorough else (_LAYOUTS, _BUDGET)
    trials, stakes = Trials(view, budget), Stakes(view, asked)
    auction, calls = _Auction(view, trials, stakes), [PASS, *likely_calls(view)]
    sampled = Layouts(view).sampled(asked.chance(len(view.history)))
    layouts = list(
        trials.affordable(sampled, most, lambda piles: [auction.result(piles, c) for c in calls])
    )
    options = {call: auction.option(layouts, call) for call in calls}
    weighing = weighed(options, thumb.move_for(view), for_the_game=stakes.for_the_game)
    if asked.also:
        return weighing.with_option(asked.also, auction.option(layouts, asked.also))
    return weighing
