"""From the auction to the first lead: the talon, the final contract and whisting."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.core.cards import Card
from tutor.core.deal import PASS, Event, Refusal
from tutor.core.messages import Message
from tutor.games.preferenssi.contracts import LADDER, MISERE, Contract
from tutor.games.preferenssi.rules import TRICKS

if TYPE_CHECKING:
    from tutor.games.preferenssi.deal import Preferenssi

WHIST = "whist"


def take_talon(deal: Preferenssi) -> Preferenssi:
    return deal.after(
        Event("talon", deal.turn, cards=deal.talon, secret=not deal.house.talon_shown),
        hands=deal.hands_with(deal.turn, deal.hand + deal.talon),
        talon=(),
        phase="discard",
    )


def refuse_discard(deal: Preferenssi, move: str) -> Refusal | None:
    return deal.refuse_unheld(move, "preferenssi-9")


def discard(deal: Preferenssi, move: str) -> Preferenssi:
    event = Event("discard", deal.turn, cards=(Card(move),), secret=True)
    deal = deal.after(event, hands=deal.hands_without(move))
    if len(deal.hand) > TRICKS:
        return deal
    if deal.bid == MISERE:
        return replace(deal, phase="play", turn=deal.forehand, contract=MISERE)
    return replace(deal, phase="contract")


def refuse_contract(deal: Preferenssi, move: str) -> Refusal | None:
    assert deal.bid is not None
    if move not in LADDER or Contract(move).is_misere:
        return Refusal("preferenssi-11", Message("refuse-contract-needed", standing=deal.bid))
    if Contract(move).rung < deal.bid.rung:
        return Refusal(
            "preferenssi-11", Message("refuse-low-contract", bid=move, standing=deal.bid)
        )
    return None


def name_contract(deal: Preferenssi, move: str) -> Preferenssi:
    event = Event("contract", deal.turn, move)
    return deal.after(event, contract=Contract(move), phase="whist", turn=deal.left_of(deal.turn))


def refuse_whist(deal: Preferenssi, move: str) -> Refusal | None:
    if move in (WHIST, PASS):
        return None
    return Refusal("preferenssi-12", Message("refuse-whist-needed"))


def whist(deal: Preferenssi, move: str) -> Preferenssi:
    whisters = (*deal.whisters, deal.turn) if move == WHIST else deal.whisters
    deal = deal.after(Event("whist", deal.turn, move), whisters=whisters)
    if deal.left_of(deal.turn) != deal.declarer:
        return replace(deal, turn=deal.left_of(deal.turn))
    return replace(deal, phase="play" if whisters else "over", turn=deal.forehand)
