"""Short ways to set up what a notebook looks at. The fields are those of a lesson's step."""

from collections.abc import Iterable
from random import Random

from tutor.core.cards import PACK, SUITS, Card, Fan, normalise, require_distinct, tokens
from tutor.core.deal import Deal, DealOutcome
from tutor.core.fields import Fields
from tutor.games import game_in, preferenssi
from tutor.games.game import Game
from tutor.games.pidro import rules as pidro_rules
from tutor.games.preferenssi.records import read_sheet
from tutor.learning.lessons.situations import read_situation


def game_named(name: str) -> Game:
    return game_in(Fields({"game": name}))


def suit_named(name: str, field: str = "suit") -> str:
    return Fields({field: normalise(name)}).choice(field, SUITS)


def cards(text: str | Iterable[str]) -> Fan:
    """Read cards such as `"AS 10h 7♦"` or `["AS", "10H"]`."""
    return Fan(map(Card, tokens(text if isinstance(text, str) else " ".join(text))))


def distinct_cards(text: str | Iterable[str]) -> Fan:
    hand = cards(text)
    require_distinct(hand)
    return hand


def deal(game: str, seed: int | None = None) -> Deal:
    """A shuffled deal. The same seed gives the same cards."""
    return game_named(game).first_deal(Random(seed), game_named(game).usual_rules)


def position(game: str, hands: str, **fields: object) -> Deal:
    """Hands go clockwise from yours, with slashes between: `"KH 4H / 9H / 6H / JH"`."""
    setting = {
        "game": game_named(game).name,
        "rules": fields.pop("rules", "school"),
        "house": fields.pop("house", {}),
    }
    held = hands.split("/")
    # Unless the fields say otherwise, it is your turn.
    defaults = game_named(game).staging_defaults(fields)
    step = Fields({"position": {**defaults, "hands": held, **fields}})
    staged = read_situation(step, setting, keep_trick=False).deal
    assert staged is not None
    return staged


def outcome(game: str, **fields: object) -> DealOutcome:
    """How a deal ended. Unless the fields say otherwise, you won the bidding."""
    return game_named(game).read_outcome(
        Fields({"game": game, "bidders": 0, "declarer": 0, **fields})
    )


def totals(**columns: object) -> preferenssi.Sheet:
    """A sheet from the players' `pulja`, `keko`, `left` and `right`, and for four `across`."""
    return read_sheet(Fields(columns))


def pack(game: str) -> Fan:
    return Fan(game_named(game).pack)


def trumps(suit: str) -> Fan:
    """Pidro's fourteen trumps, highest first."""
    return Fan(pidro_rules.trumps(PACK, suit_named(suit)))


def point_cards(suit: str) -> Fan:
    return Fan(card for card in trumps(suit) if pidro_rules.points(card, suit_named(suit)))
