"""A learner at the app, with the page's part played in Python."""

import json

from tutor.activities.app import App


class Learner:
    def __init__(self, query="", saved=None, app=None):
        self.app = app or App()
        self.scene = self.app.handle({"do": "hello", "value": query, "saved": saved})

    def send(self, do, value="", /, saved=None, **fields):
        message = {
            "do": do,
            "value": value,
            "fields": fields,
            "revision": self.scene["revision"],
            "saved": saved,
        }
        self.scene = json.loads(json.dumps(self.app.handle(message)))
        return self

    def reload(self):
        return Learner(self.scene["route"], self.scene["saved"])

    @property
    def saved(self):
        return json.loads(self.scene["saved"])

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
