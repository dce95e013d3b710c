"""The ways to take a lesson out of a notebook's text box, which is not saved with the notebook."""

import re
from base64 import b64encode
from collections.abc import Mapping
from urllib.parse import urlencode

from tutor.authoring.review import lesson_code
from tutor.formats.links import APP_PATH, LONGEST_LINK, binder_launch, link_to
from tutor.i18n import Translator
from tutor.ui.blocks import action, folded, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.sharing import copyable, qr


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
