"""Preferenssi's table test. Deals are drawn until each known misconception would show."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from tutor.bots import rule_of_thumb
from tutor.bots.preferenssi.counting import likely_tricks
from tutor.core.cards import SUITS, of_suit
from tutor.core.deal import PASS, Deal
from tutor.core.messages import Message
from tutor.core.seats import name
from tutor.games.preferenssi import LADDER, Preferenssi, PreferenssiRules, first_deal
from tutor.games.preferenssi.auction import HOLD
from tutor.games.preferenssi.contracts import MISERE
from tutor.games.preferenssi.declaring import WHIST
from tutor.games.preferenssi.rules import SEATS
from tutor.learning.drills import examples
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.preferenssi.deals import aid_exercise, deal_exercise
from tutor.learning.drills.preferenssi.settling import settlement_exercise
from tutor.learning.quizzes import forms
from tutor.learning.quizzes import preferenssi as quiz
from tutor.learning.quizzes.table_test import refereeing
from tutor.learning.quizzes.table_test.script import Question, Round, Script, single

_HOUSE = PreferenssiRules()
# A line's own rule is that of the first thing written there, which these mistakes leave right.
_BLAME = {"consolation-forgotten": 24, "rounded-down": 34, "pulja-counted": 37}
# With more cards, three open hands do not fit a phone.
_OPEN_HAND = 6


def _strength(deal: Preferenssi, seat: int) -> float:
    return max(likely_tricks(deal.hands[seat], suit) for suit in SUITS)


def _could_follow(deal: Deal) -> bool:
    return bool(of_suit(deal.hand, deal.trick[0].card.suit))


def _high_card_loses(deal: Preferenssi) -> bool:
    if len(deal.trick) < SEATS:
        return False
    return max(card.height for _, card in deal.trick) > deal.leading_play().card.height


def _whisted_deal(chance: Random) -> list[Question]:
    """The declarer sits on forehand's left, so three different players declare, whist and lead."""
    while True:
        start = first_deal(chance, _HOUSE)
        declarer = max(range(SEATS), key=partial(_strength, start))
        if _strength(start, declarer) < LADDER[0].tricks - 1:
            continue
        start = refereeing.seated(start, start.left_of(declarer))
        low, middle, high = sorted(chance.sample(LADDER[:4], 3), key=LADDER.index)
        before_talon, *_, deciding = start.play(f"{low} {middle} {PASS} {HOLD} {high}").steps(PASS)
        while deciding.phase != "whist":
            deciding = deciding.play(rule_of_thumb(deciding))
        positions = refereeing.played_out(deciding.play(f"{WHIST} {WHIST}"))
        score = deal_exercise(positions[-1].outcome())
        beaten = next(filter(_high_card_loses, positions), None)
        if not (beaten and score.wrong_by("fined-though-met")):
            continue
        late = [deal for deal in positions if len(deal.hand) <= _OPEN_HAND]
        revoke = refereeing.trick_check(chance, late, _could_follow, 15)
        untrumped = refereeing.trick_check(chance, late, lambda deal: not _could_follow(deal), 15)
        either = refereeing.trick_check(
            chance, late, chance.choice((None, None, _could_follow)), 15
        )
        if revoke and untrumped and either:
            break
    bids = chance.choice(([middle, low, PASS], [low, high, middle], [PASS, high, middle]))
    left_of_declarer = partial(Message, "working-left-of-declarer", other=name(declarer, SEATS))
    leads = forms.who(
        "test-first-lead", positions[0], positions[0].turn, forms.left_of_dealer(start)
    )
    return [
        refereeing.who_deals(start),
        refereeing.cards_each(start),
        refereeing.who_speaks(start),
        refereeing.auction_check(start, bids, {}),
        refereeing.who_after_auction("test-talon", before_talon, declarer, "test-talon-why"),
        Question(forms.who("whists-first", deciding, deciding.turn, left_of_declarer)),
        Question(leads),
        revoke,
        either,
        untrumped,
        refereeing.who_won(beaten),
        Question(score, _BLAME),
    ]


def _holds(chance: Random) -> Question:
    """Forehand may hold. The next player then tries it too."""
    low, middle, high = sorted(chance.sample(LADDER[:7], 3), key=LADDER.index)
    calls = chance.choice(([low, middle, high, HOLD, HOLD], [low, middle, high, HOLD, PASS, HOLD]))
    return refereeing.auction_check(first_deal(chance, _HOUSE), calls, {3: 7})


def _miseres(chance: Random) -> Question:
    """One who has bid tricks goes on to misère."""
    low, high = sorted(chance.sample(LADDER[:7], 2), key=LADDER.index)
    first_round = chance.choice(([low, high, PASS], [low, PASS, high], [PASS, low, high]))
    return refereeing.auction_check(first_deal(chance, _HOUSE), [*first_round, MISERE], {})


def _from_quiz(rule: int, variant: int = 0) -> Callable[[Random], Question]:
    return lambda chance: Question(quiz.QUESTIONS[str(rule)][variant](chance, _HOUSE))


def _written(
    make: Callable[[Random], Exercise], *misconceptions: str
) -> Callable[[Random], Question]:
    def question(chance: Random) -> Question:
        while True:
            exercise = make(chance)
            # Two misconceptions that gave the same number could not be told apart.
            first_signs = {
                (line.id, value)
                for each in misconceptions
                for line, value in exercise.wrong_by(each)[:1]
            }
            if len(first_signs) == len(misconceptions):
                return Question(exercise, _BLAME)

    return question


def _contract(chance: Random, margins: tuple[int, ...], whisting: int) -> Exercise:
    return deal_exercise(
        examples.contract(chance, True, _HOUSE, margins=margins, whisting=(whisting,))
    )


_FAILED = _written(
    partial(_contract, margins=(-2, -3), whisting=1),
    *("value-is-tricks", "one-penalty", "whists-once", "passer-dropped"),
    *("consolation-forgotten", "consolation-denied"),
)
_DEFENCE_SHORT = _written(
    partial(_contract, margins=(1, 2), whisting=2),
    *("pulja-overtricks", "pulja-times-tricks", "whists-withheld", "fine-forgotten"),
)
_MISERE = _written(
    lambda chance: deal_exercise(examples.misere(chance, False, _HOUSE)),
    *("one-penalty", "misere-whists"),
)
_ALL_PASS = _written(
    lambda chance: deal_exercise(examples.all_pass(chance, False, _HOUSE)), "all-pass-as-misere"
)
_AID = _written(
    lambda chance: aid_exercise(*examples.overflow(chance, True, _HOUSE)),
    *("aid-forgotten", "aid-without-ten", "aid-to-emptiest"),
)


def _small_sheet(chance: Random) -> Exercise:
    """Round whists, and shares that need rounding."""
    sheet, least = examples.sheet(chance, True, _HOUSE), chance.randrange(2, 9)
    keko = [least, *chance.sample(range(least + 1, least + 10), SEATS - 1)]
    exercise = settlement_exercise(replace(sheet, keko=tuple(chance.sample(keko, SEATS))))
    # The drill's pages say what each step is. Here the learner must know.
    count, task = len(exercise.pages), Message("test-settle")
    pages = (
        replace(page, title=Message("test-settle-page", page=number, pages=count), task=task)
        for number, page in enumerate(exercise.pages, 1)
    )
    return replace(exercise, pages=tuple(pages))


_SETTLEMENT = _written(
    _small_sheet,
    *("least-not-subtracted", "pulja-counted", "divided-by-two", "ten-forgotten", "not-divided"),
    *("rounded-down", "own-share", "sides-swapped", "share-forgotten", "sign-flipped"),
    "wrong-pair",
)

SCRIPT = Script(
    Preferenssi.game,
    (
        Round(
            _whisted_deal,
            ((2,), (1,), (2,), (5, 3), (9, 5), (13,), (14,), (15,), (15,), (15,), (16,), (22, 26)),
        ),
        single(_holds, 8, 7),
        single(_miseres, 6),
        single(_from_quiz(3, variant=1), 3),
        single(_from_quiz(11), 11),
        single(_FAILED, 21, 23, 24, 25),
        single(_DEFENCE_SHORT, 27, 20, 26),
        single(_from_quiz(12), 12),
        single(_from_quiz(17), 17),
        single(_MISERE, 28),
        single(_from_quiz(19), 19),
        single(_ALL_PASS, 29, 18),
        single(_from_quiz(30), 30),
        single(_AID, 31),
        single(_SETTLEMENT, 36, 32, 33, 34, 35, 37),
    ),
)
