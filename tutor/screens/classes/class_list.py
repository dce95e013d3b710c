"""Her classes: switching between them, naming, making and deleting them, and their rules."""

from tutor.core.messages import InputError, Message
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.school.school import TEACHERS_PAGE
from tutor.school.store import assignments, classes, pupils, results, teachers
from tutor.screens.classes.desk import Desk, Question, TeacherScreen, class_link, tidied
from tutor.ui.blocks import action, buttons, folded, form, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_rows, read_house
from tutor.ui.scene import Action, Block, Field
from tutor.ui.screen import Intent, Screen


class ClassList(TeacherScreen):
    """Switching changes what she sees, and the class that new devices join. No pupil is moved."""

    tab = "classes"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.tab)

    def respond(self, intent: Intent) -> None:
        new_name = intent.fields.get("new", "")
        if intent.do == Do.SWITCH:
            self._switch(intent.value, "live")
        # Enter in the new class's box comes as a check.
        elif intent.do == Do.NEW_CLASS or (intent.do == Do.CHECK and not intent.value and new_name):
            made = classes.add(self.db, self.desk.teacher, self._free_name(new_name))
            self._switch(str(made), "join")
        elif intent.do == Do.CHECK:
            self._save(intent)
        elif intent.do == Do.ASK_DELETE:
            self.question = Question(self._what_is_deleted, "class-delete", self._delete)

    def _switch(self, number: str, tab: str) -> None:
        for group in classes.of_teacher(self.db, self.desk.teacher):
            if str(group.id) == number:
                classes.switch_to(self.db, group)
                self.onward = {"class": tab, "in": number}

    def _free_name(self, typed: str) -> str:
        if not (name := tidied(typed)):
            raise InputError("class-name-missing")
        taken = (each.name.casefold() for each in classes.of_teacher(self.db, self.desk.teacher))
        if name.casefold() in taken:
            raise InputError("class-name-taken", name=name)
        return name

    def _save(self, intent: Intent) -> None:
        group, name = self.group, tidied(intent.fields.get("name", self.group.name))
        if name.casefold() != group.name.casefold():
            self._free_name(name)
        chosen = [read_house(group.rules_of(game), intent.fields) for game in GAMES]
        self.db.update("classes", group.id, name=name)
        if chosen != [group.rules_of(game) for game in GAMES] or intent.value == "rules":
            classes.choose_rules(self.db, group.id, chosen)
        self.tell(Message("saved"))
        self.tell_pupils()

    def _what_is_deleted(self, say: Translator) -> str:
        return say.phrase(
            "class-delete-sure",
            name=self.group.title(say),
            pupils=len(self.pupils),
            works=len(assignments.of_class(self.db, self.group.id)),
            answers=results.count_in_class(self.db, self.group.id),
        )

    def _delete(self) -> None:
        self.db.erase("classes", self.group.id)
        self.onward = {"class": self.tab}
        self.tell(Message("deleted"))
        self.tell_pupils()

    def _account(self, say: Translator) -> list[Block]:
        items: list[Action] = []
        if self.school.address.is_public and self.desk.teacher == teachers.FIRST:
            items.append(class_link(say("teachers"), "teachers") | {"icon": "person"})
        leave = action(say("teacher-leave"), Do.OPEN)
        items.append(leave | {"href": f"{TEACHERS_PAGE}?leave=yes", "leaves": True, "icon": "back"})
        return [listing(items)]

    def draw(self, say: Translator) -> Screen:
        group, items = self.group, []
        for each in classes.of_teacher(self.db, self.desk.teacher):
            size = say.phrase("pupil-count", count=len(pupils.of_class(self.db, each.id)))
            item = action(each.title(say), Do.SWITCH, str(each.id))
            items.append(
                item | {"icon": "right" if each.id == group.id else "person", "note": size}
            )
        new: Field = {
            "name": "new",
            "label": say("class-new-name"),
            "text": True,
            "placeholder": "7B",
        }
        name: Field = {
            "name": "name",
            "label": say("class-name"),
            "value": group.name,
            "text": True,
        }
        rules = form(*((say(f"game-{g}"), house_rows(group.rules_of(g), say)) for g in GAMES))
        work: list[Block] = [
            listing(items),
            prose(say("classes-how"), style="aside"),
            form(("", [new])),
            buttons(action(say("class-new"), Do.NEW_CLASS)),
            heading(say("class-this", name=group.title(say))),
            form(("", [name | {"placeholder": "7A"}])),
            buttons(
                action(say("keeper-save"), Do.CHECK, "name"),
                action(say("class-delete"), Do.ASK_DELETE),
            ),
            folded(
                say("house-rules"),
                rules,
                buttons(action(say("class-use-rules"), Do.CHECK, "rules")),
            ),
            *self._account(say),
        ]
        return Screen("", "", work=work)
