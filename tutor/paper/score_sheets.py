"""Blank score sheets, and the settlement grid that worksheets fill in."""

from collections.abc import Sequence

from tutor.formats.html import Html, element, joined
from tutor.games.pidro import PidroRules
from tutor.games.pidro.rules import ALL_POINTS
from tutor.games.pidro.scoring import PAIRS
from tutor.games.preferenssi import PreferenssiRules, Sheet
from tutor.games.preferenssi.rules import SEATS
from tutor.games.preferenssi.settlement import KEKO_WHISTS, Values, cell, rounded
from tutor.i18n import Translator, number
from tutor.paper.pieces import PrintedPage, blank, cells, heads, paragraph, table

_PIDRO_DEALS, _PREFERENSSI_DEALS = 20, 13
# The ruling of the sheet on the screen, made taller. Keko is nearest the middle, then pulja.
_RULING = (
    "M0 0h100v120H0ZM50 0V57L0 120M50 57l50 63M15 0v101.1h70V0M30 0v82.2h40V0"
    "M50 101.1V120M0 52h15M85 52h15"
)
# Where each seat's labels stand, clockwise from the bottom.
_LABELS = (
    {
        "name": (50, 80),
        "keko": (50, 65),
        "pulja": (50, 85.5),
        "left": (32, 104.5),
        "right": (68, 104.5),
    },
    {"name": (40, 6), "keko": (40, 12), "pulja": (22.5, 4), "left": (7.5, 4), "right": (7.5, 56)},
    {"name": (60, 6), "keko": (60, 12), "pulja": (77.5, 4), "left": (92.5, 56), "right": (92.5, 4)},
)


def _numbered(deals: int, columns: int) -> list[Html]:
    return [joined(heads(deal), cells(*[""] * columns)) for deal in range(1, deals + 1)]


def pidro_sheets(rules: PidroRules, say: Translator) -> list[PrintedPage]:
    first = ("term-deal", "term-dealer", "heading-bidders", "heading-bid", "chip-trump")
    each_pair = ("column-points", "column-score", "column-total")
    pairs = (blank(say("pair-number", pair=pair + 1)) for pair in PAIRS)
    rows = [
        joined(heads(*map(say, first), rowspan=2), heads(*pairs, colspan=len(each_pair))),
        heads(*map(say, each_pair * len(PAIRS))),
        *_numbered(_PIDRO_DEALS, len(first) - 1 + len(each_pair) * len(PAIRS)),
    ]
    how = paragraph(say("paper-pidro-sheet", points=ALL_POINTS, target=rules.target))
    return [PrintedPage(say("sheet"), joined(how, table("even.log.tall", rows)))]


def _sectors(house: PreferenssiRules, say: Translator) -> Html:
    words = {
        "name": f"{say('player')} ________",
        "keko": say("column-keko"),
        "pulja": say("column-pulja"),
        "left": say("whists-left"),
        "right": say("whists-right"),
    }
    labels = (
        element("text", words[name], x=x, y=y) for seat in _LABELS for name, (x, y) in seat.items()
    )
    return element(
        "svg.sectors",
        element("path", d=_RULING),
        element("circle", cx=50, cy=57, r=4.5),
        element("text.target", house.pulja_target, x=50, y=58.2),
        *labels,
        viewBox="-1 -1 102 122",
    )


def settlement_grid(values: Values, names: Sequence[str], say: Translator) -> Html:
    """A box stays empty unless `values` has its number. Without `names`, so do the headings."""
    seats, others = range(SEATS), Sheet.blank().others

    def box(column: str, seat: int, against: int | None = None) -> str:
        value = values.get(cell(column, seat, against))
        return "" if value is None else number(rounded(value))

    def line(label: str, column: str) -> Html:
        if column in ("whists", "claim", "balance"):
            boxes = cells(*(box(column, a, b) for a in seats for b in others(a)))
        else:
            boxes = cells(*(box(column, seat) for seat in seats), colspan=2)
        return joined(element("th.words", label), boxes)

    def step(column: str) -> Html:
        return line(say(f"paper-step-{column}", times=KEKO_WHISTS, players=SEATS), column)

    sides = (
        [f"→ {names[other]}" for seat in seats for other in others(seat)]
        if names
        else [say("whists-left"), say("whists-right")] * SEATS
    )
    rows = [
        joined(element("th.words"), heads(*(names or [blank("")] * SEATS), colspan=2)),
        line(say("column-keko"), "keko"),
        step("reduced"),
        step("share"),
        heads("", *sides),
        line(say("column-whists"), "whists"),
        *map(step, ("claim", "balance", "result")),
    ]
    return table("even.log.settlement", rows)


def preferenssi_sheets(house: PreferenssiRules, say: Translator) -> list[PrintedPage]:
    first = ("term-deal", "heading-declarer", "chip-contract", "heading-whisters")
    log = [
        joined(heads(*map(say, first), rowspan=2), heads(say("tricks"), colspan=SEATS)),
        heads(*[blank("")] * SEATS),
        *_numbered(_PREFERENSSI_DEALS, len(first) - 1 + SEATS),
    ]
    how = say("paper-sectors", left=say("whists-left"), right=say("whists-right"))
    second = joined(
        table("even.log", log), element("h2", say("settlement")), settlement_grid({}, (), say)
    )
    return [
        PrintedPage(say("sheet"), joined(paragraph(how), _sectors(house, say))),
        PrintedPage(say("paper-log"), second),
    ]
