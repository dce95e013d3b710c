import subprocess
import venv
from pathlib import Path

import pytest

from tests.browser.servers import serving

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_installed_from_a_git_url_it_runs_from_any_folder(visit, tmp_path):
    """pip builds a wheel from the last commit and installs that."""
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / "bin"
    pins = ROOT / "binder" / "constraints.txt"
    subprocess.run(
        [programs / "pip", "install", "-q", "-c", pins, f"git+{ROOT.as_uri()}"], check=True
    )
    with serving([programs / "korttikoulu", "--port", "0", "--no-browser"], tmp_path) as url:
        assert visit("lesson=pidro-tricks", url=url).move("KH").tone == "right"
