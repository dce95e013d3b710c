"""One open-card problem."""

from tutor import solver
from tutor.coach.advice import Advice
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.learning.problems.catalogue import Problem, perfect_move, problems
from tutor.learning.result import MOST_STARS, Kind, Result
from tutor.play.playthrough import Playthrough
from tutor.play.table import Bot, Table
from tutor.progress.model import Progress, Sitting
from tutor.progress.recording import record
from tutor.screens.play.at_table import AtTable
from tutor.ui.blocks import action, link, notice, prose
from tutor.ui.commands import Do
from tutor.ui.presenters import presenter_for
from tutor.ui.screen import Intent, Screen


class ProblemActivity(AtTable):
    """One problem, against perfect play."""

    def __init__(self, problem: Problem, progress: Progress) -> None:
        sitting = progress.sittings.get(problem.id, Sitting())
        playthrough = Playthrough(problem.start, sitting.moves)
        perfect = Bot(lambda view: perfect_move(view.position))
        super().__init__(Table.solo(playthrough, perfect, open_cards=True))
        self.problem, self.progress = problem, progress
        self.route, self.parent = {"problem": problem.id}, {"games": problem.start.game}
        self.helped = sitting.hinted

    def _within_reach(self, deal: Deal) -> bool:
        return self.problem.reached(solver.solve(deal).value)

    def advice(self) -> Advice:
        self.helped = True
        deal = self.deal
        return Advice(
            perfect_move(deal),
            Message("problem-on-track" if self._within_reach(deal) else "problem-off-track"),
        )

    def act(self, intent: Intent) -> None:
        was_over = self.deal.over
        super().act(intent)
        if was_over and self.deal.over:
            return
        deal, name = self.deal, self.problem.id
        if deal.over and self._within_reach(deal):
            stars = 1 if self.helped else MOST_STARS
            record(self.progress, Result(Kind.PROBLEM, deal.game, name, stars, hints=self.helped))
            self.progress.sittings.pop(name, None)
        else:
            self.progress.sittings[name] = Sitting(
                tuple(self.playthrough.moves), hinted=self.helped
            )

    def screen(self, say: Translator) -> Screen:
        problem, deal = self.problem, self.deal
        number = problem.id.partition("-")[2]
        title = (
            say("problem-number", number=number) if number.isdigit() else say(f"problem-{number}")
        )
        screen = self.table_screen(
            problem.id, title, say, open_hands=True, show_points=True, contract_shown=False
        )
        goal = presenter_for(deal.game).problem_goal(problem.start, problem.value)
        screen.lead = [prose(say(goal), style="task")]
        if not deal.over:
            return screen
        if self._within_reach(deal):
            names = [name for name, each in problems().items() if each.start.game == deal.game]
            following = names[names.index(problem.id) + 1 :]
            screen.feedback = notice("right", say("tone-right"), say("problem-solved"))
            onward = (
                link(say("next-problem"), problem=following[0])
                if following
                else link(say("problems"), games=deal.game)
            )
            screen.actions = [onward | {"primary": True}]
        else:
            index = next(
                n
                for n in self.own_moves()
                if not self._within_reach(self.playthrough.positions[n + 1])
            )
            slip = say(
                "problem-slip",
                card=self.playthrough.moves[index],
                trick=len(self.playthrough.positions[index].tricks) + 1,
            )
            screen.feedback = notice("wrong", say("tone-wrong"), slip)
            screen.actions = [action(say("try-again"), Do.AGAIN, primary=True)]
        return screen
