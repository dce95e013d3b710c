"""One thing to try at a table. The question itself is in the notebook's text."""

from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.core.messages import InputError, excerpt
from tutor.games import GAMES, RULES
from tutor.i18n import Translator
from tutor.learning.lessons import picks
from tutor.learning.lessons.goals import Goal
from tutor.learning.lessons.model import Moves, Pick, Situation, Step
from tutor.screens.learn.step import StepActivity
from tutor.ui.blocks import action
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block
from tutor.ui.screen import Intent


def _task(deal: Deal, goal: str, pick: str) -> Moves | Pick:
    if bool(goal) == bool(pick):
        raise InputError("notebook-goal-or-pick")
    if pick:
        question = Fields({"pick": pick}).choice("pick", picks.PICKS)
        if picks.fits(question, deal):
            return Pick(question)
    elif deal.turn == 0 and (wanted := Goal.read(goal)).fits(deal) and not deal.over:
        return Moves(wanted)
    raise InputError("notebook-task-unfit", value=excerpt(goal or pick))


class TaskActivity(StepActivity):
    """A lesson's step without its text. The first hint gives the rule whose number is `rule`."""

    def __init__(self, deal: Deal, goal: str, pick: str, rule: int | None) -> None:
        task = _task(deal, goal, pick)
        rule_id = f"{deal.game}-{rule or GAMES[deal.game].rule_in_force(deal)}"
        if rule_id not in RULES:
            raise InputError("bad-rule", value=excerpt(rule))
        situation = Situation(deal, house=GAMES[deal.game].usual_rules)
        super().__init__(Step("task", {}, situation, task, (rule_id,)))

    def act(self, intent: Intent) -> None:
        if intent.do == Do.AGAIN:
            super().__init__(self.step)
        else:
            super().act(intent)

    def _lead(self, say: Translator) -> list[Block]:
        return []

    def _actions(self, say: Translator) -> list[Action]:
        if self.attempt.solved:
            return [action(say("try-again"), Do.AGAIN)]
        return super()._actions(say)
