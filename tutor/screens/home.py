"""The menus: home, a game's course, and its drills."""

from collections.abc import Mapping

from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Lesson
from tutor.learning.quizzes.catalogue import FINAL_LENGTH, FINAL_PASS
from tutor.progress.model import MASTERY, Progress, QuizRecord, Skill
from tutor.screens.learn.drill import review_link, weakest
from tutor.ui.blocks import buttons, heading, link, listing, prose, stars
from tutor.ui.cards import face
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Action, Block
from tutor.ui.screen import Activity, Screen


def _menu(
    game: str,
    text: str,
    counts: tuple[str, int, int],
    go: Action | None,
    items: list[Action],
    say: Translator,
) -> Block:
    key, done, total = counts
    return {
        "type": "menu",
        "title": say(f"game-{game}"),
        "text": text,
        "art": [face(card, say) for card in presenter_for(game).art],
        "progress": {"done": done, "total": total, "label": say(key, done=done, total=total)},
        "action": go,
        "items": items,
    }


def _lessons(game: str) -> list[Lesson]:
    return [lesson for lesson in course().values() if lesson.game == game]


def _taught_games() -> list[str]:
    return [game for game in GAMES if _lessons(game)]


def _course_menu(game: str, progress: Progress, items: list[Action], say: Translator) -> Block:
    lessons = _lessons(game)
    done = sum(progress.of(lesson).done(lesson) for lesson in lessons)
    total = sum(len(lesson.steps) for lesson in lessons)
    following = next((each for each in lessons if not progress.of(each).finished(each)), None)
    label = say(f"{'continue' if done else 'start'}-{game}")
    go = link(label, primary=True, lesson=following.id) if following else None
    return _menu(game, say(f"about-{game}"), ("tasks-done", done, total), go, items, say)


class Home(Activity):
    """The first screen: a menu for each game."""

    def __init__(self, progress: Progress, own_lessons: Mapping[str, Lesson]) -> None:
        self.progress, self.own_lessons = progress, own_lessons

    def screen(self, say: Translator) -> Screen:
        menus = [
            _course_menu(game, self.progress, self._items(game, say), say)
            for game in _taught_games()
        ]
        own = [
            link(say(each.title), primary=True, lesson=each.id)
            for each in self.own_lessons.values()
        ]
        welcome = prose(say("home-welcome"), style="welcome")
        return Screen(
            "home",
            "Korttikoulu",
            lead=[welcome, buttons(*own)] if own else [welcome],
            work=[
                {"type": "columns", "blocks": menus},
                buttons(
                    link(say("mine"), mine="progress"), link(say("for-teachers"), teach="menu")
                ),
            ],
        )

    def _items(self, game: str, say: Translator) -> list[Action]:
        items = [
            link(say("lessons-and-quizzes"), course=game) | {"icon": "course"},
            link(say("play"), games=game) | {"icon": "cards"},
            link(say("drills"), drills=game) | {"icon": "sums"},
            link(say("rule-book"), rules=game) | {"icon": "book"},
            link(say("keeper"), keep=game) | {"icon": "pencil"},
        ]
        if presenter_for(game).has_sheet_check:
            items.append(link(say("check-sheet"), check=game) | {"icon": "right"})
        return items


class ForTeachers(Activity):
    """The menu of teachers' tools."""

    def __init__(self) -> None:
        self.route = {"teach": "menu"}

    def screen(self, say: Translator) -> Screen:
        items = [
            link(say("editor"), teach="editor") | {"icon": "pencil"},
            link(say("codes-title"), teach="codes") | {"icon": "right"},
        ]
        items += [
            link(f"{say('print-handouts')}: {say(f'game-{game}')}", print=game) | {"icon": "book"}
            for game in _taught_games()
        ]
        return Screen(
            "teach",
            say("for-teachers"),
            work=[listing(items), prose(say("class-advert"), style="aside")],
        )


class Course(Activity):
    """One game's lessons and tests, in order."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route = {"course": game}

    def screen(self, say: Translator) -> Screen:
        lessons = _lessons(self.game)
        stages = {
            lesson.id: self._item(lesson, say) | {"badge": str(number)}
            for number, lesson in enumerate(lessons, 1)
        }
        core = [stages[lesson.id] for lesson in lessons if lesson.core]
        rest = [stages[lesson.id] for lesson in lessons if not lesson.core]
        work: list[Block] = [
            _course_menu(self.game, self.progress, [], say),
            *self._review(say),
            heading(say("course-core")),
            {"type": "list", "path": True, "items": [*core, self._test("exit", 5, say)]},
            heading(say("course-rest")),
            {
                "type": "list",
                "path": True,
                "items": [*rest, self._test("final", FINAL_LENGTH, say)],
            },
        ]
        return Screen("course", say("lessons"), work=work)

    def _review(self, say: Translator) -> list[Block]:
        count = sum(rule.startswith(self.game) for rule in self.progress.missed)
        due = link(say("review-due", count=count), quiz=f"{self.game}-review")
        return [buttons(due)] if count else []

    def _test(self, kind: str, length: int, say: Translator) -> Action:
        name = f"{self.game}-{kind}"
        best = self.progress.quizzes.get(name, QuizRecord()).best
        passed = (
            stars(3 * best // length, say)
            if best >= (FINAL_PASS if kind == "final" else length)
            else None
        )
        return link(say(f"quiz-{kind}"), quiz=name) | {
            "icon": "star",
            "note": f"{best}/{length}" if best else "",
            "stars": passed,
        }

    def _item(self, lesson: Lesson, say: Translator) -> Action:
        record = self.progress.of(lesson)
        return link(say(lesson.title), lesson=lesson.id) | {
            "note": f"{record.done(lesson)}/{len(lesson.steps)}",
            "stars": stars(record.rating(lesson), say) if record.finished(lesson) else None,
        }


class Drills(Activity):
    """One game's drills, and how far each is mastered."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route = {"drills": game}

    def screen(self, say: Translator) -> Screen:
        skills = {
            name: self.progress.skills.get(name, Skill())
            for name in DRILLS
            if DRILLS[name].game == self.game
        }
        open_ones = [name for name, skill in skills.items() if skill.streak < MASTERY]
        go = link(say("drill-start"), primary=True, drill=open_ones[0]) if open_ones else None
        if weak := weakest(self.progress, self.game):
            go = review_link(weak, self.progress, say, primary=True)
        items = [
            link(say(f"drill-{name}"), drill=name)
            | {
                "note": say.phrase("drill-needs-review")
                if skill.weak
                else f"{skill.streak}/{MASTERY}",
                "stars": stars(MASTERY, say) if skill.streak == MASTERY else None,
            }
            for name, skill in skills.items()
        ]
        counts = ("skills-mastered", len(skills) - len(open_ones), len(skills))
        return Screen(
            "drills",
            say("drills"),
            work=[_menu(self.game, say("drills-intro"), counts, go, items, say)],
        )
