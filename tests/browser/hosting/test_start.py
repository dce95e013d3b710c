"""The app appears by itself on an old browser, a slow device and a bad line."""

import pytest

from tests.browser.devices import OLD_SAFARI, late, slower

LESSON = "lesson=pidro-tricks"
READY = ".kk[data-revision]"
COUNT_LOADS = "sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;"


def loads(visitor):
    return int(visitor.page.evaluate("sessionStorage.loads"))


@pytest.fixture
def blank(visit):
    """A profile that has not yet opened the app. A script's failed download is an error on it."""
    visitor = visit(url="about:blank", ready="html")
    visitor.page.context.add_init_script(COUNT_LOADS + slower(10))
    yield visitor
    visitor.faults[:] = [fault for fault in visitor.faults if "Loading chunk" not in str(fault)]


@pytest.mark.both_ways
def test_it_runs_without_what_safari_16_lacks(visit):
    assert visit(LESSON, device=OLD_SAFARI).move("KH").tone == "right"


def test_no_deadline_passes_however_slow_the_device(visit):
    expire = """{
      const timeout = AbortSignal.timeout.bind(AbortSignal), later = setTimeout;
      AbortSignal.timeout = delay => timeout(delay <= 2000 ? 0 : delay);
      window.setTimeout = (act, delay, ...rest) => later(act, delay > 60000 ? 0 : delay, ...rest);
    }"""
    visitor = visit(LESSON, device=COUNT_LOADS + expire)
    assert (visitor.move("KH").tone, loads(visitor)) == ("right", 1)


def test_a_model_that_comes_during_the_last_wait_for_it_is_found(visit):
    busy_until_it_has_come = """{
      const later = setTimeout, now = Date.now;
      window.setTimeout = (act, delay, ...rest) => {
        const manager = window.jupyterapp?.widgetManager;
        if (delay !== 100 || !manager || manager.restoredStatus) return later(act, delay, ...rest);
        manager.restored.connect(() => later(() => { Date.now = () => now() + 3000; act(); }));
      };
    }"""
    assert visit(LESSON, device=busy_until_it_has_come).move("KH").tone == "right"


@pytest.mark.slow
def test_a_line_that_is_slower_than_the_pages_patience_gets_through(visit):
    visitor = visit(LESSON, device=COUNT_LOADS + slower(20) + late('"hello"', 150))
    assert visitor.move("KH").tone == "right"
    assert loads(visitor) <= 5


def test_a_late_answer_mends_the_line_without_a_reload(visit):
    visitor = visit(LESSON, device=COUNT_LOADS + slower(10) + late('"KH"', 9))
    assert (visitor.move("KH").tone, loads(visitor)) == ("right", 1)


@pytest.mark.slow
@pytest.mark.parametrize(("lost", "times"), [("**/9212.voila.js", 1), ("**/api/kernels/*", 1)])
def test_a_download_that_fails_is_tried_again(blank, address, lost, times):
    blank.page.route(lost, lambda route: route.abort(), times=times)
    assert (blank.open(f"{address}?{LESSON}").move("KH").tone, loads(blank)) == ("right", 2)


@pytest.mark.slow
def test_a_page_that_came_without_its_widget_is_asked_for_again(blank, address):
    def strip(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("jupyter.widget-view", "x"))

    blank.page.route(f"{address}?{LESSON}", strip, times=1)
    assert (blank.open(f"{address}?{LESSON}").move("KH").tone, loads(blank)) == ("right", 2)


@pytest.mark.slow
def test_a_line_that_drops_before_the_widget_has_come_is_tried_again(blank, address):
    blank.page.context.add_init_script("""if (sessionStorage.loads === "1") {
      WebSocket.prototype.send = function () { this.close(4000); };
    }""")
    assert (blank.open(f"{address}?{LESSON}").move("KH").tone, loads(blank)) == ("right", 2)


@pytest.mark.slow
def test_a_file_that_is_gone_for_good_is_not_tried_for_ever(blank, address):
    page = blank.page
    page.context.add_init_script(slower(100))
    page.route(
        "**/voila.js",
        lambda route: route.abort() if route.request.method == "GET" else route.fallback(),
    )
    page.goto(address, wait_until="commit")
    page.wait_for_function("sessionStorage.loads >= 5")
    page.wait_for_timeout(1000)
    assert loads(blank) == 5


def test_a_page_that_was_about_to_be_left_still_works(visit):
    visitor = visit(LESSON, device=COUNT_LOADS)
    visitor.page.evaluate("dispatchEvent(new Event('beforeunload'))")
    assert (visitor.move("KH").tone, loads(visitor)) == ("right", 1)


@pytest.mark.slow
def test_a_page_that_the_back_button_restores_reconnects(visit):
    visitor = visit(LESSON)
    with visitor.page.expect_event("load"):
        visitor.page.evaluate("dispatchEvent(new Event('pagehide'))")
    visitor.page.wait_for_selector(READY)
    assert visitor.move("KH").tone == "right"
