"""The scorekeeper's three screens: setting up, a question about a deal, and the sheet."""

from collections.abc import Sequence

from tutor.core.deal import DealOutcome
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.progress.scorekeeper import ScorekeeperState
from tutor.screens.score.files import exports, upload
from tutor.ui import entry, scores
from tutor.ui.blocks import action, buttons, folded, form, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_rows
from tutor.ui.ledger import Ledger
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Action, Block, Field, PadBlock
from tutor.ui.screen import Screen


def set_up(game: Scorebook, say: Translator) -> Screen:
    names = game.names or presenter_for(game.house.game).keeper_names(say)
    rows: list[Field] = [
        {
            "name": f"name-{seat}",
            "label": say("nickname", seat=seat + 1),
            "value": name,
            "text": True,
        }
        for seat, name in enumerate(names)
    ]
    rules = folded(say("house-rules"), form(("", house_rows(game.house, say))))
    go = action(say("keeper-save" if game.names else "keeper-start"), Do.CHECK, primary=True)
    return Screen(
        "set-up",
        "",
        lead=[prose(say(f"keeper-intro-{game.house.game}"))],
        work=[form(("", rows)), rules, upload(say)],
        actions=[action(say("back"), Do.BACK), go] if game.names else [go],
    )


def follow(
    game: Scorebook, taps: Sequence[str], say: Translator
) -> tuple[list[str], entry.Question | DealOutcome]:
    dialogue = presenter_for(game.house.game).entry(game, say)
    assert dialogue is not None, "no link opens a scorekeeper for such a game"
    return entry.follow(dialogue, taps)


def question(game: Scorebook, kept: ScorekeeperState, say: Translator) -> Screen:
    labels, asked = follow(game, kept.taps or [], say)
    if not isinstance(asked, entry.Question):
        labels, asked = follow(game, [], say)
        assert isinstance(asked, entry.Question)
    lead: list[Block] = []
    actions = [action(say("back"), Do.BACK)]
    if kept.correcting is not None:
        was = presenter_for(game.house.game).summary(game.deals[kept.correcting], game.names, say)
        lead.append(
            prose(say("keeper-correcting", deal=kept.correcting + 1), was, style="aside plain")
        )
        actions.append(action(say("keeper-delete"), Do.DELETE))
    lead += [prose(" · ".join(labels), style="aside steady-line plain"), heading(asked.text)]
    rows = [[action(label, Do.TAP, value) for value, label in row.items()] for row in asked.rows]
    pad: PadBlock = {"type": "pad", "label": asked.text, "rows": rows, "ladder": asked.ladder}
    return Screen(f"question-{len(labels)}", "", lead=lead, work=[pad], actions=actions)


def deal_list(ledger: Ledger[Scorebook], say: Translator) -> list[Block]:
    game = ledger.book

    def item(index: int, note: str) -> Action:
        summary = presenter_for(game.house.game).summary(game.deals[index], game.names, say)
        spoken = say.phrase("keeper-correct", deal=index + 1, summary=summary)
        correct = action(summary, Do.CORRECT, str(index))
        return correct | {"note": note, "spoken": spoken, "badge": str(index + 1)}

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


def _other_games(kept: ScorekeeperState, say: Translator) -> list[Block]:
    if not kept.others:
        return []
    items = [
        action(", ".join(game.names), Do.SWITCH, str(index))
        | {"icon": "pencil", "note": say.phrase("deal-count", count=len(game.deals))}
        for index, game in enumerate(kept.others)
    ]
    return [
        heading(say("keeper-others")),
        listing(items),
        buttons(action(say("keeper-remove"), Do.REMOVE)),
    ]


def sheet(
    ledger: Ledger[Scorebook], kept: ScorekeeperState, written: int | None, say: Translator
) -> Screen:
    game, screen = ledger.book, Screen("sheet", "", stage=ledger.stage(say))
    if game.over:
        screen.stage[:0] = ledger.result(say)
        screen.feedback = ledger.verdict(say)
    if written is not None and written < len(game.counted):
        lines = scores.score_lines(game.entries[written], game.names, say)
        last_deal: list[Block] = [heading(say("keeper-written", deal=written + 1)), lines]
        # Once the game is over, its result comes first.
        (screen.work if game.over else screen.lead).extend(last_deal)
    screen.work += deal_list(ledger, say) + (ledger.settlement(say) if game.deals else [])
    first = action(say("keeper-self-first"), Do.SELF_FIRST) | {"pressed": kept.self_first}
    more = buttons(
        action(say("keeper-settings"), Do.SETTINGS),
        action(say("keeper-new"), Do.NEW),
        *exports(say),
    )
    screen.work += [
        buttons(first),
        folded(say("more"), more, upload(say)),
        *_other_games(kept, say),
    ]
    screen.actions.append(
        action(say("keeper-new"), Do.NEW, primary=True)
        if game.over
        else action(say("keeper-add"), Do.ADD, primary=True)
    )
    return screen
