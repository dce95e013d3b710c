"""An all-pass is three players each for themselves, so it is played out rather than solved."""

from collections.abc import Sequence
from itertools import islice

from tutor.bots.preferenssi import thumb_cards
from tutor.bots.preferenssi.counting import PLACE, misere_danger, shape_of
from tutor.bots.preferenssi.layouts import Layouts, Piles
from tutor.bots.preferenssi.stakes import Stakes
from tutor.bots.weighing import Asked, Option, Weighing, weighed
from tutor.core.cards import Card
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.rules import SEATS

_LAYOUTS, _THOROUGH_LAYOUTS = 48, 120
# A card as its suit and its bit. See `counting`.
Played = tuple[int, int]


def _highest(held: int) -> int:
    return 1 << held.bit_length() - 1


def _lead(hand: list[int], outside: list[int]) -> Played:
    """The lowest card of the suit in which that card is likeliest to lose, short suits first."""
    choices = []
    for suit, (held, others) in enumerate(zip(hand, outside, strict=True)):
        if held:
            low = held & -held
            under = (others & low - 1).bit_count()
            risk = 9 if others < low else under / others.bit_count()
            choices.append((risk + 0.1 * held.bit_count() - 0.2 * bool(misere_danger(held)), suit))
    suit = min(choices)[1]
    return suit, hand[suit] & -hand[suit]


def _follow(hand: list[int], trick: list[Played]) -> Played:
    led = trick[0][0]
    if not (held := hand[led]):
        suit = max(
            (misere_danger(each) / each.bit_count(), each, suit)
            for suit, each in enumerate(hand)
            if each
        )[2]
        return suit, _highest(hand[suit])
    top = max([bit for suit, bit in trick if suit == led])
    if lower := held & top - 1:
        return led, _highest(lower)
    return led, _highest(held) if len(trick) == SEATS - 1 else held & -held


def played_out(
    piles: Piles, leader: int, begun: Sequence[Card] = (), won: Sequence[int] = (0, 0, 0)
) -> tuple[int, ...]:
    """Each seat's tricks, if all play sensibly once these cards have `begun` the trick."""
    hands = [shape_of(card for card in hand if card not in begun) for hand in piles[:SEATS]]
    trick, taken = [PLACE[card] for card in begun], list(won)
    while trick or any(hands[leader]):
        for turn in range(len(trick), SEATS):
            hand = hands[(leader + turn) % SEATS]
            if trick:
                suit, bit = _follow(hand, trick)
            else:
                others = zip(hands[leader - 1], hands[leader - 2], strict=True)
                suit, bit = _lead(hand, [first | second for first, second in others])
            hand[suit] ^= bit
            trick.append((suit, bit))
        winner = max([card for card in trick if card[0] == trick[0][0]])
        leader, trick = (leader + trick.index(winner)) % SEATS, []
        taken[leader] += 1
    return tuple(taken)


def weigh(view: Preferenssi, asked: Asked) -> Weighing:
    sampled = Layouts(view).sampled(asked.chance(len(view.history)))
    layouts = list(islice(sampled, _THOROUGH_LAYOUTS if asked.thorough else _LAYOUTS))
    stakes, seat, won = Stakes(view, asked), view.turn, view.won
    leader, on_table = (seat - len(view.trick)) % SEATS, [card for _, card in view.trick]
    options: dict[str, Option] = {}
    for card in sorted(map(Card, view.legal()), key=lambda each: each.height):
        # Equal cards would differ only by the chance of the playing out.
        if twin := next((each for each in thumb_cards.twins(view, card) if each in options), None):
            options[card] = options[twin]
            continue
        results = [played_out(piles, leader, [*on_table, card], won) for piles in layouts]
        worth = {tricks: stakes.of_all_pass(tricks)[seat] for tricks in set(results)}
        options[card] = Option([worth[each] for each in results], taken=[r[seat] for r in results])
    return weighed(options, thumb_cards.move_for(view), for_the_game=stakes.for_the_game)
