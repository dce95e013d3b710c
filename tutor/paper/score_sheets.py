"""Blank score sheets, and the settlement grid that worksheets fill in."""

from collections.abc import Sequence

from tutor.formats.html import Html, element, joined
from tutor.games.pidro import PidroRules
from tutor.games.pidro.rules import ALL_POINTS
from tutor.games.pidro.scoring import PAIRS
from tutor.games.preferenssi import PreferenssiRules, Sheet
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.rules import SEATS
from tutor.games.preferenssi.settlement import KEKO_WHISTS, Values, cell, rounded
from tutor.i18n import Translator, number
from tutor.paper.pieces import PrintedPage, blank, cells, heads, paragraph, table

_PIDRO_DEALS, _PREFERENSSI_DEALS, _DEALS_ON_A_PAGE = 20, 13, 22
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

_RULING_FOR_FOUR = (
    "M0 0h100v120H0ZM0 0l100 120M100 0L0 120M15 18h70v84H15ZM27 32.4h46v55.2H27Z"
    "M38 0v18M62 0v18M38 102v18M62 102v18M0 46h15M0 74h15M85 46h15M85 74h15"
)
_LABELS_FOR_FOUR = (
    {"name": (50, 85), "keko": (50, 70), "pulja": (50, 91)}
    | {"left": (27, 105.5), "across": (50, 105.5), "right": (73, 105.5)},
    {"name": (36, 61), "keko": (32, 49), "pulja": (21, 38)}
    | {"left": (7.5, 23), "across": (7.5, 49.5), "right": (7.5, 77.5)},
    {"name": (50, 36.5), "keko": (50, 41), "pulja": (50, 21.5)}
    | {"left": (76, 3.5), "across": (50, 3.5), "right": (24, 3.5)},
    {"name": (64, 61), "keko": (68, 49), "pulja": (79, 38)}
    | {"left": (92.5, 77.5), "across": (92.5, 49.5), "right": (92.5, 23)},
)


# Twelve columns have no room for a long word.
_SIDES = {3: ("whists-left", "whists-right"), 4: ("whists-left", "paper-across", "whists-right")}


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


def _sectors(house: PreferenssiRules, players: int, say: Translator) -> Html:
    ruling, places, middle = (
        (_RULING, _LABELS, 57) if players == SEATS else (_RULING_FOR_FOUR, _LABELS_FOR_FOUR, 60)
    )
    words = {
        "name": f"{say('player')} ________",
        "keko": say("column-keko"),
        "pulja": say("column-pulja"),
        "left": say("whists-left"),
        "across": say("whists-across"),
        "right": say("whists-right"),
    }
    labels = (
        element("text", words[name], x=x, y=y) for seat in places for name, (x, y) in seat.items()
    )
    return element(
        "svg.sectors",
        element("path", d=ruling),
        element("circle", cx=50, cy=middle, r=4.5),
        element("text.target", house.pulja_target, x=50, y=middle + 1.2),
        *labels,
        viewBox="-1 -1 102 122",
    )


def settlement_grid(
    values: Values,
    names: Sequence[str],
    say: Translator,
    players: int = SEATS,
    *,
    evens: bool = False,
) -> Html:
    """A box stays empty unless `values` has its number. Without `names`, so do the headings.

    One that `evens` the puljas has rows for that first.
    """
    seats, others = range(players), Sheet.blank(players).others

    def box(column: str, seat: int, against: int | None = None) -> str:
        value = values.get(cell(column, seat, against))
        return "" if value is None else number(rounded(value))

    def line(label: str, column: str) -> Html:
        if column in ("whists", "claim", "balance"):
            boxes = cells(*(box(column, a, b) for a in seats for b in others(a)))
        else:
            boxes = cells(*(box(column, seat) for seat in seats), colspan=players - 1)
        return joined(element("th.words", label), boxes)

    def step(column: str) -> Html:
        return line(say(f"paper-step-{column}", times=KEKO_WHISTS, players=players), column)

    sides = (
        [f"→ {names[other]}" for seat in seats for other in others(seat)]
        if names
        else [*map(say, _SIDES[players])] * players
    )
    rows = [
        joined(element("th.words"), heads(*(names or [blank("")] * players), colspan=players - 1)),
        line(say("column-keko"), "keko"),
        *[line(say("column-pulja"), "pulja"), line(say("paper-step-evened"), "evened")] * evens,
        step("reduced"),
        step("share"),
        heads("", *sides),
        line(say("column-whists"), "whists"),
        *map(step, ("claim", "balance", "result")),
    ]
    return table("even.log.settlement" + ".four" * (players > SEATS), rows)


def _club_notes(house: PreferenssiRules, players: int, say: Translator) -> list[Html]:
    """What the keeper must do otherwise than the Finnish rules for three say."""
    club = switches(house)
    notes = [say("paper-club-log")] * club.is_club
    if players > SEATS:
        notes.insert(0, say("paper-four-club" if club.is_club else "paper-four"))
    return [paragraph(" ".join(notes))] if notes else []


def preferenssi_sheets(
    house: PreferenssiRules, say: Translator, players: int = SEATS
) -> list[PrintedPage]:
    dealer = ["term-dealer"] * (players > SEATS)
    first = ["term-deal", *dealer, "heading-declarer", "chip-contract", "heading-whisters"]
    first += ["heading-honours"] * switches(house).ask_honours
    notes = _club_notes(house, players, say)
    log = [
        joined(heads(*map(say, first), rowspan=2), heads(say("tricks"), colspan=players)),
        heads(*[blank("")] * players),
        *_numbered(_DEALS_ON_A_PAGE if notes else _PREFERENSSI_DEALS, len(first) - 1 + players),
    ]
    how = say("paper-sectors", left=say("whists-left"), right=say("whists-right"))
    deals = table("even.log" + ".four" * (players > SEATS), log)
    club = switches(house)
    settlement = settlement_grid({}, (), say, players, evens=club.is_club)
    sheet = PrintedPage(say("sheet"), joined(paragraph(how), _sectors(house, players, say)))
    if not notes:
        both = joined(deals, element("h2", say("settlement")), settlement)
        return [sheet, PrintedPage(say("paper-log"), both)]
    evening = [paragraph(say("paper-club-evened", price=club.multiple))] * club.is_club
    return [
        sheet,
        PrintedPage(say("deals"), joined(*notes, deals)),
        PrintedPage(say("settlement"), joined(*evening, settlement)),
    ]
