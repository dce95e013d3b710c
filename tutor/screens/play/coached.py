"""A deal against the bots, with the coach's hints, warnings and review."""

from collections.abc import Mapping

from tutor import bots
from tutor.coach import judging
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.formats.links import link_to
from tutor.formats.packing import pack
from tutor.formats.records.writing import write_record
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.learning.drills.scoring import scoring_exercise
from tutor.learning.drills.work import Work
from tutor.play.match import AIDS
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_SEAT, Bot, Table
from tutor.progress.model import Progress
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.play.at_table import AtTable
from tutor.screens.play.review import DealReview
from tutor.ui import scores
from tutor.ui.blocks import action, buttons, folded, heading, notice, options, prose
from tutor.ui.commands import Do
from tutor.ui.narration import guidance
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Block
from tutor.ui.screen import Intent, Screen
from tutor.ui.sharing import copyable
from tutor.ui.tricks import tricks_block

DEAL_PREFIX = "d1"


class CoachedDeal(AtTable):
    """A deal against bots of one `level`, with the `aids` that the learner has turned on."""

    def __init__(
        self, playthrough: Playthrough, level: str, seed: int = 0, aids: tuple[str, ...] = ()
    ) -> None:
        super().__init__(
            Table.solo(playthrough, Bot(lambda view: bots.choose(view, level, seed).move))
        )
        self.seed, self.aids = seed, aids
        self.presenter = presenter_for(playthrough.deal.game)
        self.warned: tuple[str, Message] | None = None
        self.review: DealReview | None = None
        self.scoring: ExerciseActivity | None = None
        self.advised: tuple[Deal, bots.Advice] | None = None

    def advice(self) -> bots.Advice:
        if not self.advised or self.advised[0] is not self.deal:
            self.advised = self.deal, bots.strongest(self.deal, self.seed)
        return self.advised[1]

    def act(self, intent: Intent) -> None:
        warned, self.warned = self.warned, None
        was_over = self.deal.over
        if warned and (intent.do == Do.GO_ON or (intent.do, intent.value) == (Do.MOVE, warned[0])):
            super().move(warned[0])
        elif intent.do == Do.AID:
            self.aids = tuple(aid for aid in AIDS if (aid in self.aids) != (aid == intent.value))
        elif intent.do == Do.REVIEW and was_over:
            self.review = (
                None if self.review else DealReview(self.playthrough, SOLO_SEAT, self.seed)
            )
        elif self.review and intent.do == Do.THINK:
            self.review.think()
        elif intent.do == Do.RETRY and intent.value in map(str, self.own_moves()):
            self.back_to(int(intent.value))
        elif intent.do == Do.DISCARD_PLAIN:
            while card := self._plain_discard():
                super().act(Intent(Do.MOVE, card))
        elif intent.do == Do.SCORED:
            self.scoring = None
        elif self.scoring:
            self.scoring.act(intent)
        else:
            super().act(intent)
        if not was_over and "score" in self.aids:
            self.resume_scoring(Work())

    def scores_before(self) -> Scorebook | None:
        """The game so far, if this deal is part of one."""
        return None

    def resume_scoring(self, work: Work | None) -> None:
        if work is not None and self.deal.over:
            exercise = scoring_exercise(self.deal.outcome(), self.scores_before())
            self.scoring = ExerciseActivity(exercise, work) if exercise else None

    def keep_scoring(self, progress: Progress, name: str) -> None:
        if self.scoring:
            progress.own_scoring[name] = self.scoring.work
        else:
            progress.own_scoring.pop(name, None)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.scoring:
            self.scoring.keep_typed(fields)

    def move(self, move: str) -> None:
        deal = self.deal
        weighed = "warn" in self.aids and deal.phase != "discard"
        if weighed and (found := judging.objection(deal, self.advice(), move, self.seed)):
            self.warned = move, found.message
        else:
            super().move(move)

    def _plain_discard(self) -> str | None:
        return next(iter(self.deal.spare_cards()), None) if self.to_move else None

    def back_to(self, index: int) -> None:
        super().back_to(index)
        self.review = self.scoring = None

    def marks(self) -> dict[str, str]:
        return {self.warned[0]: "picked"} if self.warned else super().marks()

    def title(self, say: Translator) -> str:
        return say(self.presenter.game.title)

    def names(self, say: Translator) -> list[str]:
        return self.presenter.scorer_names(say)

    def screen(self, say: Translator) -> Screen:
        deal = self.deal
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
                [self.presenter.outcome_grid(deal.outcome(), self.names(say), say)],
            )
            screen.actions = [action(say("review"), Do.REVIEW)]
            self.finish(screen, say)
            screen.work += [buttons(action(say("deal-again"), Do.AGAIN)), *self._shared(say)]
            return screen
        screen.lead = [
            prose(
                say("others-move" if self.waiting else guidance(deal)),
                style="task steady",
            )
        ]
        screen.work = [] if self.waiting else self._extras(say)
        if self._plain_discard():
            screen.actions.append(action(say("discard-plain"), Do.DISCARD_PLAIN, primary=True))
        if self.warned:
            screen.feedback = notice("note", say("warning"), say(self.warned[1]))
            screen.actions = [
                action(say("go-on"), Do.GO_ON),
                action(say("hint"), Do.HINT),
                action(say("rethink"), Do.RETHINK, primary=True),
            ]
        return screen

    def finish(self, screen: Screen, say: Translator) -> None:
        screen.work.append(scores.score_lines(self.deal.lines(), self.names(say), say))

    def _scoring(self, scoring: ExerciseActivity, table: Screen, say: Translator) -> Screen:
        scoring.names = self.names(say)
        screen = scoring.screen(say)
        screen.title, screen.frames = table.title, table.frames
        screen.actions.insert(
            0,
            action(
                say("next" if scoring.finished else "skip-scoring"),
                Do.SCORED,
                primary=scoring.finished,
            ),
        )
        return screen

    def _extras(self, say: Translator) -> list[Block]:
        blocks: list[Block] = []
        if self.deal.tricks:
            blocks.append(folded(say("last-trick"), tricks_block(self.deal, say, last=1)))
        aids = [
            action(say(f"aid-{aid}"), Do.AID, aid) | {"pressed": aid in self.aids} for aid in AIDS
        ]
        again = buttons(action(say("deal-again"), Do.AGAIN))
        return [*blocks, folded(say("aids"), options(say("aids"), aids, stacked=True), again)]

    def _shared(self, say: Translator) -> list[Block]:
        """Only after the deal, because a record shows every card."""
        record = write_record(self.playthrough.positions[0], self.playthrough.moves)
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
