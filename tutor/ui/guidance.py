"""What a beginner should do at each point of a whole deal."""

from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.games.pidro.rules import KEPT
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.rules import TRICKS


def guidance(deal: Deal) -> Message:
    if deal.over:
        return Message("guide-over")
    if deal.phase != "play":
        spare = len(deal.hand) - (TRICKS if isinstance(deal, Preferenssi) else KEPT)
        return Message(f"guide-{deal.game}-{deal.phase}", count=spare)
    if not isinstance(deal, Preferenssi):
        return Message("guide-pidro-follow" if deal.trick else "guide-pidro-lead")
    if deal.trick:
        return Message("guide-preferenssi-follow", suit=deal.trick[0].card.suit, aim=_aim(deal))
    return Message("guide-preferenssi-lead", aim=_aim(deal))


def _aim(deal: Preferenssi) -> Message:
    declaring = deal.turn == deal.declarer
    if deal.contract is None:
        return Message("aim-all-pass")
    if deal.contract.is_misere:
        return Message("aim-avoid" if declaring else "aim-catch")
    if declaring:
        return Message("aim-declare", count=deal.contract.tricks)
    return Message("aim-defend", count=deal.contract.quota)
