"""Reasons for what a Preferenssi player does before the first lead."""

from tutor.bots import Weighing
from tutor.bots.preferenssi.bidding import bid_of
from tutor.bots.preferenssi.counting import (
    defensive_tricks,
    is_stopped,
    quick_count,
    risky_in_misere,
    shape_of,
)
from tutor.bots.preferenssi.evidence import lowest_in
from tutor.bots.preferenssi.thumb import best_contract
from tutor.coach.game_coach import Reasons
from tutor.core.cards import SUITS, Card, Cards, of_suit, without
from tutor.core.deal import PASS
from tutor.core.messages import Fact, Message
from tutor.games.preferenssi import Contract, Preferenssi
from tutor.games.preferenssi.auction import HOLD
from tutor.games.preferenssi.contracts import MISERE
from tutor.games.preferenssi.declaring import WHIST
from tutor.games.preferenssi.rules import PACK, TALON, TRICKS, defenders_of

# In deals of 10, as odds are stated. Beside better odds, a low count of tricks would mislead.
_EVEN_ODDS = 5


def reasons(view: Preferenssi, move: str, weighing: Weighing | None) -> Reasons:
    if view.phase == "whist":
        return _whist(view) if move == WHIST else _no_whist(view)
    if view.phase == "contract":
        return _contract(view, Contract(move), weighing.options[move].chance if weighing else None)
    if view.phase == "discard":
        if view.bid == MISERE:
            return _misere_discard(view, Card(move))
        goal = Contract(weighing.options[move].goal) if weighing else best_contract(view, view.hand)
        return _discard(view, Card(move), goal)
    return _pass(view, weighing) if move == PASS else _bid(view, move)


def odds(view: Preferenssi, move: str, goal: str, count: int) -> Message | None:
    if view.phase == "whist":
        return Message("odds-quota", quota=Contract(goal).quota, count=count)
    if view.phase == "contract" or Contract(goal).is_misere:
        return Message("odds-contract", bid=goal, count=count)
    return Message("odds-auction", count=count)


def _by_height(cards: Cards) -> list[Card]:
    return sorted(cards, key=lambda card: (card.suit, -card.height))


def _honours(hand: Cards, trump: str = "") -> list[Card]:
    """Aces, and the kings and trump queens that have enough cards beside them."""
    least = {"A": 1, "K": 2, "Q": 3}
    return [
        card
        for card in _by_height(hand)
        if len(of_suit(hand, card.suit)) >= least.get(card.rank, len(PACK))
        and (card.rank != "Q" or card.suit == trump)
    ]


def _best_suit(view: Preferenssi, floor: Contract) -> tuple[str, int, int]:
    """The longest suit, its count, and the fewest tricks that can be promised in it."""

    def merit(suit: str) -> tuple[int, int, int]:
        held = of_suit(view.hand, suit)
        return len(held), -_fewest(suit, floor), sum(card.height for card in held)

    suit = max(SUITS, key=merit)
    return suit, quick_count(view.hand, suit), _fewest(suit, floor)


def _fewest(suit: str, floor: Contract) -> int:
    lowest = lowest_in(suit, floor)
    return lowest.tricks if lowest else TRICKS


def _bid(view: Preferenssi, call: str) -> Reasons:
    bid = bid_of(view, call)
    if bid.is_misere:
        risky = risky_in_misere(view.hand)
        if not risky:
            yield Message("why-misere")
        if len(risky) <= TALON and bid == MISERE:
            yield Message("why-misere-with-talon", cards=risky, count=len(risky))
        return
    suit, count, needed = _best_suit(view, bid)
    facts: dict[str, Fact] = {"suit": suit, "count": count, "other_suit": suit != bid.trump}
    is_near = count >= needed - TALON
    if count >= needed:
        yield Message("why-enough-tricks", holds=call == HOLD, **facts)
    if view.bid is None and (high := _honours(view.hand)):
        yield Message("why-avoid-all-pass", cards=high, near=is_near, **facts)
    if is_near:
        yield Message("why-talon-may-help", wanted=needed, **facts)
    if likely := [card for card in _by_height(view.hand) if card.rank in ("K", "Q")]:
        yield Message("why-more-than-the-count", cards=likely, wanted=needed, **facts)


def _beats_a_likely_bid(weighing: Weighing) -> bool:
    """Whether a pass did best although some trick bid would usually be made."""
    return weighing.best == PASS and any(
        round(10 * option.chance) > _EVEN_ODDS and weighing.expected(call) < weighing.expected(PASS)
        for call, option in weighing.options.items()
        if call != PASS and option.chance is not None and not Contract(option.goal).is_misere
    )


def _pass(view: Preferenssi, weighing: Weighing | None) -> Reasons:
    if weighing and _beats_a_likely_bid(weighing):
        yield Message("why-pass-pays")
    bids = [bid_of(view, call) for call in view.legal() if call != PASS]
    if floor := next((bid for bid in bids if not bid.is_misere), None):
        suit, count, needed = _best_suit(view, floor)
        if count < needed:
            yield Message("why-too-few-tricks", suit=suit, count=count, wanted=needed)
    elif risky := risky_in_misere(view.hand):
        yield Message("why-needs-the-talon", cards=risky)


def _misere_discard(view: Preferenssi, card: Card) -> Reasons:
    risky = risky_in_misere(view.hand)
    if card in risky:
        yield Message("why-discard-risky")
    if not risky:
        yield Message("why-misere")
    if not any(each.height > card.height for each in of_suit(view.hand, card.suit)):
        yield Message("why-discard-highest", suit=card.suit)


def _discard(view: Preferenssi, card: Card, goal: Contract) -> Reasons:
    if card.suit == goal.trump:
        return
    held = of_suit(view.hand, card.suit)
    gone = [each for event in view.history if event.kind == "discard" for each in event.cards]
    out = without(of_suit(PACK, card.suit), *held, *gone)
    above = [each for each in out if each.height > card.height]
    if len(held) == 1 and goal.trump and above:
        yield Message("why-discard-to-trump", trump=goal.trump, suit=card.suit)
    if above:
        yield Message("why-discard-loser", count=len(above))
    if len(held) > 1 and any(each.height > card.height for each in held):
        yield Message("why-keep-higher", kept=max(held, key=lambda each: each.height))


def _contract(view: Preferenssi, contract: Contract, chance: float | None) -> Reasons:
    assert view.bid is not None
    if not contract.trump:
        if all(map(is_stopped, shape_of(view.hand))):
            yield Message("why-no-trump", cards=_honours(view.hand))
        if view.turn == view.forehand and _honours(view.hand):
            yield Message("why-no-trump-on-lead", cards=_honours(view.hand))
        if contract == view.bid:
            yield Message("why-no-higher", bid=contract)
        return
    count = quick_count(view.hand, contract.trump)
    trumps = _by_height(of_suit(view.hand, contract.trump))
    is_lowest = contract == lowest_in(contract.trump, view.bid)
    if not trumps:
        return
    if count == contract.tricks:
        yield Message("why-contract", cards=trumps, count=count)
    if count > contract.tricks:
        yield Message("why-careful-contract", cards=trumps, count=count)
    if is_lowest:
        yield Message("why-lowest-contract", cards=trumps)
    if chance is None or round(10 * chance) > _EVEN_ODDS:
        yield Message("why-bold-contract", cards=trumps, count=count)


def _sure_trumps(view: Preferenssi) -> int:
    """The tricks that these trumps take even if the declarer has all the others."""
    higher = sure = 0
    for card in reversed(of_suit(PACK, view.trump)):
        if card not in view.hand:
            higher += 1
        elif higher:
            higher -= 1
        else:
            sure += 1
    return sure


def _whist(view: Preferenssi) -> Reasons:
    assert view.contract is not None
    quota, trumps = view.contract.quota, _by_height(of_suit(view.hand, view.trump))
    if _sure_trumps(view) >= quota:
        yield Message("why-whist-sure", cards=trumps, quota=quota)
    if honours := _honours(view.hand, view.trump):
        yield Message("why-whist", cards=honours)
    if len(trumps) >= 2:
        yield Message("why-whist-trumps", cards=trumps, count=len(trumps))
    if view.whisters:
        yield Message("why-whist-together")


def _no_whist(view: Preferenssi) -> Reasons:
    assert view.contract is not None and view.declarer is not None
    quota = view.contract.quota
    count = max(defensive_tricks(view.hand, view.trump), _sure_trumps(view))
    if not _honours(view.hand, view.trump) and len(of_suit(view.hand, view.trump)) < 3:
        yield Message("why-no-honours")
    is_alone = view.turn == defenders_of(view.declarer)[1] and not view.whisters
    if is_alone and count < quota:
        yield Message("why-not-alone", quota=quota)
    if count < quota / 2:
        yield Message("why-short-of-half", quota=quota)
    side_cards = [card for card in _honours(view.hand) if card.suit != view.trump]
    if side_cards and view.trump and _sure_trumps(view) < quota:
        yield Message("why-may-be-trumped", quota=quota, cards=side_cards)
