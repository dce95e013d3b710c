"""What somebody remembers of a deal, and the link that carries it."""

import json
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from tutor.core.cards import Card, Cards, require_distinct, without
from tutor.core.fields import Fields, as_cards
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.formats.packing import pack, unpack
from tutor.games import GAMES, game_in

PREFIX = "a1"
_LONGEST_LINK, _MOST_MOVES = 5000, 100


@dataclass(frozen=True)
class Analysis:
    """Seat 0 is the one who remembers.

    `piles` are the hands as dealt, empty if not known, and then the cards that came later.
    """

    house: HouseRules
    dealer: int
    piles: tuple[Cards, ...]
    moves: tuple[str, ...] = ()

    @property
    def hands(self) -> tuple[Cards, ...]:
        return self.piles[: GAMES[self.house.game].seats]

    @property
    def later(self) -> tuple[Cards, ...]:
        return self.piles[len(self.hands) :]

    def with_pile(self, place: int, cards: Cards) -> Self:
        """The cards leave any other pile that had them."""
        piles = [without(pile, *cards) for pile in self.piles]
        piles[place] = cards
        return replace(self, piles=tuple(piles))

    def toggled(self, place: int, card: Card) -> Self:
        pile = self.piles[place]
        return self.with_pile(place, without(pile, card) if card in pile else (*pile, card))

    def checked(self, limits: tuple[int, ...]) -> Self:
        """`limits` are the most cards that each pile can have."""
        require_distinct(chain(*self.piles))
        for card in chain(*self.piles):
            if card not in GAMES[self.house.game].pack:
                raise InputError("card-not-in-pack", card=card)
        if len(self.piles) != len(limits):
            raise InputError("code-damaged")
        for pile, limit in zip(self.piles, limits, strict=True):
            if len(pile) > limit:
                raise InputError("study-pile-full", limit=limit)
        return self

    def code(self) -> str:
        piles = [" ".join(pile) for pile in self.piles]
        table = {"dealer": self.dealer, "piles": piles, "moves": " ".join(self.moves)}
        return pack(PREFIX, json.dumps({"game": self.house.game, **self.house.setting(), **table}))

    @classmethod
    def from_code(cls, code: str) -> Self:
        try:
            fields = Fields(json.loads(unpack(PREFIX, code, _LONGEST_LINK)))
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError("code-damaged") from error
        game = game_in(fields)
        return cls(
            game.read_rules(fields),
            fields.number("dealer", 0, game.seats - 1),
            tuple(tuple(as_cards(pile, "piles")) for pile in fields.items("piles")),
            tuple(fields.text("moves").split()[:_MOST_MOVES]),
        )
