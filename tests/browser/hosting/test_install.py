import pytest

from tests.browser.image import ROOT
from tests.browser.servers import serving


@pytest.mark.slow
def test_installed_from_a_git_url_it_runs_from_any_folder(visit, image, tmp_path):
    """pip builds a wheel from the last commit and installs that."""
    image.run("pip", "uninstall", "-qy", "korttikoulu")
    image.install(f"git+{ROOT.as_uri()}")
    command = [image.programs / "korttikoulu", "--port", "0", "--no-browser"]
    with serving(command, tmp_path, PYTHONPATH="") as url:
        assert visit("lesson=pidro-tricks", url=url).move("KH").tone == "right"
