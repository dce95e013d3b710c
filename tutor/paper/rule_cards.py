"""Each game on one page: the rule book's own sentences, and tables that the engine fills."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from tutor.core.cards import PACK
from tutor.core.house_rules import HouseRules
from tutor.formats.html import Html, element, joined
from tutor.games import RULES
from tutor.games.pidro import Outcome, PidroRules
from tutor.games.pidro.rules import ALL_POINTS, LOWEST_BID, points, trumps
from tutor.games.preferenssi import LADDER, PreferenssiRules
from tutor.i18n import Translator, number
from tutor.paper.pieces import PrintedPage, bid, card, cells, heads, paragraph, row, table, text

# What a table needs at hand. The rule book has the rest.
_PIDRO = {
    "section-bidding": "3 4 5 6 7 t3 8 9 10",
    "section-trumps": "12 t1 13",
    "section-play": "15 16 17 18",
    "section-scoring": "19 20 22",
}
_PREFERENSSI = {
    "section-auction": "1 2 5 6 7 18",
    "section-declaring": "9 10 11 12",
    "section-play": "14 15 16 17 19",
    "section-scoring": "20 21 22 23 25 26 27 28 29",
    "section-ending": "30 31 32 33 34 35 36",
}
# The table of contracts has these rules' numbers.
_SHORTENED = ("preferenssi-20", "preferenssi-26")


def _sections(sections: Mapping[str, str], house: HouseRules, say: Translator) -> Html:
    def items(numbers: str) -> Iterable[Html]:
        for rule in (RULES[f"{house.game}-{each}"] for each in numbers.split()):
            if rule.applies(house):
                wording = f"paper-{rule.id}" if rule.id in _SHORTENED else rule.under(house)
                yield element("li", text(say(wording)))

    return element(
        f"div.rules.{house.game}",
        *(
            element("div", element("h2", say(title)), element("ul", *items(numbers)))
            for title, numbers in sections.items()
        ),
    )


def pidro_card(rules: PidroRules, say: Translator) -> PrintedPage:
    trump, promised = "H", LOWEST_BID + 2
    order = (card(each, below=str(points(each, trump) or "–")) for each in trumps(PACK, trump))
    outcomes = (
        Outcome(0, promised, (taken, ALL_POINTS - taken), rules=rules)
        for taken in (promised + 2, promised - 1)
    )
    labels = ("chip-pidro-bid", "points-taken", "paper-bidders-score", "paper-defenders-score")
    examples = (
        cells(
            each.bid,
            "–".join(map(str, each.points)),
            *(number(score, signed=True) for score in each.score),
        )
        for each in outcomes
    )
    body = joined(
        paragraph(say("paper-pidro-aim", target=rules.target, points=ALL_POINTS)),
        element("h2", say("paper-trump-order", suit=trump)),
        row(*order),
        paragraph(f"{say('paper-other-five')} {say('paper-hollow')}"),
        _sections(_PIDRO, rules, say),
        element("h2", say("paper-examples")),
        table("even", [heads(*map(say, labels)), *examples]),
    )
    return PrintedPage(say("paper-part-rules"), body)


def preferenssi_card(house: PreferenssiRules, say: Translator) -> PrintedPage:
    rows = [heads(*map(say, ("paper-ladder", "column-value", "paper-quota")))]
    for _, level in groupby(LADDER, lambda contract: contract.tricks):
        first, *_ = contracts = list(level)
        rungs = row(*(element("span.rung", bid(each, say)) for each in contracts))
        rows.append(cells(rungs, first.value, first.quota or "–"))
    body = joined(table("ladder", rows), _sections(_PREFERENSSI, house, say))
    return PrintedPage(say("paper-part-rules"), body)
