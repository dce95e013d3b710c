"""A quiz: one try at each question, each answer explained, and misses kept for review."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from tutor.core.house_rules import HouseRules
from tutor.core.messages import Message
from tutor.games import RULES
from tutor.i18n import Translator
from tutor.learning.lessons.answering import AskAttempt, Choosing
from tutor.learning.lessons.attempt import Attempt
from tutor.learning.lessons.loading import course, following
from tutor.learning.quizzes.catalogue import FINAL_PASS, Quiz, question, quiz_named
from tutor.learning.result import MOST_STARS, Answered, Kind, Mistake, Result
from tutor.play.match import LAST_SEED
from tutor.progress.model import Progress, QuizRecord, with_seeds
from tutor.progress.places import QuizPlace
from tutor.progress.recording import record
from tutor.progress.standing import Standing
from tutor.screens.learn.drill import read_seed
from tutor.screens.learn.step import SECONDS_TO_STUCK, StepActivity
from tutor.ui.blocks import action, heading, link, prose, stars
from tutor.ui.commands import Do
from tutor.ui.scene import Action, BannerBlock, Block
from tutor.ui.scores import rule_list
from tutor.ui.screen import Activity, Intent, Presence, Screen
from tutor.ui.task_rules import rules_note

_SENTENCES_BESIDE_TABLE = 3
_MISSES_TO_STUCK = 2


def _guessable(attempt: Attempt) -> bool:
    if isinstance(attempt, AskAttempt):
        return bool(attempt.key.options)
    return isinstance(attempt, Choosing) and (attempt.single or len(attempt.findings) < 4)


def explain(attempt: Attempt, rule: str) -> None:
    """After the only try at a question: what was wrong, the answer, and all of its working."""
    feedback, key = attempt.feedback, attempt.reveal()
    assert feedback is not None
    attempt.failed = not attempt.solved
    said = [*feedback.texts, *key.texts] if attempt.failed else [*feedback.texts]
    # The heading has already said that much.
    said = [text for text in said if text != Message("miss-option")]
    if isinstance(attempt, Choosing) and attempt.single:
        said += attempt.explanation()
    texts = tuple(text for place, text in enumerate(said) if text not in said[:place])
    # Arithmetic speaks for itself. Any other answer is followed by the rule behind it, unless
    # that would push the table off a phone's screen. The rule is always linked.
    is_arithmetic = isinstance(attempt, AskAttempt) and not attempt.key.options
    is_crowded = attempt.deal is not None and len(texts) >= _SENTENCES_BESIDE_TABLE
    if rule and not (is_arithmetic or is_crowded):
        texts += (RULES[rule].under(attempt.step.situation.house),)
    attempt.feedback = replace(feedback, texts=texts, shown=key.shown, lines=key.lines, rule=rule)


def new_try(quiz: Quiz, house: HouseRules, seed: int | None, progress: Progress) -> QuizPlace:
    """Without a seed, each learner gets cards of their own."""
    # A table test can always be tried again, and so never repeats its cards.
    if seed is None or (quiz.at_table and seed in progress.quizzes.get(quiz.id, QuizRecord()).seen):
        seed = secrets.randbelow(LAST_SEED)
    return QuizPlace(house, seed, quiz.rules(seed, house, progress.missed))


class QuizActivity(Activity):
    """One try at a quiz."""

    def __init__(
        self,
        quiz_id: str,
        progress: Progress,
        asked: Mapping[str, str],
        in_lesson: QuizPlace | None = None,
    ) -> None:
        """A lesson keeps its own try, apart from those that the learner takes as a quiz."""
        quiz = quiz_named(quiz_id)
        if quiz is None:
            raise ValueError(f"There is no quiz {quiz_id!r}.")
        self.quiz, self.progress, self.in_lesson = quiz, progress, in_lesson
        self.parent = {"course": quiz.game}
        self.route = {"quiz": quiz_id} | {name: asked[name] for name in ("seed",) if name in asked}
        self._open(
            in_lesson or self._resumed(read_seed(asked["seed"]) if "seed" in asked else None)
        )

    def _resumed(self, seed: int | None) -> QuizPlace:
        """A try that is under way goes on under the rules that it began with."""
        places = [each for each in self.saved.places if seed in (None, each.seed)]
        if self.quiz.at_table and not places and seed in self.saved.seen:
            # Those cards were given up for new ones, and the link now means that try.
            places = self.saved.under_way
        if places and places[-1].finished and self.quiz.kind != "review":
            return places[-1]
        if under_way := [each for each in places if each.under_way]:
            return under_way[-1]
        if places and not places[-1].finished:
            seed = places[-1].seed
        return new_try(self.quiz, self._chosen_rules, seed, self.progress)

    @property
    def _chosen_rules(self) -> HouseRules:
        return self.progress.rules_of(self.quiz.game)

    @property
    def saved(self) -> QuizRecord:
        return self.progress.quizzes.setdefault(self.quiz.id, QuizRecord())

    @property
    def right(self) -> list[bool]:
        return self.place.right

    @property
    def finished(self) -> bool:
        return self.place.finished

    @property
    def at_summary(self) -> bool:
        return self.index >= len(self.place.rules)

    @property
    def is_done(self) -> bool:
        """Whether a lesson that holds it may go on."""
        return self.at_summary

    @property
    def stars(self) -> int:
        return MOST_STARS * sum(self.right) // len(self.right)

    def _save(self) -> None:
        if not self.in_lesson:
            self.saved.take_up(self.place)

    def _open(self, place: QuizPlace) -> None:
        self.place, self.index, self.current = place, len(place.right), None
        self.house = self.quiz.played_under(place.house)
        self._save()
        if not self.finished:
            self.current = StepActivity(
                question(place.rules[self.index], f"{place.seed}.{self.index}", self.house)
            )
            self.current.attempt.last_chance = True

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.current:
            self.current.keep_typed(fields)

    def act(self, intent: Intent) -> None:
        answered = len(self.right) > self.index
        if intent.do == Do.NEXT and answered:
            self._open(self.place)
        elif intent.do == Do.AGAIN and self.at_summary:
            self.route, left = {"quiz": self.quiz.id}, self.saved.under_way
            self._open(
                left[-1] if left else new_try(self.quiz, self._chosen_rules, None, self.progress)
            )
        elif self.current and not answered and intent.do not in (Do.HINT, Do.RETRY):
            self.current.act(intent)
            if self.current.attempt.solved or self.current.attempt.slips:
                rule = self._rule_shown_by(self.current.attempt)
                explain(self.current.attempt, rule)
                self._mark(self.current.attempt, rule)

    def _rule_shown_by(self, attempt: Attempt) -> str:
        return self.place.rules[self.index]

    def _mark(self, attempt: Attempt, rule: str) -> None:
        assert attempt.feedback is not None
        mistake = None if attempt.solved else Mistake(rule, attempt.feedback.misconception)
        self._record(mistake, guessable=_guessable(attempt))

    def _record(self, mistake: Mistake | None, *, guessable: bool = False) -> None:
        place, saved = self.place, self.saved
        rule = mistake.rule if mistake else place.rules[self.index]
        if not place.right:
            place.counts = place.seed not in saved.seen
            saved.seen = with_seeds(saved.seen, place.seed)
        place.right.append(mistake is None)
        self._plan()
        self._save()
        answer = Result(
            Kind.QUESTION,
            self.quiz.id,
            item=rule,
            score=int(mistake is None),
            rule=rule,
            mistakes=(mistake,) if mistake else (),
            counts=place.counts,
            guessable=guessable,
            seed=place.seed,
        )
        record(self.progress, answer)
        if place.finished:
            record(self.progress, self._whole_result())

    def _plan(self) -> None:
        """A quiz whose later questions depend on the answers so far changes them here."""

    def _whole_result(self) -> Result:
        return Result(
            Kind.QUIZ,
            self.quiz.id,
            score=sum(self.right),
            counts=self.place.counts,
            seed=self.place.seed,
            most=len(self.right),
        )

    def presence(self) -> Presence:
        misses, count = self.right.count(False), len(self.place.rules)
        if self.finished:
            return Presence(is_stuck=2 * misses > count, is_finished=self.at_summary)
        is_stuck = self.right[-_MISSES_TO_STUCK:] == [False] * _MISSES_TO_STUCK
        return Presence("question", self.index + 1, count, SECONDS_TO_STUCK, is_stuck)

    def answered(self, say: Translator) -> list[Answered]:
        return self.current.answered(say) if self.current else []

    def screen(self, say: Translator) -> Screen:
        screen = self.current.screen(say) if self.current else self._summary(say)
        if self.current:
            checking = [each for each in screen.actions if each["do"] == Do.CHECK]
            screen.actions = (
                checking
                if self.current.attempt.open
                else [action(say("next"), Do.NEXT, primary=True)]
            )
            house = self.current.step.situation.house or self.house
            screen.lead[:0] = rules_note(house, self._chosen_rules, say)
            if self.quiz.kind == "review":
                screen.lead.insert(0, prose(self._left_to_review(say), style="aside"))
        return self._framed(screen, say)

    def _left_to_review(self, say: Translator) -> str:
        standing = Standing(self.quiz.game, self.progress)
        if not standing.due:
            return say("review-cleared")
        return say("review-left", count=len(standing.due), answers=standing.answers_owed)

    def _framed(self, screen: Screen, say: Translator) -> Screen:
        screen.key, screen.title = (
            f"{self.quiz.id}/{self.place.seed}/{self.index}",
            self.quiz.title(say),
        )
        count = len(self.place.rules)
        screen.marks = [
            {
                "label": say("question-of", number=index + 1, count=count),
                "done": self.right[index : index + 1] == [True],
                "missed": self.right[index : index + 1] == [False],
                "current": index == self.index,
            }
            for index in range(count)
        ]
        return screen

    def _summary(self, say: Translator) -> Screen:
        quiz, score, count = self.quiz, sum(self.right), len(self.place.rules)
        if not count:
            return Screen("", "", lead=[prose(say("review-empty"))], actions=[self._onward(say)])
        verdict = "quiz-all-right" if score == count else "quiz-some-missed"
        if quiz.kind == "final":
            verdict = (
                "final-failed"
                if score < FINAL_PASS
                else "final-passed"
                if self.place.counts
                else "final-repeated"
            )
        banner: BannerBlock = {
            "type": "banner",
            "stars": stars(self.stars, say),
            "title": say("marked-score", credited=score, lines=count),
            "text": say(verdict, needed=FINAL_PASS),
        }
        if quiz.kind == "review":
            banner["text"] = self._left_to_review(say)
        again = action(say("quiz-resume" if self.saved.under_way else "quiz-again"), Do.AGAIN)
        return Screen(
            "", "", work=[banner, *self._look_again(say)], actions=[again, self._onward(say)]
        )

    def _onward(self, say: Translator) -> Action:
        if self.quiz.kind == "stage" and (lesson := following(course()[self.quiz.id])):
            return link(say("next-lesson"), primary=True, lesson=lesson.id)
        return link(say("lessons"), primary=True, course=self.quiz.game)

    def _look_again(self, say: Translator) -> list[Block]:
        missed = dict.fromkeys(
            rule for rule, right in zip(self.place.rules, self.right, strict=False) if not right
        )
        if not missed:
            return []
        return [heading(say("quiz-look-again")), rule_list(missed, self.house, say)]
