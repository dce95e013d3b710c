"""A lesson: its steps in turn, saved after every answer, and a summary at the end."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.formats.saved import MOST_COUNTED
from tutor.i18n import Translator
from tutor.learning.lessons.answering import AskAttempt
from tutor.learning.lessons.loading import course, following
from tutor.learning.lessons.model import Embedded, Lesson
from tutor.learning.lessons.moving import MoveAttempt
from tutor.learning.quizzes.catalogue import TABLE_TEST
from tutor.learning.result import MOST_STARS, Answered, Kind, Mistake, Result
from tutor.progress.model import LessonProgress, Progress, record_name, step_names
from tutor.progress.places import StepPlace
from tutor.progress.recording import record
from tutor.screens.learn.embedding import EmbeddedStep
from tutor.screens.learn.step import ANSWER, SECONDS_TO_STUCK, StepActivity
from tutor.screens.learn.whole_deal import GuidedDeal, step_activity
from tutor.ui.blocks import action, buttons, link, prose, stars
from tutor.ui.commands import Do
from tutor.ui.house_rules import described
from tutor.ui.scene import Action, BannerBlock, StepMark
from tutor.ui.screen import Activity, Intent, Presence, Screen
from tutor.ui.teaching.phases import phase_strip

_TRIES_TO_STUCK = 3


class LessonActivity(Activity):
    """One lesson, step by step."""

    def __init__(
        self, lesson: Lesson, progress: Progress, route: Mapping[str, str] | None = None
    ) -> None:
        self.lesson = lesson
        self.progress = progress
        self.ids = [step.id for step in lesson.steps]
        self.names = step_names(lesson)
        self.route = route or {"lesson": lesson.id}
        self.parent = {"course": lesson.game} if lesson.id in course() else {}
        self.visits = 0
        saved = progress.of(lesson)
        saved.adopt(lesson)
        if saved.place and saved.place.step in self.names:
            self._show(self.names.index(saved.place.step), saved.place)
        elif saved.place and not saved.place.step and self.names[-1] in saved.stars:
            self._go(len(self.ids))
        else:
            self._go(self._first_undone() or 0)

    def _first_undone(self) -> int | None:
        done = self.progress.of(self.lesson).stars
        return next((index for index, name in enumerate(self.names) if name not in done), None)

    def _go(self, index: int) -> None:
        """A step left half done goes on from there. One that was solved or failed starts again."""
        name = self.names[index] if index < len(self.names) else ""
        place = self.progress.of(self.lesson).find(name)
        self._show(index, place if place and place.under_way else StepPlace(name))
        if self.current and self.current.attempt.failed:
            self.current.attempt.retry()

    def _show(self, index: int, place: StepPlace) -> None:
        self.index = index
        self.visits += 1
        step = self.lesson.steps[index] if index < len(self.ids) else None
        self.embedded: EmbeddedStep | None = None
        self.current: StepActivity | None = None
        if step and isinstance(step.task, Embedded):
            self.embedded = EmbeddedStep(step, step.task, self.progress, place.inner)
            self._is_recorded = self._solved and place.step in self.progress.of(self.lesson).stars
            # Its cards were drawn just now, and must be the same after a reload.
            self._save()
        elif step:
            self.current = step_activity(step)
            attempt = self.current.attempt
            for answer in place.answers:
                attempt.answer(answer)
            attempt.slips, attempt.hints = place.slips, place.hints
            if place.answers:
                attempt.passed = []
            self.current.keep_typed({ANSWER: place.typed})
            self._is_recorded = self._solved and place.step in self.progress.of(self.lesson).stars

    @property
    def _solved(self) -> bool:
        if self.embedded:
            return self.embedded.finished
        return bool(self.current and self.current.attempt.solved)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if fields and (shown := self.current or self.embedded):
            shown.keep_typed(fields)
            self._save()

    def act(self, intent: Intent) -> None:
        if intent.do == Do.STEP and intent.value in self.ids:
            self.keep_typed(intent.fields)
            self._go(self.ids.index(intent.value))
        elif intent.do == Do.NEXT and self._solved:
            self._save()
            self._go(self.index + 1)
        elif self.embedded:
            self.embedded.act(intent)
        elif self.current:
            attempt = self.current.attempt
            slips = attempt.slips
            self.current.act(intent)
            if attempt.slips > slips and attempt.feedback:
                self._record(0, Mistake(attempt.feedback.rule or self._rule))
        self._save()

    @property
    def _rule(self) -> str:
        """The rule that the step on the screen teaches, if it names one. A whole deal has many."""
        if isinstance(self.current, GuidedDeal):
            return ""
        return next(iter(self.lesson.steps[self.index].rules), "")

    def _record(self, stars: int, *mistakes: Mistake) -> None:
        lesson, step = record_name(self.lesson), self.names[self.index]
        result = Result(Kind.STEP, lesson, step, stars, self._rule, mistakes)
        if self.current:
            attempt = self.current.attempt
            result = replace(result, hints=attempt.hints, wrong_tries=attempt.slips)
        record(self.progress, result)

    @property
    def play_state(self) -> str:
        attempt = self.current.attempt if self.current else None
        if not isinstance(attempt, MoveAttempt):
            return ""
        return "turn" if attempt.open else "over" if attempt.line.end.over else ""

    def presence(self) -> Presence:
        place = Presence("step", self.index + 1, len(self.ids))
        if self.embedded:
            inner = self.embedded.inner.presence()
            return replace(place, patience=inner.patience, is_stuck=inner.is_stuck)
        if self.current is None:
            return Presence(is_finished=self._first_undone() is None)
        attempt = self.current.attempt
        if attempt.solved:
            return place
        # In a whole deal, slips and hints pile up without meaning that one is stuck.
        tries = 0 if isinstance(self.current, GuidedDeal) else attempt.slips + attempt.hints
        return replace(place, patience=SECONDS_TO_STUCK, is_stuck=tries >= _TRIES_TO_STUCK)

    def answered(self, say: Translator) -> list[Answered]:
        shown = self.embedded.inner if self.embedded else self.current
        return shown.answered(say) if shown else []

    def _save(self) -> None:
        saved = self.progress.lessons.setdefault(record_name(self.lesson), LessonProgress())
        if self.embedded:
            name = self.names[self.index]
            saved.take_up(StepPlace(name, inner=self.embedded.inner.place))
            self._record_once_solved(self.embedded.stars if self._solved else 0)
            return
        if self.current is None:
            saved.take_up(StepPlace())
            return
        name, attempt = self.names[self.index], self.current.attempt
        slips, hints = min(attempt.slips, MOST_COUNTED), min(attempt.hints, MOST_COUNTED)
        typed = attempt.typed if isinstance(attempt, AskAttempt) and attempt.open else ""
        saved.take_up(
            StepPlace(name, attempt.answers, slips, hints, typed, finished=attempt.solved)
        )
        self._record_once_solved(attempt.stars if attempt.solved else 0)

    def _record_once_solved(self, stars: int) -> None:
        if stars and not self._is_recorded:
            self._record(stars)
        self._is_recorded = bool(stars)

    def screen(self, say: Translator) -> Screen:
        shown = self.current or self.embedded
        screen = shown.screen(say) if shown else self._summary(say)
        if self._solved:
            screen.actions.append(action(say("next"), Do.NEXT, primary=True))
        house = self.current.step.situation.house if self.current else None
        if house and house != self.progress.rules_of(self.lesson.game):
            screen.lead.insert(
                0, prose(say("lesson-own-rules", rules=described(house, say)), style="aside")
            )
        if self.current and self.lesson.core:
            screen.lead[:0] = phase_strip(self.lesson.game, self.current.phase, say)
        screen.key = f"{self.lesson.id}/{self.index}/{screen.key}#{self.visits}"
        screen.title = say(self.lesson.title)
        screen.marks = [self._mark(index, say) for index in range(len(self.ids))]
        return screen

    def _mark(self, index: int, say: Translator) -> StepMark:
        done = self.names[index] in self.progress.of(self.lesson).stars
        return {
            "label": say("step-of", step=index + 1, steps=len(self.ids), done=done),
            "do": Do.STEP,
            "value": self.ids[index],
            "done": done,
            "current": index == self.index,
        }

    def _summary(self, say: Translator) -> Screen:
        undone = self._first_undone()
        banner: BannerBlock = {
            "type": "banner",
            "title": say("lesson-unfinished"),
            "text": say("lesson-unfinished-text"),
            "stars": stars(self.progress.of(self.lesson).rating(self.lesson), say),
        }
        if undone is not None:
            go_back = action(say("do-skipped"), Do.STEP, self.ids[undone], primary=True)
            return Screen("", "", work=[banner], actions=[action(say("home"), Do.OPEN), go_back])
        saved = self.progress.of(self.lesson)
        marks = saved.marks(self.lesson)
        clean = marks.count(MOST_STARS)
        told = [say("lesson-marks", count=clean, total=len(marks), all=clean == len(marks))]
        if not self.is_set and (lesson := following(self.lesson)):
            told.append(self._what_follows(lesson, say))
        banner |= {"title": say("lesson-finished"), "text": " ".join(told)}
        again = buttons(action(say("do-again"), Do.STEP, self.ids[0]))
        return Screen("", "", work=[banner, again], actions=self._onward(say))

    def _what_follows(self, lesson: Lesson, say: Translator) -> str:
        if self.lesson.core and not lesson.core:
            return say("core-finished")
        next_up = say("lesson-next-up", title=say(lesson.title))
        if lesson.part > self.lesson.part:
            return f"{say('part-finished', part=self.lesson.part)} {next_up}"
        return next_up

    def _onward(self, say: Translator) -> list[Action]:
        """The core path leads straight to its table test, and a further lesson to its quiz."""
        own, game = self.lesson, self.lesson.game
        if own.id not in course():
            return [link(say("result-code"), primary=True, mine="progress")]
        lesson = following(own)
        if lesson is None:
            back = link(say("lessons"), course=game)
            return [back, link(say("take-quiz"), primary=True, quiz=own.id)]
        if own.core and not lesson.core:
            return [
                link(say("quiz-exit"), quiz=f"{game}-exit"),
                link(say("quiz-table-test"), primary=True, quiz=f"{game}-{TABLE_TEST}"),
            ]
        onward = link(say("next-lesson"), primary=own.core, lesson=lesson.id)
        if own.core:
            return [onward]
        return [onward, link(say("take-quiz"), primary=True, quiz=own.id)]
