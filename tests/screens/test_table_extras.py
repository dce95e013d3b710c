"""Around a deal: the sheet, hands for practice, a shared deal and the learner's own mistakes."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.screens.test_playing import Player
from tutor.bots import rule_of_thumb
from tutor.progress.codec import load
from tutor.progress.merging import merge
from tutor.progress.model import Progress
from tutor.progress.recording import MOST_OWN_MISTAKES, keep_mistake


def block_titled(player, title):
    return next(block for block in player.scene["work"] if block.get("title") == title)


def test_pidros_totals_are_shown_after_a_deal_and_during_the_next():
    player = Player("play=pidro&seed=6&lang=en").play_out()
    totals = [str(each).replace("-", "−") for each in player.playthrough.deal.outcome().totals]
    assert player.scene["stage"][1]["rows"] == [totals]
    assert block_titled(player.do("next-deal"), "The score so far")["blocks"][0]["rows"] == [totals]


def test_the_preferenssi_sheet_is_shown_during_a_deal():
    player = Player("play=preferenssi&seed=6&lang=en").play_out()
    after = player.scene["stage"][1]
    assert block_titled(player.do("next-deal"), "The score so far")["blocks"][0] == after


@pytest.mark.parametrize("seed", range(4))
def test_a_hand_for_practice_gives_the_part_asked_for(seed):
    def dealt(label):
        menu = Player("games=preferenssi&lang=en")
        menu.app.activity.seed = 1000 * seed
        actions = [a for b in menu.do("seat", "1").scene["work"] for a in b.get("actions", ())]
        return Player(next(each["value"] for each in actions if each["label"] == label)).do("think")

    assert dealt("A hand to declare").play_out().playthrough.deal.declarer == 0
    assert 0 in dealt("A hand to whist").play_out().playthrough.deal.whisters
    assert rule_of_thumb(dealt("A hand for misère").playthrough.deal) == "misere"


def link_of(sender):
    return sender.scene["work"][-1]["blocks"][1]["text"]


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_a_shared_deal_opens_on_its_cards_as_its_sender_had_it(game):
    sender = Player(f"play={game}&seed=6&level=gentle&lang=sv").play_out()
    assert parse_qs(urlsplit(link_of(sender)).query)["level"] == ["gentle"]
    friend = Player(link_of(sender)).do("think")
    assert "delat den här given" in friend.shown
    assert friend.playthrough.positions[0] == sender.playthrough.positions[0]
    assert friend.app.activity.own_moves() == []
    assert friend.reload().play_out().playthrough.moves == sender.playthrough.moves


def test_a_shared_deal_ends_by_comparing_the_two_results():
    sender = Player("play=pidro&seed=6&lang=en").play_out()
    assert "equally well" in Player(link_of(sender)).play_out().told
    friend = Player(link_of(sender)).do("think").do("move", "28").play_out()
    own, senders = (each.playthrough.deal.outcome().score for each in (friend, sender))
    shown = [int(row[1].replace("−", "-")) for row in friend.scene["stage"][0]["rows"]]
    assert shown == [own[0] - own[1], senders[0] - senders[1]]
    assert "The sender did better" in friend.told


def after_a_mistake():
    player = Player("play=pidro&seed=6&lang=en").do("think").do("move", "28").play_out()
    player.do("review").do("review").do("review")
    player.app.progress.own_mistakes = dict(list(player.app.progress.own_mistakes.items())[:1])
    assert "(1 left)" in player.do("open", "games=pidro").shown
    return player.do("open", "redo=pidro")


def test_a_mistake_comes_back_until_it_is_put_right_without_help():
    player = after_a_mistake()
    assert "you once chose “28”" in player.shown
    assert player.do("move", "14").tone == "wrong"
    better = player.app.activity.judged.better
    assert player.do("move", better).tone == "wrong"
    assert player.do("again").do("move", better).tone == "right"
    assert "will come back" in player.shown
    unsolved = load(player.stored)
    player = player.reload().do("move", better)
    assert "no mistakes to practise" in player.reload().shown
    merge(unsolved, load(player.stored))
    assert [each.solved for each in unsolved.own_mistakes.values()] == [True]


def test_a_mistakes_problem_shows_no_hidden_card():
    player = after_a_mistake()
    hidden = {card for hand in player.playthrough.deal.hands[1:] for card in hand}
    assert not any(f'"{card}"' in json.dumps(player.scene) for card in hidden)


def test_only_so_many_mistakes_are_kept():
    progress = Progress()
    for number in range(MOST_OWN_MISTAKES + 2):
        keep_mistake(progress, "pidro", str(number))
    assert [int(each.record) for each in progress.own_mistakes.values()] == list(
        range(2, MOST_OWN_MISTAKES + 2)
    )


def test_a_hints_numbers_are_asked_for_beside_it_and_scrolled_to_once():
    player = Player("play=preferenssi&seed=4&lang=en").do("think").do("hint")
    hint, button = player.told, player.scene["actions"][-1]
    assert button["label"] == "Show the numbers" and "On average" not in player.shown
    numbers = player.do(button["do"], button["value"]).scene["work"][0]
    assert numbers["reveal"] and hint in player.shown and "On average" in player.shown
    assert not player.do("aid", "open").scene["work"][0]["reveal"]
    assert player.do("hint").told == hint and "On average" not in player.shown
