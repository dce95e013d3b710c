"""The ways to take a lesson out of a notebook's text box, which is not saved with the notebook."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

from tutor.authoring.review import lesson_code
from tutor.formats.links import APP_PATH, LONGEST_LINK, binder_launch, link_to
from tutor.i18n import Translator
from tutor.ui.blocks import action, folded, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.sharing import copyable, qr

# The kernel's folder, which is the notebook's.
DRAFTS = Path(".drafts")


class Draft:
    """What was last typed in the box that began with this text. It outlives the kernel."""

    def __init__(self, first: str) -> None:
        self.path = DRAFTS / f"{hashlib.sha256(ascii(first).encode()).hexdigest()[:16]}.toml"

    def read(self) -> str | None:
        with suppress(OSError):
            return self.path.read_text("utf-8", "replace")
        return None

    def write(self, text: str) -> None:
        """In a folder that cannot be written, the box still works."""
        with suppress(OSError):
            DRAFTS.mkdir(exist_ok=True)
            self.path.write_text(text, "utf-8", "replace")


def _public_app(address: str, environ: Mapping[str, str]) -> str:
    """Where a friend can open the app. A server on one's own computer has no such address."""
    if launch := binder_launch(environ):
        return launch
    hub = re.match(r"(.+?)/user/", address) if "JUPYTERHUB_USER" in environ else None
    return f"{hub[1]}/hub/user-redirect/{APP_PATH}" if hub else ""


class Keeping(Activity):
    """Even a faulty text can be downloaded. Only a proved one gets a link."""

    def __init__(self, environ: Mapping[str, str]) -> None:
        self.environ, self.source, self.is_proved = environ, "", False
        self.downloading = False

    def act(self, intent: Intent) -> None:
        if intent.do == Do.HELLO:
            self.address = intent.fields.get("address", self.address)
        self.downloading = intent.do == Do.DOWNLOAD

    def _link(self, say: Translator) -> list[Block]:
        if not (app := _public_app(self.address, self.environ)):
            return [prose(say("notebook-link-elsewhere"))]
        link = link_to(app, urlencode({"own": lesson_code(self.source), "lang": say.language}))
        if len(link) > LONGEST_LINK:
            return [prose(say("notebook-link-too-long"))]
        return [copyable(link, say("notebook-link"), say), *qr(link, say)]

    def screen(self, say: Translator) -> Screen:
        screen = Screen("keeping", "", actions=[action(say("editor-download"), Do.DOWNLOAD)])
        if self.is_proved:
            screen.work = [folded(say("notebook-link"), *self._link(say))]
        if self.downloading:
            content = b64encode(self.source.encode(errors="replace")).decode()
            screen.download = {"name": "lesson.toml", "content": content, "print": False}
            self.downloading = False
        return screen
