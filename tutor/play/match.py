"""A whole game against the bots. Its cards follow from the seed, so only moves are kept."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, TypeVar

from tutor.bots import LEVELS
from tutor.core.deal import Deal
from tutor.core.fields import as_text
from tutor.core.house_rules import HouseRules
from tutor.formats.records.reading import read_moves
from tutor.formats.saved import Between, Count, OneOf
from tutor.games import GAMES
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_SEAT

AIDS = ("warn", "open", "score")
MOST_DEALS = 200
MOST_COPIES = 9999
LAST_SEED = 10**9
AnyDeal = TypeVar("AnyDeal", bound=Deal)
Aid = Annotated[str, OneOf(AIDS)]


def _moves(saved: object) -> str:
    return " ".join(read_moves(as_text(saved, "deals")))


@dataclass(frozen=True)
class Match:
    """A game against the bots. `deals` has each deal's moves; the last is on the table.

    `copy` tells apart games on the same cards. `played` is the second of the last move, if known,
    and `standing` the score then: a list of games need not play them all again.
    """

    game: str
    seed: Annotated[int, Between(0, LAST_SEED)]
    seat: Count
    level: Annotated[str, OneOf(LEVELS)]
    rules: HouseRules
    aids: tuple[Aid, ...] = ()
    deals: tuple[Annotated[str, _moves], ...] = ("",)
    copy: Annotated[int, Between(1, MOST_COPIES)] = 1
    played: Annotated[int, Between(0, 10**10)] = 0
    standing: tuple[Annotated[int, Between(-(10**9), 10**9)], ...] = ()
    over: bool = False

    @property
    def cards(self) -> tuple[str, int, int]:
        return self.game, self.seed, self.seat

    @property
    def name(self) -> str:
        return "-".join(map(str, (*self.cards, self.copy)))

    @property
    def moves(self) -> list[str]:
        """Every deal's moves in order, with a mark where the next deal was dealt."""
        return " / ".join(self.deals).split()

    @property
    def begun(self) -> bool:
        """Whether the learner has made a move, rather than only looked at the cards."""
        return (
            len(self.deals) > 1
            or self.played > 0
            or bool(self.playthroughs()[0].moves_by(SOLO_SEAT))
        )

    def dealt(self, number: int, before: Deal | None) -> Deal | None:
        """The deal after `before`, with the table turned to put the learner in `SOLO_SEAT`."""
        game, chance = GAMES[self.game], Random(f"{self.seed} {number}")
        if before is None:
            return _turned(game.first_deal(chance, self.rules), self.seat)
        deal = game.next_deal(_turned(before, -self.seat), chance)
        return deal and _turned(deal, self.seat)

    def playthroughs(self) -> list[Playthrough]:
        playthroughs: list[Playthrough] = []
        for number, moves in enumerate(self.deals):
            before = playthroughs[-1].deal if playthroughs else None
            if (before and not before.over) or not (start := self.dealt(number, before)):
                break
            playthroughs.append(Playthrough(start, moves.split()))
        return playthroughs


def _turned(deal: AnyDeal, by: int) -> AnyDeal:
    count = len(deal.hands)
    hands = tuple(deal.hands[seat] for seat in deal.clockwise(by))
    return replace(
        deal, hands=hands, dealer=(deal.dealer - by) % count, turn=(deal.turn - by) % count
    )
