"""A draft's earlier and undone versions."""

# In characters: thousands of changes to a usual lesson, and 50 to the longest.
ROOM = 10_000_000


class History:
    """A draft's earlier and undone texts."""

    def __init__(self, text: str) -> None:
        self.past: list[str] = []
        self.now = text
        self.undone: list[str] = []

    def record(self, text: str) -> None:
        if text == self.now:
            return
        if self.now:
            self.past.append(self.now)
        self.now, self.undone = text, []
        size = sum(map(len, self.past))
        while size > ROOM:
            size -= len(self.past.pop(0))

    def undo(self) -> None:
        self.undone.append(self.now)
        self.now = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.now)
        self.now = self.undone.pop()
