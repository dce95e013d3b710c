"""Keeping the progress that is stored the same as the progress in use."""

import json

from tutor.core.messages import InputError
from tutor.progress import codec
from tutor.progress.changes import Change, changes
from tutor.progress.codec import LONGEST_SAVED
from tutor.progress.merging import merge
from tutor.progress.migrations import NewerProgress
from tutor.progress.model import Progress


class Saving:
    """The stored copy of one learner's progress.

    `text` is the progress as it was last saved.

    While a later release's progress is stored, `blocked` is true and nothing may be written.
    """

    def __init__(self, progress: Progress) -> None:
        self.text = codec.dump(progress)
        self.blocked = False
        self._on_page: object = None

    def take_in(self, progress: Progress, stored: str | None, unsaved: str | None) -> str | None:
        """Takes on what was stored, and any work that the page could not store.

        Returns a text that cannot be read, to be set aside.
        """
        found, damaged = [], None
        for text in unsaved, stored:
            try:
                found += [] if text is None else [codec.load(text)]
            except NewerProgress:
                self.blocked = True
            except InputError:
                damaged = text
        if found:
            progress.become(found[0])
            for other in found[1:]:
                merge(progress, other)
            self.text = codec.dump(progress)
        self._on_page = None
        return damaged

    def save(self, progress: Progress) -> bool:
        """False if the progress has outgrown its limit. It is then put back as it was."""
        text = codec.dump(progress)
        if len(text) > max(LONGEST_SAVED, len(self.text)):
            progress.become(codec.load(self.text))
            return False
        self.text = text
        return True

    def news_for_page(self) -> list[Change] | None:
        if self.blocked:
            return None
        before, self._on_page = self._on_page, json.loads(self.text)
        return list(changes(before, self._on_page))
