"""One thing to try at a table. The question itself is in the notebook's text."""

from dataclasses import replace

from tutor.bots import doubt
from tutor.coach.advice import reason_for
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.core.messages import InputError, Message, excerpt
from tutor.games import GAMES, RULES
from tutor.i18n import Translator
from tutor.learning.lessons import lines, picks
from tutor.learning.lessons.goals import Goal, Try
from tutor.learning.lessons.model import Moves, Pick, Situation, Step, Trap
from tutor.learning.lessons.runner import begin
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


def _solution(deal: Deal, task: Moves) -> str:
    """The first move of a line that meets the goal. Empty if there are too many lines to tell."""
    start = Try(deal, deal, (), 0)
    if move := lines.good_move(task, start, ()):
        return move
    if sum(1 for _ in lines.explore(task, start)) < lines.SEARCH_LIMIT:
        raise InputError("notebook-task-impossible", value=task.goal.name)
    return ""


def _with_help(step: Step, deal: Deal, task: Moves) -> Step:
    """A notebook has no texts of its own for hints and wrong choices, so the coach's are used."""
    move = "" if task.goal.guided else _solution(deal, task)
    if deal.phase in ("play", "discard") and len(deal.legal()) < len(deal.hand):
        return replace(step, hint=Message("hint-legal-cards"), look=tuple(map(Card, deal.legal())))
    is_bid = deal.phase == "bid" and move
    hint = reason_for(deal, move) if is_bid else Message(f"hint-{deal.game}-{deal.phase}")
    traps = [
        Trap((wrong,), doubt(deal, wrong) or Message("notebook-not-the-answer"))
        for wrong in deal.legal()
        if task.goal.name == "choose" and wrong not in task.goal.wanted
    ]
    return replace(step, hint=hint, traps=tuple(traps))


class TaskActivity(StepActivity):
    """A lesson's step without its text. The first hint gives the rule whose number is `rule`."""

    def __init__(self, deal: Deal, goal: str, pick: str, rule: int | None) -> None:
        task = _task(deal, goal, pick)
        rule_id = f"{deal.game}-{rule or GAMES[deal.game].rule_in_force(deal)}"
        if rule_id not in RULES:
            raise InputError("bad-rule", value=excerpt(rule))
        situation = Situation(deal, house=GAMES[deal.game].usual_rules)
        step = Step("task", {}, situation, task, (rule_id,))
        super().__init__(_with_help(step, deal, task) if isinstance(task, Moves) else step)

    def act(self, intent: Intent) -> None:
        if intent.do == Do.AGAIN:
            self.attempt = begin(self.step)
        else:
            super().act(intent)

    def _lead(self, say: Translator) -> list[Block]:
        return []

    def _actions(self, say: Translator) -> list[Action]:
        if self.attempt.solved:
            return [action(say("try-again"), Do.AGAIN)]
        is_under_way = self.attempt.open and isinstance(self.step.task, Moves)
        back = [action(say("take-back"), Do.AGAIN)] if is_under_way and self.attempt.answers else []
        return [*back, *super()._actions(say)]
