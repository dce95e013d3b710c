"""One test for each numbered rule, named after it."""

from fractions import Fraction
from random import Random

import pytest

from tests.positions import broken_rule, position
from tutor.core.cards import HIDDEN, RANKS
from tutor.core.deal import total
from tutor.games.preferenssi import (
    LADDER,
    Contract,
    Outcome,
    PreferenssiRules,
    Sheet,
    first_deal,
    next_deal,
    settle,
)
from tutor.games.preferenssi.settlement import evened, rounded
from tutor.i18n import words

HAND = "AH KH QH 9H AS KS 8D 7D AC 9C"
DECLARED = "6H pass pass 8D 7D 6H"


def deal(moves="", dealer=2, **fields):
    return position("preferenssi", HAND, dealer=dealer, talon="JH 7C", moves=moves, **fields)


def ending(hands, moves="", contract="6H", leader=0):
    return position("preferenssi", hands, declarer=0, contract=contract, leader=leader, moves=moves)


def outcome(contract, tricks, whisters=(1, 2), **house):
    return Outcome(0, Contract(contract), whisters, tricks, PreferenssiRules(**house))


def scored(*arguments, **options):
    return Sheet.blank().write(outcome(*arguments, **options))


def against_declarer(sheet):
    return [row[0] for row in sheet.whists]


def sheet(keko=(0, 0, 0), left=(0, 0, 0), right=(0, 0, 0), pulja=(10, 10, 10)):
    return Sheet.from_columns(pulja, keko, left, right)


def column(settlement, name):
    return [line.amount for line in settlement.lines if line.column == name]


def test_rule_1_three_hands_of_ten_and_a_talon_from_seven_to_ace():
    dealt = first_deal(Random(1))
    pack = set(sum(dealt.hands, dealt.talon))
    assert [*map(len, dealt.hands), len(dealt.talon), len(pack)] == [10, 10, 10, 2, 32]
    assert {card.rank for card in pack} == set(RANKS[5:])


def test_rule_2_forehand_speaks_first_and_the_deal_moves_left():
    assert [deal(dealer=0).turn, deal("pass", dealer=0).turn] == [1, 2]
    assert next_deal(deal(), Random(0)).dealer == 0


def test_rule_3_the_ladder_has_27_rungs():
    assert " ".join(LADDER) == (
        "6S 6C 6D 6H 6NT 7S 7C 7D 7H 7NT misere 8S 8C 8D 8H 8NT misere-no-talon "
        "9S 9C 9D 9H 9NT 10S 10C 10D 10H 10NT"
    )


def test_rule_4_preferenssi_is_ten_tricks_without_trumps():
    assert (LADDER[-1].tricks, LADDER[-1].trump) == (10, "")


def test_rule_5_bids_rise_and_a_pass_is_final():
    assert broken_rule(deal("6H"), "6D") == broken_rule(deal("6H"), "6H") == "5"
    assert deal("pass 6S 9H").turn == 1
    assert deal("pass 6S 9H pass").phase == deal("pass pass 6S").phase == "discard"


def test_rule_6_misere_is_a_first_call_and_binds_its_bidder():
    assert broken_rule(deal("6S 6C pass"), "misere") == "6"
    assert broken_rule(deal("6S 6C pass"), "misere-no-talon") == "6"
    assert deal("misere 8S pass").legal() == ("pass", "misere-no-talon")


def test_rule_7_forehand_may_hold():
    held = deal("6S 7D pass hold pass")
    assert (held.declarer, held.bid) == (0, "7D")
    assert broken_rule(deal(), "hold") == "7"


def test_rule_8_only_forehand_holds_and_only_a_trick_bid():
    assert broken_rule(deal("6S"), "hold") == broken_rule(deal("6S misere pass"), "hold") == "8"
    assert deal("6S 6C pass hold").legal()[:2] == ("pass", "6D")


def test_rule_9_the_declarer_takes_the_talon_and_discards_any_two_unseen():
    taken = deal("6H pass pass")
    assert len(taken.legal()) == 12
    after = taken.play("AH JH")
    assert (len(after.hand), after.view(1).history[-1].cards) == (10, (HIDDEN,))


@pytest.mark.parametrize(("shown", "seen"), [(False, (HIDDEN, HIDDEN)), (True, ("JH", "7C"))])
def test_rule_10_the_talon_is_hidden_unless_the_house_shows_it(shown, seen):
    assert deal("6H pass pass", house={"talon_shown": shown}).view(1).history[-1].cards == seen


def test_rule_11_the_contract_is_a_trick_bid_no_lower_than_the_bid():
    naming = deal("6H pass pass 8D 7D")
    assert naming.legal()[0] == "6H"
    assert broken_rule(naming, "6D") == broken_rule(naming, "misere") == "11"
    assert deal("misere pass pass AH KH").contract == "misere"
    untouched = deal("misere-no-talon pass pass")
    assert (untouched.phase, untouched.talon) == ("play", ("JH", "7C"))


def test_rule_12_two_passes_are_a_walkover():
    walkover = deal(f"{DECLARED} pass pass")
    assert walkover.over
    assert walkover.outcome().tricks is None


def test_rule_13_left_speaks_first_a_passer_plays_closed_and_misere_is_not_whisted():
    assert deal(DECLARED).turn == 1
    playing = deal(f"{DECLARED} pass whist AH")
    assert (playing.turn, playing.whisters) == (1, (2,))
    assert set(playing.view(2).hands[1]) == {HIDDEN}
    assert deal("misere pass pass AH KH").phase == "play"


def test_rule_14_forehand_leads_whoever_declares_and_then_the_winner():
    assert deal("pass pass 6H 8D 7D 6H whist whist", dealer=0).turn == 1
    assert ending("7S 8S/9S 10S/AS JS", "7S 9S AS").turn == 2


def test_rule_15_follow_suit_or_else_trump_but_need_not_beat():
    led = ending("KS 7D 8D/9S AS 7H/8H AH AD", "KS")
    assert led.legal() == ("9S", "AS")
    assert led.refusal("7H").cards == ("9S", "AS")
    assert led.play("9S").legal() == ("8H", "AH")
    assert ending("KS 7D/AC 8D/9S 10S", "KS").legal() == ("AC", "8D")


def test_rule_16_the_highest_trump_wins_or_else_the_suit_led():
    assert ending("AS/7H/8H", "AS 7H 8H").won == (0, 0, 1)
    assert ending("8S/AD/7S", "8S AD 7S").won == (1, 0, 0)


def test_rule_17_misere_has_no_trumps_and_open_defenders():
    own_lead = ending("7S 8S/AH KH/9S 10S", contract="misere")
    assert (own_lead.trump, own_lead.view(0).hands[1]) == ("", (HIDDEN, HIDDEN))
    assert own_lead.play("7S").view(0).hands[1] == ("AH", "KH")
    their_lead = ending("7S 8S/AH KH/9S 10S", contract="misere", leader=1)
    assert their_lead.view(1).hands == ((HIDDEN, HIDDEN), ("AH", "KH"), ("9S", "10S"))


def test_rule_18_after_three_passes_everyone_plays_alone():
    all_pass = deal("pass pass pass")
    assert (all_pass.phase, all_pass.declarer, all_pass.side(1)) == ("play", None, (1,))


def test_rule_19_an_all_pass_has_no_trumps_and_no_talon():
    all_pass = deal("pass pass pass")
    assert (all_pass.trump, all_pass.talon, len(all_pass.hand)) == ("", ("JH", "7C"), 10)


@pytest.mark.parametrize(
    ("contract", "value"), [("6S", 2), ("7C", 4), ("8D", 6), ("9H", 8), ("10NT", 10)]
)
def test_rule_20_a_made_or_unwhisted_contract_puts_its_value_in_pulja(contract, value):
    assert scored(contract, (10, 0, 0)).pulja == scored(contract, None, ()).pulja == (value, 0, 0)


def test_rule_21_each_missing_trick_costs_the_value():
    assert scored("7H", (5, 3, 2)).keko == (8, 0, 0)


def test_rule_22_whisters_write_the_value_for_each_trick_even_when_short():
    assert against_declarer(scored("6H", (7, 2, 1))) == [0, 4, 2]


def test_rule_23_a_lone_whister_counts_the_passers_tricks():
    assert against_declarer(scored("6H", (6, 1, 3), (1,))) == [0, 8, 0]


def test_rule_24_a_failed_contract_adds_whists_for_the_missing_tricks():
    assert against_declarer(scored("7H", (5, 3, 2))) == [0, 20, 16]


def test_rule_25_the_passer_gets_consolation_too():
    assert against_declarer(scored("8H", (6, 1, 3), (2,))) == [0, 12, 36]


@pytest.mark.parametrize(
    ("contract", "quota"), [("6S", 4), ("7S", 2), ("8S", 1), ("9S", 1), ("10S", 1)]
)
def test_rule_26_a_whister_is_fined_only_under_the_quota(contract, quota):
    assert scored(contract, (10 - quota, quota, 0), (1,)).keko[1] == 0
    assert scored(contract, (11 - quota, quota - 1, 0), (1,)).keko[1] == Contract(contract).value


@pytest.mark.parametrize(
    ("contract", "tricks", "whisters", "house", "keko"),
    [
        ("6H", (6, 4, 0), (1, 2), {}, (0, 0, 0)),
        ("6H", (9, 0, 1), (1,), {}, (0, 6, 0)),
        ("6H", (9, 0, 1), (1, 2), {}, (0, 4, 2)),
        ("6H", (7, 3, 0), (1, 2), {}, (0, 0, 2)),
        ("6H", (7, 3, 0), (1, 2), {"short_whister": "own-half"}, (0, 0, 4)),
        ("7H", (9, 0, 1), (1, 2), {}, (0, 4, 0)),
        ("8H", (10, 0, 0), (1, 2), {}, (0, 0, 6)),
        ("8H", (10, 0, 0), (1, 2), {"high_whister": "both"}, (0, 6, 6)),
    ],
)
def test_rule_27_who_pays_for_a_short_defence(contract, tricks, whisters, house, keko):
    assert scored(contract, tricks, whisters, **house).keko == keko


def test_rule_28_misere_is_ten_either_way_and_has_no_whists():
    assert scored("misere", (0, 4, 6), ()) == sheet(pulja=(10, 0, 0))
    assert scored("misere-no-talon", (2, 4, 4), ()) == sheet(keko=(20, 0, 0), pulja=(0, 0, 0))


def test_rule_29_each_all_pass_trick_costs_keko():
    assert Sheet.blank().write(Outcome(None, None, (), (0, 4, 6))) == sheet(
        (0, 4, 6), pulja=(0, 0, 0)
    )
    house = PreferenssiRules(all_pass_trick=2, clean_all_pass_bonus=1)
    assert Sheet.blank().write(Outcome(None, None, (), (0, 4, 6), house)) == sheet(
        (0, 8, 12), pulja=(1, 0, 0)
    )


def test_rule_30_the_game_ends_when_every_pulja_is_full():
    assert sheet().finished(PreferenssiRules())
    assert not sheet(pulja=(10, 8, 10)).finished(PreferenssiRules())
    assert not sheet().finished(PreferenssiRules(pulja_target=20))


def test_rule_31_aid_fills_the_fullest_open_pulja_and_then_lowers_keko():
    eight = outcome("8H", None, ())
    assert sheet(pulja=(8, 2, 9)).write(eight) == sheet(
        left=(30, 0, 0), right=(10, 0, 0), pulja=(10, 5, 10)
    )
    assert sheet(pulja=(6, 4, 4)).write(eight).pulja == (10, 6, 4)
    assert sheet(pulja=(10, 10, 8)).write(eight) == sheet(keko=(-4, 0, 0), right=(20, 0, 0))


def test_rule_32_the_smallest_keko_comes_off_all():
    assert column(settle(sheet((4, 10, -2))), "reduced") == [6, 12, 0]


def test_rule_33_times_ten_over_the_number_of_players():
    assert column(settle(sheet((0, 6, 9))), "share") == [0, 20, 30]
    assert column(settle(Sheet((0,) * 4, (0, 6, 8, 2), Sheet.blank(4).whists)), "share") == [
        0,
        15,
        20,
        5,
    ]


def test_rule_34_shares_are_rounded_halves_up():
    assert column(settle(sheet((0, 1, 2))), "share") == [0, 3, 7]
    assert rounded(Fraction(5, 2)) == 3


def test_rule_35_each_opponent_adds_a_players_share():
    lines = settle(sheet((0, 6, 0), left=(30, 0, 0))).lines
    assert [total(lines, "claim", seat, 1) for seat in (0, 2)] == [50, 20]
    assert total(lines, "claim", 1, 0) == 0


def test_rule_36_the_difference_is_between_the_same_two_players():
    assert settle(sheet(left=(110, 0, 0), right=(0, 50, 0))).result == (60, -60, 0)


def test_rule_37_pulja_counts_only_in_the_evened_result():
    early = sheet(pulja=(9, 3, 3))
    assert settle(early).result == (0, 0, 0)
    assert settle(evened(early)).result == (40, -20, -20)


@pytest.mark.parametrize(
    ("played", "rules"),
    [
        (outcome("6H", None, ()), "20"),
        (outcome("6H", (6, 2, 2)), "20 22 22"),
        (outcome("6H", (6, 2, 2), (1,)), "20 23"),
        (outcome("7H", (6, 2, 2)), "21 22 22 25 25"),
        (outcome("6H", (9, 0, 1), (1,)), "20 23 27"),
        (outcome("6H", (7, 2, 1)), "20 22 22 27"),
        (outcome("8H", (10, 0, 0)), "20 22 22 27"),
        (outcome("misere", (0, 4, 6), ()), "28"),
        (outcome("misere", (1, 3, 6), ()), "28"),
        (Outcome(None, None, (), (0, 4, 6), PreferenssiRules(clean_all_pass_bonus=1)), "29 29 29"),
    ],
)
def test_each_score_line_names_its_rule(played, rules):
    assert [line.rule for line in played.lines()] == [f"preferenssi-{n}" for n in rules.split()]


def test_each_settlement_line_names_its_rule_and_shows_its_sum():
    lines = settle(sheet((0, 6, 1), left=(30, 0, 0), right=(0, 0, 50))).lines
    assert {line.column: line.rule[-2:] for line in lines} == {
        "reduced": "32",
        "share": "33",
        "claim": "35",
        "balance": "36",
        "result": "36",
    }
    said = [words("en")(line.message).partition(": ")[2] for line in lines]
    assert {"6 × 10 ÷ 3 = 20.", "1 × 10 ÷ 3 ≈ 3.", "30 + 20 = 50."} <= set(said)
    assert said[-3:] == ["50 + 3 = 53.", "−67 − 50 = −117.", "−3 + 67 = 64."]


def test_aid_begins_with_the_first_point_past_the_target():
    six = outcome("6H", None, ())
    assert len(sheet(pulja=(8, 4, 4)).entries(six)) == 1
    assert sheet(pulja=(9, 4, 4)).write(six).pulja == (10, 5, 4)


def test_a_game_keeps_its_house_rules_and_forehand_speaks_first():
    house = PreferenssiRules(pulja_target=20)
    first = first_deal(Random(1), house)
    for dealt in first, next_deal(first, Random(2)):
        assert (dealt.house, dealt.turn) == (house, (dealt.dealer + 1) % 3)
