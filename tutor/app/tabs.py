"""One kernel serves all of a browser's tabs, and the page that a reload makes."""

from collections.abc import Callable, Mapping

from tutor.app.app import App
from tutor.ui.scene import Reply

MOST_TABS = 6


class Tabs:
    """Each page names itself in its messages, and gets an app of its own."""

    def __init__(self, make_app: Callable[[], App] = App) -> None:
        self.make_app = make_app
        self.apps: dict[str, App] = {}

    def handle(self, message: object) -> Reply:
        sent = message if isinstance(message, Mapping) else {}
        tab = str(sent.get("tab"))[:40]
        app = self.apps.pop(tab, None) or (self.make_app() if sent.get("do") == "hello" else None)
        if app is None:
            return {"tab": tab, "lost": True}
        self.apps[tab] = app
        if len(self.apps) > MOST_TABS:
            del self.apps[next(iter(self.apps))]
        reply = app.handle(sent)
        reply["tab"] = tab
        return reply
