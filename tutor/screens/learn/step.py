"""One step on the screen: its text, its table or sheet, its answer box and its feedback."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.core import seats
from tutor.games.preferenssi import Outcome, Sheet
from tutor.i18n import Translator
from tutor.learning.lessons.answering import (
    AskAttempt,
    Choosing,
    OptionsAttempt,
    OrderAttempt,
    PickAttempt,
)
from tutor.learning.lessons.attempt import HINTS
from tutor.learning.lessons.model import Step
from tutor.learning.lessons.moving import MoveAttempt
from tutor.learning.lessons.runner import begin
from tutor.learning.result import Answered
from tutor.screens.learn.answers import in_words
from tutor.screens.learn.exercise import LONGEST_ANSWER
from tutor.ui import scores
from tutor.ui.blocks import action, notice, prose
from tutor.ui.cards import short_call
from tutor.ui.commands import Do
from tutor.ui.presenters import presenter_for
from tutor.ui.presenters.preferenssi_sheet import sheet_block
from tutor.ui.scene import Action, Block, Notice
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.table import TablePicture

ANSWER = "answer"
_SHEET_SEATS = 3
SECONDS_TO_STUCK = 120


class StepActivity(Activity):
    """One step of a lesson, or one question. A whole deal has its own, in `whole_deal`."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.attempt = begin(step)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if isinstance(self.attempt, AskAttempt) and self.attempt.open:
            self.attempt.typed = fields.get(ANSWER, self.attempt.typed)[:LONGEST_ANSWER]

    def act(self, intent: Intent) -> None:
        attempt = self.attempt
        match intent.do, attempt:
            case Do.HINT, _:
                attempt.hint()
            case Do.RETRY, _:
                attempt.retry()
            case (Do.MOVE, MoveAttempt()) | (Do.OPTION, AskAttempt()):
                attempt.answer(intent.value)
            case Do.PICK, (Choosing() | OrderAttempt()) as picking:
                picking.toggle(intent.value)
            case Do.CHECK, (Choosing() | OrderAttempt()) as picking:
                picking.answer(" ".join(picking.picked))
            case Do.CHECK, AskAttempt():
                attempt.answer(intent.fields.get(ANSWER, "")[:LONGEST_ANSWER])

    def answered(self, say: Translator) -> list[Answered]:
        return in_words(self.attempt, self._names(say), say)

    def screen(self, say: Translator) -> Screen:
        attempt, situation = self.attempt, self.step.situation
        screen = Screen(self.step.id, "", self._lead(say), feedback=self._feedback(say))
        screen.game = situation.house.game if situation.house else ""
        names = self._names(say)
        if attempt.deal:
            table = self._table(say)
            screen.stage.append(table.picture(attempt.deal))
            screen.frames, attempt.passed = table.frames(attempt.passed), []
        if situation.outcome:
            screen.stage.append(
                presenter_for(situation.outcome.game).outcome_grid(situation.outcome, names, say)
            )
        if situation.sheet:
            sheets = self._sheets(situation.sheet)
            screen.stage.append(sheet_block(sheets, names, say, marked=self.step.boxes))
        if isinstance(attempt, AskAttempt):
            screen.work.append(self._answer_box(attempt, say))
        if isinstance(attempt, OptionsAttempt | OrderAttempt):
            screen.work.append(self._options(attempt, say))
        if attempt.feedback and attempt.feedback.lines:
            screen.work.append(scores.score_lines(attempt.feedback.lines, names, say))
        screen.actions = self._actions(say)
        return screen

    def _sheets(self, before: Sheet) -> list[Sheet]:
        """Once a step about some boxes is solved, its score is written in them."""
        outcome = self.step.situation.outcome
        if not (isinstance(outcome, Outcome) and self.step.boxes and self.attempt.solved):
            return [before]
        return [before, before.write(outcome)]

    def _names(self, say: Translator) -> list[str]:
        """Who the scores on the screen are for. With no deal, they are a sheet's."""
        situation, viewer = self.step.situation, self.step.seat
        if situation.deal:
            return presenter_for(situation.deal.game).scorer_names(say, viewer)
        if situation.outcome:
            return presenter_for(situation.outcome.game).names_for(situation.outcome, say, viewer)
        count = len(situation.sheet.keko) if situation.sheet else _SHEET_SEATS
        return [say(seats.name(seat, count, viewer)) for seat in range(count)]

    @property
    def phase(self) -> str:
        """The part of a deal that the step is about."""
        deal = self.attempt.deal
        return self.step.phase or (deal.phase if deal else "over")

    def _lead(self, say: Translator) -> list[Block]:
        return [prose(say(self.step.text), style="task")]

    def _table(self, say: Translator) -> TablePicture:
        attempt, step = self.attempt, self.step
        table = TablePicture(
            say,
            step.seat,
            marks=self._marks(),
            plain=step.situation.plain,
            offered_calls=step.calls,
            show_turn=isinstance(attempt, MoveAttempt) and attempt.open,
            narrated=isinstance(attempt, MoveAttempt),
            show_points="points" in step.show,
            calls_shown=isinstance(attempt, MoveAttempt),
            open_hands="hands" in step.show,
        )
        if attempt.open and isinstance(attempt, PickAttempt):
            return replace(table, live="trick" if attempt.single else "pick")
        return (
            replace(table, live="move")
            if attempt.open and isinstance(attempt, MoveAttempt)
            else table
        )

    def _marks(self) -> dict[str, str]:
        attempt, marks = self.attempt, {}
        if "answer" in self.step.show and attempt.open and not attempt.answers:
            marks = dict.fromkeys(self.step.solution[:1], "look")
        if feedback := attempt.feedback:
            marks |= dict.fromkeys(feedback.shown, "right" if feedback.tone == "right" else "look")
        if isinstance(attempt, Choosing) and not attempt.solved:
            marks |= dict.fromkeys(attempt.picked, "picked")
        if feedback:
            picking = isinstance(attempt, Choosing) and not attempt.single
            marks |= {
                move: "picked-wrong" if picking else "refused"
                for move in feedback.tried
                if not picking or move in marks
            }
        return marks

    def _options(self, attempt: OptionsAttempt | OrderAttempt, say: Translator) -> Block:
        marks, options = self._marks(), []
        if isinstance(attempt, OptionsAttempt):
            for number, text in attempt.labels.items():
                option = action(say(text), Do.PICK, number) | {"mark": marks.get(number, "")}
                if not attempt.single:
                    option["pressed"] = number in attempt.picked
                options.append(option)
        else:
            for item in attempt.offered:
                place = str(attempt.picked.index(item) + 1) if item in attempt.picked else " "
                mark = marks.get(item, "") if marks.get(item) != "look" else ""
                option = action(short_call(item, say), Do.PICK, item)
                options.append(option | {"badge": place, "mark": mark})
        stacked = any(len(str(option["label"])) > 20 for option in options)
        return {
            "type": "options",
            "label": say("your-answer"),
            "options": options,
            "live": attempt.open,
            "stacked": stacked,
        }

    def _answer_box(self, attempt: AskAttempt, say: Translator) -> Block:
        if attempt.key.options:
            marks = self._marks() | dict.fromkeys(attempt.answers, "right")
            options = [
                action(say(label), Do.OPTION, str(value)) | {"mark": marks.get(str(value), "")}
                for value, label in attempt.key.options
            ]
            return {
                "type": "options",
                "label": say("your-answer"),
                "options": options,
                "live": attempt.open,
            }
        return {
            "type": "number",
            "name": ANSWER,
            "label": say("your-answer"),
            "value": attempt.typed,
            "mark": "right" if attempt.solved else "refused" if attempt.failed else "",
            "live": attempt.open,
        }

    def _feedback(self, say: Translator) -> Notice | None:
        feedback = self.attempt.feedback
        if feedback is None:
            return None
        tone = feedback.tone
        title = (
            say(f"tone-{tone}", stage=self.attempt.hint_stage, stages=HINTS)
            if tone != "note"
            else ""
        )
        block = notice(feedback.tone, title, *map(say, feedback.texts))
        if feedback.rule:
            block["rule"] = scores.rule_link(feedback.rule, say)
        return block

    def _actions(self, say: Translator) -> list[Action]:
        attempt = self.attempt
        if attempt.failed:
            return [action(say("try-again"), Do.RETRY, primary=True)]
        if attempt.solved:
            return []
        actions = [action(say("hint-more" if 0 < attempt.hint_stage < HINTS else "hint"), Do.HINT)]
        typed = isinstance(attempt, AskAttempt) and not attempt.key.options
        several = isinstance(attempt, Choosing) and not attempt.single
        if typed or several or isinstance(attempt, OrderAttempt):
            actions.append(action(say("check"), Do.CHECK, primary=True))
        return actions
