"""Transcripts of the app in use. Each holds its own taps, so it can be played again.

    ? lesson=pidro-tricks&lang=en     a new learner opens this link
    > ["move", "KH", {}]              a tap: command, value and the boxes' text
      You win the trick.              each sentence that was not on the screen before
    = 3f9a61c2                        a digest of all that the page was sent, saved progress too

After a change that was meant, `python -m tests.golden.transcripts` writes them anew. Read the diff.
"""

import json
from base64 import b64decode
from hashlib import sha256
from html import unescape
from pathlib import Path
from unittest.mock import patch

from tests.learner import Learner

FILES = sorted(Path(__file__).parent.glob("*.txt"))
SEEN = ("title", "bar", "marks", "lead", "frames", "stage", "work", "feedback", "actions")
HEARD = ("route", "then", "download", "private")


def essence(value):
    """Without empty fields, which the page treats as absent."""
    if isinstance(value, dict):
        return {name: kept for name in sorted(value) if (kept := essence(value[name]))}
    return [essence(each) for each in value] if isinstance(value, list) else value


def sentences(value):
    if isinstance(value, dict):
        # A card's or a call's spoken name would bury the rest.
        value = [each for name, each in value.items() if name != "name"]
    if isinstance(value, list):
        return [text for each in value for text in sentences(each)]
    return [" ".join(value.split())[:300]] if isinstance(value, str) and " " in value else []


def played(inputs):
    learner, before = None, set()
    for line in inputs:
        if line.startswith("?"):
            learner, before = Learner(line[2:]), set()
            yield ""
        else:
            do, value, fields = json.loads(line[2:])
            learner.send(do, value, **fields)
        seen = [essence(learner.scene.get(part)) or None for part in SEEN]
        if (file := learner.scene["download"]) and file["name"].endswith(".html"):
            # How a quotation mark is escaped makes no difference on paper.
            file["content"] = unescape(b64decode(file["content"]).decode())
        heard = [essence(learner.scene.get(part)) or None for part in HEARD]
        whole = json.dumps([seen, heard, essence(learner.saved)])
        yield line
        yield from (f"  {text}" for text in dict.fromkeys(sentences(seen)) if text not in before)
        yield f"= {sha256(whole.encode()).hexdigest()[:8]}"
        before = set(sentences(seen))


def replayed(text):
    """At a fixed time, and with the same luck."""
    inputs = [line for line in text.splitlines() if line.startswith(("?", ">"))]
    with (
        patch("time.time", return_value=1_797_336_000),
        patch("secrets.randbelow", return_value=4321),
    ):
        return "\n".join(played(inputs)).lstrip() + "\n"


if __name__ == "__main__":
    for path in FILES:
        print(path.name, flush=True)
        path.write_bytes(replayed(path.read_text("utf-8")).encode())
