"""Making a lesson's step of an analysed position."""

import json

from tutor.authoring.draft import Draft
from tutor.authoring.review import review
from tutor.coach.advice import Advice
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.formats.records.writing import write_record
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough
from tutor.progress.model import Progress
from tutor.screens.author.editor import LONGEST_DRAFT
from tutor.screens.play.numbers import move_kind, short_move

_POSITION = ("dealer", "hands", "talon", "stock", "moves")


def _new_draft(house: HouseRules, say: Translator) -> Draft:
    draft = Draft.blank(house.game, say.language, say("study-lesson-title"))
    draft.heading |= {name: value for name, value in house.setting().items() if value}
    return draft


def _open_draft(text: str, house: HouseRules) -> Draft | None:
    """The one in the editor, if the step fits it."""
    try:
        draft = Draft(text)
    except InputError:
        return None
    is_plain = isinstance(draft.heading.get("title"), str)
    return draft if is_plain and draft.rules() == house else None


def add_step(
    progress: Progress,
    played: Playthrough,
    right: list[str],
    advice: Advice,
    house: HouseRules,
    say: Translator,
) -> None:
    """To the lesson in the editor, or else to a new one. The other is then kept beside it."""
    record = json.loads(write_record(played.positions[0], played.moves))
    chosen = short_move(played.deal, advice.move, say)
    step = {
        "text": say(f"poll-what-{move_kind(played.deal)}"),
        "position": {name: record[name] for name in _POSITION if record.get(name, "") != ""},
        "goal": f"choose {' '.join(right)}",
        "solution": advice.move,
        "done": f"{say('poll-coach-chooses', move=chosen)} {say(advice.reason)}",
    }
    alone = _new_draft(house, say)
    alone.add(step)
    if problems := review(alone.text()).problems:
        raise InputError("study-no-step", problem=problems[0])
    if draft := _open_draft(progress.draft, house):
        draft.add(step)
        if len(draft.text()) > LONGEST_DRAFT:
            raise InputError("editor-too-long", limit=LONGEST_DRAFT)
    elif progress.draft:
        progress.other_drafts.append(progress.draft)
    progress.draft = (draft or alone).text()
