"""Following a remembered Preferenssi deal. The pile after the hands is the talon."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations
from random import Random

from tutor.bots.preferenssi.layouts import SPARE, Layouts
from tutor.core import seats
from tutor.core.cards import HIDDEN, SUITS, Card, Cards, hide, without
from tutor.core.deal import Event
from tutor.core.heavy import heavy
from tutor.core.messages import InputError, Message
from tutor.games.preferenssi import Contract, Preferenssi, PreferenssiRules
from tutor.games.preferenssi.contracts import MISERE
from tutor.games.preferenssi.rules import PACK, SEATS, TALON, TRICKS, defenders_of
from tutor.play.playthrough import Playthrough
from tutor.solver.preferenssi import Layout
from tutor.study.follower import Follower, Potential, turned_up

_STRAINS = (*(Contract(f"6{strain}") for strain in (*SUITS, "NT")), MISERE)


@heavy
def _tricks_as_declarer(start: Preferenssi, seat: int) -> list[int]:
    """In each strain, after the best of all discards."""
    twelve, leader = start.hands[seat] + start.talon, (start.forehand - seat) % SEATS
    ways = [start.hands_with(seat, without(twelve, *gone)) for gone in combinations(twelve, TALON)]

    def best(contract: Contract) -> int:
        """Whether a discard does better is one question, and far cheaper than its value."""
        first, *others = (Layout(hands, contract, seat) for hands in ways)
        tricks, wants_more = first.tricks(start.forehand), not contract.is_misere
        for layout in others:
            if layout.search.takes(layout.suits, leader, tricks + wants_more, TRICKS) == wants_more:
                tricks = layout.tricks(start.forehand)
        return tricks

    return [best(contract) for contract in _STRAINS]


class PreferenssiFollower(Follower[Preferenssi]):
    """An unknown declarer's discards stay unknown."""

    limits = (*(TRICKS,) * SEATS, TALON)

    def _start(self) -> Preferenssi:
        analysis, house = self.analysis, self.analysis.house
        assert isinstance(house, PreferenssiRules)
        for seat, hand in enumerate(analysis.hands):
            if len(hand) < TRICKS and (hand or not seat):
                key = "study-hand-or-none" if seat else "study-own-hand-short"
                raise InputError(key, who=seats.name(seat, SEATS), count=len(hand), wanted=TRICKS)
        piles, rest = list(analysis.piles), without(PACK, *chain(*analysis.piles))
        short = [place for place, limit in enumerate(self.limits) if len(piles[place]) < limit]
        if len(short) == 1:
            piles[short[0]] += rest
        *hands, talon = (
            pile if len(pile) == limit else (HIDDEN,) * limit
            for pile, limit in zip(piles, self.limits, strict=True)
        )
        dealer = analysis.dealer
        self.dealt = Preferenssi(
            hands=tuple(hands), talon=talon, dealer=dealer, turn=(dealer + 1) % SEATS, house=house
        )
        return self.dealt

    def wanted_piles(self) -> Sequence[int]:
        takes_unknown_talon = self.deal.phase == "discard" and HIDDEN in self.deal.hand
        return (SPARE,) if takes_unknown_talon else ()

    def lacks_to_weigh(self) -> Message | None:
        deal = self.deal
        if not (deal.contract and deal.contract.is_misere) or deal.declarer is None:
            return None
        are_known = all(map(self.is_known, defenders_of(deal.declarer)))
        return None if are_known else Message("study-misere-is-open")

    def _layouts(self, deal: Preferenssi) -> Layouts:
        """A known talon that nobody has taken is in no hand."""
        return Layouts(deal.after(Event("seen", 0, cards=without(deal.talon, HIDDEN))))

    def offered(self) -> Sequence[str]:
        deal = self.deal
        if self.wanted_piles():
            return ()
        if deal.phase != "play" or self.is_known(deal.turn):
            return deal.candidates()
        return sorted(self._layouts(deal).cards, key=PACK.index)

    def _after(self, move: str) -> Preferenssi:
        deal = self.deal
        if deal.phase == "play" and not self.is_known(deal.turn):
            who = seats.name(deal.turn, SEATS)
            if deal.turn not in self._layouts(deal).places[Card(move)]:
                raise InputError("study-shown-void", who=who)
            deal = replace(deal, hands=deal.hands_with(deal.turn, turned_up(deal.hand, move)))
            after = deal.play(move)
            if not self._layouts(after).is_possible():
                raise InputError("study-cannot-lie-so", who=who)
            return after
        deal = deal.play(move)
        if deal.phase != "discard" or HIDDEN not in self.dealt.hands[deal.turn]:
            return deal
        # Any two cards will do, since they are turned face down again.
        gone, before = PACK[:TALON], len(deal.history)
        deal = replace(deal, hands=deal.hands_with(deal.turn, (*gone, *(HIDDEN,) * TRICKS)))
        deal = deal.play(" ".join(gone))
        unseen = (replace(event, cards=hide(event.cards)) for event in deal.history[before:])
        return replace(deal, history=(*deal.history[:before], *unseen))

    def laid_out(self, chance: Random) -> Playthrough:
        deal, dealt = self.deal, self.dealt
        if self.wanted_piles():
            raise InputError("study-talon-first")
        *held, spare = next(self._layouts(deal).sampled(chance))
        talon, hands = spare if HIDDEN in dealt.talon else dealt.talon, []
        for seat, hand in enumerate(dealt.hands):
            own = [event for event in deal.history if event.seat == seat]
            played = [event.cards[0] for event in own if event.kind == "play"]
            took_talon = any(event.kind == "talon" for event in own)
            every: Cards = (*held[seat], *played, *(spare if took_talon else ()))
            hands.append(without(every, *talon) if HIDDEN in hand else hand)
        playthrough = Playthrough(replace(dealt, hands=tuple(hands), talon=talon))
        for move in self.moves:
            playthrough.make(move)
            if playthrough.deal.phase == "discard" and HIDDEN in dealt.hands[playthrough.deal.turn]:
                for card in spare:
                    playthrough.make(card)
        return playthrough

    @property
    def has_potential(self) -> bool:
        return HIDDEN not in chain(*self.dealt.hands)

    def potential(self) -> Potential:
        by_seat = [_tricks_as_declarer(self.dealt, seat) for seat in range(SEATS)]
        return Potential([*SUITS, "NT", MISERE], by_seat, Message("study-potential-preferenssi"))
