"""A learner's bot: a function from its seat's view to a move."""

from tutor import bots
from tutor.core.deal import Deal, SeatView
from tutor.core.messages import InputError, Message, excerpt
from tutor.formats.html import element, joined
from tutor.formats.records.reading import read_move
from tutor.notebook import markup
from tutor.notebook.checking.picture import as_code
from tutor.notebook.guard import OwnFunction, printing_aside, run
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import deal_picture, rule_name
from tutor.notebook.verdict import Verdict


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
        # A bid may come as a number.
        move = read_move(str(value)) if isinstance(value, str | int) else ""
    except InputError:
        move = ""
    if not move:
        return (Message("func-wrong-type", value=excerpt(repr(value)), kind=Message("kind-move")),)
    if refusal := position.refusal(move):
        return Message("func-illegal", move=move, rule=rule_name(refusal)), refusal.message
    return move


def ask(bot: OwnFunction, view: SeatView[Deal]) -> str | Verdict:
    """The bot's legal move, or else what went wrong."""
    with printing_aside() as printed:
        value, trouble = run(bot, view)
    answer = trouble or _move_or_fault(view.position, value)
    if isinstance(answer, str):
        return answer
    say, position = notebook_translator(), view.position
    asked = {"view.phase": position.phase, "view.legal()": position.legal()}
    rows = [(element("code", name), element("code", as_code(each))) for name, each in asked.items()]
    picture = joined(deal_picture(position, say, view.seat), markup.table("", (), rows))
    return Verdict("wrong", answer, picture, printed.getvalue())
