"""The home screen: each game's lessons and how far the learner has come."""

from tutor.activities.faces import face
from tutor.activities.progress import Progress
from tutor.activities.screen import Activity, Block, Screen, action, prose, stars
from tutor.cards import cards
from tutor.i18n import Words
from tutor.lessons.loading import course
from tutor.lessons.model import Lesson

_ART = {"pidro": cards("5D AH 5H"), "preferenssi": cards("JC QD KS")}


class Home(Activity):
    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    def screen(self, say: Words) -> Screen:
        menus = [self._menu(game, say) for game in _ART]
        return Screen(
            key="home",
            title="Korttikoulu",
            lead=[prose(say("home-welcome"), style="welcome")],
            work=[{"type": "columns", "blocks": menus}],
        )

    def _menu(self, game: str, say: Words) -> Block:
        lessons = [lesson for lesson in course().values() if lesson.game == game]
        done = sum(self.progress.of(lesson).done(lesson) for lesson in lessons)
        total = sum(len(lesson.steps) for lesson in lessons)
        following = next(
            (each for each in lessons if not self.progress.of(each).finished(each)), None
        )
        label = say(f"{'continue' if done else 'start'}-{game}")
        return {
            "type": "menu",
            "title": say(f"game-{game}"),
            "text": say(f"about-{game}"),
            "art": [face(card, say) for card in _ART[game]],
            "progress": {
                "done": done,
                "total": total,
                "label": say("tasks-done", done=done, total=total),
            },
            "action": following and action(label, "open", f"lesson={following.id}", primary=True),
            "items": [self._item(lesson, say) for lesson in lessons],
        }

    def _item(self, lesson: Lesson, say: Words) -> Block:
        record = self.progress.of(lesson)
        return action(say(lesson.title), "open", f"lesson={lesson.id}") | {
            "note": f"{record.done(lesson)}/{len(lesson.steps)}",
            "stars": stars(record.rating(lesson), say) if record.finished(lesson) else None,
        }
