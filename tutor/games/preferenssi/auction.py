"""Bids, passes and tässä."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.core.deal import PASS, Event, Refusal
from tutor.core.messages import Message
from tutor.games.preferenssi.contracts import LADDER, NO_TALON, Contract

if TYPE_CHECKING:
    from tutor.games.preferenssi.deal import Preferenssi

HOLD = "hold"
CALLS = (PASS, HOLD, *LADDER)


def refuse_call(deal: Preferenssi, move: str) -> Refusal | None:
    if move == PASS:
        return None
    if move not in CALLS:
        return Refusal("preferenssi-3", Message("refuse-call-needed"))
    earlier = [Contract(event.call) for event in deal.calls() if event.seat == deal.turn]
    bid_misere = any(call.is_misere for call in earlier)
    if move == HOLD:
        return _refuse_hold(deal, bid_misere)
    bid = Contract(move)
    if bid_misere and not bid.is_misere:
        return Refusal("preferenssi-6", Message("refuse-tricks-after-misere", bid=bid))
    if bid.is_misere and earlier and not bid_misere:
        return Refusal("preferenssi-6", Message("refuse-late-misere", earlier=earlier[0]))
    if deal.bid and bid.rung <= deal.bid.rung:
        return Refusal("preferenssi-5", Message("refuse-low-bid", bid=bid, standing=deal.bid))
    return None


def _refuse_hold(deal: Preferenssi, bid_misere: bool) -> Refusal | None:
    if deal.turn != deal.forehand:
        return Refusal("preferenssi-8", Message("refuse-hold-not-forehand"))
    if deal.bid is None:
        return Refusal("preferenssi-7", Message("refuse-hold-nothing"))
    if bid_misere:
        return Refusal("preferenssi-6", Message("refuse-hold-after-misere"))
    if deal.bid.is_misere:
        return Refusal("preferenssi-8", Message("refuse-hold-misere", standing=deal.bid))
    return None


def call(deal: Preferenssi, move: str) -> Preferenssi:
    deal = deal.after(Event("call", deal.turn, move))
    if move != PASS:
        deal = replace(deal, declarer=deal.turn, bid=deal.bid if move == HOLD else Contract(move))
    passed = {event.seat for event in deal.calls() if event.call == PASS}
    still_in = [seat for seat in deal.clockwise(deal.left_of(deal.turn)) if seat not in passed]
    if not still_in:
        return replace(deal, phase="play", turn=deal.forehand)
    if still_in != [deal.declarer]:
        return replace(deal, turn=still_in[0])
    if deal.bid == NO_TALON:
        return replace(deal, phase="play", turn=deal.forehand, contract=NO_TALON)
    return replace(deal, phase="draw", turn=still_in[0])
