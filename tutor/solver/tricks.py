"""Whether the declarer takes at least so many tricks, asked at the start of a trick.

A yes-or-no question cuts off far more than a search for the value would. One call searches a whole
trick, in four cases by who is void. Each loop stops at the first choice that gives its player the
answer that they want, so `answer` ends up as the minimax result.
"""

from operator import itemgetter

from tutor.solver.suits import Suit

Suits = tuple[Suit, ...]
MOST_ENTRIES = 40_000
_ORDER = ((0, 1, 2), (1, 2, 0), (2, 0, 1))
_FIRST = itemgetter(0)


def _put(suits: Suits, place: int, suit: Suit) -> Suits:
    return (*suits[:place], suit, *suits[place + 1 :])


class Search:
    """With `trumps`, the first of the four suits is the trump suit."""

    def __init__(self, *, trumps: bool, misere: bool) -> None:
        self.trumps, self.misere = trumps, misere
        self.wants = (not misere, misere, misere)
        # The least and the most tricks known, as 16 * least + most. The key is the patterns, side
        # suits in any order, so an entry serves other cards, other layouts and other deals too.
        self.table: dict[int, int] = {}

    def _bounds(self, suits: Suits, leader: int, left: int) -> tuple[int, int]:
        """What can be read off the patterns without searching."""
        if self.misere:
            if not leader:
                return int(all(suit.stuck for suit in suits if suit.length[0])), left
            if not any(suit.risks for suit in suits):
                return 0, 0
            return int(any(suit.stuck and suit.length[leader] for suit in suits)), left
        trump = suits[0]
        least, most = (trump.sure, left - trump.ruffs) if self.trumps else (0, left)
        drawn = trump.tops if leader == trump.top == 0 else 0
        ruffers = [
            seat for seat in _ORDER[leader][1:] if self.trumps and trump.length[seat] > drawn
        ]
        cashed = 0
        for suit in suits[self.trumps :]:
            if suit.top == leader:
                _, second, third = _ORDER[leader]
                runs = suit.tops >= suit.length[second] and suit.tops >= suit.length[third]
                tricks = suit.length[leader] if runs else suit.tops
                for seat in ruffers:
                    tricks = min(tricks, suit.length[seat])
                cashed += tricks
        return (least, most - cashed) if leader else (least + cashed, most)

    def _off_suit(self, suits: Suits, seat: int) -> list[tuple[float, int, Suit]]:
        """A void player's choices: (cost, which suit, that suit after). A trump if there is one."""
        if self.trumps and suits[0].length[seat]:
            return [(cost, 0, left) for cost, left in suits[0].drops(seat, False)]
        choices = [
            (cost, n, left)
            for n, suit in enumerate(suits)
            if suit.length[seat]
            for cost, left in suit.drops(seat, self.misere)
        ]
        return sorted(choices, key=_FIRST)

    def takes(self, suits: Suits, leader: int, need: int, left: int) -> bool:
        if need <= 0 or need > left:
            return need <= 0
        numbers = sorted(suit.number for suit in suits[self.trumps :])
        key = leader + 4 * suits[0].number * self.trumps
        for number in numbers:
            key = key << 14 | number
        known = self.table.get(key)
        least, most = self._bounds(suits, leader, left) if known is None else divmod(known, 16)
        if need <= least or need > most:
            return need <= least
        answer = self._trick(suits, leader, need, left - 1)
        if len(self.table) >= MOST_ENTRIES:
            self.table.clear()
        self.table[key] = 16 * need + most if answer else 16 * least + need - 1
        return answer

    def _trick(self, suits: Suits, leader: int, need: int, left: int) -> bool:
        first, second, third = _ORDER[leader]
        wants, misere, takes = self.wants, self.misere, self.takes
        leads = []
        for place, suit in enumerate(suits):
            if suit.length[first]:
                players = tuple(seat for seat in _ORDER[leader] if suit.length[seat])
                bias = self._bias(suits, place, players)
                leads += [
                    (gain + bias, place, branch) for gain, branch in suit.tree(players, misere)
                ]
        leads.sort(key=_FIRST, reverse=wants[first])
        answer = False
        for _, place, branch in leads:
            length = suits[place].length
            if length[second] and length[third]:
                for thirds in branch:
                    for after, winner in thirds:
                        answer = takes(
                            _put(suits, place, after), winner, need - (winner == 0), left
                        )
                        if answer == wants[third]:
                            break
                    if answer == wants[second]:
                        break
            elif length[third]:
                for _, other, thrown in self._off_suit(suits, second):
                    rest, ruffed = _put(suits, other, thrown), self.trumps and other == 0
                    for after, winner in branch:
                        winner = second if ruffed else winner
                        answer = takes(_put(rest, place, after), winner, need - (winner == 0), left)
                        if answer == wants[third]:
                            break
                    if answer == wants[second]:
                        break
            elif length[second]:
                throws = self._off_suit(suits, third)
                for after, highest in branch:
                    rest = _put(suits, place, after)
                    for _, other, thrown in throws:
                        winner = third if self.trumps and other == 0 else highest
                        answer = takes(
                            _put(rest, other, thrown), winner, need - (winner == 0), left
                        )
                        if answer == wants[third]:
                            break
                    if answer == wants[second]:
                        break
            else:
                answer = self._both_void(_put(suits, place, branch[0]), leader, need, left)
            if answer == wants[first]:
                break
        return answer

    def _bias(self, suits: Suits, place: int, players: tuple[int, ...]) -> float:
        """What a suit's own tree cannot see: ruffs, and the worth of drawing trumps."""
        if self.misere:
            # A declarer who cannot follow throws a risky card away.
            return -2.0 if 0 not in players else 0.0
        if not self.trumps:
            return 0.0
        if place == 0:
            return 0.5 if len(players) > 1 else -1.0
        ruffers = [seat for seat in range(3) if seat not in players and suits[0].length[seat]]
        return -1.0 if ruffers and ruffers[-1] else 0.3 * bool(ruffers)

    def _both_void(self, suits: Suits, leader: int, need: int, left: int) -> bool:
        _, second, third = _ORDER[leader]
        wants, answer = self.wants, False
        if self.trumps and suits[0].length[second] and suits[0].length[third]:
            for _, thirds in suits[0].tree((second, third), False):
                for after, winner in thirds:
                    answer = self.takes(_put(suits, 0, after), winner, need - (winner == 0), left)
                    if answer == wants[third]:
                        break
                if answer == wants[second]:
                    break
            return answer
        for _, place, thrown in self._off_suit(suits, second):
            rest, highest = (
                _put(suits, place, thrown),
                second if self.trumps and place == 0 else leader,
            )
            for _, other, after in self._off_suit(rest, third):
                winner = third if self.trumps and other == 0 else highest
                answer = self.takes(_put(rest, other, after), winner, need - (winner == 0), left)
                if answer == wants[third]:
                    break
            if answer == wants[second]:
                break
        return answer
