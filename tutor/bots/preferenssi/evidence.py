"""How badly a guess at a player's hand fits what that player has said.

A misfit is minus the logarithm of a likelihood, so misfits add up. Each is finite, since people
also bid and whist against the odds.
"""

from tutor.bots.preferenssi.counting import (
    NO_TRUMP,
    Shape,
    defence_of,
    is_stopped,
    misere_danger,
    strain_of,
    tricks_by_strain,
)
from tutor.core.deal import PASS
from tutor.games.preferenssi import LADDER, Contract, Preferenssi
from tutor.games.preferenssi.auction import HOLD

# The tricks by which an ordinary player bids past the count of ten cards.
TALON_HELP = 1.5
# The count above a contract that fits it best, and how widely that varies. The lowest contract may
# have been forced on a much weaker hand.
_SURPLUS, _SPREAD, _SPREAD_IF_FORCED = 0.5, 0.6, 0.75
_KING_UP, _ACE = 0b11000000, 0b10000000


def _excess(amount: float, spread: float) -> float:
    return (amount / spread) ** 2 / 2 if amount > 0 else 0


def whisting_hand(contract: Contract) -> float:
    """The defensive tricks with which an ordinary player whists."""
    return {4: 1.5, 2: 1.25}.get(contract.quota, 1.1)


def lowest_in(trump: str, floor: Contract) -> Contract | None:
    """The lowest contract with these trumps that a bid of `floor` allows."""
    return next(
        (bid for bid in LADDER[floor.rung :] if bid.trump == trump and not bid.is_misere), None
    )


class Evidence:
    """What one seat's calls tell of its cards."""

    def __init__(self, view: Preferenssi, seat: int) -> None:
        self.bid: Contract | None = None
        # The tricks that the seat would have had to promise when it passed.
        self.declined = 0
        standing: Contract | None = None
        for event in view.calls():
            if event.call not in (PASS, HOLD):
                standing = Contract(event.call)
            if event.seat == seat and event.call != PASS:
                self.bid = standing
            elif event.seat == seat and not (standing and standing.is_misere):
                self.declined = max(6, standing.tricks) if standing else 6
                # A higher bid of the same number of tricks may be in the wrong suit.
                self.declined += bool(standing and standing.rung)
        self.contract = view.contract
        self.declares = view.contract is not None and seat == view.declarer
        self.strain = strain_of(view.trump)
        self.whist = next(
            (event.call for event in view.history if (event.kind, event.seat) == ("whist", seat)),
            "",
        )
        self.is_lowest = bool(view.bid and view.contract == lowest_in(view.trump, view.bid))

    def misfit(self, shape: Shape) -> float:
        """`shape` is the ten cards with which the seat began the play."""
        promise = self.contract if self.declares else self.bid
        if promise and promise.is_misere:
            dangers = sorted(map(misere_danger, shape))
            # Before the talon, one bad suit may still be thrown away.
            return 2 * sum(dangers) if self.declares else 3 * sum(dangers[:-1]) + dangers[-1] / 1.5
        tricks = tricks_by_strain(shape)
        if promise and self.declares:
            return self._as_declarer(shape, tricks, promise)
        misfit = _excess(promise.tricks - TALON_HELP - max(tricks), 0.5) if promise else 0
        if self.declined:
            misfit += min(4, _excess(max(tricks) + TALON_HELP - self.declined, 0.6))
        if self.whist and self.contract:
            spare = defence_of(shape, self.strain) - whisting_hand(self.contract)
            misfit += min(3, _excess(spare if self.whist == PASS else -spare, 0.6))
        return misfit

    def _as_declarer(self, shape: Shape, tricks: list[float], contract: Contract) -> float:
        count = tricks[self.strain]
        if self.strain == NO_TRUMP:
            count += 2 - 0.75 * sum(not is_stopped(held) for held in shape)
        spare = count - contract.tricks - _SURPLUS
        spread = _SPREAD_IF_FORCED if self.is_lowest and spare < 0 else _SPREAD
        if contract.tricks >= 9:
            # The count is too mean with long suits to tell such hands apart.
            spare = min(0, spare + 0.5)
        return _excess(abs(spare), spread) + _excess(max(tricks) - count, 0.6)

    def discards_misfit(self, discards: Shape, kept: Shape) -> float:
        """A declarer keeps trumps and high cards, or in misère low ones."""
        if not self.contract:
            return 0
        if self.contract.is_misere:
            return sum(2.0 * (gone & 0b11).bit_count() for gone in discards)
        misfit = 0.0
        for suit, (gone, held) in enumerate(zip(discards, kept, strict=True)):
            if gone:
                misfit += 5 * (suit == self.strain) * gone.bit_count()
                misfit += 1.5 * bool(gone & _KING_UP) + 4 * bool(gone & _ACE)
                misfit += 1.5 * (held.bit_count() > 2)
        return misfit
