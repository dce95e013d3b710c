"""What her screens under Together share."""

from collections.abc import Mapping

from tutor.core.fields import Fields
from tutor.i18n import Translator
from tutor.school.store import assignments
from tutor.school.store.tables import Seats
from tutor.school.together import class_tables
from tutor.school.work.standing import set_work
from tutor.screens.classes.desk import TeacherScreen, class_link
from tutor.screens.home import taught_games
from tutor.screens.together.player import seat_names
from tutor.ui.blocks import prose, tabs
from tutor.ui.scene import Block, Field

PARTS = ("together", "tournament", "ask", "show")


class TogetherScreen(TeacherScreen):
    """`part` is the one of the four that it belongs to."""

    tab = part = "together"

    def parts(self, say: Translator) -> Block:
        links = [
            class_link(say(f"part-{each}"), each) | {"pressed": each == self.part} for each in PARTS
        ]
        return tabs(say("class-together"), links)

    @property
    def free_to_join(self) -> set[int]:
        return class_tables.free_to_join(self.school, self.group.id)

    @property
    def in_exam(self) -> int:
        """How many of those who are here are sitting a test."""
        return len(self.school.switchboard.pupils_here(self.group.id) - self.free_to_join)

    def exam_note(self, say: Translator) -> list[Block]:
        count = self.in_exam
        return [prose(say("left-to-exam", count=count), style="aside")] if count else []

    def names(self, seats: Seats, say: Translator) -> list[str]:
        """With her labels, if she has asked for them."""
        names = seat_names(seats, say)
        if not self.desk.shows_labels:
            return names
        labelled = {each.as_sitter.id: each.labelled(say) for each in self.pupils}
        return [
            labelled.get(s.id, name) if s else name for s, name in zip(seats, names, strict=True)
        ]

    @property
    def likeliest_game(self) -> str:
        """That of her open tables, or else of the last work that she set."""
        if seated := class_tables.hers(self.school, self.group.id):
            return seated[0].game
        works = set_work(assignments.of_class(self.db, self.group.id), self.desk.own_lessons)
        games = [task.game for work in works if work.assignment.set_at for task in work.tasks]
        return games[-1] if games else taught_games()[0]


def choice(name: str, label: str, value: str, options: Mapping[str, str]) -> Field:
    return {"name": name, "label": label, "value": value, "options": list(options.items())}


def game_choice(value: str, say: Translator) -> Field:
    games = {game: say(f"game-{game}") for game in taught_games()}
    return choice("game", say("which-game"), value, games)


def chosen_game(fields: Mapping[str, str]) -> str:
    return Fields(dict(fields)).choice("game", taught_games())
