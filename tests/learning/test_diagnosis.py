"""Finding why a keeper's own numbers differ."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from tests import evenings
from tests.evenings import box, evening, is_named, line_in, rules, with_planted_slip, written
from tutor.games.preferenssi import Sheet, settle
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import evened
from tutor.i18n import LANGUAGES, words
from tutor.learning.drills.preferenssi.diagnosis import MOST_DEALS_SEARCHED, diagnose
from tutor.learning.drills.preferenssi.sheet_slips import boxes_of
from tutor.ui.presenters.preferenssi_findings import findings

SHEET = Sheet.from_columns((10, 10, 10), (4, 14, 24), (30, 22, 10), (20, 40, 26))


def as_described(game, slip):
    """The totals that a slip of the pen gives, from nothing but what the keeper is told of it."""
    if slip.kind == "total":
        right, wrong = slip.numbers
        return game.sheet.plus([line_in(slip.boxes[0], wrong - right)])
    [deal], [name] = slip.deals, slip.names
    lines = game.counted[deal].lines()
    if slip.kind == "row":
        return written(game, {deal: lines * (2 if name == "twice" else 0)})
    right, wrong = slip.numbers
    assert right in (
        sum(line.amount for line in lines if box(line) == slip.boxes[0]),
        *(line.amount for line in game.entries[deal]),
    )
    return written(
        game, {deal: [*lines, line_in(slip.boxes[0], -right), line_in(slip.boxes[-1], wrong)]}
    )


def check(seeds):
    named = 0
    for seed in seeds:
        game, planted, _ = with_planted_slip(seed)
        causes = diagnose(game).causes
        named += is_named(planted, causes)
        for cause in causes:
            slip = cause.slip
            in_settlement = slip.kind in ("settling", "step") or (
                slip.kind == "total" and slip.boxes[0] not in boxes_of(game.sheet)
            )
            if in_settlement:
                continue
            sheet = (
                as_described(game, slip) if slip.kind in ("pen", "row", "total") else cause.sheet
            )
            own = settle(evened(sheet)).result if cause.evened else evenings.results(game, sheet)
            assert own == game.own_results, (seed, slip)
    assert named >= 0.95 * len(seeds)


def test_the_planted_slip_is_named_and_every_cause_gives_the_keepers_results():
    check(range(40))


@pytest.mark.slow
def test_so_it_is_in_a_thousand_evenings():
    check(range(1000, 2000))


def test_the_keepers_totals_narrow_it_down_to_causes_that_give_those_totals():
    for seed in range(20):
        game, planted, sheet = with_planted_slip(seed)
        found = diagnose(game, tuple(boxes_of(sheet).items()))
        assert is_named(planted, found.causes or found.settling)
        assert all(cause.sheet == sheet for cause in found.causes)
        assert (found.settling is None) == (sheet != game.sheet)
        differing = {place for place, _ in boxes_of(sheet).items() - boxes_of(game.sheet).items()}
        assert {place for place, _, _ in found.wrong_boxes} == differing
        for language in LANGUAGES:
            assert findings(found, game, words(language))[-1].told


def told(game, boxes=()):
    return " ".join(
        " ".join([each.told, *each.causes])
        for each in findings(diagnose(game, boxes), game, words("en"))
    )


@pytest.mark.parametrize(
    ("own", "said"),
    [
        ((100, 7, -107), "are right"),
        ((100, None, None), "are right"),
        ((150, 6, -156), "You divided by 2"),
        ((-100, -7, 107), "wrong way round"),
        ((100, 17, -117), "(B → C, difference): "),
        ((100, 6, -106), "did not round"),
        ((100, Fraction(61, 10), -106), "no slip that I know"),
        ((100, 7, -60), "add up to 47"),
        ((101, 6, -107), "no slip that I know"),
    ],
)
def test_a_settlement_is_blamed_only_for_what_gives_those_results(own, said):
    assert said in told(PreferenssiScorebook(tuple("ABC"), totals=SHEET, own_results=own))


def test_two_habits_together_are_found():
    game = evening(Random(2), rules("finnish"), 3)
    changed = {
        deal: [
            replace(one, amount=one.amount + other.amount - right.amount)
            for one, other, right in zip(
                evenings.misunderstood("consolation-omitted", row),
                evenings.misunderstood("passer-dropped", row),
                row.lines(),
                strict=True,
            )
        ]
        for deal, row in enumerate(game.counted)
    }
    said = told(replace(game, own_results=evenings.results(game, written(game, changed))))
    assert "no consolation" in said and "passer’s tricks" in said


def test_a_club_keeper_who_does_not_even_out_or_uses_the_other_convention_is_told():
    game = evening(Random(5), rules("leningrad"), 4)
    assert "did not even out" in told(replace(game, own_results=settle(game.sheet).result))
    sochi = evening(Random(5), rules("sochi"), 4, most=6)
    own = tuple(boxes_of(sochi.sheet).items())
    assert "another convention: Sochi" in told(sochi.under(rules("leningrad")), own)


def test_a_very_long_log_says_that_it_was_not_searched():
    game = evening(Random(1), rules("finnish", pulja_target=1000), 3, most=5)
    game = game.with_deals(game.deals * (MOST_DEALS_SEARCHED // 5 + 1))
    assert "only in games of up to" in told(replace(game, own_results=(1, 2, -3)))
