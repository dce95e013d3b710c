"""The narrated deal, and the guide's words in a whole deal."""

from random import Random

import pytest

from tests.learner import Learner
from tutor.bots import doubt, rule_of_thumb
from tutor.core.cards import SUITS
from tutor.games import GAMES
from tutor.learning.lessons.loading import built_in_step
from tutor.learning.lessons.runner import begin

WHOLE_DEALS = [
    "pidro-deal/deal",
    "preferenssi-contract/play",
    "preferenssi-deal/deal",
    "preferenssi-deal/defend",
]


def attempt_of(learner):
    return learner.app.activity.current.attempt


def stars_of(learner):
    activity = learner.app.activity
    return activity.progress.of(activity.lesson).stars[activity.names[activity.index]]


def phase_of(learner):
    return [each["label"] for each in learner.scene["lead"][0]["phases"] if each["current"]]


def test_a_narrated_deal_goes_both_ways_and_outlives_a_reload():
    learner = Learner("lesson=pidro-start&lang=en").send("step", "watch")
    phases = [phase_of(learner)]
    while attempt_of(learner).open:
        phases.append(phase_of(learner.send("next")))
    assert list(dict.fromkeys(map(tuple, phases))) == [
        (each["label"],) for each in learner.scene["lead"][0]["phases"]
    ]
    before = learner.send("back").send("back").shown
    assert learner.reload().shown == before


def test_the_narrators_figures_are_the_engines():
    for name, taken in (("pidro-start/watch", 12), ("preferenssi-start/watch", 8)):
        attempt = begin(built_in_step(name))
        while attempt.open:
            attempt.answer("next")
        assert attempt.deal.over
        assert (attempt.deal.points or attempt.deal.won)[0] == taken
        assert all(str(taken) in text for text in attempt.moment.text.values())


def test_a_rash_bid_is_questioned_until_the_learner_insists():
    learner = Learner("lesson=pidro-deal&lang=en").send("move", "14").send("move", "14")
    assert (learner.tone, attempt_of(learner).answers) == ("note", ())
    assert attempt_of(learner.send("retry").send("go-on")).answers == ()
    learner.send("move", "14").send("go-on").send("move", "C")
    assert "hearts" in learner.told
    learner.send("go-on").send("check")
    chance = Random(1)
    while attempt_of(learner).open:
        learner.send("move", chance.choice(attempt_of(learner).deal.legal()))
    assert "failed" in learner.told
    assert (learner.tone, stars_of(learner)) == ("note", 1)
    assert learner.reload().told == learner.told
    assert attempt_of(learner.send("again")).answers == ()


def test_discards_go_in_one_action_and_can_be_changed_first():
    learner = Learner("lesson=pidro-deal&lang=en").send("move", "7").send("move", "H")
    assert learner.send("pick", "AH").tone == "refused"
    spare = attempt_of(learner).picked[0]
    assert "exactly 7" in learner.send("pick", spare).send("check").told
    deal = attempt_of(learner.send("pick", spare).send("check")).deal
    assert (deal.phase, len(deal.hands[0])) == ("play", 6)


@pytest.mark.parametrize("name", WHOLE_DEALS)
def test_good_play_earns_three_stars_and_random_play_seldom_does(name):
    def stars(choose):
        attempt = begin(built_in_step(name))
        while attempt.open:
            attempt.answer(choose(attempt.deal))
        return attempt.stars

    def careless_cards(deal):
        return chance.choice(deal.legal()) if deal.phase == "play" else rule_of_thumb(deal)

    chance = Random(name)
    assert stars(lambda deal: rule_of_thumb(deal)) == 3
    assert [stars(lambda deal: chance.choice(deal.legal())) for _ in range(30)].count(3) <= 3
    assert [stars(careless_cards) for _ in range(30)].count(3) <= 30 / 5


def trumps_in(hand, suit):
    five = "5" + {"S": "C", "C": "S", "D": "H", "H": "D"}[suit]
    return {card for card in hand if card.suit == suit or card == five}


def holds(message, deal, move):
    """Each doubt's claims, by a plainer route than the guide's."""
    facts, hand = message.facts, deal.hand
    match message.key.removeprefix("doubt-"):
        case "weak-hand":
            return not any(f"A{s}" in hand and len(trumps_in(hand, s)) > 1 for s in SUITS)
        case "high-bid":
            is_a_suit = set(facts["cards"]) in [trumps_in(hand, suit) for suit in SUITS]
            return is_a_suit and facts["bid"] == int(move) > facts["limit"] + 1
        case "pidro-pass":
            return set(facts["cards"]) in [trumps_in(hand, suit) for suit in SUITS] and (
                facts["limit"] > deal.bid
            )
        case "preferenssi-pass":
            return deal.bid is None and rule_of_thumb(deal) != "pass"
        case "suit" | "no-trumps":
            named, best = trumps_in(hand, move), trumps_in(hand, facts["best"])
            return (named, best) == (set(facts.get("named", ())), set(facts["cards"]))
        case "tricks":
            return facts["count"] < facts["wanted"] == facts["bid"].tricks
        case "misere":
            return set(facts["cards"]) <= {card for card in hand if card.rank != "7"}
        case "whist":
            trumps = [card.rank for card in hand if card.suit == deal.trump]
            no_ace = all(card.rank != "A" for card in hand)
            return no_ace and len(trumps) < 3 and not {"K", "Q"} <= set(trumps)
        case "ace":
            return move[0] == "A"
        case "long-suit":
            lengths = [sum(card.suit == suit for card in hand) for suit in SUITS]
            return lengths[SUITS.index(move[-1])] == max(lengths)


@pytest.mark.parametrize(("game", "kinds"), [("pidro", 5), ("preferenssi", 5)])
def test_every_doubt_is_true_and_the_hinted_move_is_never_doubted(game, kinds):
    met = set()
    for seed in range(120):
        deal = GAMES[game].first_deal(Random(seed), GAMES[game].usual_rules)
        while deal.phase not in ("play", "over") and (game, deal.phase) != ("pidro", "discard"):
            assert doubt(deal, rule_of_thumb(deal)) is None
            for move in deal.legal()[::2]:
                if message := doubt(deal, move):
                    assert holds(message, deal, move), (seed, move, message)
                    met.add(message.key)
            deal = deal.play(rule_of_thumb(deal))
    assert len(met) >= kinds
