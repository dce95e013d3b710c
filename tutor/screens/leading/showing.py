"""Choosing what to show on the projector, and showing a lesson there."""

from tutor.core.messages import InputError
from tutor.formats.packing import DEAL_PREFIX, pack
from tutor.formats.records.writing import write_record
from tutor.i18n import Translator
from tutor.learning.lessons.loading import course, lessons_of
from tutor.progress.model import Progress
from tutor.school.store import tables
from tutor.school.together import asking, dealing
from tutor.screens.classes.desk import Desk, class_link
from tutor.screens.home import taught_games
from tutor.screens.leading.asking import put_to_class
from tutor.screens.leading.table_page import replay_link
from tutor.screens.leading.tables import paste_box
from tutor.screens.leading.together import TogetherScreen
from tutor.screens.learn.lesson import LessonActivity
from tutor.screens.together.player import table_name
from tutor.ui.blocks import action, buttons, folded, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block
from tutor.ui.screen import Intent, Screen

_DEALS_LISTED = 20


class ShowMenu(TogetherScreen):
    """Any lesson, a new deal, a pasted one, or one that a table has finished."""

    part = "show"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.part)

    def respond(self, intent: Intent) -> None:
        if intent.do == Do.NEW and intent.value in taught_games():
            self._show(dealing.first_record(self.group.rules_of(intent.value)))
        elif intent.do == Do.CHECK:
            pasted = dealing.read_pasted(intent.fields.get("deal", ""))
            self._show(write_record(pasted.start, pasted.moves))

    def _show(self, record: str) -> None:
        self.onward = {"class": "replay", "cards": pack(DEAL_PREFIX, record)}

    def _finished(self, say: Translator) -> list[Block]:
        """Not those of a tournament's round that others may still be playing."""
        items = []
        for deal in tables.finished_lately(self.db, self.group.id, _DEALS_LISTED):
            table = tables.numbered(self.db, deal.table)
            if table and table.sitters and (table.is_closed or not table.tournament):
                label = f"{table_name(table, say)}, {say.phrase('replay-deal', deal=deal.number)}"
                items.append(replay_link(label, table, deal, say))
        return [folded(say("replay-finished"), listing(items))] if items else []

    def draw(self, say: Translator) -> Screen:
        work: list[Block] = [self.parts(say), prose(say("show-how")), heading(say("show-lesson"))]
        lessons = {say(f"game-{game}"): list(lessons_of(game)) for game in taught_games()}
        for title, found in (
            lessons | {say("own-lessons"): list(self.desk.own_lessons.values())}
        ).items():
            items = [class_link(say(each.title), "lesson", id=each.id) for each in found]
            work += [folded(title, listing(items))] if items else []
        new_deals = (
            action(say("show-new-deal", game=say(f"game-{game}")), Do.NEW, game)
            for game in taught_games()
        )
        pasting: list[Block] = [
            prose(say("deal-paste-how")),
            paste_box(say),
            buttons(action(say("show-pasted"), Do.CHECK)),
        ]
        work += [
            heading(say("show-deal")),
            buttons(*new_deals),
            *self._finished(say),
            folded(say("deal-paste"), *pasting),
        ]
        return Screen("", "", work=work, actions=self.pause_button(say))


class ProjectedLesson(TogetherScreen):
    """She plays any step as a pupil would, and can put a question to the class."""

    part = "show"

    def __init__(self, desk: Desk, lesson_id: str, step: str) -> None:
        lesson = course().get(lesson_id) or desk.own_lessons.get(lesson_id)
        if lesson is None:
            raise InputError("gone")
        super().__init__(desk, "lesson", id=lesson_id)
        self.parent = {"class": self.part}
        self.lesson = LessonActivity(lesson, Progress(house=self.group.chosen_rules))
        self.lesson.act(Intent(Do.STEP, step))
        self._note_step()

    def _note_step(self) -> None:
        self.route = {
            **self.route,
            "step": self.lesson.ids[min(self.lesson.index, len(self.lesson.ids) - 1)],
        }

    def respond(self, intent: Intent) -> None:
        current = self.lesson.current
        if intent.do == Do.ASK_CLASS and current and asking.can_be_asked(current.step):
            put_to_class(self.desk, asking.on_step(self.lesson.lesson, current.step))
            self.desk.after_poll, self.onward = self.route, {"class": "poll"}
            return
        self.lesson.act(intent)
        self._note_step()
        if self.lesson.index == len(self.lesson.ids):
            self.onward = self.parent

    def draw(self, say: Translator) -> Screen:
        screen, current = self.lesson.screen(say), self.lesson.current
        tools = [self.pause_switch(say)]
        if current and asking.can_be_asked(current.step):
            tools.append(action(say("ask-class"), Do.ASK_CLASS))
        screen.work.append(buttons(*tools))
        screen.is_projected = True
        return screen
