"""The scorekeeper's three screens: setting up, a question about a deal, and the sheet."""

from tutor.activities import entry, scores
from tutor.activities.files import exports, upload
from tutor.activities.house import house_rows
from tutor.activities.kept import Kept
from tutor.activities.ledger import Ledger, chart
from tutor.activities.screen import (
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
from tutor.i18n import Words, number
from tutor.narration import summarise
from tutor.sheets.games import Game, PidroGame


def set_up(game: Game, say: Words) -> Screen:
    is_pidro = isinstance(game, PidroGame)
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


def question(game: Game, kept: Kept, say: Words) -> Screen:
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


def _pidro_stage(game: PidroGame, say: Words) -> list[Block]:
    totals = grid(
        say("column-total"), game.names, [map(number, game.standings()[-1])], row_heads=False
    )
    return [totals | {"large": True}] + [chart(game, say)] * (len(game.deals) > 1)


def _deals(game: Game, say: Words) -> list[Block]:
    items = []
    for deal, standing in enumerate(game.standings()[1:]):
        summary = summarise(game.deals[deal], game.names, say)
        note = " : ".join(map(number, standing)) if isinstance(game, PidroGame) else ""
        spoken = say.phrase("keeper-correct", deal=deal + 1, summary=summary)
        items.append(action(summary, "correct", str(deal)) | {"note": note, "spoken": spoken})
    listed = [
        heading(say("deals")),
        prose(say("keeper-tap-to-correct"), style="aside"),
        {"type": "list", "items": items},
    ]
    return listed if items else []


def sheet(game: Game, kept: Kept, ledger: Ledger | None, written: int | None, say: Words) -> Screen:
    screen = Screen("sheet", "")
    if isinstance(game, PidroGame):
        screen.stage = _pidro_stage(game, say)
        if game.winner is not None:
            screen.feedback = notice(
                "right", say.phrase("keeper-winner", who=game.names[game.winner])
            )
    elif ledger:
        screen.stage = ledger.stage(say)
        if game.over:
            screen.feedback = notice("right", "", say("keeper-over"))
            screen.work.append(ledger.result_grid(say))
    if written is not None and written < len(game.deals):
        lines = scores.score_lines(game.entries[written], game.names, say)
        screen.lead = [heading(say("keeper-written", deal=written + 1)), lines]
    screen.work += _deals(game, say) + (ledger.settlement(say) if ledger and game.deals else [])
    first = action(say("keeper-self-first"), "self-first") | {"pressed": kept.self_first}
    more = buttons(
        action(say("keeper-settings"), "settings"), action(say("keeper-new"), "new"), *exports(say)
    )
    screen.work += [buttons(first), folded(say("more"), more, upload(say))]
    screen.actions = [action(say("undo"), "undo")] * (len(kept.states) > 1)
    screen.actions.append(
        action(say("keeper-new"), "new", primary=True)
        if game.over
        else action(say("keeper-add"), "add", primary=True)
    )
    return screen
