"""Turning a user's file into text."""

from charset_normalizer import from_bytes

from tutor.messages import InputError

MEGABYTE = 1_000_000


def require_size(content: bytes, limit: int) -> None:
    if len(content) > limit:
        raise InputError("file-too-large", limit=limit // MEGABYTE)


def decode(content: bytes) -> str:
    # A high threshold: the three encodings are known, and card notation looks like noise.
    best = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if best is None:
        raise InputError("file-not-text")
    return str(best)
