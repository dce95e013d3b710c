"""A learner's unfinished or marked answers to one exercise."""

from dataclasses import dataclass, field

from tutor.formats.saved import Count


@dataclass
class Work:
    """What the learner has written, and how far they are. Marked work is past the last page."""

    page: Count = 0
    answers: dict[str, str] = field(default_factory=dict)
