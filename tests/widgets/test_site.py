import pytest
from click.testing import CliRunner

from tutor.cli import main
from widgets.site.package import gather


def publish(*words, **options):
    return CliRunner().invoke(main, ["publish", "--lang", "en", *map(str, words)], **options)


@pytest.mark.parametrize("target", [".", "index.html"])
def test_a_folder_or_file_that_is_not_ours_is_left_alone(tmp_path, target):
    (tmp_path / "index.html").write_text("mine")
    result = publish("--static", tmp_path / target)
    assert (result.exit_code, "did not make it" in result.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_without_npm_it_says_so_and_writes_nothing(tmp_path):
    result = publish("--static", tmp_path / "site", env={"PATH": str(tmp_path)})
    assert (result.exit_code, "needs npm" in result.stderr) == (2, True)
    assert not list(tmp_path.iterdir())


def test_the_browser_gets_three_locales_and_the_licences(tmp_path):
    gather(tmp_path, {})
    assert {path.stem[:2] for path in tmp_path.glob("babel/locale-data/*.dat")} == {
        "fi",
        "sv",
        "en",
        "ro",
    }
    assert list(tmp_path.glob("segno-*/**/LICENSE*"))
    assert not list(tmp_path.rglob("*.pyc"))
