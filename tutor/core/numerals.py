"""Numbers as people type them."""

import re
from fractions import Fraction

from tutor.core.messages import InputError, excerpt

_LONGEST = 60
_LOOKALIKES = str.maketrans(
    {**dict.fromkeys("−–—‐‑", "-"), ",": ".", "⁄": "/", "½": " 1/2", "⅓": " 1/3", "⅔": " 2/3"}
)
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)\s*
    (?: (?P<decimal>[0-9]{1,9}(?:\.[0-9]{0,18})?) (?:\.\.\.|…)?
      | (?P<grouped>[0-9]{1,3}(?:\s[0-9]{3}){1,2})
      | (?:(?P<whole>[0-9]{1,9})\s+)? (?P<fraction>[0-9]{1,9}/[1-9][0-9]{0,8})
    )\s*(?:p|p\.)?""",
    re.VERBOSE,
)


def read_number(text: str) -> Fraction:
    """Read `−8`, `+ 70`, `33,3`, `33 1/3`, `1 200` or `5 p`."""
    typed = text.strip()
    found = len(typed) <= _LONGEST and _NUMBER.fullmatch(
        typed.translate(_LOOKALIKES).strip().lower()
    )
    if not found:
        raise InputError("not-a-number" if typed else "no-number", value=excerpt(typed))
    digits = found["decimal"] or found["fraction"] or "".join(found["grouped"].split())
    size = Fraction(digits) + int(found["whole"] or 0)
    return -size if found["sign"] == "-" else size
