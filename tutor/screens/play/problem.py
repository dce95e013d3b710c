"""One open-card problem."""

from tutor import solver
from tutor.bots import Advice
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.games.preferenssi import Preferenssi
from tutor.i18n import Translator
from tutor.learning.problems.catalogue import Problem, perfect_move, problems
from tutor.play.table import LEARNER, Run
from tutor.progress.model import LessonProgress, Progress, Sitting
from tutor.screens.play.at_table import AtTable
from tutor.ui.screen import Intent, Screen, action, link, notice, prose


def solved_problems(progress: Progress, game: str) -> dict[str, int]:
    return progress.lessons.get(f"problems-{game}", LessonProgress()).stars


class ProblemActivity(AtTable):
    def __init__(self, problem: Problem, progress: Progress) -> None:
        sitting = progress.sittings.get(problem.id, Sitting())
        super().__init__(Run(problem.start, sitting.moves))
        self.problem, self.progress = problem, progress
        self.route, self.parent = {"problem": problem.id}, {"games": problem.start.game}
        self.helped = sitting.hinted

    def reply(self, deal: Deal) -> str:
        return perfect_move(deal)

    def _within_reach(self, deal: Deal) -> bool:
        return self.problem.reached(solver.solve(deal).value)

    def advice(self) -> Advice:
        self.helped = True
        deal = self.run.deal
        return Advice(
            perfect_move(deal),
            Message("problem-on-track" if self._within_reach(deal) else "problem-off-track"),
        )

    def act(self, intent: Intent) -> None:
        super().act(intent)
        deal, name = self.run.deal, self.problem.id
        if deal.over and self._within_reach(deal):
            record = self.progress.lessons.setdefault(f"problems-{deal.game}", LessonProgress())
            record.earn(name, 1 if self.helped else 3)
            self.progress.sittings.pop(name, None)
        else:
            self.progress.sittings[name] = Sitting(tuple(self.run.moves), hinted=self.helped)

    def _goal(self) -> Message:
        start, value = self.problem.start, self.problem.value
        if not isinstance(start, Preferenssi):
            return Message("problem-points", count=value)
        misere, declaring = (
            bool(start.contract and start.contract.is_misere),
            start.declarer == LEARNER,
        )
        if misere:
            return Message("problem-clean" if declaring else "problem-force")
        return Message(
            "problem-take" if declaring else "problem-defend",
            count=value if declaring else len(start.hand) - value,
        )

    def screen(self, say: Translator) -> Screen:
        problem, deal = self.problem, self.run.deal
        number = problem.id.partition("-")[2]
        title = (
            say("problem-number", number=number) if number.isdigit() else say(f"problem-{number}")
        )
        screen = self.table_screen(
            problem.id, title, say, open_hands=True, show_points=True, contract_shown=False
        )
        screen.lead = [prose(say(self._goal()), style="task")]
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
                n for n in self.run.own_moves() if not self._within_reach(self.run.positions[n + 1])
            )
            slip = say(
                "problem-slip",
                card=self.run.moves[index],
                trick=len(self.run.positions[index].tricks) + 1,
            )
            screen.feedback = notice("wrong", say("tone-wrong"), slip)
            screen.actions = [action(say("try-again"), "again", primary=True)]
        return screen
