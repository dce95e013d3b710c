"""A deal against the bots, with the coach's hints, warnings and review."""

from collections.abc import Mapping

from tutor import bots
from tutor.coach import judging
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.formats.links import link_to
from tutor.formats.packing import pack
from tutor.formats.records.writing import write_record
from tutor.games.pidro import Outcome as PidroOutcome
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import is_trump
from tutor.games.preferenssi import Outcome, Preferenssi, Sheet
from tutor.i18n import Translator
from tutor.play.match import AIDS
from tutor.play.table import Run
from tutor.progress.model import Progress
from tutor.screens.learn.exercise import ExerciseActivity, Work, scoring_exercise
from tutor.screens.play.at_table import AtTable, tricks_block
from tutor.screens.play.review import DealReview
from tutor.ui import scores
from tutor.ui.guidance import guidance
from tutor.ui.screen import Block, Intent, Screen, action, buttons, folded, heading, notice, prose
from tutor.ui.sharing import copyable

DEAL_PREFIX = "d1"


def outcome_of(deal: Deal) -> PidroOutcome | Outcome:
    assert isinstance(deal, Pidro | Preferenssi)
    return deal.outcome()


class Coached(AtTable):
    def __init__(self, run: Run, level: str, seed: int = 0, aids: tuple[str, ...] = ()) -> None:
        super().__init__(run)
        self.level, self.seed, self.aids = level, seed, aids
        self.warned: tuple[str, Message] | None = None
        self.review: DealReview | None = None
        self.scoring: ExerciseActivity | None = None
        self.advised: tuple[Deal, bots.Advice] | None = None

    def reply(self, deal: Deal) -> str:
        return (
            bots.strongest(deal, self.seed) if self.level == "strong" else bots.advise(deal)
        ).move

    def advice(self) -> bots.Advice:
        if not self.advised or self.advised[0] is not self.run.deal:
            self.advised = self.run.deal, bots.strongest(self.run.deal, self.seed)
        return self.advised[1]

    def act(self, intent: Intent) -> None:
        warned, self.warned = self.warned, None
        was_over = self.run.deal.over
        if warned and (intent.do == "go-on" or (intent.do, intent.value) == ("move", warned[0])):
            super().move(warned[0])
        elif intent.do == "aid":
            self.aids = tuple(aid for aid in AIDS if (aid in self.aids) != (aid == intent.value))
        elif intent.do == "review" and was_over:
            self.review = None if self.review else DealReview(self.run, self.seed)
        elif self.review and intent.do == "think":
            self.review.think()
        elif intent.do == "retry" and intent.value in map(str, self.run.own_moves()):
            self.back_to(int(intent.value))
        elif intent.do == "discard-plain":
            while card := self._plain_discard():
                super().act(Intent("move", card))
        elif intent.do == "scored":
            self.scoring = None
        elif self.scoring:
            self.scoring.act(intent)
        else:
            super().act(intent)
        if not was_over and "score" in self.aids:
            self.resume_scoring(Work())

    def sheet_before(self) -> Sheet | None:
        """The sheet that this deal is written on, if it is part of a game."""
        return None

    def resume_scoring(self, work: Work | None) -> None:
        if work is not None and self.run.deal.over:
            exercise = scoring_exercise(outcome_of(self.run.deal), self.sheet_before())
            self.scoring = ExerciseActivity(exercise, work)

    def keep_scoring(self, progress: Progress, name: str) -> None:
        if self.scoring:
            progress.own_scoring[name] = self.scoring.work
        else:
            progress.own_scoring.pop(name, None)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.scoring:
            self.scoring.keep_typed(fields)

    def move(self, move: str) -> None:
        deal = self.run.deal
        weighed = "warn" in self.aids and deal.phase != "discard"
        if weighed and (found := judging.objection(deal, self.advice(), move, self.seed)):
            self.warned = move, found.message
        else:
            super().move(move)

    def _plain_discard(self) -> str | None:
        """In Pidro it is all one which cards of the other suits go, so one tap will do."""
        deal = self.run.deal
        if not (isinstance(deal, Pidro) and deal.phase == "discard" and self.to_move):
            return None
        return next((card for card in deal.legal() if not is_trump(Card(card), deal.trump)), None)

    def back_to(self, index: int) -> None:
        super().back_to(index)
        self.review = self.scoring = None

    def marks(self) -> dict[str, str]:
        return {self.warned[0]: "picked"} if self.warned else super().marks()

    def title(self, say: Translator) -> str:
        return say(f"game-{self.run.deal.game}")

    def names(self, say: Translator) -> list[str]:
        return scores.default_names(self.run.deal.game, say)

    def screen(self, say: Translator) -> Screen:
        deal = self.run.deal
        if self.review:
            return self.review.screen(say)
        screen = self.table_screen(
            "deal",
            self.title(say),
            say,
            guided=True,
            show_points=True,
            open_hands="open" in self.aids,
        )
        if self.scoring:
            return self._scoring(self.scoring, screen, say)
        if deal.over:
            screen.key, screen.stage = (
                "score",
                [scores.outcome_grid(outcome_of(deal), self.names(say), say)],
            )
            screen.actions = [action(say("review"), "review")]
            self.finish(screen, say)
            screen.work += [buttons(action(say("deal-again"), "again")), *self._shared(say)]
            return screen
        screen.lead = [
            prose(say("others-move" if self.run.waiting else guidance(deal)), style="task steady")
        ]
        screen.work = [] if self.run.waiting else self._extras(say)
        if self._plain_discard():
            screen.actions.append(action(say("discard-plain"), "discard-plain", primary=True))
        if self.warned:
            screen.feedback = notice("note", say("warning"), say(self.warned[1]))
            screen.actions = [
                action(say("go-on"), "go-on"),
                action(say("hint"), "hint"),
                action(say("rethink"), "rethink", primary=True),
            ]
        return screen

    def finish(self, screen: Screen, say: Translator) -> None:
        screen.work.append(scores.score_lines(self.run.deal.lines(), self.names(say), say))

    def _scoring(self, scoring: ExerciseActivity, table: Screen, say: Translator) -> Screen:
        scoring.names = self.names(say)
        screen = scoring.screen(say)
        screen.title, screen.frames = table.title, table.frames
        screen.actions.insert(
            0,
            action(
                say("next" if scoring.finished else "skip-scoring"),
                "scored",
                primary=scoring.finished,
            ),
        )
        return screen

    def _extras(self, say: Translator) -> list[Block]:
        from_table = (
            [folded(say("last-trick"), tricks_block(self.run.deal, say, 1))]
            if self.run.deal.tricks
            else []
        )
        aids = [
            action(say(f"aid-{aid}"), "aid", aid) | {"pressed": aid in self.aids} for aid in AIDS
        ]
        options = {
            "type": "options",
            "label": say("aids"),
            "options": aids,
            "live": True,
            "stacked": True,
        }
        return [
            *from_table,
            folded(say("aids"), options, buttons(action(say("deal-again"), "again"))),
        ]

    def _shared(self, say: Translator) -> list[Block]:
        """Only after the deal, because a record shows every card."""
        record = write_record(self.run.positions[0], self.run.moves)
        link = link_to(self.address, f"deal={pack(DEAL_PREFIX, record)}")
        return [
            folded(
                say("share-deal"),
                heading(say("deal-link")),
                copyable(link, say("deal-link"), say),
                heading(say("deal-record")),
                copyable(record, say("deal-record"), say),
            )
        ]
