"""One test for each numbered rule, named after it."""

from random import Random

from tests.positions import broken_rule, position, random_play
from tutor.core.cards import HIDDEN, PACK, cards
from tutor.games.pidro import Outcome, PidroRules, first_deal, next_deal
from tutor.games.pidro.match import deal_from
from tutor.games.pidro.rules import points, trumps

HAND = "AH KH 8H 5D KS 9S 7C 4C QD"
TOURNAMENT = PidroRules("tournament")


def auction(moves="", hand=HAND, **fields):
    return position("pidro", hand, dealer=3, moves=moves, **fields)


def hearts(hands, moves="", bidder=0):
    return position("pidro", hands, trump="H", bidder=bidder, moves=moves)


def test_rule_1_four_players_share_52_cards():
    deal = first_deal(Random(1))
    assert len(deal.hands) == 4
    assert len(set(sum(deal.hands, deal.stock))) == 52


def test_rule_2_partners_sit_opposite_and_the_deal_moves_left():
    assert {first_deal(Random(seed)).dealer for seed in range(30)} == {0, 1, 2, 3}
    finished = random_play(auction(), 1)[-1]
    assert (finished.side(0), finished.side(3)) == ((0, 2), (1, 3))
    following = next_deal(finished, Random(2))
    assert (following.dealer, following.turn) == (0, 1)
    assert following.totals == finished.outcome().totals


def test_rule_3_nine_cards_three_at_a_time():
    assert deal_from(PACK, 3, PidroRules()).hands[0] == PACK[0:3] + PACK[12:15] + PACK[24:27]


def test_rule_4_a_bid_is_6_to_14_and_must_be_higher():
    assert auction().turn == 0
    assert broken_rule(auction(), "5") == "4"
    assert broken_rule(auction("14 pass pass"), "14") == "4"
    assert auction("12").legal() == ("pass", "13", "14", "28")


def test_rule_5_everyone_speaks_once_and_may_outbid_partner():
    deal = auction("6 pass 7 pass")
    assert (deal.phase, deal.bidder, deal.bid) == ("suit", 2, 7)


def test_rule_6_a_bid_of_28_needs_every_point():
    assert Outcome(0, 28, (14, 0)).made
    assert not Outcome(0, 28, (13, 1)).made


def test_rule_7_nothing_beats_28_and_it_scores_28_either_way():
    assert auction("28").legal() == ("pass",)
    assert broken_rule(auction(), "15") == broken_rule(auction("28"), "28") == "7"
    assert Outcome(0, 28, (14, 0)).score == (28, 0)
    assert Outcome(0, 28, (13, 1)).score == (-28, 1)


def test_rule_8_the_dealer_cannot_be_the_fourth_to_pass():
    assert broken_rule(auction("pass pass pass"), "pass") == "8"


def test_rule_9_the_forced_dealer_may_bid_more():
    assert auction("pass pass pass 9").bid == 9


def test_rule_10_the_bidder_names_any_suit_on_nine_cards():
    deal = auction("7 pass pass pass", hand="2H 3H 4H 6H 7H 8H 9H 10H JH")
    assert (deal.turn, len(deal.hand), deal.legal()) == (0, 9, ("S", "C", "D", "H"))


def test_rule_11_the_other_five_lies_between_the_five_and_the_four():
    assert trumps(PACK, "C") == cards("AC KC QC JC 10C 9C 8C 7C 6C 5C 5S 4C 3C 2C")


def test_rule_12_four_more_each_dealer_first():
    before = auction("7 pass pass pass")
    after = before.play("H")
    assert (after.hands[3][9:], after.hands[0][9:]) == (before.stock[:4], before.stock[4:8])
    assert after.stock == ()


def test_rule_13_trumps_are_kept_and_only_surplus_without_points_is_sold():
    keeping = auction("7 pass pass pass H", stock="2C 3C 6C 8C 2S 3S 4S 6S")
    assert broken_rule(keeping, "8H") == broken_rule(keeping, "5D") == "13"
    keys = [keeping.refusal(card).message.key for card in ("8H", "5D")]
    assert keys == ["refuse-keep-trumps", "refuse-keep-other-five"]
    selling = auction("7 pass pass pass H", stock="2C 3C 6C 8C 2H 3H 10H 6S")
    assert set(selling.legal()) & set(trumps(PACK, "H")) == {"KH", "8H", "3H"}
    sold = selling.play("KH")
    assert sold.view(1).history[-1].cards == ("KH",)
    assert broken_rule(sold, "3H") == "13"


def test_rule_14_other_discards_are_face_down():
    deal = auction("7 pass pass pass H KS")
    assert deal.view(1).history[-1].cards == (HIDDEN,)
    assert deal.view(0).history[-1].cards == ("KS",)


def test_rule_15_the_bidder_leads_trumps_and_the_highest_leads_next():
    deal = hearts("9H 3H/KH AS 4H/AH 6H/7H 8H", bidder=1)
    assert (deal.turn, broken_rule(deal, "AS")) == (1, "15")
    assert deal.refusal("AS").cards == ("KH", "4H")
    assert deal.play("KH AH 7H 3H").turn == 2


def test_rule_16_there_is_no_duty_to_beat():
    assert "4H" in hearts("9H/KH 4H/6H/7H", "9H").legal()


def test_rule_17_a_player_without_trumps_shows_the_rest_and_is_out():
    deal = hearts("9H 3H/AS KS/6H 4H/7H 8H", "9H")
    assert (deal.out, deal.turn) == ({1}, 2)
    assert deal.view(0).hands[1] == ("AS", "KS")


def test_rule_18_going_out_waits_for_the_turn_and_the_lead_passes_on():
    assert hearts("9H/6H/7H/AS", "9H").view(1).hands[3] == (HIDDEN,)
    assert hearts("AS/KS/6H/7H").turn == 2
    alone = hearts("AH 2S/6H 5H JH/KS QS/7H 3S", "AH 6H 7H 5H JH")
    assert [trick.winner for trick in alone.tricks] == [0, 1, 1]
    assert alone.over


def test_rule_19_fourteen_points_and_the_two_stays_home():
    worth = {card: points(card, "H") for card in PACK if points(card, "H")}
    assert worth == {"AH": 1, "JH": 1, "10H": 1, "2H": 1, "5H": 5, "5D": 5}
    assert hearts("AH/2H/5D/JH", "AH 2H 5D JH").points == (7, 1)
    assert hearts("AH/2H/3H/5D", "AH 2H 3H 5D").points == (6, 1)


def test_rule_20_a_made_bid_scores_all_and_a_failed_one_minus_the_bid():
    assert Outcome(0, 7, (9, 5)).score == (9, 5)
    assert Outcome(0, 7, (7, 7)).score == (7, 7)
    assert Outcome(1, 9, (6, 8)).score == (6, -9)


def test_rule_21_the_match_ends_at_62():
    assert Outcome(0, 6, (7, 7), (54, 0)).winner is None
    assert Outcome(0, 6, (8, 6), (54, 0)).winner == 0
    won = position("pidro", "AH/3H/4H/6H", trump="H", bidder=1, totals=[61, 0], moves="3H 4H 6H AH")
    assert next_deal(won, Random(0)) is None


def test_rule_22_defenders_can_win_but_bidders_win_a_double_finish():
    assert Outcome(1, 9, (6, 8), (57, 60)).winner == 0
    assert Outcome(1, 6, (8, 6), (61, 56)).winner == 1
    assert Outcome(0, 9, (6, 8), (2, 0)).totals == (-7, 8)


def test_rule_t1_the_others_are_filled_to_six_and_the_dealer_takes_the_rest():
    before = auction("7 pass pass pass", rules="tournament")
    after = before.play("H")
    assert after.hands[0] == trumps(before.hands[0], "H") + before.stock[:2]
    assert [len(hand) for hand in after.hands[:3]] == [6, 6, 6]
    assert after.hands[3][-1] == before.stock[-1]


def test_rule_t1_the_stock_can_run_out():
    hands = "2S 3S 4S 6S 7S 8S 9S 10S JS/2C 3C 4C 6C 7C 8C 9C 10C JC/2D 3D 4D 6D 7D 8D 9D 10D JD"
    deal = position("pidro", hands, "tournament", dealer=3, moves="6 pass pass pass H")
    drawn = [len(event.cards) for event in deal.history if event.kind == "draw"]
    assert drawn == [6, 6, 4, 0]


def test_rule_t2_there_is_no_28():
    assert broken_rule(auction(rules="tournament"), "28") == "t2"


def test_rule_t3_only_the_dealer_takes_over_and_failing_costs_28():
    assert broken_rule(auction("14", rules="tournament"), "14") == "t3"
    deal = auction("14 pass pass 14", rules="tournament")
    assert (deal.bidder, deal.taken_over) == (3, True)
    assert not auction("13 pass pass 14", rules="tournament").taken_over
    assert Outcome(1, 14, (1, 13), taken_over=True, rules=TOURNAMENT).score == (1, -28)
    assert Outcome(1, 14, (0, 14), taken_over=True, rules=TOURNAMENT).score == (0, 14)


def test_house_rule_target():
    deal = position(
        "pidro", "AH/3H/4H/6H", house={"target": 1}, trump="H", bidder=1, moves="3H 4H 6H AH"
    )
    assert deal.outcome().winner == 0


def test_a_match_starts_from_nothing_under_its_own_rules():
    deal = first_deal(Random(1), TOURNAMENT)
    assert (deal.rules, deal.totals) == (TOURNAMENT, (0, 0))
