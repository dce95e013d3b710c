"""Blocks for handing something over: text to copy, and a QR code."""

from tutor.i18n import Translator
from tutor.ui.scene import Block, CopyBlock

# Longer links make a pattern too fine for a phone to read off a screen.
LONGEST_QR = 1200


def copyable(text: str, label: str, say: Translator, *, large: bool = False) -> CopyBlock:
    return {
        "type": "copy",
        "text": text,
        "label": label,
        "copy": say("copy"),
        "copied": say("copied"),
        "large": large,
    }


def qr(link: str, say: Translator) -> list[Block]:
    """Nothing if the link is too long."""
    import segno

    if len(link) > LONGEST_QR:
        return []
    rows = ["".join(map(str, row)) for row in segno.make_qr(link, error="l").matrix]
    return [{"type": "qr", "rows": rows, "label": say("qr-code")}]
