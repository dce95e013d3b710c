"""The chosen handouts as one HTML file that needs nothing else."""

from collections.abc import Collection, Iterator, Sequence
from importlib.resources import files

from tutor.core.cards import SUITS, Card
from tutor.core.heavy import heavy
from tutor.core.house_rules import HouseRules, departures
from tutor.formats.html import Html, element
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi
from tutor.i18n import Translator
from tutor.paper import pidro, preferenssi
from tutor.paper.pieces import PrintedPage, blank, card, paragraph, row
from tutor.paper.worksheets import worksheet

PARTS = ("rules", "dealing", "scores", "worksheets", "keys")
USUAL_VARIANTS, MOST_VARIANTS = 4, 40
# How every such file begins, so that the command knows its own from someone else's.
OPENING = "<!doctype html>\n<!-- Korttikoulu handouts -->\n"
_BY_GAME = {Pidro.game: pidro, Preferenssi.game: preferenssi}


def file_name(games: Sequence[HouseRules], say: Translator) -> str:
    return f"korttikoulu-{'-'.join(each.game for each in games)}-{say.language}.html"


def _pages(
    house: HouseRules, parts: Collection[str], variants: int, say: Translator
) -> Iterator[tuple[str, PrintedPage]]:
    contents = _BY_GAME[house.game]
    yield from contents.reference_pages(house, say)
    if "worksheets" in parts or "keys" in parts:
        for variant in range(1, variants + 1):
            pages, keys = worksheet(variant, contents.worksheet_sides(variant, house, say), say)
            yield from (("worksheets", page) for page in pages)
            yield from (("keys", page) for page in keys)


def _framed(part: str, page: PrintedPage, house: HouseRules, say: Translator) -> Html:
    """Every page names its rules, since a key is right only under them."""
    named = [say(f"value-{house.rule_set}")] if house.rule_set else []
    for name, value in departures(house).items():
        named.append(
            f"{say(f'house-{name}')}: {value if value.isdecimal() else say(f'value-{value}')}"
        )
    title = element("h1", f"{say(f'game-{house.game}')} · {page.title}")
    header = element("header", title, element("small", " · ".join(["Korttikoulu", *named])))
    return element("section.page", header, page.body, data_part=part)


@heavy
def handouts(
    games: Sequence[HouseRules],
    say: Translator,
    parts: Collection[str] = PARTS,
    variants: int = USUAL_VARIANTS,
) -> str:
    """`games` has the rules of each game to print. Keys come last, to be left off the pile."""
    pages = [
        (part, _framed(part, page, house, say))
        for house in games
        for part, page in _pages(house, parts, variants, say)
        if part in parts
    ]
    pages.sort(key=lambda each: each[0] == "keys")
    return document([page for _, page in pages], say)


def score_sheets(house: HouseRules, players: int, say: Translator) -> str:
    """Only the blank sheets, which alone know a club's convention and a table of four."""
    pages = _BY_GAME[house.game].score_pages(house, players, say)
    return document([_framed("scores", page, house, say) for page in pages], say)


def player_card(house: HouseRules, say: Translator) -> str:
    """For one who has passed the table test: a card to write one's name on, and the rule card."""
    body = element(
        "div.player-card",
        row(*(card(Card(f"A{suit}")) for suit in SUITS)),
        element("h2", say(f"card-{house.game}")),
        blank(say("card-name")),
        paragraph(say("card-text")),
        blank(say("card-date")),
    )
    rule_card = dict(_BY_GAME[house.game].reference_pages(house, say))["rules"]
    pages = (("card", PrintedPage(say("quiz-table-test"), body)), ("rules", rule_card))
    return document([_framed(part, page, house, say) for part, page in pages], say)


def document(pages: Sequence[Html], say: Translator) -> str:
    head = element(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=800">'),
        element("title", f"Korttikoulu: {say('paper-title')}"),
        element("style", Html((files("tutor.paper") / "paper.css").read_text("utf-8"))),
    )
    main = element("main", element("p.on-screen", say("paper-how")), *pages)
    return f"{OPENING}{element('html', head, element('body', main), lang=say.language)}\n"
