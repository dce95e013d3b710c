"""What a notebook shows on request: scores, tricks, legal moves, folded answers and labels."""

from collections.abc import Sequence

from tutor.core.cards import PACK, Card
from tutor.core.deal import Deal, DealOutcome
from tutor.formats.html import Html, element
from tutor.games import preferenssi
from tutor.games.preferenssi.clubs.conventions import FINNISH
from tutor.notebook import markup
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import fan_picture, tricks_picture
from tutor.notebook.preferenssi_scores import DealOnSheet, Settling, WholeGame
from tutor.notebook.scores import OneDeal, Scoring
from tutor.ui.cards import short_call

_LABELS = (
    *("deals", "share", "guess", "exact", "simulated", "left-trumps"),
    *("keko", "result", "you", "opponent", "points", "bid", "made", "lead", "races"),
)
# Several outcomes are a Preferenssi game.
Scored = Deal | DealOutcome | preferenssi.Sheet | Sequence[DealOutcome]


def scoring_of(
    scored: Scored, on: preferenssi.Sheet | None = None, convention: str = FINNISH
) -> Scoring:
    if isinstance(scored, Deal | DealOutcome):
        return DealOnSheet(scored, on) if on else OneDeal(scored)
    return WholeGame(scored) if isinstance(scored, Sequence) else Settling(scored, convention)


def explain(scored: Scored, on: preferenssi.Sheet | None = None, convention: str = FINNISH) -> Html:
    """Each number of a score or a settlement, with its reason.

    `on` adds the aid and the totals. A sheet is settled by the `convention`; a deal has its own.
    """
    return scoring_of(scored, on, convention).explanation(notebook_translator())


def played(deal: Deal, first: int = 1) -> Html:
    """The deal's tricks so far, from trick number `first` on."""
    return tricks_picture(deal, max(1, first), notebook_translator())


def reveal(*values: object) -> Html:
    """Folded away, so that the reader can guess first."""
    return markup.folded(notebook_translator()("notebook-reveal"), *map(markup.picture_of, values))


def label(name: str) -> str:
    """A plot's label in the notebook's language, so that translations can share their code."""
    return notebook_translator()(f"plot-{name}") if name in _LABELS else name


def legal(deal: Deal) -> Html:
    """What the player in turn may do."""
    say, moves = notebook_translator(), deal.legal()
    if not moves:
        return element("p", say("picture-over"))
    if moves[0] in PACK:
        return fan_picture(map(Card, moves))
    return element("p", " · ".join(short_call(move, say) for move in moves))


def ladder() -> Html:
    """Preferenssi's bids from the lowest up, with what each is worth."""
    say = notebook_translator()
    rows: dict[tuple[int, int], list[str]] = {}
    for bid in preferenssi.LADDER:
        level = (-len(bid) if bid.is_misere else bid.tricks, bid.value)
        rows.setdefault(level, []).append(short_call(bid, say).replace(" ", "\u00a0"))
    body = ((" · ".join(bids), value) for (_, value), bids in rows.items())
    return markup.table("", (say("chip-bid"), say("column-value")), body)
