from pathlib import Path

import pytest

import run


def test_a_folder_too_deep_for_windows_is_named_before_anything_is_installed(tmp_path, monkeypatch):
    root = tmp_path / ("a" * 98)
    (root / "widgets" / "voila" / "template").mkdir(parents=True)
    (root / "pyproject.toml").touch()
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "ENVIRONMENT", root / ".venv")
    monkeypatch.setattr(run, "long_paths_allowed", lambda: False)
    with pytest.raises(SystemExit, match="Move the folder"):
        run.install("")
    assert not (root / ".venv").exists()


def test_the_quick_checks_stop_at_the_first_that_fails(monkeypatch):
    ran = []
    monkeypatch.setattr(run, "install", lambda extras: None)
    monkeypatch.setattr(
        run.subprocess, "call", lambda command, cwd: ran.append(command) or 3 * (len(ran) == 3)
    )
    assert run.main(["dev"]) == 3
    assert [Path(command[0]).name for command in ran] == ["ruff", "ruff", "mypy"]
