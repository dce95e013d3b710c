"""The class at work: who is where, who is stuck, and what one pupil has answered."""

import json
from collections.abc import Sequence

from tutor.i18n import Translator
from tutor.learning.result import Kind
from tutor.school.store import assignments, results
from tutor.school.store.classes import Class
from tutor.school.store.pupils import Pupil
from tutor.school.work.mistakes import mistakes_today
from tutor.school.work.standing import SetWork, set_work, work_of
from tutor.screens.classes.desk import Desk, TeacherScreen, class_link
from tutor.screens.classes.pupil_page import PupilScreen, latest_answers
from tutor.screens.teach import common_mistakes
from tutor.tasks.entries import Entry
from tutor.tasks.kinds import activity_title, task_at
from tutor.ui.blocks import buttons, heading, prose
from tutor.ui.scene import Block, PupilTile, Scene
from tutor.ui.screen import Presence, Screen

# What a pupil is doing outside the tasks, by the first word of their link.
_ELSEWHERE = {
    "own": "own-lesson",
    "teach": "editor",
    **dict.fromkeys(("play", "deal", "redo"), "play"),
    "problem": "problems",
    **dict.fromkeys(("rule", "rules", "house"), "rule-book"),
    "check": "check-sheet",
    "mine": "mine",
    "who": "pupil-signing-in",
    **dict.fromkeys(("work", "homework"), "work-for-you"),
    **dict.fromkeys(("table", "tables"), "play-together"),
    "poll": "poll-title",
}


def _presence(pupil: Pupil) -> Presence:
    return Presence(**json.loads(pupil.presence))


def _state(pupil: Pupil, here: set[int], group: Class) -> str:
    if pupil.id not in here:
        return "away"
    presence = _presence(pupil)
    is_idle = 0 < presence.patience < group.seconds_since(pupil.acted)
    return "stuck" if presence.is_stuck or is_idle else "working"


def _where(pupil: Pupil, desk: Desk, say: Translator) -> str:
    """In words, since 3/5 would look like a score."""
    presence, first = _presence(pupil), pupil.route.partition("&")[0]
    if not pupil.acted:
        return say("pupil-not-yet")
    if presence.unit == "exam":
        return say("at-exam", number=presence.number, total=presence.total)
    task = task_at(first, desk.own_lessons)
    title = task.title(say) if task else say(_ELSEWHERE.get(first.partition("=")[0], "in-menus"))
    if presence.unit:
        place = say.phrase(f"at-{presence.unit}", number=presence.number, total=presence.total)
        return f"{title}, {place}"
    return f"{title}, {say.phrase('state-done')}" if presence.is_finished else title


class LiveView(TeacherScreen):
    """A tile for each pupil, and today's commonest mistakes."""

    tab = "live"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.tab)

    def snapshot(self) -> object:
        here = self.school.switchboard.pupils_here(self.group.id)
        return [(each, _state(each, here, self.group)) for each in self.pupils], self.db.fault

    def _current_work(self) -> list[SetWork]:
        """What she opened on the devices last, unless she has set something since."""
        given = [each for each in assignments.of_class(self.db, self.group.id) if each.set_at]
        sent = [each for each in given if each.id == self.group.sent]
        is_sent_last = sent and self.group.sent_at >= (given[-1].set_at or 0)
        return set_work(sent if is_sent_last else given[-1:], self.desk.own_lessons)

    def _notes(
        self, pupil: Pupil, works: list[SetWork], today: Sequence[Entry], say: Translator
    ) -> str:
        notes = []
        for own in work_of(self.db, pupil.id, works):
            done, total = own.counts
            if own.paper and own.paper.handed_in:
                notes.append(say("exam-handed-in"))
            elif total > 1 or done:
                notes.append(say("work-done", done=done, total=total))
        if quizzes := [each for each in today if each.is_a(Kind.QUIZ)]:
            last = quizzes[-1]
            title = activity_title(last.activity, last.kind, {}, say).partition(": ")[2]
            notes.append(f"{title}: {say.phrase('got-right', count=last.score, most=last.most)}")
        return " · ".join(notes)

    def draw(self, say: Translator) -> Screen:
        here, works = self.school.switchboard.pupils_here(self.group.id), self._current_work()
        tiles: list[PupilTile] = []
        for pupil in self.pupils:
            today, state = results.of_today(self.db, pupil.id), _state(pupil, here, self.group)
            name = self.desk.name_of(pupil, say)
            tiles.append(
                {
                    "name": name,
                    "state": state,
                    "flag": "" if state == "working" else say(f"pupil-{state}"),
                    "where": _where(pupil, self.desk, say),
                    "notes": self._notes(pupil, works, today, say),
                    "action": class_link(name, "answers", pupil=pupil.id),
                }
            )
        stuck = sum(tile["state"] == "stuck" for tile in tiles)
        counts = prose(say("class-counts", here=len(here), stuck=stuck))
        work: list[Block] = [counts, {"type": "pupils", "pupils": tiles}]
        if not tiles:
            work = [prose(say("live-empty")), buttons(class_link(say("join-show"), "join"))]
        for each in works:
            label = say("live-work", title=each.title(say))
            work.append(buttons(class_link(label, "assignment", id=each.assignment.id)))
        mistakes = mistakes_today(self.db, self.group.id)
        work += [*common_mistakes.mistakes(mistakes, say), *self.labels_switch(say)]
        return Screen("", "", work=work, actions=self.pause_button(say))


class PupilAnswers(PupilScreen):
    """The task on one pupil's screen, and their latest answers."""

    tab = "live"

    def _scene(self) -> Scene | None:
        pages = self.school.switchboard.in_class(self.group.id)
        return next(
            (each.scene for each in pages if each.pupil == self.who.id and each.scene), None
        )

    def snapshot(self) -> object:
        return self.pupil(str(self.who.id)), self._scene() is None

    def draw(self, say: Translator) -> Screen:
        name, where = self.desk.name_of(self.who, say), _where(self.who, self.desk, say)
        screen = Screen("", "", [heading(name), prose(where, style="plain")])
        if scene := self._scene():
            told = (
                [prose(*feedback["texts"], style="aside")]
                if (feedback := scene["feedback"])
                else []
            )
            if scene["stage"]:
                screen.stage = [{"type": "section", "inert": True, "blocks": scene["stage"]}]
            screen.work += [
                heading(say("pupil-screen")),
                {
                    "type": "section",
                    "inert": True,
                    "blocks": [*scene["lead"], *scene["work"], *told],
                },
            ]
        screen.work += [
            *latest_answers(self.desk, self.who, say),
            buttons(class_link(say("pupil-page"), "pupil", pupil=self.who.id)),
        ]
        return screen
