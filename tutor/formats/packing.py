"""Text packed into letters and digits, so that it survives links, chats and a change of case."""

import re
import zlib
from base64 import b32decode, b32encode

from tutor.core.messages import InputError
from tutor.formats.files import MEGABYTE

DEAL_PREFIX = "d1"


def pack(prefix: str, text: str) -> str:
    """`prefix` is the kind of content and its format's version."""
    return f"{prefix}-{b32encode(zlib.compress(text.encode(), 9)).decode().rstrip('=').lower()}"


def unpack(prefix: str, code: str, limit: int = MEGABYTE) -> str:
    """Finds the code in a link or a message. zlib's own checksum catches a damaged one."""
    found = re.search(rf"{prefix}-([a-z2-7]{{16,}})", "".join(code.lower().split()))
    digits = found[1] if found else ""
    # A message may go on right after the code. zlib stops at its own end, whatever follows.
    digits += "a" * (-len(digits) % 8)
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(b32decode(digits, casefold=True), limit)
    except zlib.error as error:
        raise InputError("code-damaged") from error
    if not unpacker.eof and len(content) == limit:
        raise InputError("code-too-large", limit=limit // MEGABYTE)
    if not unpacker.eof:
        raise InputError("code-damaged")
    return content.decode(errors="replace")
