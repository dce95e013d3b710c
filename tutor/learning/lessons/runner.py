"""Starting a learner's work on a step. The app and the prover both come through here."""

from tutor.learning.lessons.answering import AskAttempt, OptionsAttempt, OrderAttempt, PickAttempt
from tutor.learning.lessons.attempt import Attempt
from tutor.learning.lessons.guided import GuidedAttempt
from tutor.learning.lessons.model import Answer, Ask, Moves, Options, Order, Pick, Step, Watch
from tutor.learning.lessons.moving import MoveAttempt
from tutor.learning.lessons.watching import WatchAttempt


def begin(step: Step) -> Attempt:
    match step.task:
        case Watch():
            return WatchAttempt(step, step.task)
        case Moves() if step.task.goal.guided:
            return GuidedAttempt(step, step.task)
        case Moves():
            return MoveAttempt(step, step.task)
        case Pick():
            return PickAttempt(step, step.task)
        case Options():
            return OptionsAttempt(step, step.task)
        case Order():
            return OrderAttempt(step, step.task)
        case Ask() | Answer():
            return AskAttempt(step, step.task)
    return Attempt(step)
