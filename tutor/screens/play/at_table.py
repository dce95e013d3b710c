"""Playing one deal: moves, refusals, taking back, and the others' answers."""

from abc import abstractmethod

from tutor.coach.advice import Advice
from tutor.core.deal import Deal, Refusal
from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_PLAYER, SOLO_SEAT, Bot, Table
from tutor.screens.play.numbers import move_kind, numbers_behind
from tutor.ui import scores
from tutor.ui.blocks import action, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Notice
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.table import TablePicture

# The page asks for the others' moves a few at a time, so that it always hears back soon.
_CHOICES_AT_ONCE = 3
_NUMBERS = "numbers"


class AtTable(Activity):
    """A deal as one learner plays it. They are the table's `SOLO_PLAYER`, in their `seat`."""

    seat = SOLO_SEAT

    def __init__(self, table: Table) -> None:
        self.table = table
        self.passed: list[Deal] = []
        self.refused: tuple[str, Refusal] | None = None
        self.hinted: Advice | None = None
        self.shows_numbers = self.scrolls_to_numbers = False

    @abstractmethod
    def advice(self) -> Advice: ...

    @property
    def playthrough(self) -> Playthrough:
        return self.table.playthrough

    @property
    def deal(self) -> Deal:
        return self.playthrough.deal

    @property
    def to_move(self) -> bool:
        return self.table.in_turn == SOLO_PLAYER

    @property
    def waiting(self) -> bool:
        return isinstance(self.table.in_turn, Bot)

    @property
    def play_state(self) -> str:
        return "over" if self.deal.over else "turn" if self.to_move else ""

    def own_moves(self) -> list[int]:
        return self.playthrough.moves_by(self.seat)

    def act(self, intent: Intent) -> None:
        self.refused = self.hinted = None
        if intent.do == Do.THINK:
            self._let_bots_move()
        elif intent.do == Do.TAKE_BACK and (own := self.own_moves()):
            self.back_to(own[-1])
        elif intent.do == Do.AGAIN:
            self.back_to(0)
        elif intent.do == Do.HINT and self.to_move:
            self.hinted = self.advice()
            self.shows_numbers = self.scrolls_to_numbers = intent.value == _NUMBERS
        elif intent.do == Do.DISCARD_PLAIN:
            while card := self.plain_discard():
                self.move(card)
        elif intent.do == Do.MOVE and self.to_move and intent.value in self.deal.candidates():
            if refusal := self.deal.refusal(intent.value):
                self.refused = intent.value, refusal
            else:
                self.move(intent.value)

    def plain_discard(self) -> str | None:
        return next(iter(self.deal.spare_cards()), None) if self.to_move else None

    def move(self, move: str) -> None:
        self.passed = self.table.submit(SOLO_PLAYER, move)

    def back_to(self, index: int) -> None:
        self.playthrough.back_to(index)

    def _let_bots_move(self) -> None:
        self.passed, choices = [self.deal], 0
        while self.waiting and choices < _CHOICES_AT_ONCE:
            if self.deal.phase != "discard" and len(self.deal.legal()) > 1:
                choices += 1
            self.passed += self.table.move_bot()

    def marks(self) -> dict[str, str]:
        if self.refused:
            return dict.fromkeys(self.refused[1].cards, "look") | {self.refused[0]: "refused"}
        if not self.hinted:
            return {}
        return dict.fromkeys(self.hinted.cards_meant, "meant") | {self.hinted.move: "look"}

    def table_screen(self, key: str, title: str, say: Translator, **drawing: bool) -> Screen:
        table = TablePicture(
            say, self.seat, "move" if self.to_move else "", self.marks(), (), **drawing
        )
        frames, self.passed = table.frames(self.passed), []
        screen = Screen(
            key,
            title,
            stage=[table.picture(self.deal)],
            frames=frames,
            feedback=self._feedback(say),
            game=self.deal.game,
        )
        screen.then = Do.THINK if self.waiting else None
        if self.to_move:
            if self.own_moves():
                screen.actions.append(action(say("take-back"), Do.TAKE_BACK))
            screen.actions.append(self._hint_or_numbers(screen, say))
        return screen

    def _hint_or_numbers(self, screen: Screen, say: Translator) -> Action:
        """On a phone a hint covers all below the table, so its numbers are asked for beside it."""
        if self.hinted and (numbers := numbers_behind(self.hinted, self.deal, say)):
            if not self.shows_numbers:
                return action(say("show-numbers"), Do.HINT, _NUMBERS)
            blocks = [prose(self._in_words(self.hinted, say), style="rule"), *numbers]
            screen.work = [{"type": "section", "blocks": blocks, "reveal": self.scrolls_to_numbers}]
            screen.feedback, self.scrolls_to_numbers = None, False
        return action(say("hint"), Do.HINT)

    def _in_words(self, advice: Advice, say: Translator) -> str:
        told = Message(f"answer-{move_kind(self.deal)}", move=advice.move)
        return " ".join(say(each) for each in (told, advice.reason, advice.equal) if each)

    def _feedback(self, say: Translator) -> Notice | None:
        if self.refused:
            refusal = self.refused[1]
            return notice("refused", say("tone-refused"), say(refusal.message)) | {
                "rule": scores.rule_link(refusal.rule, say)
            }
        if not self.hinted:
            return None
        return notice("hint", say("hint"), self._in_words(self.hinted, say))
