"""The generated types and the bundle are current, and the types catch what they are for."""

import json
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from widgets.frontend import assets, build
from widgets.frontend.typescript import declarations

STALE = "Run: python -m widgets.frontend.build"


def test_the_javascripts_types_are_current():
    assert build.TYPES.read_text("utf-8") == build.types(), STALE


def test_the_bundle_is_current():
    assert assets.script().splitlines(keepends=True)[0] == build.banner(), STALE


def test_an_edit_to_any_module_makes_the_bundle_stale(tmp_path, monkeypatch):
    before = build.banner()
    monkeypatch.setattr(build, "SOURCES", shutil.copytree(build.SOURCES, tmp_path / "js"))
    assert build.banner() == before
    with (build.SOURCES / "blocks" / "table.js").open("a") as module:
        module.write(";")
    assert build.banner() != before


def test_each_kind_of_type_is_spelt_in_typescript():
    class Colour(Enum):
        DARK_RED = "dark-red"

    class Dot(TypedDict):
        """A dot."""

        type: Literal["dot"]
        at: tuple[int, float]
        colours: Sequence[Colour | None]
        names: NotRequired[Mapping[str, bool]]

    assert " ".join(declarations({"Colour": Colour, "Dot": Dot}).split()) == (
        'export type Colour = | "dark-red"; /** A dot. */ export interface Dot { type: "dot"; '
        "at: [number, number]; colours: Array<Colour | null>; names?: Record<string, boolean>; }"
    )


@pytest.mark.parametrize("hint", [Any, bytes, set[str]])
def test_a_field_that_the_page_could_not_check_is_refused(hint):
    with pytest.raises(TypeError, match="neither a JSON type"):
        declarations({"Loose": TypedDict("Loose", {"field": hint})})


@pytest.mark.slow
def test_tsc_rejects_a_misspelt_field_command_or_kind_and_a_kind_that_is_not_drawn(tmp_path):
    tsc = shutil.which("tsc", path=build.TOOLS / "node_modules" / ".bin")
    if tsc is None:
        pytest.skip("First run: npm install --prefix .ci --no-package-lock")
    copy = shutil.copytree(build.SOURCES, tmp_path / "js")
    settings = {"extends": str(assets.FOLDER.parent / "tsconfig.json"), "include": ["js"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))

    def complaints(*slips):
        for module, right, wrong in slips:
            source = (build.SOURCES / module).read_text("utf-8")
            assert right in source
            (copy / module).write_text(source.replace(right, wrong), "utf-8")
        return subprocess.run([tsc], cwd=tmp_path, capture_output=True, text=True).stdout

    assert complaints() == ""
    said = complaints(
        ("blocks/table.js", "table.caption", "table.captoin"),
        ("blocks/sheet.js", 'do: "cell"', 'do: "sell"'),
        ("view/dock.js", '!== "open"', '!== "opne"'),
        ("blocks/kinds.js", "  qr: drawQr,\n", ""),
    )
    for complaint in ("'captoin'", '"sell"', '"opne"', "'qr' is missing"):
        assert complaint in said
    assert "'qrr'" in complaints(("blocks/kinds.js", "qr: drawQr,", "qr: drawQr, qrr: drawQr,"))
