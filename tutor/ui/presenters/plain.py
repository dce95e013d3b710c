"""What the screens ask about a game, answered so that any trick game can be shown."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Generic, TypeVar

from tutor.core import seats
from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal, DealOutcome
from tutor.core.messages import Message
from tutor.games.game import Game
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator, number
from tutor.ui.blocks import grid
from tutor.ui.cards import arranged
from tutor.ui.entry import Dialogue, in_rows
from tutor.ui.ledger import Ledger
from tutor.ui.scene import Chip, GridBlock
from tutor.ui.table_options import TableOptions

GameDeal = TypeVar("GameDeal", bound=Deal)
GameOutcome = TypeVar("GameOutcome", bound=DealOutcome)


class Presenter(Generic[GameDeal, GameOutcome]):
    """One game's part in the screens. A game's own presenter overrides what differs."""

    # The cards beside the game's name in menus.
    art: ClassVar[Cards] = ()
    # Whether its bids form a ladder, it has a scorekeeper, and its sheets can be checked.
    has_keeper: ClassVar[bool] = False
    has_ladder: ClassVar[bool] = False
    has_sheet_check: ClassVar[bool] = False
    # Whether its sheets take penalties and corrections between the deals.
    has_free_rows: ClassVar[bool] = False

    def __init__(self, game: Game) -> None:
        self.game = game

    # Names

    def scorer_names(self, say: Translator, viewer: int = 0) -> list[str]:
        """Who the score lines are for, as seen from the viewer's seat."""
        count = self.game.seats
        return [say(seats.name(seat, count, viewer)) for seat in range(count)]

    def names_for(self, outcome: GameOutcome, say: Translator, viewer: int = 0) -> list[str]:
        """The same for one deal, whose table may be larger than the game's own."""
        return self.scorer_names(say, viewer)

    def example_names(self, players: int, say: Translator) -> list[str]:
        """Who the score lines are for in a drill."""
        return [say(f"example-name-{seat}") for seat in range(players)]

    def keeper_names(self, say: Translator) -> tuple[str, ...]:
        """What the scorekeeper's name boxes hold at first."""
        return tuple("ABCD"[: max(self.game.table_sizes)])

    # The table. A `position` is what one seat sees.

    def arranged(self, position: GameDeal, hand: Cards, options: TableOptions) -> list[Card]:
        return arranged(hand)

    def chips(self, position: GameDeal, options: TableOptions) -> Iterator[Chip]:
        """The facts at the head of the table, after the trump suit."""
        yield from ()

    def roles(self, position: GameDeal, seat: int, options: TableOptions) -> dict[str, bool]:
        """For each role, whether this seat is shown to have it."""
        return {"dealer": seat == position.dealer}

    def talon(self, position: GameDeal) -> Cards:
        return ()

    def standing_call(self, position: GameDeal) -> str:
        return ""

    def bid_rows(self, calls: Sequence[str]) -> list[list[str]]:
        """Those of the calls that are bids, in rows."""
        return in_rows([call for call in calls if call.isdecimal()])

    def guidance(self, deal: GameDeal, *, plain: bool = False) -> Message:
        """What a beginner in turn should do now. A `plain` deal has no bid to speak of."""
        return Message("guide-any-game")

    def how_it_went(self, finished: GameDeal, seat: int) -> list[Message]:
        """The facts of a finished deal, short of its score."""
        return []

    def problem_goal(self, start: GameDeal, value: int) -> Message:
        """`value` is what the solver gives for perfect play."""
        return Message("problem-take", count=value)

    # Scores

    def summary(self, outcome: GameOutcome, names: Sequence[str], say: Translator) -> str:
        """A deal in one line. Names are users' text, and stay exactly as typed."""
        return " · ".join(" ".join(row) for row in self.outcome_grid(outcome, names, say)["rows"])

    def outcome_grid(
        self, outcome: GameOutcome, names: Sequence[str], say: Translator
    ) -> GridBlock:
        scores = self.game.scorebook(tuple(names), self.game.usual_rules, (outcome,)).standings()
        rows = zip(names, map(number, scores[-1]), strict=True)
        return grid(say("deal-ended"), (say("player"), say("column-score")), rows)

    def ledger(self, book: Scorebook) -> Ledger[Scorebook]:
        return Ledger(book)

    def entry(self, before: Scorebook, was: GameOutcome | None, say: Translator) -> Dialogue | None:
        """The scorekeeper's questions about the deal after those `before`, in place of what `was`.

        Only a game that `has_keeper` has them.
        """
        return None
