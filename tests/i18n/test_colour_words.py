"""Not everyone sees colours, so only a card may be called by its colour."""

import re
from pathlib import Path

import pytest

import tutor

SOURCE = Path(tutor.__file__).parent
COLOUR = re.compile(
    r"\b(red|green|yellow|blue|gold|golden|orange|gr[ae]y|pink)\b"
    r"|\b(puna|vihre|kelta|sini[ns]|kultai|oranss|harma)"
    r"|\b(röd|rött|grön|gul[at]?\b|gulmark|blå|grå)",
    re.IGNORECASE,
)
RED_CARDS = re.compile(
    r"[♥♦]|five|suit|hearts|vito[ns]|\bmaat\b|hert|femm|\bkort|hjärter|färger|sorter", re.IGNORECASE
)


def points_by_colour(line):
    colours = [found[0].lower() for found in COLOUR.finditer(line)]
    only_red = all(colour in ("red", "puna", "röd", "rött") for colour in colours)
    return bool(colours) and not (only_red and RED_CARDS.search(line))


@pytest.mark.parametrize(
    "sentence",
    [
        "Look at the lines marked red.",
        "Katso punaiseksi merkityt rivit.",
        "Se på de rödmarkerade raderna.",
        "Play the yellow five.",
    ],
)
def test_pointing_by_colour_is_noticed(sentence):
    assert points_by_colour(sentence)


def test_no_text_points_by_colour():
    files = [*SOURCE.rglob("*.ftl"), *SOURCE.rglob("*.toml")]
    lines = [line for path in files for line in path.read_text("utf-8").splitlines()]
    assert len(lines) > 1000
    assert list(filter(points_by_colour, lines)) == []
