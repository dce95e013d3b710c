"""A learner at the app, with the page's part played in Python."""

import json
from base64 import b64encode

from tutor.app.app import App


def changed(whole, path, value):
    if not path:
        return value
    key, *deeper = path
    if isinstance(whole, dict):
        return whole | {key: changed(whole.get(key), deeper, value)}
    if key == "length":
        return whole[:value]
    return [*whole[:key], changed([*whole, None][key], deeper, value), *whole[key + 1 :]]


class Learner:
    """`saved` is the page's copy of the progress, and `stored` the same as text."""

    def __init__(self, query="", saved=None, app=None):
        self.app, self.saved = app or App(), None
        self.post({"do": "hello", "value": query, "saved": saved})

    def post(self, message):
        self.scene = json.loads(json.dumps(self.app.handle(message)))
        for path, value in self.scene.get("changes") or ():
            self.saved = changed(self.saved, path, value)
        return self

    def send(self, do, value="", /, saved=None, **fields):
        revision = self.scene["revision"]
        return self.post(
            {"do": do, "value": value, "fields": fields, "revision": revision, "saved": saved}
        )

    def go_on(self):
        """Taps the screen's main button."""
        return self.send(self.scene["actions"][-1]["do"], self.scene["actions"][-1]["value"])

    @property
    def activity(self):
        return self.app.activity

    def upload(self, content):
        file = b64encode(content).decode()
        return self.post({"do": "upload", "file": file, "revision": self.scene["revision"]})

    def reload(self):
        return type(self)(self.scene["route"], self.stored)

    @property
    def stored(self):
        return json.dumps(self.saved, ensure_ascii=False)

    @property
    def tone(self):
        return self.scene["feedback"] and self.scene["feedback"]["tone"]

    @property
    def told(self):
        return " ".join(self.scene["feedback"]["texts"])

    @property
    def shown(self):
        return json.dumps(
            [self.scene[part] for part in ("lead", "stage", "work")], ensure_ascii=False
        )
