"""Pidro's table test. Deals are drawn until every known misconception gives a wrong answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from tutor.bots import rule_of_thumb
from tutor.bots.pidro.thumb import safe_bid
from tutor.core.cards import SUITS
from tutor.core.deal import PASS
from tutor.core.messages import Message
from tutor.games.pidro import Outcome, Pidro, PidroRules, first_deal
from tutor.games.pidro.rules import DOUBLE, KEPT, LOWEST_BID, SEATS, other_five, trumps
from tutor.learning.drills import examples
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.pidro import count_exercise, score_exercise, totals_exercise
from tutor.learning.lessons.model import Answer, Pick, Situation
from tutor.learning.quizzes import forms
from tutor.learning.quizzes import pidro as quiz
from tutor.learning.quizzes.table_test import refereeing
from tutor.learning.quizzes.table_test.script import Question, Round, Script, single

_RULES = PidroRules()


def _catches(exercise: Exercise, *misconceptions: str) -> bool:
    return all(exercise.wrong_by(name) for name in misconceptions)


def _strength(deal: Pidro, seat: int) -> int:
    return max(safe_bid(deal.hands[seat], suit) for suit in SUITS)


def _ordinary_deal(chance: Random) -> list[Question]:
    """The third to speak outbids a partner, so the bidder neither deals nor speaks first."""
    bidder = chance.randrange(SEATS)
    while True:
        start = first_deal(chance, _RULES)
        if _strength(start, bidder) <= LOWEST_BID:
            continue
        start, low = refereeing.seated(start, start.left_of(bidder)), chance.choice((6, 7))
        calls = [str(low), PASS, str(low + 1), PASS]
        bid = start.play(" ".join(calls))
        drawn = bid.play(rule_of_thumb(bid))
        if (
            other_five(drawn.trump) not in drawn.hands[0]
            or len(trumps(drawn.hands[0], drawn.trump)) > KEPT
        ):
            continue
        positions = refereeing.played_out(drawn)
        count, score = count_exercise(positions[-1]), score_exercise(positions[-1].outcome())
        if not (
            _catches(
                count, "other-five-ignored", "king-or-queen", "two-to-winner", "tricks-counted"
            )
            and _catches(score, "only-the-bid", "defenders-nothing")
        ):
            continue
        foul = refereeing.trick_check(chance, positions, lambda deal: True, 16)
        first_lead = next(deal for deal in positions if deal.phase == "play")
        if foul and trumps(first_lead.hand, first_lead.trump):
            break
    culprit = chance.choice((1, 3))
    calls[culprit] = calls[culprit - 1]
    thirteen = len(drawn.hands[0])
    discards = Message("test-discards-why", held=thirteen, kept=KEPT, amount=thirteen - KEPT)
    first_extra = next(event.seat for event in drawn.history if event.kind == "draw")
    return [
        refereeing.who_deals(start),
        refereeing.cards_each(start),
        refereeing.who_speaks(start),
        refereeing.auction_check(start, calls, {2: 5}),
        refereeing.who_after_auction("test-names-trump", bid, bid.turn, "test-highest-bidder"),
        Question(
            forms.who(
                "first-extra",
                bid,
                first_extra,
                partial(Message, "working-dealer-first"),
                plain=True,
            )
        ),
        Question(forms.ask("trumps", Pick("trumps"), Situation(drawn, plain=True))),
        Question(
            forms.ask(
                "test-discards",
                Answer(thirteen - KEPT, reasons=(discards,)),
                Situation(drawn, plain=True),
            )
        ),
        refereeing.who_after_auction(
            "test-leads", first_lead, first_lead.turn, "test-bidder-leads"
        ),
        foul,
        Question(count),
        Question(score),
    ]


def _full_trick(deal: Pidro) -> bool:
    return deal.phase == "play" and len(deal.trick) > 2 and deal.turn in dict(deal.trick)


def _lead_passes(deal: Pidro) -> bool:
    """To the winner's left neighbour, while the winner's partner could have led too."""
    if not _full_trick(deal):
        return False
    winner, left, partner, _ = deal.clockwise(deal.leading_play().seat)
    held = [bool(trumps(deal.hands[seat], deal.trump)) for seat in (winner, left, partner)]
    return held == [False, True, True]


def _forced_deal(chance: Random) -> list[Question]:
    """Three pass, and the dealer's bid fails."""
    while True:
        start = first_deal(chance, _RULES)
        bid = chance.choice((LOWEST_BID, LOWEST_BID + 1))
        positions = refereeing.played_out(start.play(f"{PASS} {PASS} {PASS} {bid}"))
        score = score_exercise(positions[-1].outcome())
        passing = next(filter(_lead_passes, positions), None)
        if not (
            passing and _catches(score, "only-the-shortfall", "points-kept", "minus-forgotten")
        ):
            continue
        foul = (lambda deal: True) if chance.random() < 0.5 else None
        overtaken = [
            deal for deal in filter(_full_trick, positions) if deal.leading_play() != deal.trick[0]
        ]
        check = refereeing.trick_check(chance, positions, foul, 16)
        if check and overtaken:
            break
    why = partial(Message, "working-lead-passes")
    leads = forms.who("leads-next", passing, passing.unfold()[-1].turn, why, plain=True)
    return [
        refereeing.auction_check(start, [PASS] * SEATS, {}),
        refereeing.who_won(chance.choice(overtaken)),
        check,
        Question(replace(leads, show=("hands",))),
        Question(score),
    ]


def _from_quiz(maker: forms.Maker) -> Callable[[Random], Question]:
    return lambda chance: Question(maker(chance, _RULES))


def _double_bid(chance: Random) -> Question:
    while (outcome := examples.pidro_outcome(chance, False, _RULES)).bid != DOUBLE:
        pass
    return Question(score_exercise(outcome))


def _last_deal(chance: Random) -> Question:
    """Both pairs reach the target, and the bidders win with the smaller total."""
    while True:
        before = tuple(_RULES.target - chance.randrange(1, 12) for _ in range(2))
        outcome: Outcome = examples.pidro_outcome(chance, True, _RULES, before)
        if _RULES.target <= outcome.totals[outcome.bidders] < max(outcome.totals):
            exercise = totals_exercise([outcome])
            page = replace(exercise.pages[0], title=Message("page-deal"))
            return Question(replace(exercise, pages=(page,)))


SCRIPT = Script(
    Pidro.game,
    (
        Round(
            _ordinary_deal,
            (
                (2,),
                (3, 1),
                (4, 2),
                (4, 5),
                (10,),
                (12,),
                (11,),
                (13,),
                (15,),
                (15, 16),
                (19,),
                (20,),
            ),
        ),
        Round(_forced_deal, ((8, 9), (11, 15), (15, 16), (18, 17), (20,))),
        single(_from_quiz(quiz.trump_order), 11),
        single(_from_quiz(quiz.selling), 13),
        single(_double_bid, 7, 6),
        single(_last_deal, 22, 21),
    ),
)
