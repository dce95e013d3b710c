"""The learner's own copies of the notebooks, which `korttikoulu lab` opens."""

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_notebook

from tutor.cli import main
from widgets.voila import lab


def write(path, source, **cell):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_code_cell(source, **cell)]), path)


def read(path):
    return nbformat.read(path, 4).cells[0]


@pytest.fixture
def ours(tmp_path, monkeypatch):
    monkeypatch.setattr(lab, "NOTEBOOKS", tmp_path / "ours")
    write(tmp_path / "ours/fi/a.ipynb", "first")
    return tmp_path / "ours/fi/a.ipynb"


@pytest.fixture
def copy(tmp_path, ours):
    lab.copy_notebooks(tmp_path / "mine")
    return tmp_path / "mine/fi/a.ipynb"


def test_in_a_clone_too_the_learner_works_on_copies(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(lab, "run", lambda folder, *_, **__: opened.append(folder))
    CliRunner().invoke(main, ["lab"], catch_exceptions=False)
    assert opened == [tmp_path / "Korttikoulu"]
    assert (opened[0] / "sv" / "6-referee.ipynb").is_file()


def test_a_deleted_copy_comes_back(copy):
    copy.unlink()
    lab.copy_notebooks(copy.parents[1])
    assert read(copy).source == "first"


def test_a_copy_that_was_only_run_keeps_its_results_until_there_is_a_newer_one(ours, copy):
    write(copy, "first", execution_count=7)
    lab.copy_notebooks(copy.parents[1])
    assert read(copy).execution_count == 7
    for version in "second", "third":
        write(ours, version)
        lab.copy_notebooks(copy.parents[1])
        assert read(copy).source == version


@pytest.mark.parametrize("record", [None, "", "[1]", "{}"])
@pytest.mark.parametrize("mine", ['{"cells": [{"source": "mine"}]}', "no notebook", "[]"])
def test_a_changed_copy_is_never_replaced(ours, copy, mine, record):
    copy.write_text(mine)
    if record is not None:
        (copy.parents[1] / ".as-copied.json").write_text(record)
    write(ours, "second")
    lab.copy_notebooks(copy.parents[1])
    assert copy.read_text() == mine
