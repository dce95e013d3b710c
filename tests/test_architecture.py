"""Limits that keep the code easy to find one's way in. lint-imports checks the layers."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tutor.games import GAMES

ROOT = Path(__file__).parents[1]
SOURCE = [path for top in ("tutor", "widgets") for path in (ROOT / top).rglob("*.py")]
A_GAME = re.compile("|".join(GAMES), re.IGNORECASE)


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def looked_for(node):
    """What a class test, a comparison or a `case` looks for, or a lookup table's keys but ids."""
    match node:
        case ast.Call(func=ast.Name(id="isinstance"), args=[_, kind]):
            return ast.unparse(kind)
        case ast.Compare() | ast.MatchValue() | ast.MatchClass():
            return ast.unparse(node)
        case ast.Dict(keys=keys):
            return " ".join(ast.unparse(key) for key in keys if key and "-" not in ast.unparse(key))
    return ""


def test_few_places_outside_a_games_own_files_choose_by_game():
    shared = [path for path in SOURCE if not A_GAME.search(str(path.relative_to(ROOT)))]
    switches = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in shared
        for node in nodes(path)
        if A_GAME.search(looked_for(node))
    ]
    assert len(switches) <= 10, f"Ask the Game or its Presenter instead: {switches}"


def test_any_is_rare():
    uses = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in SOURCE
        for node in nodes(path)
        if isinstance(node, ast.Name) and node.id == "Any"
    ]
    assert len(uses) <= 30, uses


def test_no_folder_has_more_than_sixteen_modules():
    scripts = (ROOT / "widgets/frontend/js").rglob("*.js")
    modules = [*SOURCE, *(ROOT / "tests").rglob("*.py"), *scripts]
    folder, count = Counter(path.parent for path in modules).most_common(1)[0]
    assert count <= 16, folder


def test_the_rules_load_no_drawing_or_translation():
    code = "import sys, tutor.games; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    ours = {name.split(".")[1] for name in loaded.stdout.split() if name.startswith("tutor.")}
    assert ours == {"core", "games"}
    assert not {"fluent", "markupsafe", "IPython"} & set(loaded.stdout.split())
