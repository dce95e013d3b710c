"""The app inside a class. A pupil's progress is in the teacher's database, not in the browser."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from tutor.app.app import App, Host
from tutor.classroom.database import MOST_PUPILS, Database
from tutor.classroom.results import alias_name
from tutor.core.fields import Fields
from tutor.core.messages import Message
from tutor.games import GAMES
from tutor.i18n import words
from tutor.progress.model import Progress
from tutor.screens.teach.class_view import TeacherView
from tutor.ui.commands import Do
from tutor.ui.scene import Scene, ToStore
from tutor.ui.screen import Activity, Intent


class PupilApp(App):
    """A pupil's app, which follows the teacher's plan."""

    def __init__(self, database: Database, device: str, host: Host | None = None) -> None:
        super().__init__(host=host)
        self.database, self.device = database, device
        self._look_up()
        self.stored: str | None = None
        self.followed: Mapping[str, object] | None = None

    def _look_up(self) -> None:
        self.group = self.database.classes()[0]
        self.pupil = self.database.pupil_at(self.group.id, self.device)

    def changed(self) -> bool:
        group = self.database.classes()[0]
        return (group.id, group.plan) != (self.group.id, self.followed)

    def _receive(self, intent: Intent, message: Mapping[str, object]) -> None:
        earlier = self.pupil.id
        if intent.do == Do.WIPE and self.group.size < MOST_PUPILS:
            self.database.leave(earlier)
        self._look_up()
        if self.pupil.id != earlier:
            intent = Intent(Do.WIPE)
        elif intent.do == Do.WIPE:
            intent = Intent(Do.OPEN)
        # Progress that another tab, or an earlier visit, has written.
        news = None if self.pupil.progress == self.stored else self.pupil.progress
        is_overtaken = self._is_overtaken(intent)
        if is_overtaken:
            intent = Intent(Do.OPEN, urlencode(self.activity.route))
        super()._receive(intent, {**message, "saved": news, "unsaved": None})
        if is_overtaken:
            self.trouble = self.trouble or Message("class-other-tab")
        if intent.do == Do.WIPE and self.pupil.progress:
            self._load(self.pupil.progress)
        self._follow_plan()
        self.progress.alias = self.pupil.alias
        self.saving.save(self.progress)
        self.stored = self.pupil.progress if self.saving.blocked else self.saving.text
        presence = {"route": dict(self.activity.route), "serial": self.group.plan.get("serial")}
        self.database.save(
            self.pupil.id, self.stored or "", presence | self.activity.presence(), self.set_aside
        )

    def _is_overtaken(self, intent: Intent) -> bool:
        """Whether another tab has gone on with the same task, which this tap would rewind."""
        if self.stored in (None, self.pupil.progress) or intent.do in (Do.OPEN, Do.HELLO, Do.WIPE):
            return False
        return self.pupil.presence.get("route") == dict(self.activity.route)

    def _follow_plan(self) -> None:
        plan, before, self.followed = self.group.plan, self.followed, self.group.plan
        rules_before = dict(self.progress.house)
        for game, setting in plan.get("house", {}).items():
            self.progress.choose(game, GAMES[game].read_rules(Fields(setting)))
        is_new_to_pupil = plan.get("serial") != self.pupil.presence.get("serial")
        is_new_to_tab = before is not None and plan.get("serial") != before.get("serial")
        if "task" in plan and (is_new_to_pupil or is_new_to_tab):
            # A quiz that the teacher sets starts afresh, whatever was practised before.
            if is_new_to_pupil and (quiz := dict(parse_qsl(plan["task"])).get("quiz")):
                self.progress.quizzes.pop(quiz, None)
            self.behind = None
            self.open(plan["task"])
            self.trouble = self.trouble or Message("plan-arrived")
        elif rules_before != self.progress.house:
            self.open(urlencode(self.activity.route))

    def scene(self) -> Scene:
        scene = super().scene()
        scene["bar"]["alias"] = alias_name(self.pupil.alias, words(self.language))
        return scene

    def _to_store(self) -> ToStore:
        return {"wiped": self.wiped}


class TeacherApp(App):
    """Her own tries at the examples are not saved."""

    def __init__(self, database: Database, join_address: str, host: Host | None = None) -> None:
        self.database, self.join_address = database, join_address
        super().__init__(host=host)

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        if "class" in asked or not asked:
            return TeacherView(
                asked.get("class", ""), self.database, self.join_address, self.host.own_lessons
            )
        self.progress = Progress(self.language, draft=self.progress.draft)
        for game, setting in self.database.classes()[0].plan.get("house", {}).items():
            self.progress.choose(game, GAMES[game].read_rules(Fields(setting)))
        return super()._activity_for(asked)

    def _receive(self, intent: Intent, message: Mapping[str, object]) -> None:
        super()._receive(intent, {**message, "saved": None, "unsaved": None})

    def _to_store(self) -> ToStore:
        return {}
