"""What an analysis shows: the options, the verdicts on moves, and what each could have made."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.coach.advice import Advice, named
from tutor.coach.games import coach_for
from tutor.coach.options import Weighed, weighed_move
from tutor.core import seats
from tutor.core.cards import SYMBOLS
from tutor.core.deal import Deal
from tutor.core.messages import Message, tenths
from tutor.i18n import Translator
from tutor.screens.play.numbers import short_move
from tutor.screens.play.review import place_in_deal
from tutor.study.follower import Choice, Potential
from tutor.ui.blocks import action, grid, heading, listing, prose
from tutor.ui.cards import short_call
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block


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


class Judged(NamedTuple):
    """A move that has been weighed, and the one that the coach would have made."""

    deal: Deal
    made: Weighed
    advised: str

    def sentences(self, say: Translator) -> str:
        if self.made.is_best:
            return say("option-best")
        told = list(self.made.reasons)
        if self.advised != self.made.move:
            told.append(Message("coach-would-choose-this", better=named(self.deal, self.advised)))
        return " ".join(map(say, told))


def judged(choice: Choice, advice: Advice) -> Judged:
    return Judged(choice.deal, weighed_move(choice.deal, choice.move, advice), advice.move)


def verdict(last: Judged, say: Translator) -> Block:
    """On the move that has just been entered."""
    title = f"{short_move(last.deal, last.made.move, say)}: {_signed(last.made.expected, say)}"
    return prose(f"**{title}.** {last.sentences(say)}", style="rule")


def mistake_list(choices: Sequence[Judged], lacked: Message | None, say: Translator) -> list[Block]:
    """`lacked` tells why some other choice could not be weighed."""
    worse = [each for each in choices if each.made.is_clearly_worse]
    blocks: list[Block] = [heading(say("study-mistakes"))]
    if choices:
        blocks.append(prose(say("study-mistakes-count", worse=len(worse), count=len(choices))))
    elif not lacked:
        blocks.append(prose(say("review-no-choices")))
    for each in worse:
        move = short_move(each.deal, each.made.move, say)
        title = f"{place_in_deal(each.deal, say)}: {move}"
        blocks.append(prose(f"**{title}.** {each.sentences(say)}", style="rule"))
    return blocks + ([prose(say("study-not-all-weighed"), say(lacked))] if lacked else [])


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
