"""A deal against the learner's own bot."""

from tutor.coach.advice import Advice, advise
from tutor.core.deal import Deal, SeatView
from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.notebook.experiments.own_bot import OwnBot, usual_move
from tutor.notebook.running.guard import OwnFunction, misfit
from tutor.notebook.running.verdict import Verdict
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_SEAT, Bot, Table
from tutor.screens.play.at_table import AtTable
from tutor.ui import scores
from tutor.ui.blocks import action, prose
from tutor.ui.commands import Do
from tutor.ui.narration import guidance
from tutor.ui.presenters import presenter_for
from tutor.ui.screen import Screen


class AgainstOwnBot(AtTable):
    """The bot plays the learner's opponents. After a fault, the gentle bot takes their seats."""

    def __init__(self, bot: OwnFunction, deal: Deal) -> None:
        super().__init__(Table.solo(Playthrough(deal), Bot(self._choose)))
        self.bot, fault = OwnBot(bot), misfit(bot, ["view"])
        self.fault = Verdict("wrong", [fault]) if fault else None

    def _choose(self, view: SeatView[Deal]) -> str:
        if self.fault is None and self.deal.scorer(view.seat) != self.deal.scorer(SOLO_SEAT):
            answer = self.bot(view)
            if isinstance(answer, str):
                return answer
            self.fault = answer
        return usual_move(view)

    def advice(self) -> Advice:
        return advise(self.deal)

    def screen(self, say: Translator) -> Screen:
        deal, presenter = self.deal, presenter_for(self.deal.game)
        screen = self.table_screen("duel", "", say, guided=True, show_points=True)
        if deal.over:
            names = presenter.scorer_names(say)
            screen.key, screen.stage = "score", [presenter.outcome_grid(deal.outcome(), names, say)]
            screen.work = [scores.score_lines(deal.lines(), names, say)]
            screen.actions = [action(say("deal-again"), Do.AGAIN)]
        else:
            task = Message("others-move") if self.waiting else guidance(deal)
            screen.lead = [prose(say(task), style="task steady")]
        if self.plain_discard():
            screen.actions.append(action(say("discard-plain"), Do.DISCARD_PLAIN, primary=True))
        if self.fault:
            told = " ".join([*self.fault.texts(say), say("duel-taken-over")])
            screen.lead.insert(0, prose(told, style="aside"))
        return screen
