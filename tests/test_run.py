import pytest

import run


def test_a_folder_too_deep_for_windows_is_named_before_anything_is_installed(tmp_path, monkeypatch):
    root = tmp_path / ("a" * 98)
    (root / "widgets" / "template").mkdir(parents=True)
    (root / "pyproject.toml").touch()
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "ENVIRONMENT", root / ".venv")
    monkeypatch.setattr(run, "long_paths_allowed", lambda: False)
    with pytest.raises(SystemExit, match="Move the folder"):
        run.install("")
    assert not (root / ".venv").exists()
