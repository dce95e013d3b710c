"""The question that the teacher puts to the whole class, on one pupil's device."""

from collections.abc import Mapping
from functools import lru_cache

from tutor.coach import judging
from tutor.coach.advice import Advice, advise
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.learning.lessons.model import Step
from tutor.school.store import polls
from tutor.school.store.database import Database
from tutor.school.store.polls import Poll
from tutor.screens.play.numbers import move_kind, short_move
from tutor.screens.pupil.open_question import OpenQuestion, marked
from tutor.ui.blocks import action, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Notice
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.table import TablePicture


@lru_cache(100)
def advice_on(deal: Deal) -> Advice:
    """The whole class asks at once, and all must hear the same."""
    return advise(deal)


@lru_cache(1000)
def objection_to(deal: Deal, move: str) -> tuple[Message, ...]:
    return () if move == advice_on(deal).move else tuple(judging.objection(deal, move, 0))


def coachs_answer(deal: Deal, say: Translator) -> str:
    advice = advice_on(deal)
    told = say("poll-coach-chooses", move=short_move(deal, advice.move, say))
    return " ".join([told, *(say(each) for each in (advice.reason, advice.equal) if each)])


def position_screen(
    deal: Deal, marks: Mapping[str, str], say: Translator, *, is_live: bool
) -> Screen:
    """As the player in turn sees it."""
    table = TablePicture(
        say, deal.turn, "move" if is_live else "", marks, guided=True, show_points=True
    )
    asked = prose(
        say(f"poll-what-{move_kind(deal)}"),
        style="task",
    )
    return Screen("", "", [asked], stage=[table.picture(deal)], game=deal.game)


def answer_screen(step: Step, given: str, say: Translator) -> Screen:
    """With no answer given, only the right one is shown."""
    question = marked(step, given)
    attempt, is_unanswered = question.attempt, question.attempt.open
    if is_unanswered:
        attempt.feedback, attempt.failed = attempt.reveal(), True
    screen = question.screen(say)
    if is_unanswered and screen.feedback:
        screen.feedback["title"] = say("exam-no-answer")
    screen.actions = []
    return screen


class PollPage(Activity):
    """It stands in for the link that the pupil `was_at`, to which they return afterwards."""

    def __init__(
        self, db: Database, poll: Poll, question: Step | Deal, pupil: int, was_at: str
    ) -> None:
        self.db, self.poll, self.question, self.pupil = db, poll, question, pupil
        self.route = {"poll": "now", "from": was_at}
        self.given = polls.vote_of(db, poll.id, pupil)
        self.open_question = (
            OpenQuestion(question, self.given) if isinstance(question, Step) else None
        )
        self.refusal: Message | None = None

    def act(self, intent: Intent) -> None:
        self.refusal = None
        if self.poll.is_revealed:
            return
        if isinstance(self.question, Deal):
            self._choose_move(self.question, intent)
        elif self.open_question:
            self._answer(self.open_question, intent)

    def _vote(self, given: str) -> None:
        polls.vote(self.db, self.poll.id, self.pupil, given)
        self.given = polls.vote_of(self.db, self.poll.id, self.pupil)

    def _choose_move(self, deal: Deal, intent: Intent) -> None:
        if intent.do == Do.MOVE and intent.value in deal.candidates():
            if refusal := deal.refusal(intent.value):
                self.refusal = refusal.message
            else:
                self._vote(intent.value)

    def _answer(self, question: OpenQuestion, intent: Intent) -> None:
        question.act(intent)
        if intent.do != Do.CHECK and (question.needs_checking or not question.given):
            return
        checked = marked(question.step, question.given).attempt
        if checked.open:
            why = checked.feedback.texts[0] if checked.feedback else None
            self.refusal = why if isinstance(why, Message) else None
        else:
            self._vote(question.given)

    def screen(self, say: Translator) -> Screen:
        if isinstance(self.question, Deal):
            screen = self._position(self.question, say)
        elif self.poll.is_revealed or not self.open_question:
            screen = answer_screen(self.question, self.given, say)
        else:
            screen = self.open_question.screen(say)
            send = action(say("poll-send"), Do.CHECK, primary=True)
            screen.actions = [send] if self.open_question.needs_checking else []
            is_sent = self.given and self.given == self.open_question.given
            screen.feedback = notice("note", "", say("poll-sent")) if is_sent else None
        if self.refusal:
            screen.feedback = notice("note", "", say(self.refusal))
        if screen.feedback:
            screen.feedback.pop("rule", None)
        screen.key, screen.title = f"poll-{self.poll.id}/{self.poll.is_revealed}", say("poll-title")
        return screen

    def _position(self, deal: Deal, say: Translator) -> Screen:
        marks = {self.given: "picked"} if self.given else {}
        if not self.poll.is_revealed:
            screen = position_screen(deal, marks, say, is_live=True)
            screen.feedback = notice("note", "", say("poll-sent")) if self.given else None
            return screen
        screen = position_screen(deal, marks | {advice_on(deal).move: "look"}, say, is_live=False)
        screen.feedback = self._verdict(deal, say)
        return screen

    def _verdict(self, deal: Deal, say: Translator) -> Notice:
        answer = coachs_answer(deal, say)
        if self.given == advice_on(deal).move:
            return notice("right", say("poll-same-as-coach"), answer)
        if self.given and (objection := objection_to(deal, self.given)):
            return notice("wrong", "", " ".join(map(say, objection)), answer)
        return notice("note", "", answer)
