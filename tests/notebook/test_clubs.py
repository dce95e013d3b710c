"""The clubs' conventions in a notebook, and on paper."""

import pytest
from click.testing import CliRunner

from tutor.cli import main
from tutor.core.messages import InputError
from tutor.notebook.explaining import scoring_of
from tutor.notebook.preferenssi_scores import results
from tutor.notebook.staging import outcome, totals

LENINGRAD = {"convention": "leningrad"}


def test_a_game_of_four_carries_its_streak_and_is_settled_evened():
    passed = outcome(
        "preferenssi", house=LENINGRAD, dealer=3, contract="all-pass", tricks=[0, 4, 5, 1]
    )
    game = scoring_of([passed, passed])
    assert (game.sheet.pulja, game.sheet.keko) == ((6, 0, 0, 0), (0, 24, 30, 6))
    assert results(game.sheet, "leningrad") == [240, -120, -180, 60]
    assert scoring_of(passed).exercise().key["keko-3"] == 2
    with pytest.raises(InputError):
        scoring_of(passed, on=totals(keko=[1, 2, 3]))


def test_a_sheet_is_settled_by_the_convention_named():
    sheet = totals(pulja=[3, 0, 0])
    assert [results(sheet, name)[0] for name in ("finnish", "sochi", "leningrad")] == [0, 20, 40]
    assert len(results(totals(across=[1, 2, 3, 4]))) == 4


def test_print_gives_a_clubs_blank_sheets_and_nothing_else(tmp_path):
    file = tmp_path / "sheet.html"
    words = ["print", "--lang", "en", "--no-browser", "--out", str(file), "--players", "4"]
    assert CliRunner().invoke(main, [*words, "--house", "Convention=Sochi"]).exit_code == 0
    page = file.read_text("utf-8")
    assert "Convention: Sochi" in page and page.count("data-part") == page.count('part="scores"')
    assert CliRunner().invoke(main, [*words, "--part", "worksheets"]).exit_code == 2
