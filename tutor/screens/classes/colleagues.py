"""On a school's server, the first teacher gives each of the others a secret link."""

from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.school.store import classes, teachers
from tutor.school.store.teachers import Teacher
from tutor.screens.classes.desk import Desk, Question, TeacherScreen, tidied
from tutor.ui.blocks import action, buttons, form, heading, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Field, StepRow
from tutor.ui.screen import Intent, Screen
from tutor.ui.sharing import copyable


class Colleagues(TeacherScreen):
    """A link is shown once, when it is made. `invitation` is whose it is, and its key."""

    tab = "classes"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "teachers")
        self.invitation: tuple[str, str] | None = None

    def respond(self, intent: Intent) -> None:
        chosen = {str(each.id): each for each in teachers.invited(self.db)}.get(intent.value)
        if intent.do == Do.CHECK:
            if not (name := tidied(intent.fields.get("name", ""))):
                raise InputError("teacher-name-missing")
            self.invitation, self.resets = (name, teachers.invite(self.db, name)), self.resets + 1
        elif intent.do == Do.RENEW and chosen:
            self.question = Question(
                lambda say: say.phrase("teacher-renew-sure", name=chosen.name),
                "teacher-renew",
                lambda: self._renew(chosen),
            )
        elif intent.do == Do.REMOVE and chosen:
            self.question = Question(
                lambda say: say.phrase(
                    "teacher-delete-sure", name=chosen.name, count=chosen.classes
                ),
                "delete",
                lambda: self._delete(chosen),
            )
        elif intent.do == Do.RESET:
            self.question = Question(
                lambda say: say("own-link-sure"), "teacher-renew", self._renew_own
            )

    def _renew(self, teacher: Teacher) -> None:
        self.invitation = teacher.name, teachers.renew_key(self.db, teacher.id)

    def _renew_own(self) -> None:
        self.desk.key = teachers.renew_key(self.db, teachers.FIRST)
        self.invitation = "", self.desk.key

    def _delete(self, teacher: Teacher) -> None:
        hers = classes.of_teacher(self.db, teacher.id)
        self.db.erase("teachers", teacher.id)
        for group in hers:
            self.school.switchboard.tell_class(group.id)
        self.invitation = None
        self.tell(Message("deleted"))

    def draw(self, say: Translator) -> Screen:
        work: list[Block] = []
        if self.invitation:
            name, key = self.invitation
            told = say.phrase("teacher-link-how", name=name) if name else say("own-link-how")
            link = self.school.address.teachers_link(key)
            work += [prose(told, style="plain problem"), copyable(link, say("teacher-link"), say)]
        box: Field = {"name": "name", "label": say("teacher-name"), "text": True}
        work += [form(("", [box])), buttons(action(say("teacher-invite"), Do.CHECK, primary=True))]
        rows: list[StepRow] = [
            {
                "label": f"{each.name} · {say.phrase('class-count', count=each.classes)}",
                "problems": [],
                "tools": [
                    action(say("teacher-renew"), Do.RENEW, str(each.id)),
                    action(say("remove-named", title=each.name), Do.REMOVE, str(each.id)),
                ],
            }
            for each in teachers.invited(self.db)
        ]
        if rows:
            work.append({"type": "steps", "steps": rows})
        work.append(buttons(action(say("own-link-renew"), Do.RESET)))
        return Screen("", "", [heading(say("teachers")), prose(say("teachers-how"))], work=work)
