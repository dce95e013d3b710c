"""Scenes of every kind of screen, made by using the app in Python."""

import re
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.formats.test_sheets import LOG
from tests.learner import Learner
from tests.learning.referee import Referee, guessing, right_answer
from tests.school.people import Person, Room, parts_of
from tests.school.together.players import let_time_pass, play, settle
from tests.screens.test_practice import enter
from tests.tasks.doing import finish_tricks
from tests.tasks.test_pasted import code as homework_code
from tutor.app.app import App
from tutor.app.device import Device
from tutor.app.host import Host
from tutor.app.platform import PlatformApp
from tutor.classroom.codes import encode
from tutor.classroom.results import ALIASES, GameReport, PupilReport, ReportedMistake
from tutor.core.cards import Card
from tutor.formats.sheets.export import as_csv
from tutor.games import GAMES, RULES
from tutor.i18n import words
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.glossary import terms_of
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Answer, Ask, Embedded, Moves, Watch
from tutor.learning.lessons.prover import solution
from tutor.learning.problems.catalogue import problems
from tutor.progress.codes import progress_code
from tutor.scorm.archive import Site
from tutor.scorm.package import Package
from tutor.ui.cards import face

NAMES = ("Marjatta", "Aleksanteri", "Kristoffer", "Bo")
UNBROKEN_NAME = "nnamariakatariinamargareetta"
CARD_MARKS = ("", "picked", "look", "refused", "right", "new")
DRAWN = (
    "language",
    "labels",
    "terms",
    "linked",
    "key",
    "title",
    "bar",
    "marks",
    "feedback",
    "actions",
)
PARTS = ("lead", "stage", "work")


def taps(scene):
    """What can be tapped without leaving the activity."""
    found = []
    for part in parts_of([scene[name] for name in (*PARTS, "actions")]):
        if part.get("do") and "cards" in part:
            found += [(part["do"], card["code"]) for card in part["cards"]]
        elif part.get("do"):
            found.append((part["do"], part.get("value", "")))
        elif "move" in part:
            found.append(("move", part["move"]))
        elif "earlier" in part:
            found.append(("cell", part["id"]))
        elif part.get("pickTrick"):
            found += [("pick", play["card"]["code"]) for play in part["trick"]]
    return [tap for tap in found if tap[0] not in ("open", "rule", "peek", "again")]


def outline(scene):
    """What a scene's layout depends on, apart from its words."""
    features = {scene["feedback"] and scene["feedback"]["tone"]}
    for part in parts_of([scene[name] for name in PARTS]):
        features.add((part.get("type"), part.get("style"), part.get("mark"), "note" in part))
        features.add(len(part.get("players", ())))
        if part.get("type") == "table":
            features.add((len(part["hand"]["cards"]), len(part["trick"]), bool(part["pile"])))
            features |= {
                (seat["place"], len(seat["open"]), bool(seat["won"]["cards"]), seat["says"][-1:])
                for seat in part["seats"]
            }
    return frozenset(features)


class Tour(Learner):
    """A learner who keeps every scene on the way, the opponents' moves included."""

    def __init__(self, query, language, app=None):
        super().__init__(f"{query}&lang={language}", app=app)
        self.name, self.chance, self.scenes = f"?{query[:60]}&lang={language}", Random(query), []
        self._keep("")

    def _keep(self, tap):
        drawn = (*DRAWN, *PARTS, "projected", "paused")
        scene = {name: self.scene[name] for name in drawn if name in self.scene}
        moving = [scene | {"stage": [frame["table"]]} for frame in self.scene["frames"]]
        for each in (*moving, scene):
            self.scenes.append((f"{self.name} #{len(self.scenes)} {tap}", each))

    def do(self, do, value="", /, **fields):
        self.send(do, value, **fields)._keep(f"{do} {value}")
        return self.do(self.scene["then"]) if self.scene["then"] else self

    def wander(self, steps, avoid=()):
        """Each kind of tap is as likely as another. Empty boxes get a number first."""
        for _ in range(steps):
            offered = [tap for tap in taps(self.scene) if tap[0] not in avoid]
            if not offered:
                break
            kind = self.chance.choice(sorted({do for do, _ in offered}))
            fields = {
                part["name"]: part["value"] or str(self.chance.randrange(-20, 200))
                for part in parts_of([self.scene[name] for name in PARTS])
                if "name" in part and "value" in part and "move" not in part
            }
            self.do(*self.chance.choice([tap for tap in offered if tap[0] == kind]), **fields)
        return self


def menus(language):
    by_game = ("course", "drills", "games", "rules", "house", "print")
    for query in ("", "mine=progress", "teach=menu", "no=such&lesson=none"):
        yield Tour(query, language).wander(2)
    for query in (f"{name}={game}" for name in by_game for game in GAMES):
        yield Tour(query, language).wander(2, avoid=("print",))
    for game in GAMES:
        yield Tour(f"rules={game}", language).do("tab", "glossary").do("tab", "sources")


def lessons(language):
    for lesson in course().values():
        tour = Tour(f"lesson={lesson.id}", language)
        for step in lesson.steps:
            tour.do("step", step.id).wander(1, avoid=("hint",)).do("step", step.id).do("hint")
            if isinstance(step.task, Embedded):
                continue
            for answer in solution(step):
                if isinstance(step.task, Watch):
                    tour.do("next")
                elif not isinstance(step.task, Ask | Answer):
                    tour.do("move" if isinstance(step.task, Moves) else "pick", answer)
                elif ("option", answer) in taps(tour.scene):
                    tour.do("option", answer)
                else:
                    tour.do("check", answer=answer)
            if tour.tone != "right":
                tour.do("check")
        yield tour.do("next")


def quizzes(language):
    yield Tour("quiz=preferenssi-exit&seed=4", language).wander(30)
    yield Tour("quiz=pidro-exit&seed=4", language).wander(30)


class RefereeTour(Tour, Referee):
    def send(self, do, value="", /, **fields):
        super().send(do, value, **fields)._keep(f"{do} {value}")
        return self


def table_tests(language):
    for game in GAMES:
        tour = RefereeTour(f"quiz={game}-table-test&seed=2", language)
        guess = guessing(2)
        while not tour.test.at_summary:
            tour.give(guess(tour.test))
            if tour.test.missed_rule and tour.test.index % 4 == 0:
                tour.send("practise").send("hint").send("back")
            else:
                tour.send("next")
        yield tour.send("open", "mine=progress").send("open", f"quiz={game}-review")
        passing = RefereeTour(f"quiz={game}-table-test&seed=3", language).sit(right_answer)
        passing.scenes = passing.scenes[-1:]
        yield passing.send("open", "")


def terms(language):
    """What the window over the screen holds, drawn as a screen of its own."""
    tour = Tour("lesson=pidro-start", language)
    [(name, scene)] = tour.scenes
    for game in GAMES:
        for term in terms_of(game):
            blocks = tour.app.handle({"do": "term", "value": f"{game}/{term}"})["explanation"][
                "blocks"
            ]
            tour.scenes.append((f"{name}: {game} {term}", scene | {"stage": [], "work": blocks}))
    yield tour


def rules(language):
    for rule in RULES:
        yield Tour(f"rule={rule}", language).wander(2)
    for game in GAMES:
        yield Tour(f"quiz={game}-final&seed=9", language).wander(40)


def drills(language):
    for drill in DRILLS:
        yield Tour(f"drill={drill}&seed=8", language).wander(7, avoid=("level", "back"))
        yield Tour(f"drill={drill}&seed=3", language).wander(4)


def games(language):
    for game in GAMES:
        tour = Tour(f"play={game}&seed=4&level=gentle", language).do("think")
        yield tour.wander(3)
        for _ in range(2):
            while not (deal := tour.app.activity.playthrough.deal).over:
                tour.do("move", tour.chance.choice(deal.legal()))
            tour.do("review").wander(2, avoid=("review", "next-deal")).do("review").do("next-deal")
        yield Tour(f"redo={game}", language)
        tour.do("open", f"redo={game}").do("hint").wander(2)
        tour.do("open", f"games={game}").do("removing")
        tour.do(*next(tap for tap in taps(tour.scene) if tap[0] == "remove"))
    for problem in list(problems())[::6]:
        yield Tour(f"problem={problem}", language).wander(4)


def shared(language):
    """A deal and a lesson that a link carries."""
    player = Tour("play=pidro&seed=4&level=gentle&copy=2", language).do("think")
    while not (deal := player.app.activity.playthrough.deal).over:
        player.do("move", deal.legal()[0])
    author = Tour("teach=editor", language).do("start", "pidro").do("add-all", "pidro-tricks")
    author.do("view", "share", address="https://example.org/")
    for sharer in (player.do("scored"), author):
        yield sharer
        yield Tour(re.search(r"(deal|own)=[\w-]+", sharer.shown)[0], language).wander(2)


def hands(language, counts=range(1, 26)):
    """Hands of each length up to a tournament dealer's, with a badge and a mark on every card."""
    tour = Tour("lesson=pidro-deal", language).do("move", "7").do("move", "H")
    name, scene = tour.scenes[-1]
    [table], say = scene["stage"], words(language)
    pack = [Card(rank + suit) for rank in ("10", "Q", "A", "5", "K", "J", "2") for suit in "SHCD"]
    for count in counts:
        cards = [
            face(card, say) | {"note": say("short-points", count=5), "mark": mark}
            for card, mark in zip(pack[:count], cycle(CARD_MARKS))
        ]
        hand = table["hand"] | {"cards": cards}
        # A notebook shows a hand with no table.
        alone = scene | {"stage": [], "work": [hand | {"type": "hand"}]}
        tour.scenes += [
            (f"{name}: {count} cards alone", alone),
            (f"{name}: {count} cards", scene | {"stage": [table | {"hand": hand}]}),
        ]
    yield tour


def keepers(language, names=NAMES, deals=6):
    typed = {f"name-{seat}": name for seat, name in enumerate(names)}
    for game in GAMES:
        tour = Tour(f"keep={game}", language).do("check", **typed)
        for _ in range(deals):
            tour.do("add")
            while any(do == "tap" for do, _ in taps(tour.scene)):
                tour.wander(1, avoid=("back",))
        yield tour.do("unfold", "all").wander(deals)


def ended_games(language):
    """A game that a correction has ended early, beside another from a progress code."""
    typed = {f"name-{seat}": name for seat, name in enumerate(NAMES)}
    for game, entry, rule in (
        ("pidro", "0 6 8", "target"),
        ("preferenssi", "0 7S none", "pulja_target"),
    ):
        other = enter(Learner(f"keep={game}").send("check", **typed | {"name-0": "Eeva"}), entry)
        tour = Tour(f"keep={game}", language).do("check", **typed)
        enter(enter(tour, entry), entry).do("settings").do("check", **typed | {rule: "1"})
        tour.do("open", "mine=progress").do("check", code=progress_code(other.app.progress))
        yield tour.do("open", f"keep={game}")


def sheets(language, names=NAMES):
    for players in (3, 4):
        typed = {
            f"{column}-{seat}": str(1234 - 321 * seat if column != "pulja" else 20)
            for column in ("pulja", "keko", "left", "across", "right")
            for seat in range(players)
        }
        typed |= {f"player-{seat}": name for seat, name in enumerate(names)}
        tour = Tour("check=preferenssi", language).do("mode", str(players)).do("check")
        tour.do("check", **typed).do("unfold", "all").do("check", **{"own-0": "5", "own-1": "7"})
        yield tour.do("myself").wander(5, avoid=("next", "back"))
    tour = Tour("check=preferenssi", language).do("mode", "text").do("check", text=LOG)
    yield tour.do("cell", "keko-0")


def clubs(language, names=NAMES):
    """A Leningrad evening for four: kept, and then checked against a keeper's own numbers."""
    typed = {f"name-{seat}": name for seat, name in enumerate(names)}
    tour = Tour("keep=preferenssi", language).do("seat", "4", **typed).do("convention", "leningrad")
    tour.do("check", ask_honours="true")
    for deal in "3 0 6S half back-1 5 3 1", "none 2 0 3", "2 10H check 9 1 0", "0 7S 1 5 3 0":
        tour.do("add")
        for tap in deal.split():
            tour.do("tap", tap)
    tour.do("free-row").do("check", amount="4", note="x").do("correct", "1").do("insert").do("back")
    exported = as_csv(tour.app.progress.kept["preferenssi"].game, words(language))
    yield (
        tour.do("new").do("add").do("tap", "0").do("tap", "1").do("tap", "6S").do("tap", "conceded")
    )
    check = Tour("check=preferenssi", language).upload(exported)
    yield (
        check.do("check", **{"own-0": "5", "keko-0": "0"}).do("check", **{"own-0": ""}).do("unfold")
    )
    yield Tour("rules=preferenssi", language).do("tab", "clubs")


def analyses(language):
    for game, hands, moves in (
        ("preferenssi", "AKJ8.A8.QT.97", "pass pass 6S"),
        (
            "preferenssi",
            "AKJ8.A8.QT.97\nQT9.KQJ.AK.AK\n7.T97.J98.QJT",
            "pass pass 6S 8C 7D 6S whist pass",
        ),
        ("pidro", "♥AK52 ♠J93 ♣84", "pass pass pass 7 H drawn AH out"),
    ):
        tour = Tour(f"analyse={game}", language).do("tab", "moves").do("check", hands=hands)
        tour.do("tab", "moves")
        for move in moves.split():
            tour.do("move", move)
        yield tour.do("hint").do("reveal")


def long_names(language):
    names = [f"{letter}{UNBROKEN_NAME}" for letter in "ABCD"]
    yield from clubs(language, names)
    yield from keepers(language, names)
    yield from sheets(language, names)


def editor(language):
    for game in GAMES:
        tour = Tour("teach=editor", language).do("start", game).do("view", "pick")
        tour.do("view", f"{game}-tricks").do("add-all", f"{game}-tricks").do("view", "steps")
        tour.do("view", "share").do("view", "steps").do("add-own")
        for seat, hand in enumerate([("AH", "10H"), ("7H", "9S"), ("QH", "8H")]):
            tour.do("seat", str(seat)).do("pick", hand[0]).do("pick", hand[1])
        for tab in [value for do, value in taps(tour.scene) if do == "tab"]:
            tour.do("tab", tab)
        yield tour.do("view", "steps")


def teacher(language):
    scores, slip = (
        (GameReport(127, 4, 12, 15),) * 2,
        ReportedMistake("preferenssi-33", "divided-by-two"),
    )
    codes = [encode(PupilReport(alias, scores, (slip,))) for alias in range(0, ALIASES, 1009)]
    yield Tour("teach=codes", language).do("check", codes=" ".join(codes))
    yield Tour("teach=codes", language).do("check", codes=pasted_homework())
    on_site = App(host=Host(site=Site("app", str.encode, {})))
    maker = Tour("teach=homework", language, on_site)
    on_site.address = "https://kortit.pohjanmaan-koulu.example/"
    maker.do("start", "preferenssi-scoring")
    yield maker.do("view", "pick").do("toggle", "drill=pidro-count")


def pasted_homework():
    lines = [f"{name} {homework_code(alias, alias, 4)}" for alias, name in enumerate(NAMES)]
    return "\n".join([*lines, f"{UNBROKEN_NAME} {homework_code(1, set_on=9)}", lines[0][:-3]])


def homework(language):
    pupil = Tour("homework=pidro-tricks+quiz.pidro-exit&set=2027-01-02", language)
    pupil.app.device = Device(is_safari=True)
    page = pupil.scene["route"]
    finish_tricks(pupil.do("open", "lesson=pidro-tricks")).do("open", page)
    yield pupil.do("open", "").do("open", "mine=progress")
    yield Tour(f"progress={progress_code(pupil.app.progress)}", language).do("check", code="p1")
    for tasks in "", "pidro-rules":
        enrolled = Tour("", language, PlatformApp(Package(language, tasks), {}))
        yield enrolled.do("open", "homework=all").do("open", "").do("open", "mine=progress")


class ClassTour(Tour, Person):
    def send(self, *intent, **fields):
        super().send(*intent, **fields)._keep(" ".join(intent))
        return self


def in_class(language):
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Room(Path(folder), "https://kortit.pohjanmaan-koulu.example/") as room,
    ):
        teacher = ClassTour("class=live", language, room.teachers_line())
        teacher.go("pupils").send("add", labels="\n".join([*NAMES, UNBROKEN_NAME])).go("labels")
        teacher.go("assignment", plan="pidro-rules").send("view", "change").send("mode", "some")
        teacher.send("mode", "all").send("view", "pick").send("view").send("send", due="2100-01-31")
        teacher.set_work("quiz=preferenssi-exit", "drill=preferenssi-made", title=UNBROKEN_NAME)
        number = teacher.open_exam("preferenssi", length="20")
        yield ClassTour("who=me", language, room.line_of("guest")).send("check", code="x")
        for seat, lesson in enumerate(list(course())[::3]):
            line = room.line_of(f"device-{seat}")
            yield ClassTour(f"lesson={lesson}&join={room.class_code()}", language, line).wander(
                seat % 5
            )
            if seat == 1:
                line.close()
        yield ClassTour("work=1", language, room.line_of("device-0"))
        pupil = ClassTour(f"me={room.code('device-0')}", language, room.line_of("home"))
        pupil.send("open", "who=me").send("leave").send("open", "work=1").send("open", "")
        pupil.send("open", f"work={number}").send("start").answer_exam(*[True, False] * 9)
        pupil.send("step", "21").send("hand-in")
        teacher.go("assignment", id=number).send("close").send("confirm")
        yield pupil.send("ping").send("step", "2").send("step", "20")
        for tab in "live", "join", "work", "results", "pupils", "classes", "teachers":
            teacher.go(tab)
        teacher.send("check", name=UNBROKEN_NAME).go("assignment", id=1).send("labels")
        teacher.go("results", by=1).go("results", by="skill").go("answers", pupil=9)
        teacher.send("open", "teach=codes").send("assign", codes=pasted_homework()).send("check")
        yield teacher.go("pupil", pupil=6).send("merge").send("merge", "1")


def together(language):
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, Room(Path(folder)) as room:
        teacher = ClassTour("class=together", language, room.teachers_line())
        watched = ClassTour("tables=pidro", language, room.line_of("watched"))
        yield ClassTour("table=kitchen&game=pidro", language, room.line_of("watched")).send("leave")
        people = [watched, *(room.pupil(str(number)) for number in range(24))]
        # The longest aliases, in every language.
        room.db.write("UPDATE pupils SET alias = 24 * (id + 20) + 14 + 5 * (id % 2)")
        teacher.send("toggle", "asks_score")
        for game in GAMES:
            teacher.go("together").send("seat", game=game, bots="gentle").send("confirm")
            settle(*people)
            table = watched.activity.table
            mates = [each for each in people if each.activity.table.id == table.id]
            play(mates, until=lambda deal: deal.trick)
            let_time_pass(room, 99)
            settle(*mates, teacher)
            teacher.go("table", id=table.id).send("cover", table.sitters[0].id).send(
                "switch", table.sitters[1].id
            )
            play(mates)
            settle(watched.send("scored").send("next-deal").send("review"))
            teacher.go("table", id=table.id).go("replay", deal=watched.activity.seat.live_deal.id)
            teacher.send("scored").send("next").send("next").send("hint").send("ask-class")
            for number, person in enumerate(people):
                person.send("ping").send("move", teacher.activity.asked.hand[number % 3])
            teacher.send("ping").send("reveal")
            watched.send("ping")
            teacher.send("close")
        for rule in "pidro-20", "preferenssi-5":
            teacher.go("ask").send("ask-class", rule)
            for number, person in enumerate(people):
                person.send("ping").send("pick", str(number % 3)).send(
                    "check", answer=str(number % 5)
                )
            teacher.send("ping").send("reveal")
            watched.send("ping")
        teacher.send("close").go("show").go("lesson", id="pidro-tricks").go("live").send(
            "pause", "on"
        )
        watched.send("ping")
        teacher.send("pause", "off")
        for mode in "real", "screens":
            teacher.go("tournament").send("mode", mode).send(
                "start", game="preferenssi", minutes="30"
            ).send("confirm")
            settle(*people)
            if mode == "screens":
                for _ in range(2):
                    for person in play(people):
                        person.send("scored").send("next-deal")
            teacher.send("ping").send("close").send("confirm")
        yield from (watched.send("ping"), teacher)


TOURS = (
    menus,
    lessons,
    quizzes,
    table_tests,
    terms,
    rules,
    drills,
    games,
    shared,
    hands,
    keepers,
    ended_games,
    sheets,
    clubs,
    analyses,
    long_names,
    editor,
    teacher,
    homework,
    in_class,
    together,
)


def sample(language):
    """A few of the tightest screens."""
    yield Tour("lesson=pidro-scoring", language).do("step", "sixty-two")
    yield Tour("quiz=preferenssi-exit&seed=4", language).wander(8)
    yield from hands(language, (10, 13, 25))
    yield from keepers(language, deals=1)
    yield from sheets(language)


def scenes_of(tours):
    """By name, without repeats."""
    unique = {}
    for tour in list(tours):
        for name, scene in tour.scenes:
            said = repr([scene[part] for part in ("title", "lead", "work", "feedback", "actions")])
            unique.setdefault((said, outline(scene)), (name, scene))
    return dict(unique.values())


@cache
def every_scene(language):
    return scenes_of(tour for tours in TOURS for tour in tours(language))
