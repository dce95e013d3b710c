"""What the dealer does, step by step, with a box to tick in each deal."""

from collections.abc import Iterable

from tutor.core.cards import PACK
from tutor.core.messages import Message, Text
from tutor.formats.html import element, joined
from tutor.games.pidro import PidroRules
from tutor.games.pidro.rules import ALL_POINTS, DEALT, KEPT, LOWEST_BID, SEATS
from tutor.games.preferenssi import PreferenssiRules
from tutor.games.preferenssi.rules import PACK as SHORT_PACK
from tutor.games.preferenssi.rules import TALON, TRICKS
from tutor.i18n import Translator
from tutor.paper.pieces import PrintedPage, cells, heads, paragraph, table, text

_DEALS = 4


def _checklist(before: Text, steps: Iterable[Text], say: Translator) -> PrintedPage:
    head = heads("", say("paper-tick"), *range(1, _DEALS + 1))
    boxes = cells(*[element("span.box")] * _DEALS)
    rows = (
        joined(heads(place), element("td.words", text(say(step))), boxes)
        for place, step in enumerate(steps, 1)
    )
    body = joined(paragraph(say(before)), table("checklist", [head, *rows]))
    return PrintedPage(say("paper-part-dealing"), element("div.large", body))


def pidro_checklist(rules: PidroRules, say: Translator) -> PrintedPage:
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


def preferenssi_checklist(house: PreferenssiRules, say: Translator) -> PrintedPage:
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
