"""The scorekeeper's three screens: setting up, a question about a deal, and the sheet."""

from tutor.formats.sheets.games import (
    PidroScorebook,
    PreferenssiScorebook,
    Scorebook,
    ended_earlier,
)
from tutor.games.preferenssi import settle
from tutor.i18n import Translator, number
from tutor.progress.scorekeeper import ScorekeeperState
from tutor.screens.score import entry
from tutor.screens.score.files import exports, upload
from tutor.ui import scores
from tutor.ui.house_rules import house_rows
from tutor.ui.ledger import Ledger, chart
from tutor.ui.narration import summarise
from tutor.ui.screen import (
    Block,
    Screen,
    action,
    buttons,
    folded,
    form,
    grid,
    heading,
    notice,
    prose,
)


def set_up(game: Scorebook, say: Translator) -> Screen:
    is_pidro = isinstance(game, PidroScorebook)
    names = game.names or ((say("keeper-us"), say("keeper-them")) if is_pidro else ("A", "B", "C"))
    rows = [
        {
            "name": f"name-{seat}",
            "label": say("nickname", seat=seat + 1),
            "value": name,
            "text": True,
        }
        for seat, name in enumerate(names)
    ]
    rules = folded(say("house-rules"), form(("", house_rows(game.house, say))))
    go = action(say("keeper-save" if game.names else "keeper-start"), "check", primary=True)
    return Screen(
        "set-up",
        "",
        lead=[prose(say(f"keeper-intro-{'pidro' if is_pidro else 'preferenssi'}"))],
        work=[form(("", rows)), rules, upload(say)],
        actions=[action(say("back"), "back"), go] if game.names else [go],
    )


def question(game: Scorebook, kept: ScorekeeperState, say: Translator) -> Screen:
    labels, asked = entry.follow(game, kept.taps or [], say)
    if not isinstance(asked, entry.Question):
        labels, asked = entry.follow(game, [], say)
        assert isinstance(asked, entry.Question)
    lead, actions = [], [action(say("back"), "back")]
    if kept.correcting is not None:
        was = summarise(game.deals[kept.correcting], game.names, say)
        lead.append(
            prose(say("keeper-correcting", deal=kept.correcting + 1), was, style="aside plain")
        )
        actions.append(action(say("keeper-delete"), "delete"))
    lead += [prose(" · ".join(labels), style="aside steady-line plain"), heading(asked.text)]
    rows = [[action(label, "tap", value) for value, label in row.items()] for row in asked.rows]
    pad = {"type": "pad", "label": asked.text, "rows": rows, "ladder": asked.ladder}
    return Screen(f"question-{len(labels)}", "", lead=lead, work=[pad], actions=actions)


def _pidro_stage(game: PidroScorebook, say: Translator) -> list[Block]:
    totals = grid(
        say("column-total"), game.names, [map(number, game.standings()[-1])], row_heads=False
    )
    return [totals | {"large": True}] + [chart(game, say)] * (len(game.deals) > 1)


def winners_named(game: PreferenssiScorebook, say: Translator) -> str:
    """Names are users' text, so the sentence is not capitalised around them."""
    if not game.winners:
        return ""
    best = number(max(settle(game.sheet).result), signed=True)
    who = say.listed([game.names[seat] for seat in game.winners])
    return say.phrase("game-winner", count=len(game.winners), who=who, result=best)


def _deals(game: Scorebook, say: Translator) -> list[Block]:
    def item(index: int, note: str) -> Block:
        summary = summarise(game.deals[index], game.names, say)
        spoken = say.phrase("keeper-correct", deal=index + 1, summary=summary)
        shown = {"note": note, "spoken": spoken, "badge": str(index + 1)}
        return action(summary, "correct", str(index)) | shown

    if not game.deals:
        return []
    notes = [""] * len(game.counted)
    if isinstance(game, PidroScorebook):
        notes = [" : ".join(map(number, totals)) for totals in game.standings()[1:]]
    blocks = [
        heading(say("deals")),
        prose(say("keeper-tap-to-correct"), style="aside"),
        {"type": "list", "items": [item(index, note) for index, note in enumerate(notes)]},
    ]
    if later := range(len(game.counted), len(game.deals)):
        items = [item(index, say.phrase("deal-not-counted")) for index in later]
        blocks += [heading(say("deals-after-end")), {"type": "list", "items": items}]
    return blocks


def _other_games(kept: ScorekeeperState, say: Translator) -> list[Block]:
    if not kept.others:
        return []
    items = [
        action(", ".join(game.names), "switch", str(index))
        | {"icon": "pencil", "note": say.phrase("deal-count", count=len(game.deals))}
        for index, game in enumerate(kept.others)
    ]
    return [
        heading(say("keeper-others")),
        {"type": "list", "items": items},
        buttons(action(say("keeper-remove"), "remove")),
    ]


def sheet(
    game: Scorebook,
    kept: ScorekeeperState,
    ledger: Ledger | None,
    written: int | None,
    say: Translator,
) -> Screen:
    screen, after_end = Screen("sheet", ""), [say(each) for each in ended_earlier(game)]
    if isinstance(game, PidroScorebook):
        screen.stage = _pidro_stage(game, say)
        if game.winner is not None:
            winner = say.phrase("keeper-winner", who=game.names[game.winner])
            screen.feedback = notice("right", winner, *after_end)
    elif ledger:
        screen.stage = ledger.stage(say)
        if game.over:
            screen.stage.insert(0, ledger.result_grid(say))
            texts = after_end or [say("keeper-over")]
            screen.feedback = notice("right", winners_named(game, say), *texts)
    if written is not None and written < len(game.counted):
        lines = scores.score_lines(game.entries[written], game.names, say)
        last_deal = [heading(say("keeper-written", deal=written + 1)), lines]
        # Once the game is over, its result comes first.
        (screen.work if game.over else screen.lead).extend(last_deal)
    screen.work += _deals(game, say) + (ledger.settlement(say) if ledger and game.deals else [])
    first = action(say("keeper-self-first"), "self-first") | {"pressed": kept.self_first}
    more = buttons(
        action(say("keeper-settings"), "settings"), action(say("keeper-new"), "new"), *exports(say)
    )
    screen.work += [
        buttons(first),
        folded(say("more"), more, upload(say)),
        *_other_games(kept, say),
    ]
    screen.actions.append(
        action(say("keeper-new"), "new", primary=True)
        if game.over
        else action(say("keeper-add"), "add", primary=True)
    )
    return screen
