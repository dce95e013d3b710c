"""Whether the declarer takes at least so many tricks, asked at the start of a trick.

A yes-or-no question cuts off far more than a search for the value would. One call searches a whole
trick, in four cases by who is void. Each loop stops at the first choice that gives its player the
answer that they want, so `answer` ends up as the minimax result.
"""

from functools import lru_cache
from operator import itemgetter

from tutor.solver import bounds
from tutor.solver.suits import KEPT, TURNS, Branch, Suit

# The search changes the list as it goes, and puts it back as it was.
Suits = list[Suit]
MOST_ENTRIES = 40_000
_FIRST = itemgetter(0)
_TRUMP_KEY = 150


def _bias(players: tuple[int, ...], is_trump: bool, ruffers: int, misere: bool) -> float:
    """What a suit's own tree cannot see, for the declarer: discards, ruffs and wasted trumps."""
    declarer_leads = players[0] == 0
    if misere:
        if 0 not in players:
            return -2.0
        return (-0.4 if declarer_leads else 0.4) * (len(players) == 3)
    if is_trump:
        return -1.0 if players == (0,) else 0.0
    if ruffers == 1:
        return 0.7
    return -1.0 if ruffers and (declarer_leads or ruffers & 1) else 0.0


@lru_cache(maxsize=2 * KEPT)
def _leads(
    suit: Suit, place: int, leader: int, ruffers: int, trumps: bool, misere: bool
) -> list[tuple[float, int, Branch]]:
    """A suit's leads as (order, place, branch). `ruffers` are the seats that would ruff them."""
    players = tuple(seat for seat in TURNS[leader] if suit.length[seat])
    bias = _bias(players, trumps and place == 0, ruffers, misere)
    sign = -1 if (leader == 0) != misere else 1
    # A lead that has few answers is quick to prove.
    per_answer = 0 if misere or len(players) == 1 else 0.15
    return [
        (sign * (gain + bias) + per_answer * len(branch), place, branch)
        for gain, branch in suit.tree(players, misere)
    ]


class Search:
    """With `trumps`, the first of the four suits is the trump suit."""

    def __init__(self, *, trumps: bool, misere: bool) -> None:
        self.trumps, self.misere = trumps, misere
        self.wants = (not misere, misere, misere)
        self.settled = bounds.misere if misere else bounds.trumps if trumps else bounds.no_trumps
        # The least and the most tricks known, as 16 * least + most. The key is the patterns, side
        # suits in any order, so an entry serves other cards, other layouts and other deals too.
        self.table: dict[int, int] = {}
        self.searched = 0

    def _off_suit(self, suits: Suits, seat: int) -> list[tuple[float, int, Suit]]:
        """A void player's choices: (cost, which suit, that suit after). A trump if there is one."""
        misere = self.misere
        first, second, third, fourth = suits
        if self.trumps and first.length[seat]:
            return first.drops(seat, 0, misere)
        choices = [
            *first.drops(seat, 0, misere),
            *second.drops(seat, 1, misere),
            *third.drops(seat, 2, misere),
            *fourth.drops(seat, 3, misere),
        ]
        choices.sort(key=_FIRST)
        return choices

    def takes(self, suits: Suits, leader: int, need: int, left: int) -> bool:
        if need <= 0 or need > left:
            return need <= 0
        first, second, third, fourth = suits
        answer = self.settled(first, second, third, fourth, leader, need, left)
        if answer is not None:
            return answer
        key = first.number << _TRUMP_KEY if self.trumps else first.key
        key += second.key + third.key + fourth.key + leader
        known = self.table.get(key, left)
        least, most = known >> 4, known & 15
        if need <= least or need > most:
            return need <= least
        self.searched += 1
        answer = self._trick(suits, leader, need, left - 1)
        if len(self.table) >= MOST_ENTRIES:
            self.table.clear()
        self.table[key] = 16 * need + most if answer else 16 * least + need - 1
        return answer

    def _trick(self, suits: Suits, leader: int, need: int, left: int) -> bool:
        _, second, third = TURNS[leader]
        wants, trumps, takes = self.wants, self.trumps, self.takes
        seconds_wish, thirds_wish = wants[second], wants[third]
        ruffers = suits[0].holders if trumps else 0
        leads = []
        for place, suit in enumerate(suits):
            if suit.length[leader]:
                leads += _leads(suit, place, leader, ruffers & ~suit.holders, trumps, self.misere)
        leads.sort(key=_FIRST)
        answer = False
        for _, place, branch in leads:
            led = suits[place]
            length = led.length
            if length[second] and length[third]:
                for thirds in branch:
                    for suits[place], winner in thirds:
                        answer = takes(suits, winner, need if winner else need - 1, left)
                        if answer is thirds_wish:
                            break
                    if answer is seconds_wish:
                        break
            elif length[third]:
                for _, other, thrown in self._off_suit(suits, second):
                    kept, suits[other] = suits[other], thrown
                    for suits[place], highest in branch:
                        winner = second if trumps and other == 0 else highest
                        answer = takes(suits, winner, need if winner else need - 1, left)
                        if answer is thirds_wish:
                            break
                    suits[other] = kept
                    if answer is seconds_wish:
                        break
            elif length[second]:
                throws = self._off_suit(suits, third)
                for suits[place], highest in branch:
                    for _, other, thrown in throws:
                        kept, suits[other] = suits[other], thrown
                        winner = third if trumps and other == 0 else highest
                        answer = takes(suits, winner, need if winner else need - 1, left)
                        suits[other] = kept
                        if answer is thirds_wish:
                            break
                    if answer is seconds_wish:
                        break
            else:
                suits[place] = branch[0]
                answer = self._both_void(suits, leader, need, left)
            suits[place] = led
            if answer is wants[leader]:
                break
        return answer

    def _both_void(self, suits: Suits, leader: int, need: int, left: int) -> bool:
        _, second, third = TURNS[leader]
        wants, trumps, answer = self.wants, self.trumps, False
        trump = suits[0]
        if trumps and trump.length[second] and trump.length[third]:
            for _, thirds in trump.tree((second, third), False):
                for suits[0], winner in thirds:
                    answer = self.takes(suits, winner, need if winner else need - 1, left)
                    if answer is wants[third]:
                        break
                if answer is wants[second]:
                    break
            suits[0] = trump
            return answer
        for _, place, thrown in self._off_suit(suits, second):
            before, suits[place] = suits[place], thrown
            highest = second if trumps and place == 0 else leader
            for _, other, after in self._off_suit(suits, third):
                kept, suits[other] = suits[other], after
                winner = third if trumps and other == 0 else highest
                answer = self.takes(suits, winner, need if winner else need - 1, left)
                suits[other] = kept
                if answer is wants[third]:
                    break
            suits[place] = before
            if answer is wants[second]:
                break
        return answer
