from tests.coach.test_judging import endings, possible_deals
from tests.screens.test_playing import Player
from tutor import solver
from tutor.coach.games import coach_for
from tutor.coach.judging import decisions
from tutor.play.playthrough import Playthrough
from tutor.progress.model import Progress
from tutor.screens.play.claiming import own_choices
from tutor.screens.play.coached import CoachedDeal

COACH = coach_for("preferenssi")


def claimed_value(deal, seat):
    takes_all = seat == deal.declarer and not deal.contract.is_misere
    return deal.won[deal.declarer] + takes_all * (10 - len(deal.tricks))


def test_a_claim_holds_just_when_one_card_makes_it_sure_in_every_layout():
    results = set()
    for deal in endings("preferenssi", range(14)):
        seat = deal.turn
        if not COACH.can_claim(deal, seat):
            continue
        values, wanted = list(map(solver.values, possible_deals(deal))), claimed_value(deal, seat)
        is_sure = any(all(each[card] == wanted for each in values) for card in deal.legal())
        cards = COACH.claimed(deal, seat)
        assert (cards is not None) == is_sure
        if cards:
            assert deal.play(" ".join(cards)).won[deal.declarer] == wanted
        results.add(is_sure)
    assert results == {True, False}


def at_table(wanted):
    deal = next(
        each for each in endings("preferenssi", range(200)) if not each.turn and wanted(each)
    )
    player = Player("lang=en")
    player.app.activity = CoachedDeal(Playthrough(deal), "gentle", Progress())
    return player.do("think")


def test_a_true_claim_ends_the_deal_and_a_false_one_changes_nothing():
    player = at_table(lambda deal: COACH.claimed(deal, 0))
    assert "it holds" in player.do("claim").told
    assert player.playthrough.deal.over
    assert player.do("claim").scene["key"] == "score"
    player = at_table(lambda deal: deal.declarer == 0 and not COACH.claimed(deal, 0))
    assert "does not hold" in player.do("claim").told
    assert player.playthrough.moves == []


def test_a_defender_may_agree_to_the_declarers_claim():
    player = at_table(lambda d: d.declarer and len(d.hand) > 2 and COACH.claimed(d, d.declarer))
    assert "The declarer claims" in player.scene["lead"][0]["paragraphs"][0]
    assert player.offered == ["claim"] and "Claim" not in player.shown
    start = player.playthrough.deal
    end = player.do("claim").playthrough.deal
    assert end.won[start.declarer] == claimed_value(start, start.declarer)


def test_with_the_declarers_claim_on_offer_no_card_is_hinted_or_reviewed():
    player = at_table(lambda d: d.declarer and len(d.hand) > 2 and COACH.claimed(d, d.declarer))
    assert "hint" not in [each["do"] for each in player.scene["actions"]]
    assert own_choices(player.do("claim").playthrough) == []


def test_the_cards_that_a_claim_played_are_not_the_learners_choices():
    player = at_table(lambda deal: len(deal.legal()) > 1 and COACH.claimed(deal, 0))
    playthrough = player.do("claim").playthrough
    assert decisions(playthrough, 0)
    assert own_choices(playthrough) == []
