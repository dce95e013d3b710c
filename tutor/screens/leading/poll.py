"""The class's question on the projector: the answers as bars, and then the explanation."""

from collections import Counter
from typing import NamedTuple

from tutor.core.deal import Deal
from tutor.core.messages import InputError, Message
from tutor.games import RULES
from tutor.i18n import Translator
from tutor.learning.lessons.attempt import Attempt
from tutor.learning.lessons.model import Step
from tutor.learning.lessons.prover import solution
from tutor.learning.lessons.runner import begin
from tutor.learning.result import Mistake
from tutor.school.store import mistakes, polls
from tutor.school.together import asking
from tutor.screens.classes.desk import Desk
from tutor.screens.leading.asking import put_to_class
from tutor.screens.leading.together import TogetherScreen
from tutor.screens.learn.answers import given_in_words
from tutor.screens.play.numbers import short_move
from tutor.screens.pupil.open_question import OpenQuestion, marked
from tutor.screens.pupil.poll import (
    advice_on,
    answer_screen,
    coachs_answer,
    objection_to,
    position_screen,
)
from tutor.ui.blocks import action, prose
from tutor.ui.commands import Do
from tutor.ui.scene import BarRow, Block
from tutor.ui.screen import Intent, Screen


class _Verdict(NamedTuple):
    """An answer in words, its `mark`, and for a wrong one the misconception that it shows."""

    label: str
    mark: str
    why: str = ""


def _answered(step: Step, given: str) -> Attempt:
    attempt = begin(step)
    attempt.last_chance = True
    attempt.answer(given)
    return attempt


def _mistakes_in(step: Step, given: str) -> list[Mistake]:
    attempt = _answered(step, given)
    if attempt.solved or attempt.feedback is None:
        return []
    return [Mistake(rule, attempt.feedback.misconception) for rule in step.rules[:1]]


def _on_answer(step: Step, given: str, say: Translator) -> _Verdict:
    attempt = _answered(step, given)
    label, feedback = given_in_words(marked(step, given).attempt, say), attempt.feedback
    if attempt.solved or feedback is None:
        return _Verdict(label, "right")
    # "Too large" and the like say nothing of how the pupil thought.
    first = feedback.texts[0]
    is_plain = isinstance(first, Message) and first.key.startswith(("miss-option", "miss-number"))
    return _Verdict(label, "wrong", say("poll-other-wrong") if is_plain else say(first))


def _on_move(deal: Deal, move: str, say: Translator) -> _Verdict:
    label = short_move(deal, move, say)
    if move == advice_on(deal).move:
        return _Verdict(label, "right")
    if objection := objection_to(deal, move):
        return _Verdict(label, "wrong", " ".join(map(say, objection)))
    return _Verdict(label, "", say("poll-no-objection"))


class PollView(TogetherScreen):
    """No name is on it, and nothing tells the right answer until she reveals it."""

    part = "ask"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "poll")
        if (poll := polls.current(self.db, self.group.id)) is None:
            raise InputError("poll-ended")
        self.poll, self.asked = poll, asking.question_in(poll.subject, desk.own_lessons)
        self.parent, self.inner_back = {"class": self.part}, Intent(Do.CLOSE, "poll")

    def is_gone(self) -> bool:
        poll = polls.current(self.db, self.group.id)
        if poll and poll.id == self.poll.id:
            self.poll = poll
        return super().is_gone() or self.poll != poll

    def snapshot(self) -> object:
        return self.poll, polls.tally(self.db, self.poll.id), self.free_to_join

    def respond(self, intent: Intent) -> None:
        rule = self.poll.subject.get("rule")
        if intent.do == Do.REVEAL:
            if isinstance(self.asked, Deal):
                # Worked out once here, rather than by every pupil's page at the same time.
                for move in polls.tally(self.db, self.poll.id):
                    objection_to(self.asked, move)
                advice_on(self.asked)
            with self.db.transaction():
                self.db.update("polls", self.poll.id, is_revealed=True)
                self._note_mistakes()
            self.tell_pupils()
        elif intent.do == Do.AGAIN and self.poll.is_revealed and isinstance(rule, str):
            put_to_class(self.desk, asking.on_rule(rule, self.group.rules_of(RULES[rule].game)))
            self.onward = {"class": "poll"}
        elif intent.do == Do.CLOSE:
            polls.end(self.db, self.group.id)
            self.onward, self.desk.after_poll = self.desk.after_poll or self.parent, None
            self.tell_pupils()

    def _note_mistakes(self) -> None:
        """A card that the coach would not play breaks no rule, so it is left out."""
        if isinstance(self.asked, Step):
            for pupil, given in polls.votes(self.db, self.poll.id).items():
                mistakes.note(self.db, pupil, _mistakes_in(self.asked, given))

    def _verdicts(self, say: Translator) -> Counter[_Verdict]:
        """Answers that were typed differently, but are the same, are counted together."""
        verdicts: Counter[_Verdict] = Counter()
        for given, count in polls.tally(self.db, self.poll.id).items():
            if isinstance(self.asked, Step):
                verdict = _on_answer(self.asked, given, say)
            elif self.poll.is_revealed:
                verdict = _on_move(self.asked, given, say)
            else:
                verdict = _Verdict(short_move(self.asked, given, say), "")
            verdicts[verdict if self.poll.is_revealed else _Verdict(verdict.label, "")] += count
        if self.poll.is_revealed:
            # The right answer has a bar even if nobody gave it.
            asked = self.asked
            if isinstance(asked, Step):
                right = _on_answer(asked, " ".join(solution(asked)), say)
            else:
                right = _on_move(asked, advice_on(asked).move, say)
            if not any(each.mark == "right" for each in verdicts):
                verdicts[right] = 0
        return verdicts

    def _bars(self, say: Translator) -> list[Block]:
        verdicts = self._verdicts(say)
        groups: dict[str, list[BarRow]] = {}
        for (label, mark, why), count in sorted(
            verdicts.items(), key=lambda each: (-each[1], each[0].label)
        ):
            verdict = say.phrase(f"verdict-{mark}") if mark else ""
            groups.setdefault(why, []).append(
                {"label": label, "count": count, "mark": mark, "verdict": verdict}
            )
        here = len(self.free_to_join)
        blocks: list[Block] = [prose(say("poll-count", count=verdicts.total(), here=here))]

        def order(why: str) -> tuple[bool, bool, int]:
            votes = sum(row["count"] for row in groups[why])
            return bool(why), why == say("poll-other-wrong"), -votes

        for why in sorted(groups, key=order):
            blocks += [prose(why, style="aside")] if why else []
            blocks.append({"type": "bars", "rows": groups[why], "most": verdicts.total() or 1})
        return blocks

    def _question(self, say: Translator) -> Screen:
        asked, is_revealed = self.asked, self.poll.is_revealed
        if isinstance(asked, Deal):
            marks = {advice_on(asked).move: "look"} if is_revealed else {}
            screen = position_screen(asked, marks, say, is_live=False)
            screen.lead += [prose(coachs_answer(asked, say), style="rule")] if is_revealed else []
            return screen
        if is_revealed:
            screen = answer_screen(asked, " ".join(solution(asked)), say)
            texts = screen.feedback["texts"] if screen.feedback else []
            answer = say(
                "poll-answer", answer=_on_answer(asked, " ".join(solution(asked)), say).label
            )
            screen.lead.append(prose(" ".join([answer, *texts]), style="rule"))
            screen.work = [block for block in screen.work if block["type"] == "lines"]
        else:
            screen = OpenQuestion(asked, "").screen(say)
            offered = [block for block in screen.work if block["type"] == "options"]
            screen.work = [{"type": "section", "inert": True, "blocks": offered}] if offered else []
        return screen

    def draw(self, say: Translator) -> Screen:
        screen = self._question(say)
        bars = self._bars(say)
        screen.work = bars + screen.work if self.poll.is_revealed else screen.work + bars
        end = action(say("poll-end"), Do.CLOSE, primary=self.poll.is_revealed)
        if not self.poll.is_revealed:
            screen.actions = [end, action(say("poll-reveal"), Do.REVEAL, primary=True)]
        elif "rule" in self.poll.subject:
            screen.actions = [action(say("poll-another"), Do.AGAIN), end]
        else:
            screen.actions = [end]
        screen.key, screen.title = f"{self.poll.id}/{self.poll.is_revealed}", say("poll-title")
        screen.feedback, screen.is_projected = None, True
        return screen
