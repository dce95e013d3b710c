"""Turning a user's file into text."""

import csv
import io
from collections.abc import Iterable

from tutor.core.messages import InputError

MEGABYTE = 1_000_000


def require_size(content: bytes, limit: int) -> None:
    if len(content) > limit:
        raise InputError("file-too-large", limit=limit // MEGABYTE)


def decode(content: bytes) -> str:
    """By its byte-order mark, or as UTF-8, or as Windows-1252, or else as Latin-1.

    In that fixed order: a statistical detector turns short files into other alphabets.
    """
    from bs4.dammit import UnicodeDammit  # Late: most learners' kernels never read a file.

    encodings = ["utf-8", "windows-1252", "latin-1"]
    return UnicodeDammit(content, user_encodings=encodings).unicode_markup or ""


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """As Finnish Excel reads it: with semicolons and a byte-order mark."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode("utf-8-sig")
