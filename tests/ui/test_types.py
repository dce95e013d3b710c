import subprocess
import sys
from pathlib import Path

import pytest

MISSPELT = """\
from tutor.ui.blocks import action
from tutor.ui.commands import Do
from tutor.ui.screen import Intent, Screen
Screen("", "", work=[{"type": "heading", "text": "right"}], actions=[action("", Do.NEXT)])
Screen("", "", work=[{"type": "heading", "txet": "a field"}])
Screen("", "", work=[{"type": "haeding", "text": "a kind"}])
action("a command", "nxet")
Screen("", "", actions=[action("", Do.NEXT) | {"pressd": True}])
print(Intent(Do.NEXT).do == "nxet")
"""


@pytest.mark.slow
def test_mypy_rejects_a_misspelt_field_kind_or_command(tmp_path):
    (tmp_path / "misspelt.py").write_text(MISSPELT)
    command = [sys.executable, "-m", "mypy", str(tmp_path / "misspelt.py")]
    found = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
    )
    lines = {line.split(":")[1] for line in found.stdout.splitlines() if ": error:" in line}
    assert lines == set("56789"), found.stdout
