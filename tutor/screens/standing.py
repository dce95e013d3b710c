"""A learner's standing in a game, as the menus and My progress show it, and wiping it."""

from tutor.i18n import Translator
from tutor.learning.lessons.loading import core_path
from tutor.progress.standing import Standing
from tutor.ui.blocks import action, buttons, folded, heading, link, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block
from tutor.ui.scores import rule_list
from tutor.ui.screen import Screen


def next_link(standing: Standing, say: Translator) -> Action:
    step = standing.next_step
    if "lesson" in step.route and not (standing.started or standing.can_play):
        return link(say(f"start-{standing.game}"), primary=True, **step.route)
    return link(say("next-step", title=say(step.title)), primary=True, **step.route)


def standing_notes(standing: Standing, say: Translator) -> list[str]:
    notes = []
    if standing.can_play:
        notes.append(say(f"can-play-{standing.game}"))
    elif standing.started:
        notes.append(say("test-not-passed"))
    if mastered := standing.mastered:
        notes.append(say("mastered-count", count=len(mastered)))
    if due := standing.due:
        notes.append(say("due-count", count=len(due)))
    return notes


def standing_section(standing: Standing, say: Translator) -> Block:
    game, path = standing.game, core_path(standing.game)
    done = say("core-done", done=len(path) - len(standing.unfinished(path)), total=len(path))
    blocks: list[Block] = [
        heading(say(f"game-{game}")),
        prose(f"{done}. {' '.join(standing_notes(standing, say))}".strip()),
    ]
    if mastered := standing.mastered:
        title = f"{say(f'game-{game}')}: {say.phrase('mastered-title')}"
        blocks.append(folded(title, prose(*map(say, mastered), style="plain")))
    if due := standing.due:
        house = standing.progress.rules_of(game)
        title = f"{say(f'game-{game}')}: {say.phrase('due-title')}"
        blocks.append(folded(title, rule_list(due, house, say)))
    return {"type": "section", "blocks": [*blocks, buttons(next_link(standing, say))]}


def asking_to_wipe(title: str, say: Translator, then_open: str = "") -> Screen:
    wipe = action(say("wipe-yes"), Do.WIPE, then_open, primary=True)
    return Screen(
        "wiping", title, [prose(say("wipe-sure"))], actions=[action(say("back"), Do.KEEP), wipe]
    )
