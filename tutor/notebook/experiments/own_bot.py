"""A learner's bot: a function from its seat's view to a move."""

from tutor import bots
from tutor.core.deal import Deal, SeatView
from tutor.core.messages import InputError, Message, excerpt
from tutor.formats.html import element, joined
from tutor.formats.records.reading import read_move
from tutor.notebook import markup
from tutor.notebook.checking.picture import as_code
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import deal_picture, rule_name
from tutor.notebook.running.guard import OwnFunction, printing_aside, run
from tutor.notebook.running.verdict import Verdict

_MOST_PRINTED = 2000


def usual_move(view: SeatView[Deal] | Deal) -> str:
    """The gentle bot's move, for the turns that a learner's bot leaves to it."""
    position = view.position if isinstance(view, SeatView) else view
    if position.over:
        raise InputError("refuse-deal-over")
    return bots.choose(position.view(position.turn), "gentle")


def _move_or_fault(position: Deal, value: object) -> str | tuple[Message, ...]:
    if value is None or value is ...:
        return (Message("func-no-move"),)
    try:
        # A bid may come as a number, but 0 is no way to pass.
        move = read_move(str(value)) if isinstance(value, str | int) and value else ""
    except InputError:
        move = ""
    if not move:
        return (Message("func-wrong-type", value=excerpt(repr(value)), kind=Message("kind-move")),)
    if refusal := position.refusal(move):
        return Message("func-illegal", move=move, rule=rule_name(refusal)), refusal.message
    return move


class OwnBot:
    """`printed` is the beginning of all that it has printed."""

    def __init__(self, function: OwnFunction) -> None:
        self.function, self.printed = function, ""

    def __call__(self, view: SeatView[Deal]) -> str | Verdict:
        """Its legal move, or else what went wrong."""
        with printing_aside() as printed:
            value, trouble = run(self.function, view)
        self.printed = (self.printed + printed.getvalue())[:_MOST_PRINTED]
        answer = trouble or _move_or_fault(view.position, value)
        if isinstance(answer, str):
            return answer
        return Verdict("wrong", answer, _turn_picture(view), printed.getvalue())


def _turn_picture(view: SeatView[Deal]) -> str:
    say, position = notebook_translator(), view.position
    asked = {"view.phase": position.phase, "view.legal()": position.legal()}
    rows = [(element("code", name), element("code", as_code(each))) for name, each in asked.items()]
    return joined(deal_picture(position, say, view.seat), markup.table("", (), rows))
