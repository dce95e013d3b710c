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
from tutor.learning.result import Kind, Mistake, Result
from tutor.play.match import LAST_SEED
from tutor.progress.model import Progress, QuizRecord, with_seeds
from tutor.progress.places import QuizPlace
from tutor.progress.recording import record
from tutor.screens.learn.drill import read_seed
from tutor.screens.learn.step import StepActivity
from tutor.ui.blocks import action, heading, link, listing, prose, stars
from tutor.ui.commands import Do
from tutor.ui.scene import BannerBlock, Block
from tutor.ui.scores import rule_link
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.task_rules import rules_note

_SENTENCES_BESIDE_TABLE = 3


def _guessable(attempt: Attempt) -> bool:
    if isinstance(attempt, AskAttempt):
        return bool(attempt.key.options)
    return isinstance(attempt, Choosing) and (attempt.single or len(attempt.findings) < 4)


def new_try(quiz: Quiz, house: HouseRules, seed: int | None, progress: Progress) -> QuizPlace:
    """Without a seed, each learner gets cards of their own."""
    seed = secrets.randbelow(LAST_SEED) if seed is None else seed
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
        elif intent.do == Do.AGAIN and self.current is None:
            self.route, left = {"quiz": self.quiz.id}, self.saved.under_way
            self._open(
                left[-1] if left else new_try(self.quiz, self._chosen_rules, None, self.progress)
            )
        elif self.current and not answered and intent.do not in (Do.HINT, Do.RETRY):
            self.current.act(intent)
            if self.current.attempt.solved or self.current.attempt.slips:
                self._explain(self.current.attempt)
                self._mark(self.current.attempt)

    def _explain(self, attempt: Attempt) -> None:
        """What was wrong, the answer, and all of its working."""
        rule, feedback, key = self.place.rules[self.index], attempt.feedback, attempt.reveal()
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
        if not (is_arithmetic or is_crowded):
            texts += (RULES[rule].under(attempt.step.situation.house),)
        attempt.feedback = replace(
            feedback, texts=texts, shown=key.shown, lines=key.lines, rule=rule
        )

    def _mark(self, attempt: Attempt) -> None:
        place, saved, rule = self.place, self.saved, self.place.rules[self.index]
        if not place.right:
            place.counts = place.seed not in saved.seen
            saved.seen = with_seeds(saved.seen, place.seed)
        place.right.append(attempt.solved)
        self._save()
        assert attempt.feedback is not None
        answer = Result(
            Kind.QUESTION,
            self.quiz.id,
            item=rule,
            score=int(attempt.solved),
            rule=rule,
            mistakes=() if attempt.solved else (Mistake(rule, attempt.feedback.misconception),),
            counts=place.counts,
            guessable=_guessable(attempt),
        )
        record(self.progress, answer)
        if place.finished:
            whole = Result(Kind.QUIZ, self.quiz.id, score=sum(place.right), counts=place.counts)
            record(self.progress, whole)

    def presence(self) -> dict[str, object]:
        if self.finished:
            return {}
        return {"step": f"{self.index + 1}/{len(self.place.rules)}", "tries": 0}

    def _title(self, say: Translator) -> str:
        if self.quiz.kind == "stage":
            return say("quiz-stage", title=say(course()[self.quiz.id].title))
        return say(f"quiz-{self.quiz.kind}")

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
        screen.key, screen.title = (
            f"{self.quiz.id}/{self.place.seed}/{self.index}",
            self._title(say),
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
        back = link(say("lessons"), primary=True, course=quiz.game)
        if not count:
            return Screen("", "", lead=[prose(say("review-empty"))], actions=[back])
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
            "stars": stars(3 * score // count, say),
            "title": say("marked-score", credited=score, lines=count),
            "text": say(verdict, needed=FINAL_PASS),
        }
        missed = dict.fromkeys(
            rule for rule, right in zip(self.place.rules, self.right, strict=False) if not right
        )
        items = [
            rule_link(rule, say)
            | {"label": say(RULES[rule].under(self.house)), "badge": RULES[rule].number.upper()}
            for rule in missed
        ]
        work: list[Block] = (
            [banner, heading(say("quiz-look-again")), listing(items)] if items else [banner]
        )
        lesson = following(course()[quiz.id]) if quiz.kind == "stage" else None
        onward = link(say("next-lesson"), primary=True, lesson=lesson.id) if lesson else back
        again = action(say("quiz-resume" if self.saved.under_way else "quiz-again"), Do.AGAIN)
        return Screen("", "", work=work, actions=[again, onward])
