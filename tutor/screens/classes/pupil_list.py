"""The class's pupils: adding them ahead, labelling them, and their slips."""

from tutor.classroom.results import alias_name
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.i18n.dates import day_of
from tutor.school.class_list import labels_in
from tutor.school.store import pupils
from tutor.school.store.pupils import MOST_PUPILS, Pupil
from tutor.school.work.gradebook import by_label
from tutor.screens.classes.desk import Desk, Question, TeacherScreen, class_link, tidied
from tutor.screens.classes.slips import name_list_for, slips_for
from tutor.ui.blocks import action, buttons, folded, form, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, AreaBlock, Block, Field
from tutor.ui.screen import Intent, Screen

_LABELS_A_PAGE = 40


class PupilList(TeacherScreen):
    """Every pupil of the class."""

    tab = "pupils"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.tab)

    def snapshot(self) -> object:
        return [pupil.id for pupil in self.pupils], self.db.fault

    @property
    def _strays(self) -> list[Pupil]:
        here = self.school.switchboard.pupils_here(self.group.id)
        return [each for each in self.pupils if each.is_blank and each.id not in here]

    def respond(self, intent: Intent) -> None:
        if intent.do == Do.ADD:
            self._add(intent.fields.get("labels", ""))
        elif intent.do == Do.PRINT and self.pupils:
            printed = name_list_for if intent.value == "list" else slips_for
            self.file = printed(self.school, self.group, by_label(self.pupils))
        elif intent.do == Do.SIGN_OUT:
            self.question = Question(lambda say: say("sign-out-sure"), "sign-out", self._sign_out)
        elif intent.do == Do.ASK_DELETE and (strays := self._strays):
            self.question = Question(
                lambda say: say("strays-sure", names=[alias_name(p.alias, say) for p in strays]),
                "delete",
                lambda: self._remove(strays),
            )

    def _add(self, typed: str) -> None:
        """A list that is pasted again adds only the labels that it has more of."""
        lines = labels_in(typed)
        if not lines:
            raise InputError("pupils-none-typed")
        if len(lines) > MOST_PUPILS:
            raise InputError("class-too-large", limit=MOST_PUPILS)
        known, added = [each.label.casefold() for each in self.pupils], 0
        with self.db.transaction():
            for label in map(tidied, lines):
                if label.casefold() in known:
                    known.remove(label.casefold())
                else:
                    pupils.add(self.db, self.group.id, label)
                    added += 1
        self.desk.shows_labels, self.resets = True, self.resets + 1
        self.tell(Message("pupils-added", count=added, known=len(lines) - added))

    def _sign_out(self) -> None:
        pupils.sign_out_class(self.db, self.group.id)
        self.tell(Message("signed-out"))
        self.tell_pupils()

    def _remove(self, asked_about: list[Pupil]) -> None:
        for pupil in self._strays:
            if pupil in asked_about:
                self.db.erase("pupils", pupil.id)
        self.tell(Message("deleted"))

    def _item(self, pupil: Pupil, say: Translator) -> Action:
        if pupil.has_worked:
            detail = say.phrase("pupil-last-seen", day=day_of(pupil.acted))
        else:
            detail = say.phrase("pupil-nothing-done")
        name = self.desk.name_of(pupil, say)
        return class_link(name, "pupil", pupil=pupil.id) | {"icon": "person", "detail": detail}

    def draw(self, say: Translator) -> Screen:
        everyone = by_label(self.pupils) if self.desk.shows_labels else self.pupils
        box: AreaBlock = {
            "type": "area",
            "name": "labels",
            "label": say("pupils-add"),
            "value": "",
            "rows": 6,
            "words": True,
        }
        adding: list[Block] = [
            prose(say("pupils-add-how")),
            box,
            buttons(action(say("pupils-add"), Do.ADD)),
        ]
        if not everyone:
            return Screen("", "", [prose(say("pupils-empty"))], work=adding)
        tools = buttons(
            class_link(say("labels-edit"), "labels"),
            action(say("slips-print"), Do.PRINT),
            action(say("name-list-print"), Do.PRINT, "list"),
        )
        tidying = [action(say("sign-out"), Do.SIGN_OUT)]
        if strays := self._strays:
            tidying.append(action(say("strays-remove", count=len(strays)), Do.ASK_DELETE))
        work: list[Block] = [
            tools,
            *self.labels_switch(say),
            listing(self._item(pupil, say) for pupil in everyone),
            folded(say("pupils-add"), *adding),
            buttons(*tidying),
        ]
        return Screen("", "", work=work)


class LabelForm(TeacherScreen):
    """A box for each pupil's label, a page of them at a time."""

    tab = "pupils"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "labels")
        desk.shows_labels = True
        self._turn_to(0)

    def _turn_to(self, start: int) -> None:
        self.start, self.shown = start, self.pupils[start : start + _LABELS_A_PAGE]

    @property
    def _is_last_page(self) -> bool:
        return self.start + _LABELS_A_PAGE >= len(self.pupils)

    def respond(self, intent: Intent) -> None:
        if intent.do != Do.CHECK:
            return
        with self.db.transaction():
            for pupil in self.shown:
                label = intent.fields.get(f"label-{pupil.id}", pupil.label)
                if label != pupil.label:
                    self.db.update("pupils", pupil.id, label=tidied(label))
        self.tell(Message("saved"))
        if self._is_last_page:
            self.onward = self.parent
        else:
            self._turn_to(self.start + _LABELS_A_PAGE)

    def draw(self, say: Translator) -> Screen:
        rows: list[Field] = [
            {
                "name": f"label-{pupil.id}",
                "label": alias_name(pupil.alias, say),
                "value": pupil.label,
                "text": True,
            }
            for pupil in self.shown
        ]
        save = action(say("keeper-save" if self._is_last_page else "next"), Do.CHECK, primary=True)
        lead: list[Block] = [prose(say("labels-how"), say("labels-private"))]
        return Screen(str(self.start), "", lead, work=[form(("", rows))], actions=[save])
