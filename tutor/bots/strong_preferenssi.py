"""Preferenssi by sampling layouts and solving each."""

from collections.abc import Sequence
from itertools import combinations, islice
from random import Random
from statistics import fmean

from tutor.bots import all_pass, gentle_preferenssi
from tutor.bots.advice import Advice, because, in_ten, weighed
from tutor.bots.gentle_preferenssi import likely_tricks, risky_in_misere
from tutor.bots.layouts import preferenssi_layouts
from tutor.bots.preferenssi_values import to_declarer, whists_won
from tutor.core.cards import SUITS, Card, Cards, of_suit, without
from tutor.core.deal import PASS
from tutor.core.messages import Fact
from tutor.games.preferenssi import LADDER, Contract, Preferenssi
from tutor.games.preferenssi.auction import HOLD
from tutor.games.preferenssi.contracts import MISERE
from tutor.games.preferenssi.declaring import WHIST
from tutor.games.preferenssi.rules import SEATS, TRICKS, defenders_of
from tutor.solver.preferenssi import Layout

LAYOUTS = 20
# Misère and no-trump take longer to solve, and a full hand has many cards to weigh.
FEWER = 10
# Passing first risks an all-pass, in which a hand good enough to bid does badly.
_PASSING_FIRST = -6.0


def advise(view: Preferenssi, chance: Random) -> Advice:
    gentle = gentle_preferenssi.advise(view)
    if len(view.legal()) == 1:
        return gentle if view.phase == "play" else because(view.legal()[0], "only-call")
    if view.phase == "play":
        return (
            _card(view, chance, gentle) if view.contract else all_pass.advise(view, chance, gentle)
        )
    return {"bid": _call, "discard": _discard, "contract": _contract, "whist": _whist}[view.phase](
        view, chance
    )


def _strains(hand: Cards) -> list[Contract]:
    """The one or two trump suits, or no-trump, that are worth solving for, as six-trick bids."""
    tricks = {bid: likely_tricks(hand, bid.trump) for bid in LADDER[: len(SUITS) + 1]}
    ranked = sorted(tricks, key=lambda bid: -tricks[bid])
    return [bid for bid in ranked[:2] if tricks[bid] >= tricks[ranked[0]] - 0.75]


def _throws(hand: Cards, strain: Contract, count: int) -> list[Cards]:
    """The likeliest ways to get down to ten cards."""

    def merit(gone: Cards) -> tuple[float, int]:
        kept, heights = without(hand, *gone), sum(card.height for card in gone)
        if strain.is_misere:
            return -sum(card.height - 7 for card in risky_in_misere(kept)), heights
        return likely_tricks(kept, strain.trump), -heights

    spare = without(hand, *of_suit(hand, strain.trump))
    pool = (
        spare
        if strain.is_misere or len(spare) < 6
        else sorted(spare, key=lambda card: card.height)[:6]
    )
    return sorted(combinations(pool, len(hand) - TRICKS), key=merit, reverse=True)[:count]


def _solved(view: Preferenssi, hands: Sequence[Cards], own: Cards, strain: Contract) -> int:
    seated = [own if seat == view.turn else hand for seat, hand in enumerate(hands)]
    return Layout(seated, strain, view.turn).tricks(view.forehand)


def _made(contract: Contract, taken: Sequence[int]) -> int:
    return in_ten([each == 0 if contract.is_misere else each >= contract.tricks for each in taken])


def _mean(view: Preferenssi, contract: Contract, taken: Sequence[int]) -> float:
    return fmean(to_declarer(contract, each, view.house) for each in taken)


def _best_from(
    view: Preferenssi, floor: Contract, strain: Contract, taken: Sequence[int]
) -> Contract:
    """This strain's best contract that is no lower than `floor`."""
    if strain.is_misere:
        return strain
    open_to_us = [
        bid for bid in LADDER[floor.rung :] if not bid.is_misere and bid.trump == strain.trump
    ]
    return max(open_to_us, key=lambda bid: _mean(view, bid, taken), default=floor)


def makes_in_ten(view: Preferenssi, call: str, chance: Random) -> int | None:
    """A bid may become any contract above it, so the likeliest of those counts."""
    if view.phase not in ("bid", "contract") or call == PASS:
        return None
    bid = Contract(str(view.bid) if call == HOLD else call)
    layouts, counts = preferenssi_layouts(view, chance, FEWER), []
    with_talon = view.phase == "bid" and (bid == MISERE or not bid.is_misere)
    for strain in [bid] if bid.is_misere or view.phase == "contract" else _strains(view.hand):
        fitting = (
            each
            for each in LADDER[bid.rung :]
            if (each.trump, each.is_misere) == (strain.trump, strain.is_misere)
        )
        taken = []
        for hands, talon in layouts:
            own = view.hand + talon * with_talon
            taken.append(_solved(view, hands, without(own, *_throws(own, strain, 1)[0]), strain))
        counts += [_made(goal, taken) for goal in islice(fitting, 1)]
    return max(counts, default=0)


def _call(view: Preferenssi, chance: Random) -> Advice:
    legal, hand = view.legal(), view.hand
    rising = [Contract(bid) for bid in legal if bid in LADDER and not Contract(bid).is_misere]
    floor = view.bid if HOLD in legal else next(iter(rising), None)
    strains = [
        bid
        for bid in _strains(hand)
        if floor and likely_tricks(hand, bid.trump) >= floor.tricks - 1.5
    ]
    if MISERE in legal and len(risky_in_misere(hand)) <= 2:
        strains.append(MISERE)
    if not strains:
        return because(PASS, "weak-for-bid")
    layouts, prospects = preferenssi_layouts(view, chance, LAYOUTS), {}
    for strain in strains:
        taken = []
        for hands, talon in layouts[: LAYOUTS if strain.trump else FEWER]:
            [gone] = _throws(hand + talon, strain, 1)
            taken.append(_solved(view, hands, without(hand + talon, *gone), strain))
        prospects[_best_from(view, floor or strain, strain, taken)] = taken
    goal = max(prospects, key=lambda bid: _mean(view, bid, prospects[bid]))
    facts: dict[str, Fact] = {"bid": goal, "count": _made(goal, prospects[goal])}
    if _mean(view, goal, prospects[goal]) <= (-2.0 if view.bid else _PASSING_FIRST):
        return because(PASS, "contract-fails", **facts)
    call = goal if goal.is_misere else HOLD if HOLD in legal else rising[0]
    return because(call, "contract-makes", **facts)


def _discard(view: Preferenssi, chance: Random) -> Advice:
    assert view.bid is not None
    layouts, plans = preferenssi_layouts(view, chance, FEWER), []
    strains = [MISERE] if view.bid == MISERE else _strains(view.hand)
    for strain in strains:
        for gone in _throws(view.hand, strain, 4 // len(strains)):
            taken = [
                _solved(view, hands, without(view.hand, *gone), strain) for hands, _ in layouts
            ]
            goal = _best_from(view, view.bid, strain, taken)
            plans.append((_mean(view, goal, taken), gone, goal, taken))
    _, gone, goal, taken = max(plans, key=lambda plan: plan[0])
    return because(gone[0], "discard-for", bid=goal, count=_made(goal, taken))


def _contract(view: Preferenssi, chance: Random) -> Advice:
    assert view.bid is not None
    layouts, prospects = preferenssi_layouts(view, chance, LAYOUTS), {}
    for strain in _strains(view.hand):
        taken = [_solved(view, hands, view.hand, strain) for hands, _ in layouts]
        prospects[_best_from(view, view.bid, strain, taken)] = taken
    goal = max(prospects, key=lambda bid: _mean(view, bid, prospects[bid]))
    return because(goal, "contract-makes", bid=goal, count=_made(goal, prospects[goal]))


def _whist(view: Preferenssi, chance: Random) -> Advice:
    contract, declarer = view.contract, view.declarer
    assert contract is not None and declarer is not None
    layouts = preferenssi_layouts(view, chance, LAYOUTS)
    # Real defenders take a little less than ones who see every card.
    taken = [
        min(TRICKS, Layout(hands, contract, declarer).tricks(view.forehand) + (count % 4 == 0))
        for count, (hands, _) in enumerate(layouts)
    ]
    own = (view.turn - declarer) % SEATS
    other = (1,) if defenders_of(declarer)[0] in view.whisters else ()

    def mean(whisters: tuple[int, ...]) -> float:
        return fmean(whists_won(contract, each, whisters, view.house)[own] for each in taken)

    count = in_ten([TRICKS - each >= contract.quota for each in taken])
    return because(
        WHIST if mean((*other, own)) > mean(other) else PASS,
        "quota-met",
        quota=contract.quota,
        count=count,
    )


def _card(view: Preferenssi, chance: Random, gentle: Advice) -> Advice:
    contract, declarer = view.contract, view.declarer
    assert contract is not None and declarer is not None
    legal, won = [Card(card) for card in view.legal()], view.won[declarer]
    count = FEWER if len(view.hand) > 7 and not (view.trick and view.trump) else LAYOUTS
    # With the other hands open there may be few layouts, so equal ones are solved once.
    layouts = [
        tuple(tuple(sorted(hand)) for hand in hands)
        for hands, _ in preferenssi_layouts(view, chance, count)
    ]
    once = {
        hands: Layout(hands, contract, declarer, view.trick).values(legal)
        for hands in dict.fromkeys(layouts)
    }
    taken = {str(card): [won + once[hands][card] for hands in layouts] for card in legal}
    sign = 1 if view.turn == declarer else -1
    scores = {card: sign * _mean(view, contract, each) for card, each in taken.items()}
    means = {card: fmean(each) for card, each in taken.items()}
    if contract.is_misere:
        return weighed(gentle, scores, means, "avoided" if sign > 0 else "forced")
    return weighed(
        gentle,
        scores,
        {card: mean if sign > 0 else TRICKS - mean for card, mean in means.items()},
        "tricks",
    )
