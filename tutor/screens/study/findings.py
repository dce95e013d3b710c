"""What an analysis shows: each option of the player in turn, and what everyone could have made."""

from collections.abc import Mapping, Sequence

from tutor.coach.games import coach_for
from tutor.coach.options import Weighed
from tutor.core import seats
from tutor.core.cards import SYMBOLS
from tutor.core.deal import Deal
from tutor.core.messages import Message, tenths
from tutor.i18n import Translator
from tutor.screens.play.numbers import short_move
from tutor.study.follower import Potential
from tutor.ui.blocks import action, grid, heading, listing, notice, prose
from tutor.ui.cards import short_call
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, Notice


def _signed(value: float, say: Translator) -> str:
    sign = "" if round(10 * value) == 0 else "+" if value > 0 else "−"
    return sign + say(tenths(abs(value)))


def option_list(
    deal: Deal, options: Sequence[Weighed], open_values: Mapping[str, int], say: Translator
) -> list[Block]:
    """`open_values` are the solver's, if every hand is known."""

    def item(rank: int, option: Weighed) -> Action:
        told = [say(reason) for reason in option.reasons]
        if option.move in open_values:
            told.append(say(f"option-open-{deal.game}", count=open_values[option.move]))
        row = action(short_move(deal, option.move, say), Do.MOVE, option.move)
        about: Action = row | {"note": _signed(option.expected, say), "detail": " ".join(told)}
        return about | {"icon": "star"} if option.is_best else about | {"badge": str(rank)}

    how = prose(say(f"options-how-{coach_for(deal.game).unit}"), style="aside")
    who = seats.name(deal.turn, len(deal.hands))
    whom = [prose(say("options-for", who=who), style="aside")] if deal.turn else []
    items = (item(*each) for each in enumerate(options, 1))
    return [heading(say("options")), *whom, listing(items), how]


def verdict(deal: Deal, made: Weighed, say: Translator) -> Notice:
    """On the move that has just been entered."""
    title = f"{short_move(deal, made.move, say)}: {_signed(made.expected, say)}"
    told = [Message("option-best")] if made.is_best else made.reasons
    return notice("note", title, " ".join(map(say, told)))


def potential_grid(potential: Potential, say: Translator) -> list[Block]:
    count = len(potential.by_seat)
    names = [say(seats.name(seat, count)) for seat in range(count)]

    def strain(head: str) -> str:
        if head in SYMBOLS:
            return f"{SYMBOLS[head]} {say.suit(head)}"
        return say("no-trump") if head == "NT" else short_call(head, say)

    rows = (
        [strain(head), *(str(each[place]) for each in potential.by_seat)]
        for place, head in enumerate(potential.heads)
    )
    table = grid(say("study-potential"), [say("study-strain"), *names], rows)
    return [table, prose(say(potential.how), style="aside")]
