"""Entering a real deal, one tap for each question."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from tutor.formats.sheets.games import PidroScorebook, Scorebook
from tutor.games import pidro, preferenssi
from tutor.games.pidro.bidding import bids
from tutor.games.pidro.rules import ALL_POINTS
from tutor.games.preferenssi import LADDER, Contract
from tutor.games.preferenssi.rules import SEATS, TRICKS, defenders_of
from tutor.i18n import Translator
from tutor.ui.calls import ladder_label, ladder_rows

Outcome = pidro.Outcome | preferenssi.Outcome
Rows = list[dict[str, str]]
_NOBODY, _BOTH, _TAKEN_OVER = "none", "both", "over"
_ROW = 5


class Question(NamedTuple):
    """`rows` of buttons, each a label by its value."""

    text: str
    rows: Rows
    ladder: bool = False


def _numbers(values: Sequence[object]) -> Rows:
    return [
        {str(n): str(n) for n in values[start : start + _ROW]}
        for start in range(0, len(values), _ROW)
    ]


def _preferenssi(game: Scorebook, say: Translator) -> Generator[Question, str, Outcome]:
    names = game.names

    def named(seats: Sequence[int]) -> dict[str, str]:
        return {str(seat): names[seat] for seat in seats}

    def tricks_from(first: int) -> Generator[Question, str, tuple[int, ...]]:
        """The third player's tricks are what is left."""
        taken = [0] * SEATS
        for seat in (first, (first + 1) % SEATS):
            if left := TRICKS - sum(taken):
                taken[seat] = int(
                    (
                        yield Question(
                            say.phrase("ask-tricks", who=names[seat]), _numbers(range(left + 1))
                        )
                    )
                )
        taken[first - 1] = TRICKS - sum(taken)
        return tuple(taken)

    who = yield Question(say("ask-declarer"), [named(range(SEATS)), {_NOBODY: say("all-passed")}])
    if who == _NOBODY:
        return preferenssi.Outcome(None, None, (), (yield from tricks_from(0)))
    declarer, ladder = (
        int(who),
        [{bid: ladder_label(bid, say) for bid in row} for row in ladder_rows(list(LADDER))],
    )
    contract = Contract((yield Question(say("ask-contract"), ladder, ladder=True)))
    whisters: tuple[int, ...] = ()
    if not contract.is_misere:
        defenders = defenders_of(declarer)
        who = yield Question(
            say("ask-whisters"), [named(defenders), {_BOTH: say("both"), _NOBODY: say("neither")}]
        )
        if who == _NOBODY:
            return preferenssi.Outcome(declarer, contract)
        whisters = defenders if who == _BOTH else (int(who),)
    return preferenssi.Outcome(declarer, contract, whisters, (yield from tricks_from(declarer)))


def _pidro(game: PidroScorebook, say: Translator) -> Generator[Question, str, Outcome]:
    bidders = int(
        (
            yield Question(
                say("ask-bidders"), [{str(pair): name for pair, name in enumerate(game.names)}]
            )
        )
    )
    over = [{_TAKEN_OVER: say("bid-taken-over")}] * game.house.tournament
    bid = yield Question(say("ask-bid"), _numbers(bids(game.house)) + over)
    taken = int(
        (
            yield Question(
                say.phrase("ask-points", who=game.names[bidders]), _numbers(range(ALL_POINTS + 1))
            )
        )
    )
    points = (ALL_POINTS - taken, taken) if bidders else (taken, ALL_POINTS - taken)
    return pidro.Outcome(
        bidders,
        ALL_POINTS if bid == _TAKEN_OVER else int(bid),
        points,
        taken_over=bid == _TAKEN_OVER,
    )


def follow(
    game: Scorebook, taps: Sequence[str], say: Translator
) -> tuple[list[str], Question | Outcome]:
    """The labels of the taps that were on offer, and then the next question or the whole deal."""
    dialogue = _pidro(game, say) if isinstance(game, PidroScorebook) else _preferenssi(game, say)
    question, labels = next(dialogue), []
    for tap in taps:
        offered = {value: label for row in question.rows for value, label in row.items()}
        if tap not in offered:
            break
        labels.append(offered[tap])
        try:
            question = dialogue.send(tap)
        except StopIteration as done:
            return labels, done.value
    return labels, question
