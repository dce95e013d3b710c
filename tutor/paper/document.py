"""The chosen handouts as one HTML file that needs nothing else."""

from collections.abc import Collection, Iterator, Sequence
from importlib.resources import files

from tutor.core.house_rules import departures
from tutor.formats.html import Html, element
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import Translator
from tutor.paper.checklists import pidro_checklist, preferenssi_checklist
from tutor.paper.pieces import PrintedPage
from tutor.paper.rule_cards import pidro_card, preferenssi_card
from tutor.paper.score_sheets import pidro_sheets, preferenssi_sheets
from tutor.paper.worksheets import worksheet

PARTS = ("rules", "dealing", "scores", "worksheets", "keys")
USUAL_VARIANTS, MOST_VARIANTS = 4, 40
# How every such file begins, so that the command knows its own from someone else's.
OPENING = "<!doctype html>\n<!-- Korttikoulu handouts -->\n"


def _game(house: PidroRules | PreferenssiRules) -> str:
    return "pidro" if isinstance(house, PidroRules) else "preferenssi"


def file_name(games: Sequence[PidroRules | PreferenssiRules], say: Translator) -> str:
    return f"korttikoulu-{'-'.join(map(_game, games))}-{say.language}.html"


def _pages(
    house: PidroRules | PreferenssiRules, parts: Collection[str], variants: int, say: Translator
) -> Iterator[tuple[str, PrintedPage]]:
    if isinstance(house, PidroRules):
        rules, dealing = pidro_card(house, say), pidro_checklist(house, say)
        scores = pidro_sheets(house, say)
    else:
        rules, dealing = preferenssi_card(house, say), preferenssi_checklist(house, say)
        scores = preferenssi_sheets(house, say)
    yield from (("rules", rules), ("dealing", dealing), *(("scores", page) for page in scores))
    if "worksheets" in parts or "keys" in parts:
        for variant in range(1, variants + 1):
            pages, keys = worksheet(variant, house, say)
            yield from (("worksheets", page) for page in pages)
            yield from (("keys", page) for page in keys)


def _framed(
    part: str, page: PrintedPage, house: PidroRules | PreferenssiRules, say: Translator
) -> Html:
    """Every page names its rules, since a key is right only under them."""
    named = [say(f"value-{house.name}")] if isinstance(house, PidroRules) else []
    for name, value in departures(house).items():
        named.append(
            f"{say(f'house-{name}')}: {value if value.isdecimal() else say(f'value-{value}')}"
        )
    title = element("h1", f"{say(f'game-{_game(house)}')} · {page.title}")
    header = element("header", title, element("small", " · ".join(["Korttikoulu", *named])))
    return element("section.page", header, page.body, data_part=part)


def handouts(
    games: Sequence[PidroRules | PreferenssiRules],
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
    head = element(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=800">'),
        element("title", f"Korttikoulu: {say('paper-title')}"),
        element("style", Html((files("tutor.paper") / "paper.css").read_text("utf-8"))),
    )
    main = element("main", element("p.on-screen", say("paper-how")), *(page for _, page in pages))
    return f"{OPENING}{element('html', head, element('body', main), lang=say.language)}\n"
