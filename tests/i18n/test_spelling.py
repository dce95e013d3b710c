"""Finnish by Voikko and Swedish by Hunspell. Card words that they lack are in tests/spelling/."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from tutor.core.cards import PACK
from tutor.i18n import words

ROOT = Path(__file__).parents[2]
CHECKERS = {"fi": ["voikkospell"], "sv": ["hunspell", "-d", "sv_SE", "-i", "utf-8", "-l"]}


def texts(language):
    for path in (ROOT / "tutor" / "i18n" / "locales" / language).iterdir():
        source = re.sub(
            r"^#.*|^[\w-]+ =|\*?\[[\w-]+\]|\{ \$\w+ ->", " ", path.read_text("utf-8"), flags=re.M
        )
        yield re.sub(r"\{[^{}]*\}", " ", source)
    for path in (ROOT / "tutor" / "learning" / "content").rglob("*.toml"):
        yield from map(
            json.loads, re.findall(rf"^\w+\.{language} = (.*)", path.read_text("utf-8"), re.M)
        )
    for path in (ROOT / "notebooks" / language).glob("*.ipynb"):
        for cell in json.loads(path.read_text("utf-8"))["cells"]:
            if cell["cell_type"] == "markdown":
                yield re.sub(
                    r"```[^`]*```|`[^`]*`|\]\([^)]*\)|</?\w+>", " ", "".join(cell["source"])
                )
    for path in (ROOT / "docs").glob(f"*.{language}.md"):
        yield re.sub(r"`[^`]*`|\]\([^)]*\)", " ", path.read_text("utf-8"))
    yield from map(words(language).card, PACK)


def unknown(language, candidates):
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run(
        CHECKERS[language],
        input="\n".join(candidates) + "\n",
        capture_output=True,
        encoding="utf-8",
        check=True,
        env=environment,
    )
    return {
        line.removeprefix("W: ").lower()
        for line in done.stdout.splitlines()
        if not line.startswith("C: ")
    }


@pytest.mark.slow
@pytest.mark.parametrize("language", CHECKERS)
def test_spelling(language):
    # Endings after a number, a symbol or a colon, as in 14:stä, are not words.
    found = {
        word
        for text in texts(language)
        for word in re.findall(r"(?<![\w:])(?<!:\*\*)[^\W\d_]{3,}", text)
    }
    accepted = set(
        (Path(__file__).with_name("spelling") / f"{language}.txt").read_text("utf-8").split()
    )
    assert unknown(language, [*found, "korrtti"]) - accepted == {"korrtti"}
