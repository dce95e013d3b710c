"""A deal against the bots, with the coach's hints, warnings and review."""

from collections.abc import Mapping
from urllib.parse import urlencode

from tutor import bots
from tutor.coach import judging
from tutor.coach.advice import Advice, advise
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.formats.links import link_to
from tutor.formats.packing import DEAL_PREFIX, pack
from tutor.formats.records.writing import write_record
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.learning.drills.scoring import scoring_exercise
from tutor.learning.drills.work import Work
from tutor.play.match import AIDS
from tutor.play.playthrough import Playthrough
from tutor.play.table import Bot, Table
from tutor.progress.model import Progress
from tutor.progress.recording import keep_mistake
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.play.at_table import AtTable
from tutor.screens.play.claiming import Claims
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


class CoachedDeal(AtTable):
    """A deal against bots of one `level`, with the `aids` that the learner has turned on."""

    def __init__(
        self,
        playthrough: Playthrough,
        level: str,
        progress: Progress,
        seed: int = 0,
        aids: tuple[str, ...] = (),
    ) -> None:
        bot = Bot(lambda view: bots.choose(view, level, seed, self.scores_before()))
        super().__init__(Table.solo(playthrough, bot))
        self.level, self.progress, self.seed, self.aids = level, progress, seed, aids
        self.presenter = presenter_for(playthrough.deal.game)
        self.warned: tuple[str, list[Message]] | None = None
        self.review: DealReview | None = None
        self.scoring: ExerciseActivity | None = None
        self.advised: tuple[Deal, Advice] | None = None
        self._claims: Claims | None = None
        self.claim_held: bool | None = None

    def advice(self) -> Advice:
        if not self.advised or self.advised[0] is not self.deal:
            self.advised = self.deal, advise(self.deal, self.seed, self.scores_before())
        return self.advised[1]

    def claims(self) -> Claims:
        if not self._claims or self._claims.deal is not self.deal:
            self._claims = Claims(self.deal)
        return self._claims

    def act(self, intent: Intent) -> None:
        warned, self.warned, self.claim_held = self.warned, None, None
        was_over = self.deal.over
        if warned and intent.do == Do.GO_ON:
            super().move(warned[0])
        elif intent.do == Do.AID:
            self.aids = tuple(aid for aid in AIDS if (aid in self.aids) != (aid == intent.value))
        elif intent.do == Do.REVIEW and self.review:
            self.review = None
        elif intent.do == Do.REVIEW and was_over:
            self.review = DealReview(self.playthrough, self.seed, self.scores_before())
        elif self.review and intent.do == Do.THINK:
            self._keep_if_mistake(self.review.think())
        elif intent.do == Do.CLAIM and self.to_move:
            self._claim()
        elif intent.do == Do.RETRY and intent.value in map(str, self.own_moves()):
            self.back_to(int(intent.value))
        elif intent.do == Do.SCORED:
            self.scoring = None
        elif self.scoring:
            self.scoring.act(intent)
        else:
            super().act(intent)
        if not was_over and "score" in self.aids:
            self.resume_scoring(Work())

    def _claim(self) -> None:
        cards = self.claims().finish()
        self.hinted = self.refused = None
        self.claim_held = cards is not None
        for card in cards or ():
            self.playthrough.make(card)

    def _keep_if_mistake(self, judged: judging.Judgement | None) -> None:
        if judged and judged.verdict == "mistake":
            moves = self.playthrough.moves[: judged.index_of_move + 1]
            record = write_record(self.playthrough.positions[0], moves)
            keep_mistake(self.progress, self.deal.game, record)

    def scores_before(self) -> Scorebook | None:
        """The game so far, if this deal is part of one."""
        return None

    def resume_scoring(self, work: Work | None) -> None:
        if work is not None and self.deal.over:
            exercise = scoring_exercise(self.deal.outcome(), self.scores_before())
            self.scoring = ExerciseActivity(exercise, work) if exercise else None

    def keep_scoring(self, name: str) -> None:
        if self.scoring:
            self.progress.own_scoring[name] = self.scoring.work
        else:
            self.progress.own_scoring.pop(name, None)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.scoring:
            self.scoring.keep_typed(fields)

    def move(self, move: str) -> None:
        warns = "warn" in self.aids and not self.claims().opponents
        if warns and (found := judging.objection(self.deal, move, self.seed, self.scores_before())):
            self.warned = move, found
        else:
            super().move(move)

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
        offer = self.claims().offer if self.to_move else None
        screen = self.table_screen(
            "deal",
            self.title(say),
            say,
            guided=True,
            show_points=True,
            open_hands=bool(offer) or "open" in self.aids,
        )
        if self.scoring:
            return self._scoring(self.scoring, screen, say)
        if deal.over:
            screen.key, screen.stage = (
                "score",
                [self.presenter.outcome_grid(deal.outcome(), self.names(say), say)],
            )
            screen.actions = [action(say("review"), Do.REVIEW)]
            if self.claim_held:
                screen.feedback = notice("note", "", say("claim-accepted"))
            self.finish(screen, say)
            screen.work += [buttons(action(say("deal-again"), Do.AGAIN)), *self._shared(say)]
            return screen
        screen.lead = [
            prose(
                say("others-move" if self.waiting else offer or guidance(deal)),
                style="task steady",
            )
        ]
        if not self.waiting:
            screen.work += self._extras(say)
        if offer:
            # No card can change the result, so there is nothing to hint at.
            screen.actions = [each for each in screen.actions if each["do"] != Do.HINT]
            screen.actions.append(action(say("claim-agree"), Do.CLAIM, primary=True))
        if self.claim_held is False:
            screen.feedback = notice("note", "", say("claim-refused"))
        if self.plain_discard():
            screen.actions.append(action(say("discard-plain"), Do.DISCARD_PLAIN, primary=True))
        if self.warned:
            screen.feedback = notice("note", say("warning"), " ".join(map(say, self.warned[1])))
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

    def scores_so_far(self, say: Translator) -> list[Block]:
        """Nothing, unless the deal is part of a game."""
        return []

    def _extras(self, say: Translator) -> list[Block]:
        blocks = self.claims().blocks(say)
        if self.deal.tricks:
            blocks.append(folded(say("last-trick"), tricks_block(self.deal, say, last=1)))
        blocks += self.scores_so_far(say)
        aids = [
            action(say(f"aid-{aid}"), Do.AID, aid) | {"pressed": aid in self.aids} for aid in AIDS
        ]
        again = buttons(action(say("deal-again"), Do.AGAIN))
        return [*blocks, folded(say("aids"), options(say("aids"), aids, stacked=True), again)]

    def _shared(self, say: Translator) -> list[Block]:
        """Only after the deal, because a record shows every card."""
        record = write_record(self.playthrough.positions[0], self.playthrough.moves)
        table = {"level": self.level, "seed": self.seed, "lang": say.language}
        link = link_to(self.address, f"deal={pack(DEAL_PREFIX, record)}&{urlencode(table)}")
        return [
            folded(
                say("share-deal"),
                heading(say("deal-link")),
                copyable(link, say("deal-link"), say),
                heading(say("deal-record")),
                copyable(record, say("deal-record"), say),
            )
        ]
