"""The whole tutor for one learner: links, language, saved progress and the open activity."""

import json
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from tutor.app.device import Device
from tutor.app.homework import homework_of, lead_through
from tutor.app.host import Host
from tutor.app.routes import activity_for
from tutor.app.session import Session, whole_text
from tutor.core.fields import Fields
from tutor.core.messages import InputError, Message
from tutor.formats.links import LONGEST_LINK, binder_launch, link_to, notebook_folder, shareable
from tutor.i18n import LANGUAGE_NAMES, LANGUAGES, Translator, words
from tutor.progress.codec import LONGEST_READ
from tutor.progress.model import Progress
from tutor.progress.saving import Saving
from tutor.screens.home import Home
from tutor.tasks.homework import HomeworkStanding, taken_up
from tutor.ui.blocks import action, link, notice
from tutor.ui.commands import Do
from tutor.ui.scene import NotSaved, Rescue, Scene, ToStore
from tutor.ui.screen import Activity, Intent
from tutor.ui.sharing import copyable

_READING_AIDS = ("title", "large", "spaced", "hollow", "aloud", "again", "no-voice", "close")


def read_link(query: str) -> dict[str, str]:
    return {name.lower(): value.strip().lower() for name, value in parse_qsl(query.lstrip("?"))}


class App(Session):
    """The whole tutor. It opens with `hello`, whose value is the page's query string."""

    stores_in_browser = True
    homework_ends_with = "homework-get-code"

    def __init__(self, query: str = "", host: Host | None = None) -> None:
        self.host = host or Host()
        self.progress = Progress()
        super().__init__(Home(self.progress, {}), self.progress.language)
        self.trouble: Message | None = None
        self.set_aside: str | None = None
        # Where the learner was before following a link to a rule.
        self.behind: Activity | None = None
        # Screens whose boxes are never saved stay as they were left, while the page is open.
        self.private: dict[str, Activity] = {}
        self.address, self.wiped = "", False
        self.notebooks: str | None = None
        self.device = Device()
        self.saving = Saving(self.progress)
        self.open(query)

    def _to_store(self) -> ToStore:
        if not self.stores_in_browser:
            return {}
        return {
            "worthKeeping": self.progress.is_worth_keeping,
            "changes": self.saving.news_for_page(),
            "setAside": self.set_aside,
            "wiped": self.wiped,
        }

    def open(self, query: str) -> None:
        asked = read_link(query)
        self._speak(asked.get("lang", self.language))
        asked.pop("lang", None)
        behind, self.behind = self.behind, None
        try:
            found = behind if behind and behind.route == asked else self._activity_for(asked)
            if not found:
                raise InputError("link-unknown")
        except InputError as error:
            found, self.trouble = self._home(), error.message
        found = self._home() if isinstance(found, Home) else found
        if found.private:
            found = self.private.setdefault(urlencode(found.route), found)
            found.onward = None
        self.activity = found

    def _home(self) -> Activity:
        return Home(self.progress, self.host.own_lessons)

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        return activity_for(asked, self.progress, self.host, self.notebooks)

    def _speak(self, language: str) -> None:
        if language in LANGUAGES:
            self.language = language
        self.progress.language = self.language

    def _receive(self, intent: Intent, message: Mapping[str, object]) -> None:
        self.trouble = self.set_aside = None
        self.wiped = intent.do == Do.WIPE
        if intent.do == Do.HELLO:
            address = intent.fields.get("address", "")[:300]
            self.address = shareable(address, self.host.environ)
            self.notebooks = notebook_folder(address)
            if self.stores_in_browser:
                self.device = Device("safari" in intent.fields, "framed" in intent.fields)
        # The page sends what it has stored at the start, and whenever another tab has changed it.
        stored, unsaved = (whole_text(message.get(name)) for name in ("saved", "unsaved"))
        if stored is not None or unsaved is not None:
            self._load(stored, unsaved)
            self._speak(self.progress.language if intent.do == Do.HELLO else self.language)
        if intent.do in (Do.OPEN, Do.RULE, Do.PEEK, Do.LANGUAGE):
            self.activity.keep_typed(intent.fields)
        self._follow(intent, message)
        if intent.do == Do.HELLO and (memo := whole_text(message.get("memo"))):
            self._recall(memo)
        if not self.saving.save(self.progress):
            self.behind = None
            self.open("")
            self.trouble = Message("progress-full")

    def _follow(self, intent: Intent, message: Mapping[str, object]) -> None:
        if intent.do == Do.OPEN or (intent.do == Do.HELLO and "value" in message):
            self.open(intent.value)
        elif intent.do in (Do.RULE, Do.PEEK):
            behind = self.behind or self.activity
            self.open(urlencode({"rule": intent.value}) if intent.do == Do.RULE else intent.value)
            self.behind = behind
        elif intent.do == Do.WIPE:
            self.progress.become(Progress(self.language))
            self.behind, self.private, self.saving.blocked = None, {}, False
            self.open(intent.value)
            self.trouble = Message("wiped")
        elif intent.do == Do.LANGUAGE:
            self._speak(intent.value)
        elif intent.do != Do.PING:
            self.activity.act(intent)
        if self.activity.onward is not None:
            self.open(urlencode(self.activity.onward))

    def _recall(self, memo: str) -> None:
        try:
            self.activity.recall(Fields(json.loads(memo[:LONGEST_READ])))
        except (ValueError, RecursionError):
            self.trouble = Message("memo-unreadable")

    def _load(self, stored: str | None, unsaved: str | None = None) -> None:
        self.set_aside = self.saving.take_in(self.progress, stored, unsaved)
        if self.set_aside is not None:
            self.trouble = Message("progress-damaged")

    def scene(self) -> Scene:
        homework = None if self.behind else homework_of(self.activity, self._homework())
        self.activity.address = self.address
        self.activity.is_set = homework is not None or self._is_set_in_class()
        scene, say = super().scene(), words(self.language)
        if self.trouble:
            scene["feedback"] = notice("note", "", say(self.trouble))
        activity = self.activity
        parent = self.behind.route if self.behind else activity.parent
        up = action(say("back" if parent else "home"), Do.OPEN, urlencode(parent))
        if inner := activity.inner_back:
            up = action(say("back"), inner.do, inner.value)
        if self.behind:
            scene["actions"] = [up, *scene["actions"]]
        languages = [
            action(name, Do.LANGUAGE, code) | {"primary": code == self.language}
            for code, name in LANGUAGE_NAMES.items()
        ]
        if memo := activity.memo():
            scene["memo"] = memo
        scene |= {
            "bar": {
                "home": up if activity.route else None,
                "languages": languages,
                "reading": {name: say(f"reading-{name}") for name in _READING_AIDS}
                | {rank: say.phrase(f"rank-{rank}") for rank in "AKQJ"},
            },
            "linked": True,
            "route": urlencode(activity.route),
            "private": activity.private,
            "notSaved": self._not_saved(say),
            "rescue": self._rescue(say),
        }
        scene["work"] = [*scene["work"], *self.device.advice(activity, self.progress, say)]
        if homework:
            lead_through(homework, scene, activity, say(self.homework_ends_with), say)
        return scene

    def _homework(self) -> list[HomeworkStanding]:
        return taken_up(self.progress, self.host.own_lessons)

    def _is_set_in_class(self) -> bool:
        return False

    def _not_saved(self, say: Translator) -> NotSaved:
        to_code = link(say("progress-code"), mine="progress")
        if self.saving.blocked:
            return {"text": say("progress-newer"), "certain": True, "action": to_code}
        if self.device.is_framed:
            return self.device.in_frame(self.activity, self.progress, say)
        return {"text": say("progress-not-saved"), "certain": False, "action": to_code}

    def _rescue(self, say: Translator) -> Rescue | None:
        """Binder ends idle servers, so every scene brings what the page will then need.

        The page adds the progress code, which would be too long to send at every tap.
        """
        if not (launch := binder_launch(self.host.environ)):
            return None
        language = {"lang": self.language}
        links = (
            link_to(launch, urlencode({**language, **more})) for more in (self.activity.route, {})
        )
        return {
            "text": say("binder-ended"),
            "code": copyable("", say("progress-code"), say),
            "linkBeforeCode": link_to(launch, urlencode(language | {"progress": ""})),
            "linkWithoutCode": next(each for each in links if len(each) <= LONGEST_LINK),
            "longestLink": LONGEST_LINK,
            "label": say("binder-again"),
        }
