"""Still pictures of deals, refusals and sheets: what they show as in a notebook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor import markup, seats
from tutor.cards import SYMBOLS, Card, Cards, Fan
from tutor.i18n import Words, number
from tutor.markup import Html

if TYPE_CHECKING:
    from collections.abc import Sequence

    from tutor.game import Deal, Refusal
    from tutor.preferenssi.sheet import Sheet


def _in_order(hand: Cards) -> Html:
    if any(card.suit not in SYMBOLS for card in hand):
        return Fan(hand).html()
    return Fan(sorted(hand, key=lambda card: ("SHCD".index(card.suit), -card.height))).html()


def _played(who: str, card: Card) -> Html:
    style = "display:inline-block;margin-right:0.4em;text-align:center"
    return markup.tag("span", card.html(), Html("<br>"), markup.tag("small", who), style=style)


def deal_picture(deal: Deal, say: Words) -> Html:
    def name(seat: int) -> str:
        return say(seats.name(seat, len(deal.hands)))

    rows: list[tuple[object, object]] = [
        (name(seat), _in_order(hand)) for seat, hand in enumerate(deal.hands) if hand
    ]
    # The games lie above this module, so their own fields are read by name.
    if talon := getattr(deal, "talon", ()):
        rows.append((say("talon"), Fan(talon).html()))
    if plays := deal.trick or (deal.tricks[-1].plays if deal.tricks else ()):
        label = say("picture-trick" if deal.trick else "picture-last-trick")
        rows.append((label, markup.joined(*(_played(name(seat), card) for seat, card in plays))))
    facts = []
    if trump := getattr(deal, "trump", ""):
        facts.append(f"{say('chip-trump')}: {SYMBOLS[trump]} {say.suit(trump)}.")
    if calls := [f"{name(call.seat)} {say.bid(call.call)}" for call in deal.calls()]:
        rows.append((say("picture-calls"), ", ".join(calls)))
    if deal.tricks and not deal.trick:
        facts.append(say("picture-won", who=seats.name(deal.tricks[-1].winner, len(deal.hands))))
    facts.append(
        say("picture-over")
        if deal.over
        else say("picture-turn", who=seats.name(deal.turn, len(deal.hands)))
    )
    return markup.table(" ".join(facts), (), rows)


def refusal_picture(refusal: Refusal, say: Words) -> Html:
    rule = say("rule-number", number=refusal.rule.partition("-")[2].upper())
    return markup.note(f"{say('tone-refused')} ({rule})", say(refusal.message))


def sheet_names(sheet: Sheet, say: Words) -> list[str]:
    return [say(f"example-name-{seat}") for seat in sheet.seats]


def sheet_picture(sheet: Sheet, say: Words, names: Sequence[str] = ()) -> Html:
    def row(seat: int, name: str) -> list[str]:
        whists = (sheet.whists[seat][other] for other in sheet.others(seat))
        return [name, *map(number, (sheet.pulja[seat], sheet.keko[seat], *whists))]

    head = ("player", "column-pulja", "column-keko", *(f"whists-{side}" for side in sheet.sides))
    rows = (row(*each) for each in enumerate(names or sheet_names(sheet, say)))
    return markup.table(say("sheet"), map(say, head), rows)
