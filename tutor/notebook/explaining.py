"""Scores, legal moves and the bid ladder as still tables."""

from collections.abc import Iterable, Sequence

from tutor.core.cards import PACK, Card
from tutor.core.deal import Deal, DealOutcome, ScoreLine
from tutor.core.messages import InputError
from tutor.formats.html import Html, element, joined
from tutor.games import preferenssi
from tutor.i18n import Translator, number
from tutor.notebook import markup
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import fan_picture, sheet_names, sheet_picture, tricks_picture
from tutor.ui.cards import short_call
from tutor.ui.presenters import presenter_for

_LABELS = (
    *("deals", "share", "guess", "exact", "simulated", "good-cards", "left-trumps"),
    *("keko", "result", "you", "opponent", "points", "bid", "made", "lead", "races"),
)
# Several outcomes are a Preferenssi game, from a blank sheet to its settlement.
Scored = Deal | DealOutcome | preferenssi.Sheet | Sequence[preferenssi.Outcome]


def finished(deal: Deal) -> DealOutcome:
    if not deal.over:
        raise InputError("notebook-not-over")
    return deal.outcome()


def as_game(outcomes: Sequence[object]) -> list[preferenssi.Outcome]:
    deals = [each for each in outcomes if isinstance(each, preferenssi.Outcome)]
    if not deals or len(deals) < len(outcomes):
        raise InputError("notebook-not-a-game")
    return deals


def player_names(scored: Scored, say: Translator) -> list[str]:
    """A sheet on its own is somebody else's game. In a deal, the learner has seat 0."""
    if isinstance(scored, preferenssi.Sheet):
        return sheet_names(scored, say)
    first = scored[0] if isinstance(scored, Sequence) else scored
    return presenter_for(first.game).scorer_names(say)


def outcome_picture(ending: DealOutcome, say: Translator) -> Html:
    grid = presenter_for(ending.game).outcome_grid(ending, player_names(ending, say), say)
    return markup.table(grid["caption"], grid["head"], grid["rows"])


def task_picture(task: Scored, on: preferenssi.Sheet | None, say: Translator) -> Html:
    """What an exercise gives to work from."""
    if isinstance(task, preferenssi.Sheet):
        return sheet_picture(task, say)
    if isinstance(task, Sequence):
        return joined(*(outcome_picture(each, say) for each in task))
    ending = finished(task) if isinstance(task, Deal) else task
    names = player_names(ending, say)
    return joined(sheet_picture(on, say, names) if on else "", outcome_picture(ending, say))


def explain(scored: Scored, on: preferenssi.Sheet | None = None) -> Html:
    """Each number of a score or a settlement, with its reason. `on` a sheet, with aid and totals."""
    say = notebook_translator()
    if isinstance(scored, preferenssi.Sheet):
        return _lines(preferenssi.settle(scored).lines, sheet_names(scored, say))
    if isinstance(scored, Sequence):
        return _game(as_game(scored), say)
    ending = finished(scored) if isinstance(scored, Deal) else scored
    names = player_names(ending, say)
    if on is None:
        return joined(outcome_picture(ending, say), _lines(scored.lines(), names))
    entries = on.entries(as_game([ending])[0])
    after = sheet_picture(on.plus(entries), say, names, "picture-sheet-after")
    before = on if on != on.blank() else None
    return joined(task_picture(ending, before, say), _lines(entries, names), after)


def _game(outcomes: Sequence[preferenssi.Outcome], say: Translator) -> Html:
    sheet, parts = preferenssi.Sheet.blank(), []
    names = player_names(outcomes, say)
    for count, outcome in enumerate(outcomes, 1):
        title = say("page-deal-of", deal=count, deals=len(outcomes))
        parts.append(markup.folded(title, explain(outcome, on=sheet)))
        sheet = sheet.write(outcome)
    return joined(
        *parts, sheet_picture(sheet, say, names), _lines(preferenssi.settle(sheet).lines, names)
    )


def results(sheet: preferenssi.Sheet) -> list[int]:
    """Each player's result, when the sheet is settled."""
    return list(preferenssi.settle(sheet).result)


def played(deal: Deal, first: int = 1) -> Html:
    """The deal's tricks so far, from trick number `first` on."""
    return tricks_picture(deal, max(1, first), notebook_translator())


def reveal(*values: object) -> Html:
    """Folded away, so that the reader can guess first."""
    return markup.folded(notebook_translator()("notebook-reveal"), *map(markup.picture_of, values))


def label(name: str) -> str:
    """A plot's label in the notebook's language, so that translations can share their code."""
    return notebook_translator()(f"plot-{name}") if name in _LABELS else name


def _lines(lines: Iterable[ScoreLine], names: Sequence[str]) -> Html:
    say = notebook_translator()

    def row(line: ScoreLine) -> tuple[Html, Html]:
        who = " → ".join(names[seat] for seat in (line.seat, line.against) if seat is not None)
        title = element("b", who, ", ", say.phrase(f"column-{line.column}"))
        reason = joined(title, Html("<br>"), say(line.message))
        return reason, element("b", number(line.amount), style="white-space:nowrap")

    return markup.table("", (), map(row, lines))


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
        rows.setdefault(level, []).append(short_call(bid, say))
    body = ((" · ".join(bids), value) for (_, value), bids in rows.items())
    return markup.table("", (say("chip-bid"), say("column-value")), body)
