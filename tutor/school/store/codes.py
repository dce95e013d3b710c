"""The short codes that pupils type: a class's, and their own."""

import re
import secrets

CLASS_LENGTH, PERSONAL_LENGTH = 6, 8
# No vowels, so no words; and none of the signs that look alike in handwriting.
_SIGNS = "23456789CDFGHJKMNPQRTVWX"
_LOOKALIKES = str.maketrans("ZSB", "258")


def new_code(length: int) -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(length))


def read_code(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed[:100].upper()).translate(_LOOKALIKES)


def in_halves(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]}-{code[half:]}"
