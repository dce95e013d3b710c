"""Pidro's bids and trump suit, weighed by finishing the auction and the play in trial deals."""

from statistics import fmean

from tutor.bots.pidro import stakes, thumb
from tutor.bots.pidro.trial_deal import TrialDeal, as_hand, limit, promise
from tutor.bots.weighing import Asked, Option, Weighing, weighed
from tutor.core.deal import PASS
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import ALL_POINTS, DOUBLE, LOWEST_BID

_TRIALS = 160
# A suit that usually takes this much less than the best one is not worth trying.
_CLOSE = 0.8
_JUMP_SHORT_OF_LIMIT = 2


def _likely_suits(view: Pidro) -> list[str]:
    ranked = promise(as_hand(view.hand))
    return [suit for worth, suit in ranked[:2] if worth >= ranked[0][0] - _CLOSE]


def is_hopeless(view: Pidro) -> bool:
    """Whether the next bid is far beyond this hand, with the match not at stake."""
    if PASS not in view.legal() or stakes.is_near_the_end(view.totals, view.rules):
        return False
    highest = limit(view, as_hand(view.hand), view.turn, view.bid, view.bidder)
    return highest < max(LOWEST_BID, view.bid + 1) - 3


def _auction(trial: TrialDeal, call: str) -> tuple[int, int]:
    """The bidder and the bid, when ordinary players speak after this call."""
    view = trial.view
    bidder, bid = (view.bidder, view.bid) if call == PASS else (view.turn, int(call))
    seat = view.turn
    while seat != view.dealer:
        seat = view.left_of(seat)
        highest = limit(view, trial.hands[seat], seat, bid, bidder)
        needed = max(LOWEST_BID, bid + 1)
        if seat == view.dealer and not bid:
            bidder, bid = seat, needed
        elif needed <= min(highest, ALL_POINTS - 2):
            jump = needed if seat == view.dealer else int(min(highest - _JUMP_SHORT_OF_LIMIT, 10))
            bidder, bid = seat, max(needed, jump)
    return bidder, bid


def _option(view: Pidro, trials: list[TrialDeal], call: str, suit: str) -> Option:
    scores, made, gains = [], [], {}
    for trial in trials:
        bidder, bid = _auction(trial, call) if view.phase == "bid" else (view.turn, view.bid)
        is_own = bidder == view.turn
        if (bidder, bid) not in gains:
            taken_over = view.taken_over or (view.phase == "bid" and is_own and bid == view.bid)
            gains[bidder, bid] = stakes.gains(view, bidder, bid, taken_over=taken_over)
        taken = trial.points(bidder, suit if is_own else promise(trial.hands[bidder])[0][1])
        scores.append(gains[bidder, bid][taken])
        if is_own:
            made.append(taken >= min(bid, ALL_POINTS))
    # A bid that is nearly always outbid has too few trials to quote odds from.
    return Option(scores, suit, fmean(made) if len(made) >= len(trials) / 5 else None)


def _calls_as_taught(view: Pidro) -> list[str]:
    """The coach jumps no more than a point past the lessons' limit, unless to 28."""
    safe = thumb.safe_bid(view.hand, thumb.best_suit(view.hand))
    highest = max(safe + 1, LOWEST_BID, view.bid + 1)
    return [call for call in view.legal() if call in (PASS, str(DOUBLE)) or int(call) <= highest]


def weigh(view: Pidro, asked: Asked) -> Weighing:
    chance = asked.chance(len(view.history))
    trials = [TrialDeal(view, chance) for _ in range(_TRIALS)]
    suits, is_late = _likely_suits(view), stakes.is_near_the_end(view.totals, view.rules)
    if view.phase == "suit":
        options = {suit: _option(view, trials, suit, suit) for suit in suits}
        weighing = weighed(options, thumb.move_for(view), for_the_game=is_late)
        if asked.also:
            return weighing.with_option(asked.also, _option(view, trials, asked.also, asked.also))
        return weighing

    def option(call: str) -> Option:
        by_suit = (_option(view, trials, call, suit) for suit in suits)
        return max(by_suit, key=lambda each: sum(each.scores))

    calls = _calls_as_taught(view) if asked.thorough else view.legal()
    options = {call: option(call) for call in calls}
    weighing = weighed(options, thumb.move_for(view), for_the_game=is_late)
    return weighing.with_option(asked.also, option(asked.also)) if asked.also else weighing
