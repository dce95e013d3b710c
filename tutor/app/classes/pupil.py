"""A pupil's app. Their progress and every result are in the class file, not in the browser."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from urllib.parse import urlencode

from tutor.app.app import read_link
from tutor.app.classes.agenda import Agenda
from tutor.app.classes.guest import LearnerApp
from tutor.app.homework import end_with
from tutor.app.host import Host
from tutor.classroom.results import alias_name
from tutor.core.messages import InputError, Message
from tutor.i18n import LANGUAGES, Translator, words
from tutor.learning.result import Result
from tutor.progress.recording import collecting
from tutor.school.entrance import BREAK_SECONDS, Entrance
from tutor.school.store import papers, pupils, results
from tutor.school.store.classes import Class
from tutor.school.store.papers import Paper
from tutor.school.store.pupils import Pupil
from tutor.school.switchboard import Listener
from tutor.school.together.asking import question_in
from tutor.school.work.standing import PupilsWork
from tutor.screens.pupil.exam import ExamReview, ExamSitting
from tutor.screens.pupil.identity import Identity
from tutor.screens.pupil.poll import PollPage
from tutor.screens.pupil.set_work import AssignmentPage, ClassHome
from tutor.screens.together.room import TEACHERS_TABLE, TableRoom
from tutor.ui.blocks import buttons, link, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Reply, Scene
from tutor.ui.screen import Activity, Intent

_ONLY_LOOKING = (Do.HELLO, Do.PING, Do.OPEN, Do.PEEK, Do.RULE, Do.LANGUAGE)


class PupilApp(LearnerApp):
    """`pupil` is their row as the message found it. With `has_news`, more has changed."""

    stores_in_browser = False

    def __init__(self, entrance: Entrance, listener: Listener, pupil: Pupil, language: str) -> None:
        self.school, self.db = entrance.school, entrance.db
        self.pupil, self.agenda = pupil, Agenda(entrance.school, pupil)
        self.has_news = False
        self.stored: str | None = None
        self.followed = pupil.followed
        # Whether to remind whoever holds the device of whose it is.
        self.is_doubtful, self.tapped_at = entrance.was_left_alone, time.time()
        self.called_to: object = None
        self.is_paused = False
        # What her question to the class has interrupted.
        self.interrupted: Activity | None = None
        super().__init__(entrance, listener, pupil.as_sitter, language)

    def _group(self) -> Class:
        return self.agenda.group

    @property
    def _here(self) -> str:
        return self.activity.task_link

    def _is_set_in_class(self) -> bool:
        return any(self._here in own.marks for own in self.agenda.works)

    def _home(self) -> Activity:
        return ClassHome(self.progress, self.agenda)

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        # While a test is being sat, every link on every device of the pupil's leads to it.
        if "who" not in asked and (own := self.agenda.exam_being_sat) and own.paper:
            return ExamSitting(own.work, own.paper, self._save_paper, asked.get("question", ""))
        if "who" not in asked and (poll := self.agenda.poll):
            was_at = asked.get("from", "") if "poll" in asked else urlencode(asked)
            question = question_in(poll.subject, self.agenda.own_lessons)
            return PollPage(self.db, poll, question, self.pupil.id, was_at)
        if "poll" in asked:
            return self._resumed(read_link(asked.get("from", "")))
        if "work" in asked:
            return self._assignment(asked)
        self.host = Host(self.agenda.own_lessons)
        return super()._activity_for(asked)

    def _resumed(self, asked: Mapping[str, str]) -> Activity | None:
        interrupted, self.interrupted = self.interrupted, None
        if interrupted and interrupted.route == asked:
            return interrupted
        return self._activity_for({name: asked[name] for name in asked if name != "poll"})

    def _assignment(self, asked: Mapping[str, str]) -> Activity:
        own = self.agenda.numbered(asked["work"])
        if own is None:
            raise InputError("work-not-yours")
        if own.paper and own.assignment.is_closed:
            return ExamReview(own.work, own.paper)
        return AssignmentPage(own, asked.get("task", ""), lambda: self._begin_exam(own))

    def _begin_exam(self, own: PupilsWork) -> None:
        papers.begin(self.db, own.assignment.id, self.pupil.id)
        self._tell_own_pages()
        self.has_news = True

    def _save_paper(self, paper: Paper) -> None:
        papers.save(self.db, paper)
        self._tell_own_pages()
        self.has_news |= paper.handed_in is not None

    def _tell_own_pages(self) -> None:
        self.school.switchboard.tell(
            lambda page: page.pupil == self.pupil.id and page is not self.listener
        )

    def changed(self) -> bool:
        has_idled = time.time() - self.tapped_at > BREAK_SECONDS and not self.is_doubtful
        self.has_news |= bool(self.agenda.poll and self.agenda.poll.has_lapsed)
        if self.is_paused != self.agenda.group.is_paused:
            return True
        return self.has_news or has_idled or super().changed()

    def handle(self, message: object) -> Reply:
        if (
            self.agenda.exam_being_sat
            and isinstance(message, Mapping)
            and message.get("do") == Do.TERM
        ):
            return {}
        return super().handle(message)

    def _receive(self, intent: Intent, message: Mapping[str, object]) -> None:
        shown = self._here
        self._catch_up()
        # What another tab, or an earlier visit, has written.
        latest = pupils.progress_of(self.db, self.pupil.id)
        news = None if latest == self.stored else latest
        is_overtaken = self._is_overtaken(intent, latest)
        if self.agenda.group.is_paused and intent.do not in (Do.HELLO, Do.LANGUAGE):
            intent = Intent(Do.PING)
        elif intent.do in (Do.WIPE, Do.ASK_WIPE):
            intent = Intent(Do.OPEN, "who=me")
        elif is_overtaken or (self._here != shown and intent.do not in _ONLY_LOOKING):
            intent = Intent(Do.OPEN, urlencode(self.activity.route))
        is_working = intent.do not in _ONLY_LOOKING and not isinstance(self.activity, Identity)
        with collecting() as recorded:
            super()._receive(intent, {**message, "saved": news, "unsaved": None})
        answered = self._answered() if recorded else {}
        if is_overtaken:
            self.trouble = self.trouble or Message("class-other-tab")
        self._catch_up()
        self._follow_teacher(intent)
        self._follow_to_table(intent)
        self._note_time(intent)
        self._store(latest, recorded, answered, intent, is_working=is_working)

    def _load(self, stored: str | None, unsaved: str | None = None) -> None:
        super()._load(stored, unsaved)
        self._take_class_rules()

    def _take_class_rules(self) -> bool:
        """Whether they differed from the pupil's."""
        before = dict(self.progress.house)
        for game, rules in self.agenda.rules.items():
            self.progress.choose(game, rules)
        return before != self.progress.house

    def _catch_up(self) -> None:
        is_outdated = False
        if self.has_news:
            self.has_news = False
            self.agenda.refresh()
            activity = self.activity
            is_outdated = isinstance(activity, AssignmentPage | ExamSitting) or (
                isinstance(activity, ExamReview) and activity.question is None
            )
            if self.agenda.exam_being_sat and not isinstance(activity, Identity):
                is_outdated = True
            elif isinstance(activity, PollPage):
                is_outdated = activity.poll != self.agenda.poll
            elif self.agenda.poll and not isinstance(activity, Identity):
                self.interrupted, is_outdated = activity, True
        if self._take_class_rules() or is_outdated:
            self.behind = None
            self.open(urlencode(self.activity.route))

    def _is_overtaken(self, intent: Intent, latest: str | None) -> bool:
        """Whether another tab has gone on with the same task, which this tap would rewind."""
        if self.stored in (None, latest) or intent.do in (Do.OPEN, Do.HELLO):
            return False
        is_task = not isinstance(
            self.activity, ExamSitting | Identity | ClassHome | TableRoom | PollPage
        )
        return is_task and self.pupil.route == urlencode(self.activity.route)

    def _answered(self) -> results.Words:
        said = {language: self.activity.answered(words(language)) for language in LANGUAGES}
        return said if any(said.values()) else {}

    def _follow_teacher(self, intent: Intent) -> None:
        """A link that names something opens that, whatever she has sent."""
        sent_at = self.agenda.group.sent_at
        if sent_at == self.followed or isinstance(self.activity, Identity):
            return
        self.followed = sent_at
        target = self.agenda.sent_link()
        if target and not self._names_a_task(intent) and not self.agenda.exam_being_sat:
            if target != self._here:
                self.behind = None
                self.open(target)
            self.trouble = self.trouble or Message("work-arrived")

    def _follow_to_table(self, intent: Intent) -> None:
        call = self.agenda.call_to_table
        if call == self.called_to or isinstance(self.activity, Identity | ExamSitting):
            return
        self.called_to = call
        if call and not self._names_a_task(intent) and self.activity.route != TEACHERS_TABLE:
            self.behind = None
            self.open(urlencode(TEACHERS_TABLE))

    @staticmethod
    def _names_a_task(intent: Intent) -> bool:
        return intent.do == Do.HELLO and bool(read_link(intent.value).keys() - {"lang"})

    def _note_time(self, intent: Intent) -> None:
        if intent.do == Do.PING:
            self.is_doubtful |= time.time() - self.tapped_at > BREAK_SECONDS
        elif intent.do not in _ONLY_LOOKING:
            self.is_doubtful = False
        if intent.do != Do.PING:
            self.tapped_at = time.time()

    def _store(
        self,
        latest: str | None,
        recorded: Sequence[Result],
        answered: results.Words,
        intent: Intent,
        *,
        is_working: bool,
    ) -> None:
        """All of it is in the file before the page hears anything."""
        self.progress.alias = self.pupil.alias
        self.saving.save(self.progress)
        self.stored = latest if self.saving.blocked else self.saving.text
        columns: dict[str, object] = {
            "route": urlencode(self.activity.route)[:200],
            "presence": json.dumps(asdict(self.activity.presence())),
            "followed": self.followed,
            "has_worked": self.pupil.has_worked or is_working,
        }
        if intent.do != Do.PING or columns["route"] != self.pupil.route:
            columns["acted"] = time.time()
        elif self.stored == latest and self.followed == self.pupil.followed:
            return
        if self.stored != latest:
            columns["progress"] = self.stored
        if self.set_aside is not None:
            columns["set_aside"] = self.set_aside
        with self.db.transaction():
            if not self.db.has("pupils", self.pupil.id):
                return
            self.db.update("pupils", self.pupil.id, **columns)
            for place, result in enumerate(recorded):
                results.add(self.db, self.pupil.id, time.time(), result, {} if place else answered)
            if not self.is_doubtful:
                self.entrance.confirm()
        if recorded:
            self.agenda.refresh_marks()
            self._tell_own_pages()

    def scene(self) -> Scene:
        scene, say = super().scene(), words(self.language)
        presence = self.activity.presence()
        self.listener.scene = scene.copy() if presence.unit else None
        alias = alias_name(self.pupil.alias, say)
        scene["bar"]["alias"] = link(alias, who="me")
        if isinstance(self.activity, ExamSitting | PollPage):
            scene["bar"]["home"] = None
        elif (
            self._here
            and not isinstance(self.activity, TableRoom)
            and (brief := self.agenda.in_brief(self._here, say))
        ):
            scene["bar"]["work"] = brief
        if presence.is_finished and (way_on := self.agenda.way_on(self._here, say)):
            end_with(scene, way_on)
        is_free = not isinstance(self.activity, TableRoom | ExamSitting | PollPage | Identity)
        if self.agenda.call_to_table and is_free and not self.behind:
            scene["lead"] = [buttons(link(say("table-go-to"), tables="mine")), *scene["lead"]]
        self.is_paused = self.agenda.group.is_paused
        if self.is_paused:
            scene["paused"], scene["then"] = say("eyes-up"), None
        if self.is_doubtful and not isinstance(self.activity, Identity):
            scene["lead"] = [*self._reminder(alias, say), *scene["lead"]]
        return scene

    @staticmethod
    def _reminder(alias: str, say: Translator) -> list[Block]:
        told = prose(say("who-reminder", alias=alias), style="rule")
        return [told, buttons(link(say("who-else"), who="me"))]
