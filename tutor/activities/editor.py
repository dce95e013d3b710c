"""The lesson editor. The draft is saved with the teacher's progress after every change."""

from base64 import b64encode
from functools import lru_cache

from tutor.activities import editor_screens
from tutor.activities.house import read_house, setting_of
from tutor.activities.own_step import OwnStep
from tutor.activities.progress import Progress
from tutor.activities.screen import Activity, Intent, Screen, notice
from tutor.authoring.draft import Draft
from tutor.authoring.review import lesson_text, review
from tutor.i18n import Words, words
from tutor.lessons.loading import course
from tutor.messages import InputError, Message
from tutor.records.positions import GAMES

# Progress as a whole must stay within its own limit.
LONGEST_DRAFT = 200_000
_reviewed = lru_cache(maxsize=2)(review)


class Editor(Activity):
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.route, self.parent = {"teach": "editor"}, {"teach": "menu"}
        # "steps", "pick", "share", "start", or the id of a lesson whose steps are being picked.
        self.view = "steps"
        self.own_step: OwnStep | None = None
        self.problem: Message | None = None
        self.share_address: str | None = None
        self.downloading = False
        self.before = ""
        self.loads = 0

    def _draft(self) -> Draft | None:
        try:
            return Draft(self.progress.draft) if self.progress.draft else None
        except InputError:
            return None

    def act(self, intent: Intent) -> None:
        self.problem, draft = None, self._draft()
        try:
            if intent.do == "undo" and self.before:
                draft, self.own_step = self._replace(Draft(self.before)), None
            elif intent.do == "upload":
                draft = self._replace(Draft(lesson_text(intent.file)))
            elif intent.do == "start" and intent.value in GAMES:
                language = self.progress.language
                draft = self._replace(
                    Draft.blank(intent.value, language, words(language)("own-lesson"))
                )
            elif draft and self.own_step and self.own_step.index < len(draft.steps):
                self.own_step.act(draft, intent)
                self.own_step = None if intent.do == "view" else self.own_step
            elif draft:
                self._change(draft, intent)
            if draft:
                self._keep(draft.text())
        except InputError as error:
            self.problem = (
                Message("in-row", line=error.line, problem=error.message)
                if error.line
                else error.message
            )

    def _keep(self, text: str) -> None:
        if len(text) > LONGEST_DRAFT:
            raise InputError("text-too-long", limit=LONGEST_DRAFT)
        self.progress.draft = text

    def _replace(self, draft: Draft) -> Draft:
        self.before, self.view, self.own_step = self.progress.draft, "steps", None
        self.loads += 1
        return draft

    def _change(self, draft: Draft, intent: Intent) -> None:
        if "title" in intent.fields:
            draft.retitle(intent.fields["title"])
            setting = setting_of(read_house(editor_screens.rules_of(draft), intent.fields))
            draft.heading = {
                name: value for name, value in (draft.heading | setting).items() if value != {}
            }
        self.share_address = intent.fields.get("address", self.share_address)
        index = int(intent.value) if intent.value in map(str, range(len(draft.steps))) else None
        kind, _, name = intent.value.partition("=")
        match intent.do:
            case "view":
                self.view = intent.value
            case "download":
                self.downloading = True
            case "toggle" if kind in ("use", "drill", "quiz"):
                if {kind: name} in draft.steps:
                    draft.steps.remove({kind: name})
                else:
                    draft.add({kind: name})
            case "add-all" if intent.value in course():
                for step in course()[intent.value].steps:
                    if (used := {"use": f"{intent.value}/{step.id}"}) not in draft.steps:
                        draft.add(used)
            case "add-own":
                draft.add(OwnStep.blank(draft.game))
                self.own_step = OwnStep(len(draft.steps) - 1)
            case "edit" if index is not None:
                self.own_step = OwnStep(index)
            case "up" | "down" if index is not None:
                draft.move(index, -1 if intent.do == "up" else 1)
            case "remove" if index is not None:
                self.before = self.progress.draft
                del draft.steps[index]

    def screen(self, say: Words) -> Screen:
        draft = self._draft()
        if draft is None or self.view == "start":
            screen = editor_screens.start(draft is not None, say)
        elif self.own_step and self.own_step.index < len(draft.steps):
            screen = self.own_step.screen(draft, say)
        elif self.view == "share":
            address = self.address if self.share_address is None else self.share_address
            screen = editor_screens.share(draft, address, say)
        elif self.view == "pick" or self.view in course():
            screen = editor_screens.picker(draft, course().get(self.view), say)
        else:
            screen = editor_screens.steps(
                draft, _reviewed(self.progress.draft), bool(self.before), say
            )
        if self.downloading and draft:
            name = f"{str(draft.heading.get('id', 'lesson'))[:40]}.toml"
            screen.download = {"name": name, "content": b64encode(draft.text().encode()).decode()}
        if self.problem:
            screen.feedback = notice("refused", "", say(self.problem))
        screen.key, screen.title, self.downloading = (
            f"{self.loads}/{screen.key}",
            say("editor"),
            False,
        )
        return screen
