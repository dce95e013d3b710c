"""The editor's screens: starting, the list of steps, picking built-in ones, and sharing."""

from tutor.authoring.draft import Draft, TomlTable
from tutor.authoring.review import LIMIT, LessonReview, lesson_code
from tutor.core.messages import InputError, Message
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import built_in_step, course
from tutor.learning.lessons.model import Lesson
from tutor.learning.quizzes.catalogue import SET_KINDS, quiz_named
from tutor.scorm.package import Package
from tutor.screens.teach.handing_out import HandOut
from tutor.tasks.homework import OWN
from tutor.ui.blocks import (
    action,
    buttons,
    folded,
    form,
    heading,
    link,
    listing,
    notice,
    options,
    prose,
)
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_rows
from tutor.ui.scene import Action, Block, Field, StepRow
from tutor.ui.screen import Screen

_LABEL_LENGTH = 110


def _upload(say: Translator) -> Block:
    return {"type": "upload", "label": say("editor-open"), "accept": ".toml,.txt", "limit": LIMIT}


def _brief(text: str) -> str:
    text = text.replace("**", "")
    return text if len(text) <= _LABEL_LENGTH else text[: _LABEL_LENGTH - 1] + "…"


def start(say: Translator, *, has_draft: bool = False, unreadable: Message | None = None) -> Screen:
    games = buttons(
        *(
            action(say("editor-new", game=say(f"game-{game}")), Do.START, game, primary=True)
            for game in GAMES
        )
    )
    screen = Screen("start", "", [prose(say("editor-intro"))], work=[games, _upload(say)])
    if has_draft:
        screen.actions.append(action(say("back"), Do.VIEW, "steps"))
    if unreadable:
        screen.lead.append(prose(say("editor-unreadable"), say(unreadable), style="problem"))
    if has_draft or unreadable:
        screen.lead.append(prose(say("editor-replaces")))
        screen.actions.append(action(say("editor-download-draft"), Do.DOWNLOAD))
    return screen


def other_drafts(texts: list[str], say: Translator) -> list[Block]:
    """Lessons that came in a progress code while another was being written."""

    def title(text: str) -> str:
        try:
            draft = Draft(text)
        except InputError:
            return say("own-lesson")
        return _brief(draft.read(draft.heading, "title"))

    items = [
        action(title(text), Do.SWITCH, str(index)) | {"icon": "pencil"}
        for index, text in enumerate(texts)
    ]
    return [heading(say("editor-others")), listing(items)] if items else []


def _quiz_title(name: str, say: Translator) -> str:
    quiz = quiz_named(name)
    return quiz.title(say) if quiz else name


def _label(draft: Draft, step: TomlTable, say: Translator) -> str:
    if "use" in step:
        used = built_in_step(str(step["use"]))
        return _brief(say(used.text) if used else str(step["use"]))
    if "drill" in step:
        name = str(step["drill"])
        return f"{say('drills')}: {say(f'drill-{name}') if name in DRILLS else name}"
    return _brief(
        _quiz_title(str(step["quiz"]), say)
        if "quiz" in step
        else draft.read(step, "text") or say("editor-own-step")
    )


def steps(draft: Draft, reviewed: LessonReview, say: Translator) -> Screen:
    rows: list[StepRow] = []
    for index, step in enumerate(draft.steps):
        own = step.keys().isdisjoint(("use", "drill", "quiz"))
        tools = (Do.UP, Do.DOWN, Do.EDIT, Do.REMOVE) if own else (Do.UP, Do.DOWN, Do.REMOVE)
        rows.append(
            {
                "label": _label(draft, step, say),
                "problems": [
                    say(fault.located) for fault in reviewed.faults if fault.step == index + 1
                ],
                "tools": [
                    action(say(f"editor-{tool.value}", step=index + 1), tool, str(index))
                    for tool in tools
                ],
            }
        )
    title: Field = {
        "name": "title",
        "label": say("editor-title"),
        "value": draft.read(draft.heading, "title"),
        "text": True,
    }
    adding = buttons(
        action(say("editor-add-built-in"), Do.VIEW, "pick"),
        action(say("editor-add-own"), Do.ADD_OWN),
    )
    files = [
        action(say("editor-download"), Do.DOWNLOAD),
        action(say("editor-start-over"), Do.VIEW, "start"),
    ]
    work: list[Block] = [
        form(("", [title])),
        folded(
            say("house-rules"),
            form(("", house_rows(draft.rules(), say))),
            buttons(action(say("keeper-save"), Do.CHECK)),
        ),
        {"type": "steps", "steps": rows} if rows else prose(say("editor-empty"), style="aside"),
        adding,
        buttons(*files),
    ]
    screen = Screen("steps", "", work=work)
    if reviewed.lesson:
        screen.feedback = notice(
            "right", "", say("check-passed", steps=reviewed.steps, tasks=reviewed.lesson.tasks)
        )
        screen.actions = [
            action(say("editor-try"), Do.PEEK, "teach=try"),
            action(say("editor-share"), Do.VIEW, "share", primary=True),
        ]
    elif rows:
        general = [say(fault.located) for fault in reviewed.faults if not fault.step]
        screen.feedback = notice("wrong", say("check-failed", count=len(reviewed.faults)), *general)
    return screen


def picker(draft: Draft, lesson: Lesson | None, say: Translator) -> Screen:
    def toggle(label: str, kind: str, name: str) -> Action:
        return action(_brief(label), Do.TOGGLE, f"{kind}={name}") | {
            "pressed": {kind: name} in draft.steps
        }

    def toggles(choices: list[Action]) -> Block:
        return options(say("editor-add-built-in"), choices, stacked=True)

    done = action(say("editor-done", count=len(draft.steps)), Do.VIEW, "steps", primary=True)
    if lesson:
        choices = [toggle(say(step.text), "use", f"{lesson.id}/{step.id}") for step in lesson.steps]
        choices.append(toggle(_quiz_title(lesson.id, say), "quiz", lesson.id))
        work: list[Block] = [
            heading(say(lesson.title)),
            buttons(action(say("editor-add-all"), Do.ADD_ALL, lesson.id)),
            toggles(choices),
        ]
        return Screen(
            f"pick-{lesson.id}", "", work=work, actions=[action(say("back"), Do.VIEW, "pick"), done]
        )
    lessons = [
        action(say(each.title), Do.VIEW, each.id)
        for each in course().values()
        if each.game == draft.game
    ]
    drills = [
        toggle(say(f"drill-{name}"), "drill", name)
        for name, drill in DRILLS.items()
        if drill.game == draft.game
    ]
    quizzes = [toggle(say(f"quiz-{kind}"), "quiz", f"{draft.game}-{kind}") for kind in SET_KINDS]
    work = [
        heading(say("lessons")),
        listing(lessons),
        heading(say("drills")),
        toggles(drills),
        heading(say("quizzes")),
        toggles(quizzes),
    ]
    return Screen("pick", "", work=work, actions=[done])


def share(draft: Draft, hand_out: HandOut, address: str, say: Translator) -> Screen:
    text = draft.text()
    query = f"own={lesson_code(text)}&lang={draft.language}"
    homework: list[Block] = [
        prose(say("homework-from-editor")),
        buttons(
            link(say("homework-make"), teach="homework", primary=True, tasks=OWN, view="share")
        ),
        heading(say("share-plain")),
    ]
    screen = Screen(
        "share",
        "",
        work=[
            *homework,
            *hand_out.blocks(say("share-how"), say("share-link"), query, address, say),
        ],
        actions=[
            action(say("back"), Do.VIEW, "steps"),
            action(say("editor-download"), Do.DOWNLOAD),
        ],
    )
    hand_out.attach(
        screen, Package(draft.language, f"lesson.{draft.heading.get('id')}", [text]), say
    )
    return screen
