"""The teacher's view of a class: who is where, joining, the task, and the results."""

import time
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlencode

from tutor.classroom.database import Class, Database, Pupil
from tutor.classroom.results import PupilReport, alias_name
from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError, Message
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Lesson
from tutor.learning.quizzes.catalogue import SET_KINDS, TABLE_PRACTICE
from tutor.progress import codec
from tutor.progress.codes import result_of
from tutor.progress.model import Progress
from tutor.screens.teach import report
from tutor.ui.blocks import action, buttons, folded, form, heading, listing, notice, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_rows, read_house
from tutor.ui.scene import Action, Block, PupilTile
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.sharing import qr

TABS = ("live", "join", "task", "results")
STUCK_TRIES = 3
STUCK_SECONDS = 120


def _progress(pupil: Pupil) -> Progress:
    # The pupil's own page reports damaged progress and sets it aside.
    with suppress(InputError):
        return codec.load(pupil.progress or "")
    return Progress()


def _state(pupil: Pupil, now: float) -> str:
    if not pupil.connected:
        return "away"
    tries = pupil.presence.get("tries")
    stuck = tries is not None and (tries >= STUCK_TRIES or now - pupil.acted > STUCK_SECONDS)
    return "stuck" if stuck else "working"


def _title(route: dict[str, str], say: Translator) -> str:
    if lesson := course().get(route.get("lesson", "")):
        return say(lesson.title)
    if quiz := route.get("quiz"):
        return (
            say("quiz-stage", title=say(course()[quiz].title))
            if quiz in course()
            else say(f"quiz-{quiz.partition('-')[2]}")
        )
    if "drill" in route:
        return say(f"drill-{route['drill']}")
    names = {
        "lesson": "own-lesson",
        "own": "own-lesson",
        **dict.fromkeys(("play", "deal"), "play"),
        "problem": "problems",
        "keep": "keeper",
        "rule": "rule-book",
        "rules": "rule-book",
        "check": "check-sheet",
    }
    return say(names.get(next(iter(route), ""), "in-menus"))


class TeacherView(Activity):
    """The teacher's view of a class."""

    def __init__(
        self, tab: str, database: Database, join_address: str, own_lessons: Mapping[str, Lesson]
    ) -> None:
        self.own_lessons = own_lessons
        self.tab = tab if tab in TABS else TABS[0]
        self.database, self.join_address = database, join_address
        self.route = {"class": self.tab}
        self.news: tuple[str, Message] | None = None
        self.deleting: int | None = None
        self.exporting: int | None = None
        self._seen: object = None

    def _snapshot(self) -> object:
        pupils, now = self.database.pupils(self.database.classes()[0].id), time.time()
        states = [(pupil.id, pupil.acted, _state(pupil, now)) for pupil in pupils]
        return states, self.database.fault

    def changed(self) -> bool:
        return self.tab != "task" and self.deleting is None and self._snapshot() != self._seen

    def act(self, intent: Intent) -> None:
        classes = {str(each.id): each for each in self.database.classes()}
        chosen, current = classes.get(intent.value), next(iter(classes.values()))
        asked_to_delete, self.deleting, self.news = self.deleting, None, None
        if intent.do == Do.ASSIGN:
            self._plan(current, task=intent.value, serial=current.plan.get("serial", 0) + 1)
        elif intent.do == Do.CHECK:
            self._choose_rules(current, intent)
        elif intent.do == Do.NEW_CLASS and current.size:
            self.database.new_class()
        elif intent.do == Do.EXPORT and chosen:
            self.exporting = chosen.id
        elif intent.do == Do.ASK_DELETE and chosen:
            self.deleting = chosen.id
        elif intent.do == Do.DELETE and asked_to_delete:
            self.database.delete_class(asked_to_delete)

    def _plan(self, current: Class, **changes: object) -> None:
        self.database.set_plan(current.id, current.plan | changes)
        self.news = ("right", Message("plan-sent"))

    def _rules(self, current: Class, game: str) -> HouseRules:
        return GAMES[game].read_rules(Fields(current.plan.get("house", {}).get(game, {})))

    def _choose_rules(self, current: Class, intent: Intent) -> None:
        try:
            house = {
                game: read_house(self._rules(current, game), intent.fields).setting()
                for game in GAMES
            }
        except InputError as error:
            self.news = ("refused", error.message)
        else:
            self._plan(current, house=house)

    def _results(self, class_id: int) -> list[PupilReport]:
        return [
            result_of(_progress(pupil), pupil.alias) for pupil in self.database.pupils(class_id)
        ]

    def screen(self, say: Translator) -> Screen:
        self._seen, classes = self._snapshot(), self.database.classes()
        if self.deleting is not None:
            choices = [
                action(say("back"), Do.KEEP),
                action(say("class-delete"), Do.DELETE, primary=True),
            ]
            return Screen(
                "deleting",
                say("class-results"),
                lead=[prose(say("class-delete-sure"))],
                actions=choices,
            )
        tabs = [
            action(say(f"class-{tab}"), Do.OPEN, f"class={tab}") | {"pressed": tab == self.tab}
            for tab in TABS
        ]
        draw = {
            "live": self._live,
            "join": self._join,
            "task": self._task,
            "results": self._all_results,
        }[self.tab]
        screen = Screen(
            self.tab,
            say("teacher-view"),
            [{"type": "tabs", "label": say("teacher-view"), "tabs": tabs}],
            work=draw(classes, say),
        )
        screen.feedback = self.news and notice(self.news[0], "", say(self.news[1]))
        if self.database.fault:
            screen.feedback = notice("refused", say("class-saving-fails"), say(self.database.fault))
        if self.exporting is not None:
            screen.download, self.exporting = (
                report.download(self._results(self.exporting), say),
                None,
            )
        return screen

    def _live(self, classes: list[Class], say: Translator) -> list[Block]:
        pupils, now = self.database.pupils(classes[0].id), time.time()
        results = self._results(classes[0].id)
        tiles: list[PupilTile] = []
        for pupil, result in zip(pupils, results, strict=False):
            state, presence = _state(pupil, now), pupil.presence
            exits = [
                f"{say('result-short-exit')} {game.exit}/5"
                for game in result.games
                if game.exit is not None
            ]
            exits += [
                f"{say(game.title)}: {say.phrase('table-test-passed')}"
                for game, done in zip(GAMES.values(), result.games, strict=False)
                if done.table_test
            ]
            tiles.append(
                {
                    "name": alias_name(pupil.alias, say),
                    "state": state,
                    "flag": "" if state == "working" else say(f"pupil-{state}"),
                    "where": " ".join(
                        [_title(presence.get("route", {}), say), presence.get("step", "")]
                    ),
                    "notes": " · ".join(
                        [say("pupil-tasks", count=sum(game.tasks for game in result.games)), *exits]
                    ),
                }
            )
        counts = {
            state: sum(tile["state"] == state for tile in tiles) for state in ("stuck", "away")
        }
        summary = prose(
            say("class-counts", here=len(tiles) - counts["away"], stuck=counts["stuck"])
        )
        return [summary, {"type": "pupils", "pupils": tiles}, *report.mistakes(results, say)]

    def _join(self, classes: list[Class], say: Translator) -> list[Block]:
        short = self.join_address.removeprefix("http://").rstrip("/")
        texts = [
            prose(say("join-how")),
            prose(short, style="plain huge"),
            prose(say("join-count", count=classes[0].size)),
        ]
        return [
            {
                "type": "columns",
                "blocks": [*qr(self.join_address, say), {"type": "section", "blocks": texts}],
            }
        ]

    def _task(self, classes: list[Class], say: Translator) -> list[Block]:
        def item(label: str, **route: str) -> Action:
            choice = action(label, Do.ASSIGN, urlencode(route))
            return choice | {
                "note": say.phrase("plan-now")
                if choice["value"] == classes[0].plan.get("task")
                else ""
            }

        columns: list[Block] = []
        for game in GAMES:
            lessons = [
                item(say(each.title), lesson=each.id)
                for each in (*self.own_lessons.values(), *course().values())
                if each.game == game
            ]
            quizzes = [
                item(say(f"quiz-{kind}"), quiz=f"{game}-{kind}") | {"icon": "star"}
                for kind in (*SET_KINDS, TABLE_PRACTICE)
            ]
            keeper = item(say("keeper"), keep=game) | {"icon": "pencil"}
            play = item(say("play"), games=game) | {"icon": "cards"}
            exit_quiz, table_test, final, practice = quizzes
            listed = listing([table_test, practice, exit_quiz, keeper, *lessons, play, final])
            columns.append({"type": "section", "blocks": [heading(say(f"game-{game}")), listed]})
        boxes = form(
            *(
                (say(f"game-{game}"), house_rows(self._rules(classes[0], game), say))
                for game in GAMES
            )
        )
        rules = folded(say("house-rules"), boxes, buttons(action(say("plan-rules"), Do.CHECK)))
        return [prose(say("plan-how")), rules, {"type": "columns", "blocks": columns}]

    def _all_results(self, classes: list[Class], say: Translator) -> list[Block]:
        blocks: list[Block] = []
        for each in classes:
            started = time.strftime("%d.%m.%Y %H:%M", time.localtime(each.started))
            tools = buttons(
                action(say("export-csv"), Do.EXPORT, str(each.id)),
                action(say("class-delete"), Do.ASK_DELETE, str(each.id)),
            )
            blocks += [heading(say("class-heading", started=started, count=each.size)), tools]
            if each is classes[0]:
                blocks += [
                    *report.tables(self._results(each.id), say),
                    buttons(action(say("class-new"), Do.NEW_CLASS)),
                ]
        return blocks
