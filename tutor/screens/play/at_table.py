"""Playing one deal: moves, refusals, taking back, and the others' answers."""

from abc import abstractmethod

from tutor.bots import Advice
from tutor.core.deal import Deal, Refusal
from tutor.core.seats import name
from tutor.i18n import Translator
from tutor.play.table import LEARNER, Run
from tutor.ui import scores
from tutor.ui.cards import face
from tutor.ui.screen import Activity, Block, Intent, Screen, action, notice
from tutor.ui.table import TablePicture

# The page asks for the others' moves a few at a time, so that it always hears back soon.
_CHOICES_AT_ONCE = 3


class AtTable(Activity):
    def __init__(self, run: Run) -> None:
        self.run = run
        self.passed: list[Deal] = []
        self.refused: tuple[str, Refusal] | None = None
        self.hinted: Advice | None = None

    @abstractmethod
    def reply(self, deal: Deal) -> str: ...

    @abstractmethod
    def advice(self) -> Advice: ...

    @property
    def to_move(self) -> bool:
        return not (self.run.waiting or self.run.deal.over)

    def act(self, intent: Intent) -> None:
        self.refused = self.hinted = None
        if intent.do == "think":
            self._answer()
        elif intent.do == "take-back" and (own := self.run.own_moves()):
            self.back_to(own[-1])
        elif intent.do == "again":
            self.back_to(0)
        elif intent.do == "hint" and self.to_move:
            self.hinted = self.advice()
        elif intent.do == "move" and self.to_move and intent.value in self.run.deal.candidates():
            if refusal := self.run.deal.refusal(intent.value):
                self.refused = intent.value, refusal
            else:
                self.move(intent.value)

    def move(self, move: str) -> None:
        self.passed = self.run.make(move)

    def back_to(self, index: int) -> None:
        self.run.back_to(index)

    def _answer(self) -> None:
        self.passed, choices = [self.run.deal], 0
        while self.run.waiting and choices < _CHOICES_AT_ONCE:
            deal = self.run.deal
            choices += deal.phase != "discard" and len(deal.legal()) > 1
            self.passed += self.run.make(self.reply(deal))

    def marks(self) -> dict[str, str]:
        if self.refused:
            return dict.fromkeys(self.refused[1].cards, "look") | {self.refused[0]: "refused"}
        return {self.hinted.move: "look"} if self.hinted else {}

    def table_screen(self, key: str, title: str, say: Translator, **drawing: bool) -> Screen:
        table = TablePicture(say, LEARNER, "move" if self.to_move else "", self.marks(), **drawing)
        frames, self.passed = table.frames(self.passed), []
        screen = Screen(
            key,
            title,
            stage=[table.picture(self.run.deal)],
            frames=frames,
            feedback=self._feedback(say),
        )
        screen.then = "think" if self.run.waiting else ""
        if self.to_move:
            screen.actions = [action(say("take-back"), "take-back")] * bool(self.run.own_moves())
            screen.actions.append(action(say("hint"), "hint"))
        return screen

    def _feedback(self, say: Translator) -> Block | None:
        if self.refused:
            refusal = self.refused[1]
            return notice("refused", say("tone-refused"), say(refusal.message)) | {
                "rule": scores.rule_link(refusal.rule, say)
            }
        if not self.hinted:
            return None
        kind = self.run.deal.phase if self.run.deal.phase in ("play", "discard") else "call"
        return notice(
            "hint",
            say("hint"),
            f"{say(f'answer-{kind}', move=self.hinted.move)} {say(self.hinted.reason)}",
        )


def tricks_block(deal: Deal, say: Translator, last: int = 0) -> Block:
    """All the tricks, or only the last few."""
    tricks = [
        {
            "label": say("trick-number", trick=count),
            "plays": [
                {
                    "who": say(name(seat, len(deal.hands))),
                    "card": face(card, say)
                    | (
                        {"mark": "winner", "hint": say.phrase("mark-winner")}
                        if seat == trick.winner
                        else {}
                    ),
                    "ours": seat in deal.side(LEARNER),
                }
                for seat, card in trick.plays
            ],
        }
        for count, trick in enumerate(deal.tricks, 1)
    ]
    return {"type": "tricks", "title": "", "tricks": tricks[-last:]}
