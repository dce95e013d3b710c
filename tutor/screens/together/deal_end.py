"""After a deal at a live table: scoring it oneself, the score, a private review, and going on."""

import time
from collections.abc import Mapping

from tutor.i18n import Translator
from tutor.learning.drills.scoring import scoring_exercise
from tutor.learning.drills.work import Work
from tutor.learning.result import Mistake
from tutor.school.store import mistakes
from tutor.school.store.tables import Sitter
from tutor.school.together import playing
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.play.review import DealReview
from tutor.screens.together.player import seat_names
from tutor.screens.together.seat import LiveSeat
from tutor.ui import scores
from tutor.ui.blocks import action, heading, notice, prose
from tutor.ui.commands import Do
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Action
from tutor.ui.screen import Activity, Intent, Screen

# After this, those who are ready need wait for the others no longer.
SECONDS_TO_WAIT = 30
_SAVED_AS = "live-"


class DealEnd(Activity):
    """The player stays here until they ask for the next deal, even if the table has gone on."""

    def __init__(self, seat: LiveSeat) -> None:
        self.seat, self.player, self.school = seat, seat.player, seat.school
        self.review: DealReview | None = None
        self.scoring: ExerciseActivity | None = None
        self.table_has_gone_on = False
        self._shown: object = None
        group, saved = self.player.group(), self.player.progress.own_scoring
        work = saved.get(f"{_SAVED_AS}{seat.live_deal.id}", Work())
        self._forget_work()
        is_asked = group and group.asks_score and self.player.sitter.id not in seat.live_deal.scored
        before = None if seat.live_table.tournament else seat.book_before
        if is_asked and (exercise := scoring_exercise(seat.deal.outcome(), before)):
            self.scoring = ExerciseActivity(exercise, work)
            saved[f"{_SAVED_AS}{seat.live_deal.id}"] = work

    def _forget_work(self) -> None:
        saved = self.player.progress.own_scoring
        for name in [name for name in saved if name.startswith(_SAVED_AS)]:
            del saved[name]

    @property
    def is_ready(self) -> bool:
        return self.player.sitter.id in self.seat.live_deal.ready

    def waited_for(self) -> list[Sitter]:
        return playing.not_ready(self.school, self.seat.live_table, self.seat.live_deal)

    @property
    def _may_go_on(self) -> bool:
        return self.is_ready and time.time() - self.seat.live_deal.moved_at > SECONDS_TO_WAIT

    def changed(self) -> bool:
        return self.is_ready and (self.waited_for(), self._may_go_on) != self._shown

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.scoring:
            self.scoring.keep_typed(fields)

    def act(self, intent: Intent) -> None:
        seat = self.seat
        if self.scoring and intent.do != Do.SCORED:
            self._score_first(self.scoring, intent)
        elif intent.do in (Do.SCORED, Do.NEXT_DEAL):
            is_ready = intent.do == Do.NEXT_DEAL
            playing.note_done(
                self.school.db, seat.live_deal.id, self.player.sitter.id, is_ready=is_ready
            )
            self.scoring = self.review = None
            self._forget_work()
            self.school.switchboard.wake_table(seat.live_table.id, but=self.player.listener)
        elif intent.do == Do.REVIEW:
            self.review = None if self.review else self._own_review()
        elif intent.do == Do.THINK and self.review:
            self.review.think()
        elif intent.do == Do.GO_ON and self._may_go_on:
            playing.deal_next(self.school, seat.live_table, seat.live_deal)
        else:
            seat.ledger.act(intent)

    def _score_first(self, scoring: ExerciseActivity, intent: Intent) -> None:
        was_marked = scoring.finished
        scoring.act(intent)
        if scoring.finished and not was_marked and (pupil := self.player.listener.pupil):
            wrong = (each for each in scoring.marks() if not each.credited)
            made = [Mistake(each.line.rule, next(iter(each.slips), "")) for each in wrong]
            mistakes.note(self.school.db, pupil, made)

    def _own_review(self) -> DealReview:
        """Moves that a bot made in the player's seat are not theirs to answer for."""
        seat = self.seat
        review = DealReview(seat.playthrough, 0, seat.book_before, seat.seat)
        made_by = seat.live_deal.made_by
        review.pending = [
            place for place in review.pending if made_by[place] == self.player.sitter.id
        ]
        return review

    def screen(self, say: Translator) -> Screen:
        seat = self.seat
        frames = seat.screen(say).frames
        if self.review:
            screen = self.review.screen(say)
        elif self.scoring:
            screen = self._scoring(self.scoring, say)
        else:
            screen = self._score(say)
        screen.key, screen.frames = f"end-{seat.live_deal.id}/{screen.key}", frames
        if self.table_has_gone_on:
            screen.lead.insert(0, prose(say("table-has-gone-on"), style="rule"))
        return screen

    def _scoring(self, scoring: ExerciseActivity, say: Translator) -> Screen:
        scoring.names = self.seat.names(say)
        screen, is_done = scoring.screen(say), scoring.finished
        onward = action(say("next" if is_done else "skip-scoring"), Do.SCORED, primary=is_done)
        screen.actions.insert(0, onward)
        return screen

    def _score(self, say: Translator) -> Screen:
        seat, table = self.seat, self.seat.live_table
        book = seat.ledger.book = seat.book(say)
        outcome = presenter_for(table.game).outcome_grid(seat.deal.outcome(), book.names, say)
        screen = Screen("score", "", stage=[outcome], game=table.game)
        screen.work = [scores.score_lines(book.entries[-1], book.names, say)]
        if not table.tournament:
            screen.stage += seat.ledger.stage(say)
        if book.over and not table.tournament:
            screen.stage[:0] = seat.ledger.result(say)
            if settlement := seat.ledger.settlement(say):
                screen.work += [heading(say("game-result")), *settlement]
            screen.feedback = seat.ledger.verdict_for(seat.deal.scorer(seat.seat), say)
        screen.actions = [action(say("review"), Do.REVIEW), *self._onward(say)]
        waited_for = self.waited_for()
        self._shown = waited_for, self._may_go_on
        if self.is_ready and waited_for:
            screen.feedback = notice(
                "note", "", say("table-waiting-for", names=seat_names(waited_for, say))
            )
        return screen

    def _onward(self, say: Translator) -> list[Action]:
        if self.is_ready:
            return [action(say("table-go-on"), Do.GO_ON, primary=True)] if self._may_go_on else []
        label = "next-deal"
        if self.seat.live_deal.is_last:
            label = "new-game"
            if self.seat.live_table.tournament:
                label = "tournament-next-round" if self.table_has_gone_on else "standings"
        return [action(say(label), Do.NEXT_DEAL, primary=True)]
