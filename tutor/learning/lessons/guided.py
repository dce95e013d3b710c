"""A whole deal with a guide, who questions rash moves and marks the deal by how it went."""

from functools import cached_property

from tutor.bots import doubt, rule_of_thumb
from tutor.coach.advice import reason_for
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.games import GAMES
from tutor.learning.lessons import lines
from tutor.learning.lessons.attempt import HINTS, Feedback
from tutor.learning.lessons.model import Moves, Step
from tutor.learning.lessons.moving import MoveAttempt
from tutor.learning.result import MOST_STARS

# Enough to be shown two moves.
FREE_HINTS = 2 * HINTS


def taken(deal: Deal, seat: int) -> int:
    """The card points that this seat's side has, or in a game without them its tricks."""
    if deal.points:
        return deal.points[deal.scorer(seat)]
    return sum(trick.winner in deal.side(seat) for trick in deal.tricks)


class GuidedAttempt(MoveAttempt):
    """`answer` makes a move whatever it is. The screen offers moves with `propose`."""

    def __init__(self, step: Step, task: Moves) -> None:
        # Moves that wait for the learner to insist, and the cards chosen for discarding.
        self.questioned: tuple[str, ...] = ()
        self.picked: tuple[str, ...] = ()
        self.rash_moves = 0
        super().__init__(step, task)
        self._pick_spare_cards()

    @property
    def scored(self) -> bool:
        """Whether the learner has met the scoring."""
        return not (self.step.situation.plain or "no-score" in self.step.show)

    # Moving

    def answer(self, text: str) -> None:
        before, made = self.line.end, len(self.answers)
        self.questioned = ()
        super().answer(text)
        if len(self.answers) > made:
            self.rash_moves += doubt(before, text) is not None
            self.hint_stage = 0
            self._pick_spare_cards()

    def propose(self, *moves: str) -> None:
        deal = self.line.end
        for move in moves:
            if not self.open or deal.refusal(move):
                break
            if reason := doubt(deal, move):
                self.questioned = moves
                self.feedback = Feedback("note", (reason,), shown=(move,))
                return
            deal = deal.play(move)
        for move in moves:
            self.answer(move)

    def insist(self) -> None:
        for move in self.questioned:
            self.answer(move)

    def retry(self) -> None:
        """Takes back only a move that was questioned."""
        if self.open:
            self.questioned, self.feedback = (), None

    def hint(self) -> None:
        self.questioned = ()
        super().hint()

    # Discarding, in one action

    @property
    def to_discard(self) -> int:
        deal = self.line.end
        if self.open and deal.phase == "discard":
            return len(deal.hand) - GAMES[deal.game].kept
        return 0

    def _pick_spare_cards(self) -> None:
        deal = self.line.end
        self.picked = deal.spare_cards()[: self.to_discard]

    def toggle(self, card: str) -> None:
        if not self.to_discard or card not in self.line.end.hand:
            return
        self.questioned, self.feedback = (), None
        if card in self.picked:
            self.picked = tuple(each for each in self.picked if each != card)
        elif self.line.end.refusal(card):
            self.answer(card)
        else:
            self.picked = (*self.picked, card)

    def discard(self) -> None:
        if len(self.picked) != self.to_discard:
            count = Message("discard-count", wanted=self.to_discard, count=len(self.picked))
            self.feedback = Feedback("note", (count,))
        else:
            self.propose(*self.picked)

    # How it went

    def _reach_goal(self) -> None:
        self._succeed(lines=self.line.end.lines() if self.scored else ())

    def _gain(self, finished: Deal) -> int:
        """How far the deal puts the learner ahead of the best of the others."""
        seat = self.step.seat
        if self.step.situation.plain:
            return taken(finished, seat)
        game = GAMES[finished.game]
        house = self.step.situation.house or game.usual_rules
        book = game.scorebook(("",) * game.scorers, house, (finished.outcome(),))
        scores = list(book.standings()[-1])
        return scores.pop(finished.scorer(seat)) - max(scores)

    @cached_property
    def by_the_hints(self) -> Deal:
        """How the deal ends for one who follows every hint."""
        line = self.line._replace(end=self.line.start, moves=())
        while not line.end.over:
            line = lines.advance(self.task, line, rule_of_thumb(line.end))[0]
        return line.end

    @property
    def fell_short(self) -> bool:
        return self._gain(self.line.end) < self._gain(self.by_the_hints)

    @property
    def stars(self) -> int:
        lost = self.fell_short and self._gain(self.line.end) <= 0
        costs = (self.slips, self.rash_moves, self.hints > FREE_HINTS, self.fell_short, lost)
        return max(1, MOST_STARS - sum(map(bool, costs)))

    def remarks(self) -> list[Message]:
        """What cost a star."""
        remarks = []
        if self.fell_short:
            remarks.append(Message("went-short"))
        if self.rash_moves:
            remarks.append(Message("went-rash", count=self.rash_moves))
        if self.slips:
            remarks.append(Message("went-refused", count=self.slips))
        if self.hints > FREE_HINTS:
            remarks.append(Message("went-hinted"))
        return remarks

    # Hints

    def _rule(self) -> str | None:
        deal = self.line.end
        return f"{deal.game}-{GAMES[deal.game].rule_in_force(deal)}"

    def _look_hint(self) -> Feedback:
        deal = self.line.end
        on_cards = deal.phase in ("play", "discard") and len(deal.legal()) < len(deal.hand)
        message = Message("hint-legal-cards" if on_cards else f"hint-{deal.game}-{deal.phase}")
        return Feedback("hint", (message,), shown=deal.legal() if on_cards else ())

    def reveal(self) -> Feedback:
        deal = self.line.end
        if self.to_discard:
            cards = []
            for _ in range(self.to_discard):
                cards.append(rule_of_thumb(deal))
                deal = deal.play(cards[-1])
            return Feedback("hint", (Message("answer-discards"),), shown=tuple(cards))
        move = rule_of_thumb(deal)
        # The reasons speak of rules that a simplified deal leaves out.
        reasons = () if self.step.situation.plain else (reason_for(deal, move),)
        return Feedback("hint", (self._told_to(move), *reasons), shown=(move,))
