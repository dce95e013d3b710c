"""A class's commonest mistakes, each with a fresh example."""

import secrets
from collections import Counter
from collections.abc import Iterable

from tutor.classroom.results import (
    ReportedMistake,
)
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS
from tutor.ui.blocks import heading, link, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block

_MISTAKES_SHOWN = 5


def _example(mistake: ReportedMistake) -> Action:
    """A link to new numbers that test this very misconception, or else the rule."""
    seed = secrets.randbelow(10**6) + 4
    for drill in DRILLS.values():
        if mistake.slip in drill.targets:
            seed = next(
                each
                for each in range(seed, seed + len(drill.targets))
                if drill.target(each) == mistake.slip
            )
            return link("", drill=drill.id, seed=seed)
    return link("", rule=mistake.rule, seed=seed)


def mistakes(each_pupils: Iterable[Iterable[ReportedMistake]], say: Translator) -> list[Block]:
    counts = Counter(mistake for own in each_pupils for mistake in dict.fromkeys(own))
    items = [
        _example(mistake) | {"do": Do.PEEK, "label": mistake.described(say), "badge": str(count)}
        for mistake, count in counts.most_common(_MISTAKES_SHOWN)
    ]
    blocks: list[Block] = [
        heading(say("common-mistakes")),
        prose(say("common-mistakes-how"), style="aside"),
        listing(items),
    ]
    return blocks if items else []
