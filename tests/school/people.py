"""A class server's people, with their pages played in Python."""

import json
from base64 import b64decode
from random import Random
from urllib.parse import urlencode

from tests.learner import Learner
from tests.learning.test_quizzes import guess, take
from tutor.app.classes.page import ClassPage
from tutor.app.classes.teacher import TeacherApp
from tutor.app.classes.visitor import Visitor
from tutor.learning.lessons.answering import AskAttempt
from tutor.learning.lessons.prover import give, solution
from tutor.learning.lessons.runner import begin
from tutor.school.school import Address, School
from tutor.school.store import classes, pupils, teachers
from tutor.school.switchboard import Listener


def parts_of(value):
    """Every dictionary inside a scene."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for each in value:
        if isinstance(each, dict | list | tuple):
            yield from parts_of(each)


def lesson_file(title):
    head = f'version = 1\nid = "mine"\ngame = "pidro"\ntitle.en = "{title}"\n'
    return f'{head}[[steps]]\nuse = "pidro-tricks/first-trick"\n'.encode()


class Line:
    """A page's line to the server, as a `Learner` expects an app to be. It keeps all it hears."""

    def __init__(self, make_app):
        self.page, self.heard = ClassPage(make_app), []

    def handle(self, message):
        self.heard.append(self.page.answer(json.dumps(message)))
        return json.loads(self.heard[-1])


class Person(Learner):
    def post(self, message):
        reply = self.app.handle(message)
        self.scene = reply if "revision" in reply else self.scene
        return self

    @property
    def activity(self):
        app = self.app.page.app
        return (app.app if isinstance(app, Visitor) else app).activity

    @property
    def alias(self):
        return self.scene["bar"]["alias"]["label"]

    @property
    def route(self):
        return self.scene["route"]

    @property
    def file(self):
        return b64decode(self.scene["download"]["content"])

    def blocks(self, kind):
        return [part for part in parts_of(self.scene) if part.get("type") == kind]

    def tap(self, label, /, **fields):
        """The one button whose label has these words."""
        buttons = [part for part in parts_of(self.scene) if "do" in part and "label" in part]
        found = {(each["do"], each["value"]) for each in buttons if label in each["label"]}
        assert len(found) == 1, (label, [each["label"] for each in buttons])
        return self.send(*found.pop(), **fields)

    def go(self, screen, **more):
        return self.send("open", urlencode({"class": screen, **more}))

    def set_work(self, *links, now=False, **boxes):
        """Returns the assignment's id."""
        self.go("assignment")
        for link in links:
            self.send("toggle", link)
        number = self.activity.assignment.id
        self.send("view").send("send" if now else "assign", **boxes)
        assert self.tone == "right", self.told
        return number

    def open_exam(self, game="pidro", **boxes):
        self.go("assignment", test=game).send("check", **{"length": "6"} | boxes)
        number = self.activity.assignment.id
        self.send("send")
        return number

    def tiles(self):
        return self.go("live").blocks("pupils")[0]["pupils"]

    def marks(self, by="work"):
        """Each pupil's cells, as text."""
        [grid] = self.go("results", by=by).blocks("marks")
        cells = ([f"{c['text']} {c['note']}".strip() for c in row["cells"]] for row in grid["rows"])
        return list(cells)

    def take_quiz(self, *right):
        return take(self, *right, quiz=self.activity)

    def answer_exam(self, *right):
        for is_right in right:
            step = self.activity.question.step
            answers, chance = list(solution(step)), Random(0)
            while not is_right and (given := give(step, answers)) and not given.slips:
                answers = guess(begin(step), chance)
            attempt = self.activity.question.attempt
            if isinstance(attempt, AskAttempt) and not attempt.key.options:
                self.send("check", answer=answers[0])
                continue
            for answer in answers:
                self.send("option" if isinstance(attempt, AskAttempt) else "pick", answer)
            self.send("check")
        return self


class Room:
    """A server without its sockets."""

    def __init__(self, folder, public_url=None):
        address = Address(public_url or "http://192.168.100.123:8866/", bool(public_url))
        self.school = School(folder / "classes.sqlite", address)
        self.db = self.school.db

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.db.close()

    def line_of(self, device, network="10.0.0.1"):
        listener = Listener(device)
        self.school.switchboard.listeners.add(listener)
        line = Line(lambda: Visitor(self.school, listener, network))
        line.close = lambda: self.school.switchboard.listeners.discard(listener)
        return line

    def teachers_line(self, key=None):
        key = key or teachers.first_key(self.db)
        return Line(lambda: TeacherApp(self.school, key))

    def pupil(self, device, query="", network="10.0.0.1"):
        """With no query, they type the plain address and then choose English."""
        line = self.line_of(device, network)
        return (
            Person(f"{query}&lang=en", app=line)
            if query
            else Person(app=line).send("language", "en")
        )

    def teacher(self, key=None):
        return Person("class=live&lang=en", app=self.teachers_line(key))

    def row(self, device):
        return pupils.at_device(self.db, device)

    def code(self, device):
        return pupils.code_of(self.db, self.row(device).id)

    def class_code(self, teacher=teachers.FIRST):
        return classes.current(self.db, teacher).code
