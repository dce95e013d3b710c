"""Pidro's moves, weighed by solving layouts of the hidden trumps."""

from tutor.bots.pidro import calls, stakes, thumb
from tutor.bots.pidro.layouts import Layouts
from tutor.bots.pidro.trial_deal import after_selling
from tutor.bots.weighing import Asked, Option, Weighing, weighed
from tutor.core.cards import Card, Cards, without
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import KEPT, points, trumps
from tutor.solver.pidro import as_bits, bidders_points, own_points, values_with

# Up to the first number every layout is solved. Past it, as many as the second are sampled.
_LAYOUTS, _THOROUGH_LAYOUTS = (100, 60), (1100, 150)
# Which plain card goes is all one, so a rough figure will do.
_DISCARD_LAYOUTS = (0, 20)


def is_obvious(view: Pidro) -> bool:
    return view.phase == "discard" or (view.phase == "bid" and calls.is_hopeless(view))


def weigh(view: Pidro, asked: Asked) -> Weighing:
    if view.phase in ("bid", "suit"):
        return calls.weigh(view, asked)
    most, count = _THOROUGH_LAYOUTS if asked.thorough else _LAYOUTS
    if view.phase == "discard" and len(trumps(view.hand, view.trump)) <= KEPT:
        most, count = _DISCARD_LAYOUTS
    possible, weights = Layouts(view), [1.0] * count
    if possible.count <= most:
        layouts, weights = possible.every()
    else:
        layouts = possible.sample(asked.chance(len(view.history)), count)
    solve = values_with if view.phase == "play" else _values_of_discards
    solved = [solve(view, hands) for hands in layouts]
    gains = stakes.gains(view, view.bidder, view.bid, taken_over=view.taken_over)
    options = {
        str(card): Option(
            [gains[each[card]] for each in solved],
            taken=[own_points(view, view.turn, each[card]) for each in solved],
        )
        for card in _cheapest_first(view, tuple(solved[0]))
    }
    return weighed(
        options,
        thumb.move_for(view),
        weights,
        every_layout=possible.count <= most,
        for_the_game=stakes.is_near_the_end(view.totals, view.rules),
    )


def _cheapest_first(view: Pidro, cards: Cards) -> list[Card]:
    return sorted(cards, key=lambda card: (points(card, view.trump), card.height))


def _values_of_discards(view: Pidro, hands: tuple[Cards, ...]) -> dict[Card, int]:
    """The bidders' points after each discard, if any further trump sold is the lowest."""
    values, held = {}, [as_bits(hand, view.trump) for hand in hands]
    for card in map(Card, view.legal()):
        kept = without(trumps(view.hand, view.trump), card)
        held[view.turn] = after_selling(as_bits(kept, view.trump))
        values[card] = bidders_points(tuple(held[seat] for seat in view.clockwise(view.bidder)))
    return values
