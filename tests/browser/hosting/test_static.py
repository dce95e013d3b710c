"""What only the static site does. The tests marked both_ways cover the rest."""

import json
import shutil
import tomllib

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from tests.browser.servers import hosting
from tutor.cli import main

pytestmark = pytest.mark.slow
KEPT = "navigator.serviceWorker.ready.then(() => caches.keys())"


def run(*words):
    result = CliRunner().invoke(main, [*map(str, words), "--lang", "en"])
    assert result.exit_code == 0, result.output


@pytest.mark.firefox
def test_after_one_visit_it_works_with_the_network_off(visit, site):
    with hosting(site) as url:
        visitor = visit("lesson=pidro-deal&lang=en", url=url).move("7", "H")
        assert len(visitor.page.evaluate(KEPT)) == 1
    visitor.page.context.set_offline(True)
    expect(visitor.reload().page.get_by_text("Discard them.")).to_be_visible()
    visitor.open(f"{url}?play=preferenssi&seed=1&level=strong", '[data-do="hint"]')
    assert visitor.do("hint").tone == "hint"
    visitor.open(f"{url}?analyse=pidro&lang=en").do("level", "3").page.get_by_text(
        "Paste or type"
    ).first.click()
    visitor.page.fill("[name=hands]", "♥AK52 ♠J93 ♣84")
    expect(visitor.do("tab", "moves").page.get_by_text("The options")).to_be_visible(timeout=60_000)
    assert visitor.page.evaluate("fetch('manifest.json').then(r => r.json())")["start_url"] == "./"


def test_a_new_version_replaces_the_old_and_keeps_the_progress(visit, site, tmp_path):
    folder, lesson = shutil.copytree(site, tmp_path / "cards"), tmp_path / "own.toml"
    (folder / "CNAME").write_text("cards.example")
    run("new", lesson)
    own = f"lesson={tomllib.loads(lesson.read_text('utf-8'))['id']}"
    with hosting(folder) as url:
        visitor = visit("lesson=pidro-deal&lang=en", url=url).move("7", "H")
        [old] = visitor.page.evaluate(KEPT)
        run("publish", "--static", folder, lesson)
        visitor.open(f"{url}?{own}")
        assert own in visitor.page.url
        for _ in range(150):
            if old not in visitor.page.evaluate(KEPT):
                break
            visitor.page.wait_for_timeout(200)
    assert old not in visitor.page.evaluate(KEPT)
    assert own in visitor.reload().page.url
    visitor.open(f"{url}?lesson=pidro-deal")
    expect(visitor.page.get_by_text("Discard them.")).to_be_visible()
    assert len(list(folder.glob("app-*"))) == 1
    assert (folder / "CNAME").exists()


def test_a_progress_code_passes_from_the_site_to_voila(visit, static):
    visitor = visit("lesson=pidro-deal&lang=en", url=static).move("7", "H")
    code = visitor.open(f"{static}?mine=progress").page.get_by_label("Progress code").first
    other = visit(f"progress={code.input_value()}&lang=en").do("check")
    saved = json.loads(other.page.evaluate("localStorage.korttikoulu"))
    assert saved["lessons"]["pidro-deal"]["place"]["answers"] == ["7", "H"]


@pytest.mark.parametrize(
    "lost", ["pyodide-*/*.wasm.pack", "app-*/tutor.zip.pack", "app-*/start.js"]
)
def test_a_site_that_cannot_start_says_so(browser, site, tmp_path, lost):
    folder = shutil.copytree(site, tmp_path / "cards")
    next(folder.glob(lost)).unlink()
    with hosting(folder) as url, browser.new_page() as page:
        page.goto(url)
        expect(page.get_by_text("Korttikoulu did not start")).to_be_visible(timeout=30_000)
