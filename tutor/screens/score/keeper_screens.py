"""The scorekeeper's questions about a deal, and its sheet."""

from collections.abc import Sequence

from tutor.core.deal import DealOutcome
from tutor.games.scorebook import Book, Scorebook
from tutor.i18n import DEFAULT_LANGUAGE, Translator, words
from tutor.progress.scorekeeper import ScorekeeperState
from tutor.screens.score.evenings import evening_list, filed_as
from tutor.screens.score.files import exports, upload
from tutor.ui import entry, scores
from tutor.ui.blocks import action, buttons, folded, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.ledger import Ledger
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Action, Block, PadBlock
from tutor.ui.screen import Intent, Screen


def follow(
    game: Scorebook, place: slice, taps: Sequence[str], say: Translator
) -> tuple[list[str], entry.Question | DealOutcome]:
    """`place` has the deal that this one corrects, if any."""
    before, was = game.with_deals(game.deals[: place.start]), next(iter(game.deals[place]), None)
    dialogue = presenter_for(game.house.game).entry(before, was, say)
    assert dialogue is not None, "no link opens a scorekeeper for such a game"
    return entry.follow(dialogue, taps)


def enter(game: Book, kept: ScorekeeperState, intent: Intent) -> Book | None:
    """One tap in entering a deal. Returns the game if that changes it."""
    taps, place, deals = kept.taps or [], kept.entered_in(game), list(game.deals)
    if intent.do == Do.BACK:
        kept.taps = taps[:-1] if taps else None
    elif intent.do == Do.INSERT and deals[place]:
        kept.taps, kept.inserting = [], True
    elif intent.do == Do.DELETE and deals[place]:
        del deals[place]
        return game.with_deals(deals)
    elif intent.do == Do.TAP:
        labels, found = follow(game, place, [*taps, intent.value], words(DEFAULT_LANGUAGE))
        kept.taps = [*taps, intent.value][: len(labels)]
        if not isinstance(found, entry.Question):
            deals[place] = [found]
            return game.with_deals(deals)
    return None


def question(game: Scorebook, kept: ScorekeeperState, say: Translator) -> Screen:
    place = kept.entered_in(game)
    labels, asked = follow(game, place, kept.taps or [], say)
    if not isinstance(asked, entry.Question):
        labels, asked = follow(game, place, [], say)
        assert isinstance(asked, entry.Question)
    lead: list[Block] = []
    more: list[Block] = []
    actions = [action(say("back"), Do.BACK)]
    if kept.inserting:
        lead.append(prose(say("keeper-inserting", deal=game.numbers[place.start]), style="aside"))
    elif kept.correcting is not None:
        was = presenter_for(game.house.game).summary(game.deals[kept.correcting], game.names, say)
        lead.append(
            prose(
                say("keeper-correcting", deal=game.numbers[kept.correcting]),
                was,
                style="aside plain",
            )
        )
        actions.append(action(say("keeper-delete"), Do.DELETE))
        more = [] if labels else [buttons(action(say("keeper-insert"), Do.INSERT))]
    lead += [prose(" · ".join(labels), style="aside steady-line plain"), heading(asked.text)]
    rows = [[action(label, Do.TAP, value) for value, label in row.items()] for row in asked.rows]
    pad: PadBlock = {"type": "pad", "label": asked.text, "rows": rows, "ladder": asked.ladder}
    return Screen(f"question-{len(labels)}", "", lead=lead, work=[pad, *more], actions=actions)


def deal_list(ledger: Ledger[Scorebook], say: Translator) -> list[Block]:
    game = ledger.book

    def item(index: int, note: str) -> Action:
        summary = presenter_for(game.house.game).summary(game.deals[index], game.names, say)
        spoken = say.phrase("keeper-correct", deal=game.numbers[index], summary=summary)
        correct = action(summary, Do.CORRECT, str(index))
        return correct | {"note": note, "spoken": spoken, "badge": game.numbers[index]}

    if not game.deals:
        return []
    notes = ledger.deal_notes()
    blocks: list[Block] = [
        heading(say("deals")),
        prose(say("keeper-tap-to-correct"), style="aside"),
        listing([item(index, note) for index, note in enumerate(notes)]),
    ]
    if later := range(len(game.counted), len(game.deals)):
        items = [item(index, say.phrase("deal-not-counted")) for index in later]
        blocks += [heading(say("deals-after-end")), listing(items)]
    return blocks


def sheet(
    ledger: Ledger[Scorebook], kept: ScorekeeperState, written: int | None, say: Translator
) -> Screen:
    game, screen = ledger.book, Screen("sheet", "", stage=ledger.stage(say))
    if game.over:
        screen.stage[:0] = ledger.result(say)
        screen.feedback = ledger.verdict(say)
    if written is not None and written < len(game.counted):
        lines = scores.score_lines(game.entries[written], game.names, say)
        title = "keeper-written" if game.deals[written].is_deal else "free-row"
        last_deal: list[Block] = [heading(say(title, deal=game.numbers[written])), lines]
        # Once the game is over, its result comes first.
        (screen.work if game.over else screen.lead).extend(last_deal)
    screen.work += deal_list(ledger, say) + (ledger.settlement(say) if game.deals else [])
    first = action(say("keeper-self-first"), Do.SELF_FIRST) | {"pressed": kept.self_first}
    has_free_rows = presenter_for(game.house.game).has_free_rows
    more = buttons(
        *([action(say("free-row"), Do.FREE_ROW)] if has_free_rows else []),
        action(say("keeper-settings"), Do.SETTINGS),
        action(say("keeper-new"), Do.NEW),
        *exports(say),
        action(say("keeper-print"), Do.PRINT),
    )
    screen.work += [
        *filed_as(game),
        *house_note(game.house, say),
        buttons(first),
        folded(say("more"), more, upload(say)),
        *evening_list(kept, say),
    ]
    screen.actions.append(
        action(say("keeper-new"), Do.NEW, primary=True)
        if game.over
        else action(say("keeper-add"), Do.ADD, primary=True)
    )
    return screen
