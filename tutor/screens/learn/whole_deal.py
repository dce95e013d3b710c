"""The steps that are a whole deal: one to watch, and one to play with a guide."""

from dataclasses import replace

from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.learning.lessons.guided import GuidedAttempt, taken
from tutor.learning.lessons.model import Moves, Step, Watch
from tutor.learning.lessons.watching import ONWARD, WatchAttempt
from tutor.learning.result import MOST_STARS
from tutor.screens.learn.step import StepActivity
from tutor.ui.blocks import action, notice, prose
from tutor.ui.commands import Do
from tutor.ui.narration import guidance
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Action, Block, Notice
from tutor.ui.screen import Intent
from tutor.ui.table import TablePicture


def step_activity(step: Step) -> StepActivity:
    if isinstance(step.task, Watch):
        return WatchedDeal(step)
    if isinstance(step.task, Moves) and step.task.goal.guided:
        return GuidedDeal(step)
    return StepActivity(step)


class WatchedDeal(StepActivity):
    """A narrated deal, one moment at a time."""

    attempt: WatchAttempt

    def act(self, intent: Intent) -> None:
        if intent.do == Do.NEXT:
            self.attempt.answer(ONWARD)
        elif intent.do == Do.BACK:
            self.attempt.back()

    @property
    def phase(self) -> str:
        return self.step.phase or self.attempt.phase

    def _lead(self, say: Translator) -> list[Block]:
        return [prose(say(self.attempt.moment.text), style="task narrated")]

    def _marks(self) -> dict[str, str]:
        return dict.fromkeys(self.attempt.moment.look, "look")

    def _table(self, say: Translator) -> TablePicture:
        return replace(super()._table(say), narrated=True, guided=True)

    def _actions(self, say: Translator) -> list[Action]:
        actions = [action(say("back"), Do.BACK)] if self.attempt.answers else []
        if self.attempt.open:
            actions.append(action(say("next"), Do.NEXT, primary=True))
        return actions


class GuidedDeal(StepActivity):
    """A whole deal, with a word at every turn."""

    attempt: GuidedAttempt

    def act(self, intent: Intent) -> None:
        attempt = self.attempt
        match intent.do:
            case Do.MOVE:
                attempt.propose(intent.value)
            case Do.PICK:
                attempt.toggle(intent.value)
            case Do.CHECK if attempt.to_discard:
                attempt.discard()
            case Do.AGAIN if attempt.solved:
                self.attempt = GuidedAttempt(self.step, attempt.task)
            case Do.GO_ON:
                attempt.insist()
            case _:
                super().act(intent)

    def _lead(self, say: Translator) -> list[Block]:
        attempt = self.attempt
        opening = [] if attempt.answers else [say(self.step.text)]
        plain = not attempt.scored if attempt.solved else self.step.situation.plain
        told = guidance(attempt.line.end, plain=plain)
        if attempt.to_discard:
            spare = attempt.line.end.spare_cards()
            key = (
                "guide-spare-chosen"
                if len(spare) >= attempt.to_discard
                else "guide-choose-discards"
            )
            told = Message(key, count=attempt.to_discard)
        return [prose(*opening, say(told), style="task steady")]

    def _marks(self) -> dict[str, str]:
        marks = super()._marks()
        return dict.fromkeys(self.attempt.picked, "picked") | {
            card: mark for card, mark in marks.items() if card not in self.attempt.picked
        }

    def _table(self, say: Translator) -> TablePicture:
        table = replace(super()._table(say), guided=True, show_points=True)
        return replace(table, live="pick") if self.attempt.to_discard else table

    def _feedback(self, say: Translator) -> Notice | None:
        attempt, told = self.attempt, super()._feedback(say)
        if told and attempt.questioned:
            return told | {"title": say("tone-doubt")}
        if not attempt.solved:
            return told
        texts = [*map(say, self._facts()), *map(say, attempt.remarks())]
        if self.step.done:
            texts.append(say(self.step.done))
        tone = "right" if attempt.stars == MOST_STARS else "note"
        return notice(tone, f"{say('tone-finished')} {say('stars', count=attempt.stars)}.", *texts)

    def _facts(self) -> list[Message]:
        end, seat = self.attempt.line.end, self.step.seat
        if self.step.situation.plain:
            key = "went-points" if end.points else "went-tricks"
            return [Message(key, count=taken(end, seat), total=sum(end.points) or len(end.tricks))]
        return presenter_for(end.game).how_it_went(end, seat)

    def _actions(self, say: Translator) -> list[Action]:
        attempt = self.attempt
        if attempt.questioned:
            return [
                action(say("do-it-anyway"), Do.GO_ON),
                action(say("choose-again"), Do.RETRY, primary=True),
            ]
        if attempt.solved and attempt.stars < MOST_STARS:
            return [action(say("play-again"), Do.AGAIN)]
        actions = super()._actions(say)
        if attempt.to_discard:
            actions.append(action(say("discard-chosen"), Do.CHECK, primary=True))
        return actions
