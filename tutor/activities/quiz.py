"""A quiz: one try at each question, each answer explained, and misses kept for review."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tutor.activities.drill import read_seed
from tutor.activities.house import house_note
from tutor.activities.progress import LAST_SEED, REMEMBERED_SEEDS, Progress, QuizPlace, QuizRecord
from tutor.activities.scores import rule_link
from tutor.activities.screen import Activity, Intent, Screen, action, heading, link, prose, stars
from tutor.activities.step import StepActivity
from tutor.i18n import Words
from tutor.lessons.answering import AskAttempt, Choosing
from tutor.lessons.attempt import Attempt
from tutor.lessons.loading import course, following
from tutor.pidro import Rules
from tutor.preferenssi import House
from tutor.quizzes.catalogue import FINAL_PASS, question, quiz_named
from tutor.rulebook import RULES


def _guessable(attempt: Attempt) -> bool:
    if isinstance(attempt, AskAttempt):
        return bool(attempt.key.options)
    return isinstance(attempt, Choosing) and (attempt.single or len(attempt.findings) < 4)


class QuizActivity(Activity):
    def __init__(
        self,
        quiz_id: str,
        progress: Progress,
        asked: Mapping[str, str],
        house: Rules | House | None = None,
    ) -> None:
        """Without a seed in the link, each learner gets cards of their own."""
        quiz = quiz_named(quiz_id)
        if quiz is None:
            raise ValueError(f"There is no quiz {quiz_id!r}.")
        self.quiz, self.progress = quiz, progress
        self.parent = {"course": quiz.game}
        self.house = house or progress.rules_of(quiz.game)
        if quiz.kind == "stage" and (own := course()[quiz_id].house) != type(own)():
            self.house = own
        self.route = {"quiz": quiz_id} | {name: asked[name] for name in ("seed",) if name in asked}
        seed, place = read_seed(asked["seed"]) if "seed" in asked else None, self.record.place
        stale = place and quiz.kind == "review" and len(place.right) >= len(place.rules)
        self._open(
            place if place and seed in (None, place.seed) and not stale else self._fresh(seed)
        )

    @property
    def record(self) -> QuizRecord:
        return self.progress.quizzes.setdefault(self.quiz.id, QuizRecord())

    @property
    def right(self) -> list[bool]:
        return self.place.right

    @property
    def finished(self) -> bool:
        return len(self.right) >= len(self.place.rules)

    def _fresh(self, seed: int | None) -> QuizPlace:
        seed = secrets.randbelow(LAST_SEED) if seed is None else seed
        place = QuizPlace(
            seed,
            self.quiz.rules(seed, self.house, self.progress.missed),
            counts=seed not in self.record.seen,
        )
        self.record.seen = [*self.record.seen, seed][-REMEMBERED_SEEDS:]
        return place

    def _open(self, place: QuizPlace) -> None:
        if any(RULES[rule].game != self.quiz.game for rule in place.rules):
            place = self._fresh(None)
        self.place = self.record.place = place
        self.index, self.current = len(place.right), None
        if not self.finished:
            self.current = StepActivity(
                question(place.rules[self.index], f"{place.seed}.{self.index}", self.house)
            )
            self.current.attempt.last_chance = True

    def act(self, intent: Intent) -> None:
        answered = len(self.right) > self.index
        if intent.do == "next" and answered:
            self._open(self.place)
        elif intent.do == "again" and self.current is None:
            self.route = {"quiz": self.quiz.id}
            self._open(self._fresh(None))
        elif self.current and not answered and intent.do not in ("hint", "retry"):
            self.current.act(intent)
            if self.current.attempt.solved or self.current.attempt.slips:
                self._mark(self.current.attempt)

    def _mark(self, attempt: Attempt) -> None:
        rule, feedback, key = self.place.rules[self.index], attempt.feedback, attempt.reveal()
        assert feedback is not None
        attempt.failed = not attempt.solved
        said = (
            (*feedback.texts, *key.texts, *attempt.explanation())
            if attempt.failed
            else feedback.texts
        )
        texts = [text for place, text in enumerate(said) if text not in said[:place]][:3]
        # A choice is explained by two of its options at most, so the rule follows it.
        worked_out = (attempt.explanation() or key.lines) and not isinstance(attempt, Choosing)
        if not (worked_out or len(texts) > 2 or RULES[rule].under(self.house) in texts):
            texts.append(RULES[rule].under(self.house))
        attempt.feedback = replace(
            feedback, texts=tuple(texts), shown=key.shown, lines=key.lines, rule=rule
        )
        self.right.append(attempt.solved)
        self.record.place = self.place
        if attempt.failed:
            self.progress.miss(rule)
            self.progress.note(rule, feedback.slip)
        elif self.place.counts:
            self.progress.hit(rule, guessable=_guessable(attempt))
        if self.finished and self.place.counts:
            record, score = self.record, sum(self.right)
            record.best = max(record.best, score)
            record.first = score if record.first is None else record.first

    def presence(self) -> dict[str, Any]:
        step = {"step": f"{self.index + 1}/{len(self.place.rules)}", "tries": 0}
        return {} if self.finished else step

    def _title(self, say: Words) -> str:
        if self.quiz.kind == "stage":
            return say("quiz-stage", title=say(course()[self.quiz.id].title))
        return say(f"quiz-{self.quiz.kind}")

    def screen(self, say: Words) -> Screen:
        screen = self.current.screen(say) if self.current else self._summary(say)
        if self.current:
            checking = [each for each in screen.actions if each["do"] == "check"]
            screen.actions = (
                checking
                if self.current.attempt.open
                else [action(say("next"), "next", primary=True)]
            )
            screen.lead += house_note(self.house, say)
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

    def _summary(self, say: Words) -> Screen:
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
        banner = {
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
        work = (
            [banner, heading(say("quiz-look-again")), {"type": "list", "items": items}]
            if items
            else [banner]
        )
        lesson = following(course()[quiz.id]) if quiz.kind == "stage" else None
        onward = link(say("next-lesson"), primary=True, lesson=lesson.id) if lesson else back
        return Screen("", "", work=work, actions=[action(say("quiz-again"), "again"), onward])
