import os
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from tutor.cli import main
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import words
from tutor.paper import pieces
from tutor.paper.document import MOST_VARIANTS, OPENING, handouts
from tutor.progress.model import Progress
from tutor.screens.teach.printing import Printing
from tutor.ui.commands import Do
from tutor.ui.screen import Intent

say = words("en")
LETTERS = {"♠": "S", "♣": "C", "♦": "D", "♥": "H"}


def pages(document):
    return BeautifulSoup(document, "html.parser").select(".page")


def printed(house, *parts, variants=1):
    return pages(handouts([house], say, parts, variants))


def numbers(row):
    return [int(cell.text.replace("−", "-")) for cell in row.select("td")]


def codes(cards):
    return [card.text + LETTERS[card.svg["aria-label"]] for card in cards]


def test_the_document_needs_nothing_else_and_ends_with_the_keys():
    document = handouts([PidroRules(), PreferenssiRules()], say, variants=2)
    assert not BeautifulSoup(document, "html.parser").select("script, link, [src], [href]")
    assert "url(" not in document and "**" not in document
    parts = [page["data-part"] for page in pages(document)]
    assert parts.count("worksheets") == parts.count("keys") == 6
    assert parts[-6:] == ["keys"] * 6


def test_text_and_attributes_are_escaped():
    made = pieces.element("p", pieces.text("**<i>** & co"), title='"><')
    assert made == '<p title="&#34;&gt;&lt;"><b>&lt;i&gt;</b> &amp; co</p>'


@pytest.mark.parametrize("part", ["rules", "dealing", "scores"])
def test_the_target_is_the_houses(part):
    for house in (PidroRules(target=77), PreferenssiRules(pulja_target=77)):
        page = printed(house, part)[0]
        assert "77" in page.header.extract().text
        assert "77" in page.text and "62" not in page.text


def test_each_rule_set_has_its_own_card_and_checklist():
    school, tournament = (
        " ".join(page.text for page in printed(PidroRules(name), "rules", "dealing"))
        for name in ("school", "tournament")
    )
    for phrase in ("You may bid 28", "extra cards: 4 each"):
        assert phrase in school and phrase not in tournament
    for phrase in ("14 over 14", "Fill the other hands"):
        assert phrase in tournament and phrase not in school


def test_the_rule_cards_tables():
    [pidro], [preferenssi] = printed(PidroRules(), "rules"), printed(PreferenssiRules(), "rules")
    assert codes(pidro.select(".card"))[8:12] == ["6H", "5H", "5D", "4H"]
    assert "".join(each.text for each in pidro.select(".played b")) == "1––11––––55––1"
    rows = ([cell.text for cell in row.select("td")[1:]] for row in preferenssi.select("tr")[1:])
    assert " ".join(map("/".join, rows)) == "2/4 4/2 10/– 6/1 10/– 8/1 10/1"


@pytest.mark.parametrize("house", [PidroRules(), PreferenssiRules()])
def test_a_worksheet_asks_what_its_key_answers_and_gives_nothing_away(house):
    both = printed(house, "worksheets", "keys", variants=3)
    sheets, keys = both[: len(both) // 2], both[len(both) // 2 :]
    assert len({str(sheet.select_one(".tasks")) for sheet in sheets}) == len(sheets)
    for sheet, key in zip(sheets, keys, strict=True):
        assert [p.text for p in sheet.select(".task > p")] == [
            p.text for p in key.select(".task > p")
        ]
        assert codes(sheet.select(".card")) == codes(key.select(".card"))
        assert not sheet.select(".ringed, .working")
        assert not any(box.text for box in sheet.select(".answers td, .box"))
        assert len(key.select(".working")) == len(key.select(".task")) > 0
        assert all(box.text for box in key.select(".answers td, .box, .working"))


def test_pidro_keys_agree_with_what_is_printed():
    for key in printed(PidroRules(), "keys", variants=6):
        trumps, _, _, _, counted, *scored = key.select(".task")
        trump = LETTERS[trumps.p.svg["aria-label"]]
        five = "5" + dict(zip("SCDH", "CSHD", strict=True))[trump]
        held = codes(trumps.select(".card"))
        assert codes(trumps.select(".ringed")) == [c for c in held if c[-1] == trump or c == five]
        assert sum(numbers(counted.select_one(".answers"))) == 14
        assert sorted(min(numbers(task.table)) < 0 for task in scored) == [False, True]


def test_a_settlement_key_follows_from_the_worksheets_numbers():
    for variant in range(3):
        both = printed(PreferenssiRules(), "worksheets", "keys", variants=variant + 1)
        given, solved = both[2 * variant + 1].select("tr"), both[-1].select("tr")
        keko, whists = numbers(given[1]), numbers(given[5])
        assert not given[-1].select("td")[0].text
        share = [round((each - min(keko)) * 10 / 3) for each in keko]
        claim = {
            (a, (a + side) % 3): whists[2 * a + side - 1] + share[(a + side) % 3]
            for a in range(3)
            for side in (1, 2)
        }
        result = [sum(claim[a, b] - claim[b, a] for b in range(3) if b != a) for a in range(3)]
        assert numbers(solved[-1]) == result


def test_a_variant_is_the_same_in_another_process_and_among_more_variants(tmp_path):
    made = []
    for count in ("2", "3"):
        out = tmp_path / f"{count}.html"
        command = [sys.executable, "-m", "tutor.cli", "print", "--no-browser", "--out", out]
        environment = os.environ | {"PYTHONHASHSEED": count}
        subprocess.run([*command, "--variants", count], env=environment, check=True, timeout=60)
        made.append(set(map(str, pages(out.read_text("utf-8")))))
    assert made[0] < made[1]


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(options=""):
        return CliRunner().invoke(main, ["print", "--lang", "en", *options.split()])

    run.opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("webbrowser.open", run.opened.append)
    return run


def test_the_command_writes_everything_here_and_opens_it(run):
    path = Path(run().stdout.strip())
    assert path == Path("korttikoulu-pidro-preferenssi-en.html").resolve()
    assert run.opened == [path.as_uri()]
    assert len(pages(path.read_text("utf-8"))) == 7 + 4 * 6


def test_the_command_replaces_only_its_own_file(run):
    out = Path("out.html")
    assert run("--out out.html --no-browser --part scores").exit_code == 0
    options = "--part rules --rules tournament --house target=41 --house pulja-target=23"
    assert run(f"--out out.html --no-browser {options}").exit_code == 0
    pidro, preferenssi = (page.header.text for page in pages(out.read_text("utf-8")))
    assert "Tournament" in pidro and "41" in pidro and "23" in preferenssi
    out.write_text("my notes")
    refused = run("--out out.html --part rules")
    assert (refused.exit_code, out.read_text(), run.opened) == (2, "my notes", [])
    assert "did not make it" in refused.stderr


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--variants 0", str(MOST_VARIANTS)),
        (f"--variants {MOST_VARIANTS + 1}", str(MOST_VARIANTS)),
        ("--house taget=5", "target, pulja_target"),
        ("--house target=many", "many"),
        ("--game pidro --house pulja_target=5", "pulja_target"),
        ("--game preferenssi --rules school", "only Pidro"),
        ("--part rules --out missing/out.html", "cannot be written"),
    ],
)
def test_the_command_explains_bad_options_and_writes_nothing(run, options, told):
    result = run(options)
    assert result.exit_code == 2 and told in result.stderr
    assert not list(Path().iterdir())


def test_the_screen_hands_over_the_chosen_parts_once():
    progress = Progress()
    progress.choose("pidro", PidroRules(target=41))
    printing = Printing("pidro", progress)
    assert printing.screen(say).download is None
    fields = {"rules": "false", "dealing": "false", "keys": "false", "variants": "2"}
    printing.act(Intent(Do.PRINT, fields=fields))
    file = printing.screen(say).download
    assert (file["name"], file["print"]) == ("korttikoulu-pidro-en.html", True)
    document = b64decode(file["content"]).decode()
    assert document.startswith(OPENING)
    assert document == handouts([PidroRules(target=41)], say, ("scores", "worksheets"), 2)
    assert printing.screen(say).download is None
    printing.act(Intent(Do.DOWNLOAD, fields={"variants": "9999", "scores": "perhaps"}))
    assert printing.screen(say).download == file | {"print": False}


def test_the_screen_asks_for_at_least_one_part():
    printing = Printing("preferenssi", Progress())
    printing.act(Intent(Do.PRINT, fields=dict.fromkeys(printing.parts, "false")))
    screen = printing.screen(say)
    assert screen.download is None
    assert screen.feedback["texts"] == ["Choose at least one handout."]
