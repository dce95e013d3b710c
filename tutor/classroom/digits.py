"""A number as a code that a pupil can copy by hand."""

import re
from dataclasses import dataclass
from typing import Generic, TypeVar

# Crockford's digits: no I, L, O or U, and the first three are read as the digits they resemble.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("ILO", "110")
DIGIT_BITS, GROUP = 5, 5
GAP = r"[-‐‑–—− ]"
ANY_CASE = re.IGNORECASE | re.ASCII
Report = TypeVar("Report", covariant=True)


@dataclass(frozen=True)
class Found(Generic[Report]):
    """Where a code stands in a text. A damaged one has no `report`."""

    start: int
    end: int
    report: Report | None


def written(prefix: str, number: int, length: int) -> str:
    digits = "".join(
        _DIGITS[number >> DIGIT_BITS * place & 31] for place in reversed(range(length))
    )
    return "-".join([prefix, *re.findall("." * GROUP, digits)])


def number_in(typed: str) -> int | None:
    digits = re.sub("[^A-Z0-9]", "", typed.upper()).translate(_LOOKALIKES)
    if "U" in digits:
        return None
    number = 0
    for digit in digits:
        number = number << DIGIT_BITS | _DIGITS.index(digit)
    return number
