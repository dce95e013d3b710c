"""The menus: home, a game's course, and its drills."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import club_lessons, core_path, lessons_of
from tutor.learning.lessons.model import Lesson
from tutor.learning.quizzes.catalogue import FINAL_LENGTH, FINAL_PASS, TABLE_PRACTICE, TABLE_TEST
from tutor.learning.result import MASTERY, MOST_STARS
from tutor.progress.model import Progress, QuizRecord, Skill
from tutor.progress.standing import Standing
from tutor.screens import homework
from tutor.screens.learn.drill import review_link, weakest
from tutor.screens.standing import next_link, standing_notes
from tutor.tasks.homework import HomeworkStanding, taken_up
from tutor.ui.blocks import buttons, folded, heading, link, listing, prose, stars
from tutor.ui.cards import face
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Action, Block
from tutor.ui.screen import Activity, Screen

_HOMEWORK_SHOWN, _DAYS_SHOWN = 2, 21


def _menu(
    game: str,
    text: str,
    counts: tuple[str, int, int],
    go: Action | None,
    items: list[Action],
    say: Translator,
    notes: Sequence[str] = (),
) -> Block:
    key, done, total = counts
    return {
        "type": "menu",
        "title": say(f"game-{game}"),
        "text": text,
        "art": [face(card, say) for card in presenter_for(game).art],
        "progress": {"done": done, "total": total, "label": say(key, done=done, total=total)},
        "notes": notes,
        "action": go,
        "items": items,
    }


def taught_games() -> list[str]:
    return [game for game in GAMES if lessons_of(game)]


def _course_menu(game: str, progress: Progress, items: list[Action], say: Translator) -> Block:
    standing, path = Standing(game, progress), core_path(game)
    counts = ("core-done", len(path) - len(standing.unfinished(path)), len(path))
    go = next_link(standing, say)
    return _menu(game, say(f"about-{game}"), counts, go, items, say, standing_notes(standing, say))


class Home(Activity):
    """The first screen: a menu for each game."""

    def __init__(self, progress: Progress, own_lessons: Mapping[str, Lesson]) -> None:
        self.progress, self.own_lessons = progress, own_lessons

    def screen(self, say: Translator) -> Screen:
        menus = [
            _course_menu(game, self.progress, self._items(game, say), say)
            for game in taught_games()
        ]
        work: list[Block] = [{"type": "columns", "blocks": menus}, buttons(*self._foot(say))]
        return Screen("home", "Korttikoulu", lead=self._lead(say), work=work)

    def _lead(self, say: Translator) -> list[Block]:
        own = [
            link(say(each.title), primary=True, lesson=each.id)
            for each in self.own_lessons.values()
        ]
        welcome = prose(say("home-welcome"), style="welcome")
        lead: list[Block] = [welcome, buttons(*own)] if own else [welcome]
        return lead + homework.listed(self._homework(), say)

    def _homework(self) -> list[HomeworkStanding]:
        """The rest is under My progress."""
        latest = taken_up(self.progress, self.own_lessons)[:_HOMEWORK_SHOWN]
        return [each for each in latest if each.days_untouched < _DAYS_SHOWN]

    def _foot(self, say: Translator) -> list[Action]:
        return [link(say("mine"), mine="progress"), link(say("for-teachers"), teach="menu")]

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


def _path(items: list[Action]) -> Block:
    return {"type": "list", "path": True, "items": items}


class Course(Activity):
    """One game's lessons and tests, in order."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route = {"course": game}

    def screen(self, say: Translator) -> Screen:
        lessons = lessons_of(self.game)
        stages = {
            lesson.id: self._item(lesson, say) | {"badge": str(number)}
            for number, lesson in enumerate(lessons, 1)
        }
        work: list[Block] = [_course_menu(self.game, self.progress, [], say), *self._review(say)]
        for part, in_part in groupby(core_path(self.game), lambda lesson: lesson.part):
            title = say(f"part-{self.game}-{part}", part=part) if part else say("course-core")
            work += [heading(title), _path([stages[lesson.id] for lesson in in_part])]
        practice = link(say("quiz-table-practice"), quiz=f"{self.game}-{TABLE_PRACTICE}")
        rest = [stages[lesson.id] for lesson in lessons if not lesson.core]
        work += [
            heading(say("course-tests")),
            _path(
                [self._table_test(say), practice | {"icon": "cards"}, self._test("exit", 5, say)]
            ),
            heading(say("course-rest")),
            _path([*rest, self._test("final", FINAL_LENGTH, say)]),
        ]
        if apart := [self._item(each, say) | {"icon": "book"} for each in club_lessons(self.game)]:
            work.append(folded(say("for-clubs"), listing(apart)))
        return Screen("course", say("lessons"), work=work)

    def _review(self, say: Translator) -> list[Block]:
        count = len(Standing(self.game, self.progress).due)
        due = link(say("review-due", count=count), quiz=f"{self.game}-review")
        return [buttons(due)] if count else []

    def _table_test(self, say: Translator) -> Action:
        passed = Standing(self.game, self.progress).can_play
        return link(say("quiz-table-test"), quiz=f"{self.game}-{TABLE_TEST}") | {
            "icon": "star",
            "stars": stars(MOST_STARS, say) if passed else None,
        }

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
            "note": f"{best}/{length}" if best and not passed else "",
            "stars": passed,
        }

    def _item(self, lesson: Lesson, say: Translator) -> Action:
        record = self.progress.of(lesson)
        rating = record.rating(lesson)
        return link(say(lesson.title), lesson=lesson.id) | {
            "note": "" if record.finished(lesson) else f"{record.done(lesson)}/{len(lesson.steps)}",
            "stars": stars(rating, say) if rating else None,
        }


def _skill_note(skill: Skill, say: Translator) -> str:
    if skill.streak == MASTERY:
        return ""
    return say.phrase("drill-needs-review") if skill.weak else f"{skill.streak}/{MASTERY}"


def _drill_item(name: str, progress: Progress, say: Translator) -> Action:
    skill = progress.skills.get(name, Skill())
    return link(say(f"drill-{name}"), drill=name) | {
        "note": _skill_note(skill, say),
        "stars": stars(MASTERY, say) if skill.streak == MASTERY else None,
    }


class Drills(Activity):
    """One game's drills, and how far each is mastered."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route = {"drills": game}

    def _for_clubs(self, say: Translator) -> list[Block]:
        items = [
            link(say("lesson-named", title=say(each.title)), lesson=each.id)
            for each in club_lessons(self.game)
        ]
        items += [
            _drill_item(drill.id, self.progress, say)
            for drill in DRILLS.values()
            if drill.game == self.game and drill.for_clubs
        ]
        return [folded(say("for-clubs"), listing(items))] if items else []

    def screen(self, say: Translator) -> Screen:
        skills = {
            name: self.progress.skills.get(name, Skill())
            for name in DRILLS
            if DRILLS[name].game == self.game and not DRILLS[name].for_clubs
        }
        open_ones = [name for name, skill in skills.items() if skill.streak < MASTERY]
        go = link(say("drill-start"), primary=True, drill=open_ones[0]) if open_ones else None
        if weak := weakest(self.progress, self.game):
            go = review_link(weak, self.progress, say, primary=True)
        items = [_drill_item(name, self.progress, say) for name in skills]
        counts = ("skills-mastered", len(skills) - len(open_ones), len(skills))
        return Screen(
            "drills",
            say("drills"),
            work=[
                _menu(self.game, say("drills-intro"), counts, go, items, say),
                *self._for_clubs(say),
            ],
        )
