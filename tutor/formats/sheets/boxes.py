"""The number in a box of a sheet. On paper a box also holds the earlier totals."""

import re
from fractions import Fraction

from tutor.core.messages import InputError, excerpt
from tutor.core.numerals import read_number
from tutor.games.preferenssi.records import LARGEST_ENTRY

NOTHING = ("", "-", "–", "—")
_DASHES = (*NOTHING[1:], "−", "--")
_EVEN = ("±0", "± 0", "+-0", "+/-0")
STRIKE = "\u0336"
_SIGN = r"[-+−–—‐‑]?\s*"
# Only a spreadsheet puts a no-break space between thousands; a person's space parts two totals.
_THOUSANDS = re.compile(r"(?<=\d)[\u00a0\u202f](?=\d{3}(?!\d))")
_ONE_NUMBER = re.compile(rf"{_SIGN}\d+(?:[.,]\d*)?(?:\.\.\.|…)?\s*(?:p\.?)?", re.IGNORECASE)
_THIRDS = re.compile(rf"{_SIGN}\d+\s*(?:\s[12]/3|\s1/2|[½⅓⅔])")
_DUST = re.compile(rf"{_SIGN}\d(?:[.,]\d+)?e-0?[1-9]\d", re.IGNORECASE)


def struck(text: str) -> str:
    """A workbook's strike-through, as plain text writes it."""
    return f" {''.join(c + STRIKE for c in text.strip())} " if text.strip() else text


def unstruck(text: str) -> str:
    """What is left standing. A box that is all struck out may or may not be meant to count."""
    if STRIKE not in text and "~~" not in text:
        return text
    words = re.sub(r"~~[^~]+~~", " ", text).split()
    left = " ".join(word for word in words if not word.endswith(STRIKE))
    if not left or STRIKE in left:
        raise InputError("sheet-struck", value=excerpt(text.replace(STRIKE, "")))
    return left


def is_amount(text: str) -> bool:
    """Whether someone meant this for a score, readable or not. A date is none."""
    text = text.replace(STRIKE, "").strip()
    if re.match(r"\d{1,2}[./]\d{1,2}[./]\d{4}|\d{1,2}\.\d{1,2}\.$|\d{4}-\d\d-\d\d|\d+:\d\d", text):
        return False
    if _ONE_NUMBER.fullmatch(text) or _DUST.fullmatch(text):
        return True
    return text in _DASHES or bool(re.fullmatch(r"\W*\d[\d\W]*", text))


def _amount(text: str, field: str) -> Fraction | None:
    """An empty box, or a dash, is zero as on paper."""
    left = _THOUSANDS.sub("", unstruck(text))
    if left in (*_DASHES, *_EVEN) or not left or _DUST.fullmatch(left):
        return Fraction(0)
    if text.startswith("="):
        raise InputError("sheet-formula", field=excerpt(field), value=excerpt(text))
    if not (_ONE_NUMBER.fullmatch(left) or _THIRDS.fullmatch(left)):
        if len(re.findall(r"\d+", left)) > 1 and is_amount(left):
            raise InputError("sheet-several-numbers", field=excerpt(field), value=excerpt(text))
        return None
    # 1.000 and 1,200 may be one or a thousand.
    if re.fullmatch(r"\D*\d+[.,]\d00\D*", left):
        return None
    try:
        number = read_number(left)
    except InputError:
        return None
    return Fraction(round(number)) if abs(number - round(number)) < 1e-9 else number


def whole(text: str, field: str, low: int = 0) -> int:
    number = _amount(text, field)
    if number is None or number.denominator > 1 or not low <= number <= LARGEST_ENTRY:
        raise _unreadable(text, field, signed=low < 0)
    return int(number)


def result(text: str, field: str) -> Fraction | None:
    """None if it was not given. It may be left unrounded."""
    if not text:
        return None
    number = _amount(text, field)
    if number is None:
        raise _unreadable(text, field, signed=True)
    return number


def _unreadable(text: str, field: str, *, signed: bool) -> InputError:
    return InputError("sheet-bad-number", signed=signed, field=excerpt(field), value=excerpt(text))
