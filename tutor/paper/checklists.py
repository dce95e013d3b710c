"""What the dealer does, step by step, with a box to tick in each deal."""

from collections.abc import Iterable

from tutor.cards import PACK
from tutor.i18n import Words
from tutor.markup import joined
from tutor.messages import Message, Text
from tutor.paper.html import Page, cells, element, heads, paragraph, table, text
from tutor.pidro import Rules
from tutor.pidro.rules import ALL_POINTS, DEALT, KEPT, LOWEST_BID, SEATS
from tutor.preferenssi import House
from tutor.preferenssi.rules import PACK as SHORT_PACK
from tutor.preferenssi.rules import TALON, TRICKS

_DEALS = 4


def _checklist(before: Text, steps: Iterable[Text], say: Words) -> Page:
    head = heads("", say("paper-tick"), *range(1, _DEALS + 1))
    boxes = cells(*[element("span.box")] * _DEALS)
    rows = (
        joined(heads(place), element("td.words", text(say(step))), boxes)
        for place, step in enumerate(steps, 1)
    )
    body = joined(paragraph(say(before)), table("checklist", [head, *rows]))
    return Page(say("paper-part-dealing"), element("div.large", body))


def pidro_checklist(rules: Rules, say: Words) -> Page:
    stock = len(PACK) - SEATS * DEALT
    second_deal = (
        [Message("paper-deal-drop"), Message("paper-deal-refill", kept=KEPT)]
        if rules.tournament
        else [Message("paper-deal-extra", count=stock // SEATS)]
    )
    steps = [
        Message("paper-deal-nine", dealt=DEALT, stock=stock),
        Message("paper-deal-bids", lowest=LOWEST_BID),
        Message("paper-deal-trump"),
        *second_deal,
        Message("paper-deal-keep", kept=KEPT),
        Message("paper-deal-play"),
        Message("paper-deal-count", points=ALL_POINTS),
        Message("paper-deal-race", target=rules.target),
    ]
    return _checklist(Message("paper-before-pidro", pack=len(PACK)), steps, say)


def preferenssi_checklist(house: House, say: Words) -> Page:
    steps = [
        Message("paper-deal-ten", dealt=TRICKS, talon=TALON),
        Message("paper-deal-auction"),
        Message("paper-deal-talon", talon=TALON, shown=house.talon_shown),
        Message("paper-deal-contract"),
        Message("paper-deal-whist"),
        Message("paper-deal-lead"),
        Message("paper-deal-tricks", tricks=TRICKS),
        Message("paper-deal-pulja", target=house.pulja_target),
    ]
    return _checklist(Message("paper-before-preferenssi", pack=len(SHORT_PACK)), steps, say)
