"""Pidro exercises: counting points, scoring a deal and carrying the totals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.core.deal import DealOutcome
from tutor.core.messages import Message
from tutor.core.seats import NOBODY, match_winners
from tutor.games.pidro import Outcome, Pidro
from tutor.games.pidro.rules import ALL_POINTS, other_five, pair_of, points
from tutor.games.pidro.scoring import PAIRS, point_lines
from tutor.games.preferenssi.settlement import Values, cell, rounded
from tutor.games.scorebook import Scorebook
from tutor.learning.drills.exercise import Exercise, ExercisePage, Line, Misconception
from tutor.learning.working import summed


def _count_slips(deal: Pidro, pair: int) -> Iterator[Misconception]:
    taken = deal.points[pair]
    tricks = [trick for trick in deal.tricks if pair_of(trick.winner) == pair]
    won = [card for trick in tricks for card in trick.cards]
    five = other_five(deal.trump)
    yield Misconception("other-five-ignored", taken - points(five, deal.trump) * (five in won))
    for ranks in ("KQ", "K", "Q"):
        yield Misconception("king-or-queen", taken + sum(card.rank in ranks for card in won))
    yield Misconception("two-to-winner", sum(points(card, deal.trump) for card in won))
    yield Misconception("tricks-counted", len(tricks))


def count_exercise(deal: Pidro) -> Exercise:
    lines, taken = point_lines(deal.tricks, deal.trump), deal.points

    def line(pair: int) -> Line:
        own = [each for each in lines if each.seat == pair]
        reasons = [Message("line-worth", reason=each.message, amount=each.amount) for each in own]
        reasons += summed([each.amount for each in own])
        return Line(
            cell("points", pair),
            lambda values: taken[pair],
            0,
            pair,
            "points",
            rule="pidro-19",
            skill="pidro-count",
            reasons=lambda values: reasons or [Message("nothing-no-point-cards")],
            slips=lambda values: _count_slips(deal, pair),
            also=(lambda values: ALL_POINTS - values[cell("points", 0)]) if pair else None,
        )

    page = ExercisePage(Message("page-count"), Message("task-count"), deal=deal)
    return Exercise("pidro", (page,), tuple(map(line, PAIRS)), {})


def _score_slips(outcome: Outcome, pair: int) -> Iterator[Misconception]:
    taken = outcome.points[pair]
    if pair != outcome.bidders:
        yield Misconception("defenders-nothing", 0)
    elif outcome.made:
        yield Misconception("only-the-bid", outcome.bid)
    else:
        yield Misconception("only-the-shortfall", taken - outcome.bid)
        yield Misconception("points-kept", taken)
        yield Misconception("minus-forgotten", -outcome.score[pair])


def _score_line(outcome: Outcome, pair: int, page: int = 0) -> Line:
    [own] = [line for line in outcome.lines() if line.seat == pair]
    return Line(
        f"{page}-{cell('score', pair)}",
        lambda values: own.amount,
        page,
        pair,
        "score",
        rule=own.rule,
        skill="pidro-score",
        reasons=lambda values: [own.message],
        slips=lambda values: _score_slips(outcome, pair),
        signed=True,
    )


def score_exercise(outcome: Outcome) -> Exercise:
    page = ExercisePage(
        Message("page-deal"), Message("task-pidro-score"), replace(outcome, before=(0, 0))
    )
    return Exercise("pidro", (page,), tuple(_score_line(outcome, pair) for pair in PAIRS), {})


def played_exercise(outcome: DealOutcome, before: Scorebook | None) -> Exercise:
    assert isinstance(outcome, Outcome)
    return score_exercise(outcome)


def _total_line(pair: int, page: int) -> Line:
    before, score = f"{page - 1}-{cell('total', pair)}", f"{page}-{cell('score', pair)}"

    def reasons(values: Values) -> list[Message]:
        old, new = int(values[before]), int(values[score])
        return [Message("line-total", before=old, minus=new < 0, score=abs(new), amount=old + new)]

    return Line(
        f"{page}-{cell('total', pair)}",
        lambda values: values[before] + values[score],
        page,
        pair,
        "total",
        rule="pidro-22",
        skill="pidro-totals",
        reasons=reasons,
        slips=lambda values: [
            Misconception("minus-forgotten", values[before] + abs(Fraction(values[score])))
        ],
        signed=True,
    )


def totals_exercise(outcomes: Sequence[Outcome]) -> Exercise:
    """The last deals of a match."""
    last, final = len(outcomes) - 1, outcomes[-1]

    def winner(values: Values) -> int:
        totals = (rounded(values[f"{last}-{cell('total', pair)}"]) for pair in PAIRS)
        before = tuple(total - score for total, score in zip(totals, final.score, strict=True))
        pair = replace(final, before=before).winner
        return NOBODY if pair is None else pair

    pages = tuple(
        ExercisePage(
            Message("page-deal-of", deal=page + 1, deals=last + 1),
            Message("task-pidro-totals", target=final.rules.target),
            # After the first deal the learner carries their own totals.
            replace(outcome, before=(0, 0)) if page else outcome,
            recall="total" if page else "",
        )
        for page, outcome in enumerate(outcomes)
    )
    lines = [
        line
        for page, outcome in enumerate(outcomes)
        for pair in PAIRS
        for line in (_score_line(outcome, pair, page), _total_line(pair, page))
    ]
    both = min(final.totals) >= final.rules.target
    reason = Message("line-winner", both=both, target=final.rules.target)
    ending = Line(
        "winner",
        winner,
        last,
        column="winner",
        rule="pidro-22",
        skill="pidro-totals",
        reasons=lambda values: [reason],
        options=match_winners(),
    )
    givens = {f"-1-{cell('total', pair)}": outcomes[0].before[pair] for pair in PAIRS}
    return Exercise("pidro", pages, (*lines, ending), givens)
