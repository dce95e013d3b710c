"""Claims at the table: the learner's own, and an opponent's that the learner may agree to."""

from tutor.coach import judging
from tutor.coach.games import coach_for
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_SEAT
from tutor.ui.blocks import action, buttons
from tutor.ui.commands import Do
from tutor.ui.scene import Block

# With fewer cards left than this, playing them is as quick as reading a claim.
_WORTH_OFFERING = 3


class Claims:
    """The claims that can be made in one position, with the learner in turn."""

    def __init__(self, deal: Deal) -> None:
        self.deal, self.coach = deal, coach_for(deal.game)
        # Only an opponent who plays alone claims, as the declarer does.
        lone = [seat for seat in deal.clockwise(SOLO_SEAT)[1:] if deal.side(seat) == (seat,)]
        self.opponent = lone[0] if lone and len(deal.hand) >= _WORTH_OFFERING else None
        self.opponents = None if self.opponent is None else self.coach.claimed(deal, self.opponent)

    def finish(self) -> list[str] | None:
        """The cards that end the deal, if a claim holds."""
        return self.opponents or self.coach.claimed(self.deal, SOLO_SEAT)

    def _kind(self, seat: int) -> str:
        return "none" if self.deal.avoids_tricks(seat) else "all"

    @property
    def offer(self) -> Message | None:
        """An opponent's claim, if it holds."""
        if self.opponent is None or not self.opponents:
            return None
        return Message(f"claim-offered-{self._kind(self.opponent)}")

    def blocks(self, say: Translator) -> list[Block]:
        if not self.offer and self.coach.can_claim(self.deal, SOLO_SEAT):
            return [buttons(action(say(f"claim-{self._kind(SOLO_SEAT)}"), Do.CLAIM))]
        return []


def own_choices(playthrough: Playthrough) -> list[int]:
    """The learner's decisions, up to a claim that settled the deal.

    Only moves are saved, so the learner's own claim is known by the cards that it played.
    """
    decisions = judging.decisions(playthrough, SOLO_SEAT)
    for index in playthrough.moves_by(SOLO_SEAT):
        claims = Claims(playthrough.positions[index])
        if claims.opponents or claims.finish() == playthrough.moves[index:]:
            return [each for each in decisions if each < index]
    return decisions
