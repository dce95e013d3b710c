"""A class plays together, on a real class server."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.servers import teaching
from widgets.network import free_port

SOON = {"timeout": 40_000}
# What a pupil would tap now. A tap on the table skips the cards that are still moving.
NEXT_TAP = """() => {
  const root = document.querySelector(".kk[data-revision]:not([data-broken])");
  if (root?.hasAttribute("data-busy")) root.querySelector(".kk-stage").click();
  return root?.hasAttribute("data-over") ? "over" : root?.hasAttribute("data-turn") ? "turn" : "";
}"""


@pytest.fixture
def address():
    return "about:blank"


def take_turn(phone):
    """As the hint says."""
    if phone.page.locator('[data-do="discard-plain"]').count():
        return phone.do("discard-plain")
    phone.do("hint")
    hinted = phone.page.locator('button[data-mark="look"], button:has([data-mark="look"])').first
    return phone.doing(lambda: hinted.click(position={"x": 8, "y": 12}))


def play(phones, moves=1000):
    """Until the deal is over, or so many moves have been made."""
    deadline = time.monotonic() + 300
    while moves and (states := [each.page.evaluate(NEXT_TAP) for each in phones]) != ["over"] * len(
        phones
    ):
        assert time.monotonic() < deadline, states
        if "turn" in states:
            take_turn(phones[states.index("turn")])
            moves -= 1
        else:
            phones[0].page.wait_for_timeout(50)


def own_cards(phone):
    return phone.page.locator(".kk-hand [data-face]").evaluate_all(
        "all => all.map(c => c.dataset.face)"
    )


@pytest.mark.parametrize(("game", "count"), [("pidro", 4), ("preferenssi", 3)])
def test_phones_play_a_deal_through_a_reload_and_a_restart(visit, tmp_path, game, count):
    port = f"--port={free_port(0)}"
    with teaching(tmp_path, port) as (url, _):
        phones = [visit(f"table=kitchen&game={game}&lang=en", url=url) for _ in range(count)]
        for phone in phones:
            phone.page.wait_for_selector(".kk-hand [data-face]")
        hands = [own_cards(phone) for phone in phones]
        assert len({card for hand in hands for card in hand}) == sum(map(len, hands))
        assert own_cards(phones[1].reload()) == hands[1]
        play(phones, 3)
        assert phones[0].violations() == [] and not phones[0].scrolls_sideways()
    for phone in phones:
        expect(phone.status).to_contain_text("connection broke", **SOON)
    with teaching(tmp_path, port):
        for phone in phones:
            expect(phone.page.locator(".kk[data-revision]:not([data-broken])")).to_be_visible(
                **SOON
            )
        play(phones)
        scores = [
            sorted(phone.page.locator(".kk-lines li > b").all_inner_texts()) for phone in phones
        ]
        assert scores[0] and scores == [scores[0]] * count
        for phone in phones:
            phone.do("next-deal")
        expect(phones[0].page.get_by_role("heading", level=1)).to_contain_text("deal 2", **SOON)
    assert "Traceback" not in (tmp_path / "server.log").read_text("utf-8")


def test_she_pauses_asks_and_seats_the_class_and_half_typed_text_survives(visit, tmp_path):
    with teaching(tmp_path) as (url, link):
        page, _, query = link.partition("?")
        teacher, pupil = (
            visit(f"{query}&lang=en", 1280, page),
            visit("lesson=pidro-scoring&lang=en", url=url),
        )
        pupil.write("12")
        teacher.choose("Now").choose("Eyes up")
        expect(pupil.page.get_by_text("Eyes on the teacher!")).to_be_visible()
        expect(pupil.page.locator("input")).to_be_hidden()
        teacher.choose("Let them go on")
        expect(pupil.page.locator("input")).to_have_value("12")
        teacher.choose("Together").choose("Ask").do("ask-class", "pidro")
        pupil.page.wait_for_url("**poll=now**")
        for card in pupil.page.locator("[data-card]").all():
            pupil.doing(lambda card=card: card.click(position={"x": 8, "y": 12}))
        expect(teacher.page.locator(".kk-bars li")).to_have_count(1, **SOON)
        assert teacher.choose("Show the answer").violations() == []
        expect(pupil.status).to_contain_text("The coach would choose")
        teacher.tap('.kk-actions [data-do="close"]')
        expect(pupil.page.locator("input")).to_have_value("12")
        teacher.choose("Tables").choose("Seat them at random")
        pupil.page.wait_for_selector(".kk[data-turn]")
        expect(teacher.page.locator(".kk-pupils")).to_contain_text(
            f"waiting for {pupil.alias}", **SOON
        )
        teacher.choose("Tournament").choose("Start the tournament")
        expect(teacher.page.get_by_role("row", name=pupil.alias)).to_contain_text("50%")
        assert teacher.violations() == []
