"""The strip that shows where in a deal a step belongs."""

from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.ui.scene import PhasesBlock

# The engine's phases that a learner takes as part of another.
_PART_OF = {"draw": "discard", "contract": "discard"}


def phase_strip(game: str, phase: str, say: Translator) -> list[PhasesBlock]:
    phases = GAMES[game].phases
    if not phases:
        return []
    current = _PART_OF.get(phase, phase)
    return [
        {
            "type": "phases",
            "label": say("phases"),
            "phases": [
                {"label": say(f"phase-{game}-{each}"), "current": each == current}
                for each in phases
            ],
        }
    ]
