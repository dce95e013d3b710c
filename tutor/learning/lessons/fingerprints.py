"""What tells a teacher's step from every other, however the lesson around it changes.

Saved progress holds these, so the way that they are made must never change.
"""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256

from tutor.core.cards import normalise, tokens

_HELP = {
    *("id", "rules", "solution", "hint", "look", "done", "traps", "show"),
    *("reminder", "introduces", "phase", "calls", "boxes"),
}
_TASKS_ON_THE_TABLE = {"goal", "pick", "ask", "order"}


def _plain(value: object) -> object:
    """Letter case, spacing and the way that a card is written make no difference."""
    if isinstance(value, Mapping):
        return {name.lower(): _plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return " ".join(map(normalise, tokens(str(value))))


def fingerprints(steps: Iterable[Mapping[str, object]]) -> tuple[str, ...]:
    """Mending a hint or the wording of a task keeps its stars. Other cards make another step."""
    seen: Counter[str] = Counter()
    names = []
    for step in steps:
        asked = {name: value for name, value in step.items() if name not in _HELP}
        if asked.keys() & _TASKS_ON_THE_TABLE:
            asked.pop("text", None)
        digest = sha256(json.dumps(_plain(asked), sort_keys=True).encode()).hexdigest()[:10]
        seen[digest] += 1
        names.append(f"{digest}.{seen[digest]}")
    return tuple(names)
