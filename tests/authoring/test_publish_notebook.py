from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.authoring.test_publish import clone, git, obey, publish  # noqa: F401
from widgets.voila import rehearsal

pytestmark = pytest.mark.usefixtures("clone")


def write(path, *sources):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    cells = [new_markdown_cell("# Ours"), *map(new_code_cell, sources)]
    nbformat.write(new_notebook(cells=cells), path)
    return str(path)


def paths(output):
    links = (line for line in output.splitlines() if line.startswith("https://"))
    return [unquote(parse_qs(urlsplit(link).query)["urlpath"][0]) for link in links]


def test_a_notebook_from_elsewhere_is_run_copied_and_given_both_links(tmp_path):
    spoken = "from widgets import label; assert label('bid') == 'Bud'"
    file = write(tmp_path / "sv" / "Vår bok.ipynb", spoken)
    first, shelved = publish(file), "notebooks/own/sv/Vår bok.ipynb"
    assert Path(shelved).read_text("utf-8") == Path(file).read_text("utf-8")
    assert paths(first) == [f"voila/render/{shelved}", f"lab/tree/{shelved}"]
    obey(first)
    second = publish(file)
    assert git("rev-parse", "HEAD") in second and "The commit is pushed" in second


def test_a_notebook_in_the_clone_stays_where_it_is():
    output = publish(write("notebooks/fi/ours.ipynb", "1"))
    assert paths(output)[1] == "lab/tree/notebooks/fi/ours.ipynb"
    assert not Path("notebooks/own").exists()


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("open('beside.txt')", "FileNotFoundError"),
        ("import widgets; widgets.cards('1X')", "“1X” is not a card"),
        pytest.param("while True: pass", "did not finish in 5 seconds", marks=pytest.mark.slow),
        pytest.param("import os; os._exit(1)", "Python stopped", marks=pytest.mark.slow),
    ],
)
def test_a_notebook_that_fails_is_not_published(tmp_path, monkeypatch, source, told):
    if "while" in source:
        monkeypatch.setattr(rehearsal, "SECONDS_A_CELL", 5)
    (tmp_path / "beside.txt").touch()
    output = publish(write(tmp_path / "ours.ipynb", "1", source), status=1)
    assert "cell 3" in output and told in output and "https://" not in output
    assert not Path("notebooks/own").exists()


def test_an_uncommitted_copy_is_not_overwritten(tmp_path):
    kept = Path(write("notebooks/own/en/ours.ipynb", "'mine'"))
    assert "left alone" in publish(write(tmp_path / "ours.ipynb", "1"), status=2)
    assert "mine" in kept.read_text("utf-8")


@pytest.mark.parametrize("content", ["", "[]", '{"cells": 1, "nbformat": 4}', "id = 'x'"])
def test_what_is_no_notebook_is_refused(content):
    Path("ours.ipynb").write_text(content)
    assert "not a Jupyter notebook" in publish("ours.ipynb", status=2)


def test_a_name_that_a_shell_would_read_and_a_static_site_are_refused():
    assert "Use only letters" in publish(write("$(x).ipynb", "1"), status=2)
    assert "without --static" in publish(write("ours.ipynb", "1"), "--static", "site", status=2)
