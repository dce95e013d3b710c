"""What holds in every deal of both games."""

import json
from dataclasses import replace
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.positions import played, random_deal, seeds
from tutor.coach.advice import gentle_advice
from tutor.core.cards import HIDDEN, PACK, SUITS
from tutor.core.deal import IllegalMove
from tutor.games import RULES
from tutor.games.preferenssi import LADDER, Sheet, settle
from tutor.games.preferenssi.settlement import evened
from tutor.i18n import LANGUAGES, words
from tutor.ui.narration import narrate
from tutor.ui.table import TablePicture

EVERY_MOVE = {*PACK, *SUITS, *LADDER, *map(str, range(30)), "pass", "hold", "whist"}
languages = st.sampled_from(LANGUAGES)


def undealt(deal):
    return getattr(deal, "stock", ()) + getattr(deal, "talon", ())


def known_to(deal, seat):
    """Worked out from the rule books' wording, not from `view`."""
    public = {"play", "sell", "out", "trick"}
    if deal.game == "preferenssi" and deal.house.talon_shown:
        public.add("talon")
    seen = {card for e in deal.history if e.kind in public or e.seat == seat for card in e.cards}
    if deal.game == "preferenssi" and deal.contract and deal.contract.is_misere:
        seen |= set(chain(*(deal.hands[other] for other in range(3) if other != deal.declarer)))
    return seen | set(deal.hands[seat])


@given(played())
def test_cards_are_conserved(positions):
    pack = sorted(chain(*positions[0].hands, undealt(positions[0])))
    for deal in positions:
        gone = [event.cards for event in deal.history if event.kind in ("drop", "discard", "sell")]
        tricks = [trick.cards for trick in deal.tricks]
        on_table = [card for _, card in deal.trick]
        assert sorted(chain(*deal.hands, undealt(deal), *gone, *tricks, on_table)) == pack


@given(played("school", "tournament"))
def test_a_pidro_deal_has_14_points(positions):
    assert sum(positions[-1].points) == 14


@given(played("preferenssi"))
def test_a_preferenssi_deal_has_ten_tricks_or_none(positions):
    end = positions[-1]
    walkover = end.contract and not end.contract.is_misere and not end.whisters
    assert sum(end.won) == (0 if walkover else 10)


@settings(max_examples=25)
@given(played(), languages)
def test_a_move_is_legal_exactly_when_it_is_not_refused(positions, language):
    for deal in positions:
        legal = set(deal.legal())
        assert bool(legal) != deal.over
        for move in EVERY_MOVE - legal:
            with pytest.raises(IllegalMove) as refused:
                deal.play(move)
            refusal = refused.value.refusal
            assert RULES[refusal.rule].game == deal.game
            assert set(refusal.cards) <= set(deal.hand)
            assert words(language)(refusal.message)
        for move in legal:
            assert len(deal.play(move).history) > len(deal.history)


@settings(max_examples=30)
@given(played(), st.integers(0, 2))
def test_neither_a_view_nor_its_picture_shows_a_hidden_card(positions, seat):
    for deal in positions:
        secret = set(PACK) - known_to(deal, seat)
        view, say = deal.view(seat), words("en")
        picture = json.dumps(TablePicture(say, seat, guided=True).picture(deal))
        assert view.hands[seat] == deal.hands[seat]
        shown = chain(*view.hands, undealt(view), *(event.cards for event in view.history))
        assert not secret & set(shown)
        assert not [
            card for card in secret if f'"code": "{card}"' in picture or say.card(card) in picture
        ]


@settings(max_examples=40)
@given(played(), languages)
def test_every_event_and_score_line_can_be_said(positions, language):
    say, end = words(language), positions[-1]
    for event in end.history:
        assert "Pia" in say(narrate(event, who="Pia", you=False))
    for line in end.lines():
        assert line.rule in RULES
        assert say(line.message).endswith(".")


@st.composite
def sheets(draw):
    players = draw(st.sampled_from([3, 4]))
    columns = st.lists(st.integers(-20, 500), min_size=players, max_size=players)
    return Sheet.from_columns(*(draw(columns) for _ in range(players + 1)))


@given(sheets())
def test_settlements_sum_to_zero(sheet):
    assert sum(settle(sheet).result) == sum(settle(evened(sheet)).result) == 0


@given(st.lists(played("preferenssi"), min_size=1, max_size=6))
def test_no_pulja_stays_past_the_target(deals):
    sheet = Sheet.blank()
    for positions in deals:
        # As a walkover, since contracts played at random mostly fail and fill no pulja.
        outcome = positions[-1].outcome()
        sheet = sheet.write(replace(outcome, tricks=None) if outcome.contract else outcome)
        assert max(sheet.pulja) <= 10


@settings(max_examples=60)
@given(st.sampled_from(["school", "tournament", "preferenssi"]), seeds, languages)
def test_opponents_move_legally_and_hidden_cards_do_not_sway_them(kind, seed, language):
    deal, chance = random_deal(kind, seed), Random(seed)
    while not deal.over:
        advice, view = gentle_advice(deal), deal.view(deal.turn)
        hidden = [seat for seat, hand in enumerate(view.hands) if HIDDEN in hand]
        pool = [card for seat in hidden for card in deal.hands[seat]]
        chance.shuffle(pool)
        hands = [
            tuple(pool.pop() for _ in hand) if seat in hidden else hand
            for seat, hand in enumerate(deal.hands)
        ]
        assert gentle_advice(replace(deal, hands=tuple(hands))) == advice
        assert advice.move in deal.legal()
        assert words(language)(advice.reason)
        deal = deal.play(advice.move if chance.random() < 0.8 else chance.choice(deal.legal()))
