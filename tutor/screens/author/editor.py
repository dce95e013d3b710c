"""The lesson editor. The draft is saved with the teacher's progress after every change."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from tutor.authoring.draft import Draft
from tutor.authoring.history import History
from tutor.authoring.review import explained, lesson_text, review
from tutor.core.messages import InputError, Message
from tutor.games import GAMES
from tutor.i18n import Translator, words
from tutor.learning.lessons.loading import course
from tutor.progress.model import Progress
from tutor.scorm.archive import Site
from tutor.screens.author import editor_screens
from tutor.screens.author.own_step import OwnStep
from tutor.screens.teach.handing_out import HandOut
from tutor.ui.blocks import action, buttons, notice
from tutor.ui.commands import Do
from tutor.ui.house_rules import read_house
from tutor.ui.screen import Activity, Intent, Screen

# Progress as a whole must stay within its own limit.
LONGEST_DRAFT = 200_000
_reviewed = lru_cache(maxsize=2)(review)


class Editor(Activity):
    """The lesson editor."""

    def __init__(
        self, progress: Progress, asked: Mapping[str, str] | None = None, site: Site | None = None
    ) -> None:
        self.progress, self.parent = progress, {"teach": "menu"}
        # "steps", "pick", "share", "start", or the id of a lesson whose steps are being picked.
        self.view = "steps"
        self.own_step: OwnStep | None = None
        self.problem: Message | None = None
        # A change that the teacher may not have meant, told with an Undo button beside it.
        self.note: Message | None = None
        self.hand_out = HandOut(site)
        self.downloading = False
        # Part of the screen's key: a new number makes the page fill its boxes from the draft.
        self.loads = 0
        self.history = History(progress.draft)
        self.draft: Draft | None = None
        self.unreadable: Message | None = None
        self._read()
        self._reopen(asked or {})
        self._note_route()

    def _reopen(self, asked: Mapping[str, str]) -> None:
        """After a reload, the step that was being written is open again."""
        count = len(self.draft.steps) if self.draft else 0
        numbers = [str(number) for number in range(1, count + 1)]
        if self.draft and asked.get("step") in numbers:
            self.own_step = OwnStep(numbers.index(asked["step"]))
            self.own_step.act(self.draft, Intent(Do.TAB, asked.get("tab", "")))

    def _note_route(self) -> None:
        step = self.own_step
        place = {"step": str(step.index + 1), "tab": step.tab} if step else {}
        self.route = {"teach": "editor", **place}
        self.inner_back = Intent(Do.VIEW, "steps") if step or self.view != "steps" else None

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if fields:
            self.act(Intent(Do.LEAVE, fields=fields))

    def _read(self) -> None:
        self.draft = self.unreadable = None
        try:
            self.draft = Draft(self.history.now) if self.history.now else None
        except InputError as error:
            self.unreadable = explained(error)

    def act(self, intent: Intent) -> None:
        self.problem = self.note = None
        self._catch_up()
        from_elsewhere = self.progress.draft != self.history.now
        self._keep_typed(intent)
        if from_elsewhere:
            # The tap was meant for a draft that is gone, and might now remove another step.
            self.history.record(self.progress.draft)
            self._read()
            self._show_steps()
            self.note = Message("editor-changed-elsewhere")
        elif intent.do in (Do.UNDO, Do.REDO):
            self._travel(intent.do)
        elif not self.problem:
            with self._refusing():
                self._obey(intent)
        self.progress.draft = self.history.now
        self._note_route()

    def _catch_up(self) -> None:
        """Saved progress may arrive after the editor has opened."""
        if self.progress.draft and not self.history.now:
            self.history.record(self.progress.draft)
            self._read()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """A change that is refused leaves no trace in the draft."""
        try:
            yield
        except InputError as error:
            self.problem = self.problem or explained(error)
            self._read()

    def _keep(self, draft: Draft) -> None:
        text = draft.text()
        if len(text) > LONGEST_DRAFT:
            raise InputError("editor-too-long", limit=LONGEST_DRAFT)
        self.history.record(text)
        self.draft, self.unreadable = draft, None

    def _keep_typed(self, intent: Intent) -> None:
        """Box by box, so that one that cannot be kept costs none of the others."""
        self.hand_out.act(intent)
        for name, text in intent.fields.items():
            if draft := self.draft:
                with self._refusing():
                    if self.own_step:
                        changed = self.own_step.write(draft, name, text)
                        self.note = self.note or self.own_step.take_note()
                    else:
                        changed = _write_heading(draft, {name: text}, mend=intent.do == Do.CHECK)
                    if changed:
                        self._keep(draft)

    def _travel(self, way: Do) -> None:
        before, own_step, self.problem = self.draft, self.own_step, None
        if not (self.history.past if way == Do.UNDO else self.history.undone):
            self.problem = Message(f"editor-no-{way.value}")
            return
        if way == Do.UNDO:
            self.history.undo()
        else:
            self.history.redo()
        self._read()
        draft = self.draft
        if not before or not draft or draft.heading != before.heading:
            self._show_steps()
        elif own_step and draft.differs_only_in(own_step.index, before):
            own_step.restart(draft)
            self.loads += 1
        else:
            self.view, self.own_step = "steps", None

    def _show_steps(self) -> None:
        self.view, self.own_step = "steps", None
        self.loads += 1

    def _obey(self, intent: Intent) -> None:
        others = self.progress.other_drafts
        if intent.do == Do.UPLOAD:
            self._keep(Draft(lesson_text(intent.file)))
            self._show_steps()
        elif intent.do == Do.START and intent.value in GAMES:
            language = self.progress.language
            self._keep(Draft.blank(intent.value, language, words(language)("own-lesson")))
            self._show_steps()
        elif intent.do == Do.SWITCH and intent.value in map(str, range(len(others))):
            chosen = others.pop(int(intent.value))
            others += filter(None, [self.history.now])
            self.history = History(chosen)
            self._read()
            self._show_steps()
        elif intent.do == Do.VIEW:
            self.view, self.own_step = intent.value, None
        elif intent.do == Do.DOWNLOAD:
            self.downloading = True
        elif self.draft and self.own_step:
            if self.own_step.act(self.draft, intent):
                self._keep(self.draft)
            self.note = self.note or self.own_step.take_note()
        elif self.draft:
            self._change(self.draft, intent)

    def _change(self, draft: Draft, intent: Intent) -> None:
        index = int(intent.value) if intent.value in map(str, range(len(draft.steps))) else None
        kind, _, name = intent.value.partition("=")
        opened = None
        match intent.do:
            case Do.TOGGLE if kind in ("use", "drill", "quiz"):
                if {kind: name} in draft.steps:
                    draft.steps.remove({kind: name})
                else:
                    draft.add({kind: name})
            case Do.ADD_ALL if intent.value in course():
                for step in course()[intent.value].steps:
                    if (used := {"use": f"{intent.value}/{step.id}"}) not in draft.steps:
                        draft.add(used)
            case Do.ADD_OWN:
                draft.add(OwnStep.blank(draft.game))
                opened = OwnStep(len(draft.steps) - 1)
            case Do.UP | Do.DOWN if index is not None:
                draft.move(index, -1 if intent.do == Do.UP else 1)
            case Do.REMOVE if index is not None:
                del draft.steps[index]
            case Do.EDIT if index is not None:
                self.own_step = OwnStep(index)
                return
            case _:
                return
        self._keep(draft)
        self.own_step = opened

    def screen(self, say: Translator) -> Screen:
        self._catch_up()
        screen = self._page(say)
        if self.downloading:
            name = str(self.draft.heading.get("id", "lesson"))[:40] if self.draft else "lesson"
            content = b64encode(self.history.now.encode(errors="replace")).decode()
            screen.download = {"name": f"{name}.toml", "content": content}
        if self.problem:
            screen.feedback = notice("refused", "", say(self.problem))
        elif self.note:
            screen.feedback = notice("note", "", say(self.note))
            screen.actions.insert(0, action(say("undo"), Do.UNDO))
        screen.key, screen.title = f"{screen.key}#{self.loads}", say("editor")
        self.downloading = False
        return screen

    def _page(self, say: Translator) -> Screen:
        draft = self.draft
        if draft is None:
            screen = editor_screens.start(say, unreadable=self.unreadable)
        elif self.view == "start":
            return editor_screens.start(say, has_draft=True)
        elif self.own_step:
            screen = self.own_step.screen(draft, say)
        elif self.view == "share":
            return editor_screens.share(draft, self.hand_out, self.address, say)
        elif self.view == "pick" or self.view in course():
            return editor_screens.picker(draft, course().get(self.view), say)
        else:
            screen = editor_screens.steps(draft, _reviewed(self.history.now), say)
        if not self.own_step:
            screen.work += editor_screens.other_drafts(self.progress.other_drafts, say)
        # Always both, so that Redo never appears under a finger that is tapping Undo.
        if self.history.past or self.history.undone:
            both = action(say("undo"), Do.UNDO), action(say("editor-redo"), Do.REDO)
            screen.work.append(buttons(*both))
        return screen


def _write_heading(draft: Draft, box: Mapping[str, str], *, mend: bool) -> bool:
    """Whether the box changed the draft. `mend` also replaces house rules that cannot be read."""
    if "title" in box:
        return draft.retitle(box["title"])
    rules = draft.rules()
    typed = read_house(rules, box)
    if typed == rules and not (mend and draft.has_faulty_rules()):
        return False
    heading = draft.heading | typed.setting()
    draft.heading = {name: value for name, value in heading.items() if value != {}}
    return True
