"""The table test and its endless practice: no help, each miss explained and then practised."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.i18n import Translator
from tutor.learning.drills.work import Work
from tutor.learning.lessons.attempt import Attempt
from tutor.learning.lessons.model import Step
from tutor.learning.quizzes.catalogue import TABLE_PRACTICE, TABLE_TESTS, quiz_named
from tutor.learning.quizzes.table_test.script import Script
from tutor.learning.result import MOST_STARS, Answered, Mistake, Result
from tutor.paper.document import player_card
from tutor.progress.model import Progress
from tutor.progress.places import QuizPlace
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.learn.quiz import QuizActivity, new_try
from tutor.screens.learn.rule_practice import RulePractice
from tutor.screens.learn.step import StepActivity
from tutor.ui.blocks import action, buttons, download, link, prose, stars
from tutor.ui.commands import Do
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import BannerBlock, Block
from tutor.ui.screen import Intent, Screen
from tutor.ui.task_rules import rules_note


def quiz_activity(
    quiz_id: str, progress: Progress, asked: Mapping[str, str], in_lesson: QuizPlace | None = None
) -> QuizActivity:
    quiz = quiz_named(quiz_id)
    kind = TableTest if quiz and quiz.at_table else QuizActivity
    return kind(quiz_id, progress, asked, in_lesson)


class TableTest(QuizActivity):
    """A question is either `current`, a step, or `scoring`, a score to write out."""

    wants_card = False

    @property
    def script(self) -> Script:
        return TABLE_TESTS[self.quiz.game]

    @property
    def is_practice(self) -> bool:
        return self.quiz.kind == TABLE_PRACTICE

    @property
    def _order(self) -> list[int]:
        return self.script.order(self.right, second_chances=not self.is_practice)

    @property
    def passed(self) -> bool:
        return not self.is_practice and self.place.counts and self.script.passed(self.right)

    @property
    def stars(self) -> int:
        if self.is_practice:
            return super().stars
        return MOST_STARS if self.passed else 0

    @property
    def is_done(self) -> bool:
        return self.at_summary and (self.is_practice or self.passed)

    @property
    def _out_of_reach(self) -> bool:
        missed = self.right[: self.script.length].count(False)
        return not self.is_practice and missed > self.script.slips_allowed

    @property
    def _answered(self) -> bool:
        return len(self.right) > self.index

    def _plan(self) -> None:
        self.place.rules = [self.script.rule(index) for index in self._order]

    def _whole_result(self) -> Result:
        at_first = sum(self.right[: self.script.length])
        whole = super()._whole_result()
        return replace(whole, score=at_first, most=self.script.length, passed=self.passed)

    def answered(self, say: Translator) -> list[Answered]:
        return self.scoring.answered(say) if self.scoring else super().answered(say)

    def _open(self, place: QuizPlace) -> None:
        self.place = place
        self._plan()
        if self.is_practice and place.finished and not self.in_lesson:
            self.place = place = new_try(self.quiz, place.house, None, self.progress)
        if self.route.get("seed") != str(place.seed):
            self.route = {"quiz": self.quiz.id}
        self.index, self.house = len(place.right), self.quiz.played_under(place.house)
        self.current = None
        self.scoring: ExerciseActivity | None = None
        self.practice: RulePractice | None = None
        self.inner_back = None
        self.missed_rule = ""
        self._save()
        if self.finished:
            return
        # The practice must not show the answers to the test that has the same seed.
        seed = f"{self.quiz.kind} {place.seed} {self.index >= self.script.length}"
        self.asked = self._order[self.index]
        self.question = self.script.question(self.asked, seed)
        if isinstance(task := self.question.task, Step):
            self.current = StepActivity(task)
            self.current.attempt.last_chance = True
        else:
            self.scoring = ExerciseActivity(task, place.written)
            # Saved work is untrusted, and a finished score would have been marked.
            place.written.page = min(place.written.page, len(task.pages) - 1)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if shown := self.practice or (None if self._answered else self.scoring or self.current):
            shown.keep_typed(fields)

    def act(self, intent: Intent) -> None:
        if self.practice:
            if intent.do == Do.BACK:
                self._open(self.place)
            else:
                self.practice.act(intent)
        elif intent.do == Do.PRACTISE and self.missed_rule:
            seed = f"practice {self.place.seed}.{self.index}"
            alike = self.script.question(self.asked, seed).task
            self.practice = RulePractice(
                self.missed_rule, seed, alike if isinstance(alike, Step) else None
            )
            self.inner_back = Intent(Do.BACK, self.quiz.id)
        elif intent.do == Do.AGAIN and (self.at_summary or self._out_of_reach):
            if self.saved.place is self.place:
                self.saved.place = None
            self._open(new_try(self.quiz, self.place.house, None, self.progress))
        elif intent.do == Do.PRINT:
            self.wants_card = self.saved.passed and self.at_summary
        elif self.scoring and not self._answered:
            self.scoring.act(intent)
            if self.scoring.finished:
                self._mark_score(self.scoring)
        else:
            super().act(intent)

    def _blamed(self, rule: str, *signs: str) -> str:
        """The rule that a wrong choice or a misconception points to."""
        blame = self.question.blame
        return next((f"{self.quiz.game}-{blame[each]}" for each in signs if each in blame), rule)

    def _rule_shown_by(self, attempt: Attempt) -> str:
        assert attempt.feedback is not None
        rule = self._blamed(super()._rule_shown_by(attempt), *attempt.feedback.tried)
        self.missed_rule = "" if attempt.solved else rule
        return rule

    def _mark_score(self, scoring: ExerciseActivity) -> None:
        self.place.written = Work()
        wrong = next((each for each in scoring.marks() if not each.credited), None)
        if wrong is None:
            self._record(None)
            return
        self.missed_rule = self._blamed(wrong.line.rule, *wrong.slips[:1])
        self._record(Mistake(self.missed_rule, "".join(wrong.slips[:1])))

    def screen(self, say: Translator) -> Screen:
        if self.practice:
            return self.practice.screen(say)
        if self.scoring:
            self.scoring.names = presenter_for(self.quiz.game).scorer_names(say)
        shown = self.scoring or self.current
        if shown is None:
            return self._framed(self._summary(say), say)
        screen = shown.screen(say)
        page = screen.key if self.scoring else ""
        screen.explains_terms = self._answered
        screen.actions = [each for each in screen.actions if each["do"] in (Do.CHECK, Do.BACK)]
        if self._answered:
            screen.actions = [action(say("next"), Do.NEXT, primary=not self.missed_rule)]
        if self.missed_rule:
            screen.actions.append(action(say("practise-rule"), Do.PRACTISE, primary=True))
        screen.lead[:0] = [
            *self._announcement(say),
            *rules_note(self.house, self._chosen_rules, say),
        ]
        screen = self._framed(screen, say)
        screen.key += f"/{page}"
        return screen

    def _announcement(self, say: Translator) -> list[Block]:
        if self.index >= self.script.length:
            return [prose(say("test-second-chance"), style="aside")]
        if self._out_of_reach and not self._answered:
            restart = buttons(action(say("test-again"), Do.AGAIN))
            return [prose(say("test-out-of-reach"), style="aside"), restart]
        if self.index or self._answered:
            return []
        if self.is_practice:
            key = "practice-intro-set" if self.is_set else "practice-intro"
            return [prose(say(key, count=self.script.length), style="rule")]
        intro = say("test-intro", count=self.script.length, slips=self.script.slips_allowed)
        return [prose(intro, style="rule")]

    def _verdict(self, say: Translator) -> tuple[str, str]:
        length, allowed = self.script.length, self.script.slips_allowed
        missed = self.right[:length].count(False)
        score = say("test-score", count=length - missed, total=length)
        if self.passed:
            made_up = f" {say('test-made-up')}" if missed else ""
            return say(f"can-play-{self.quiz.game}"), score + made_up
        if self.is_practice:
            return say("practice-finished"), score
        if self.script.passed(self.right):
            return say("test-not-counted"), say("final-repeated")
        why = say("test-too-many", slips=allowed) if missed > allowed else say("test-missed-twice")
        return say("test-not-yet"), f"{score} {why}"

    def _summary(self, say: Translator) -> Screen:
        game, (title, text) = self.quiz.game, self._verdict(say)
        banner: BannerBlock = {
            "type": "banner",
            "stars": stars(self.stars, say),
            "title": title,
            "text": text,
        }
        screen = Screen("", "", work=[banner])
        if self.saved.passed:
            screen.work.append(buttons(action(say("print-card"), Do.PRINT, primary=self.passed)))
        if not self.passed:
            screen.work += self._look_again(say)
        screen.actions = [action(say("test-again"), Do.AGAIN)]
        if self.passed:
            screen.actions.append(link(say("play"), games=game))
        else:
            screen.actions.append(link(say("quiz-review"), primary=True, quiz=f"{game}-review"))
        if self.wants_card:
            card = player_card(self.house, say).encode()
            screen.download = download(f"korttikoulu-{game}.html", card, to_print=True)
            self.wants_card = False
        return screen
