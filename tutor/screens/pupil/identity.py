"""Who is using this device: the pupil's alias and code, and handing the device to another."""

from tutor.classroom.results import alias_name
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.school.entrance import Entrance
from tutor.school.store import classes, pupils
from tutor.school.store.codes import in_halves
from tutor.school.store.pupils import Pupil
from tutor.ui.blocks import action, buttons, folded, form, heading, link, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Field
from tutor.ui.screen import Activity, Intent, Screen


class Identity(Activity):
    """After a break, or a change of class, it `asks` whether the same pupil is back."""

    def __init__(self, entrance: Entrance, *, asks: bool = False) -> None:
        self.entrance, self.asks = entrance, asks
        self.route, self.is_leaving = {"who": "ask" if asks else "me"}, False
        self.refusal: Message | None = None

    def act(self, intent: Intent) -> None:
        was_leaving, self.is_leaving, self.refusal = self.is_leaving, intent.do == Do.LEAVE, None
        try:
            if intent.do == Do.CHECK:
                self.entrance.enter_code(intent.fields.get("code", ""))
            elif intent.do == Do.NEW:
                self.entrance.join_as_new()
            elif intent.do == Do.SWITCH:
                self.entrance.become_other_pupil()
            elif intent.do == Do.GO_ON:
                self.entrance.confirm()
            elif intent.do == Do.SIGN_OUT and was_leaving:
                self.entrance.sign_out()
            else:
                return
        except InputError as error:
            self.refusal = error.message
        else:
            self.onward = {}

    def screen(self, say: Translator) -> Screen:
        pupil = self.entrance.pupil
        screen = self._for_pupil(pupil, say) if pupil else self._for_guest(say)
        screen.feedback = notice("refused", "", say(self.refusal)) if self.refusal else None
        return screen

    def _ways_in(self, label: str, say: Translator, *, is_main: bool = False) -> list[Block]:
        box: Field = {"name": "code", "label": label, "text": True, "code": True}
        ways = [action(say("who-enter"), Do.CHECK, primary=is_main)]
        group = self.entrance.class_at_hand
        if group and (other := self.entrance.other_pupil):
            known = say("who-also", alias=alias_name(other.alias, say), name=group.title(say))
            ways.append(action(known, Do.SWITCH))
        if group and group.is_open:
            ways.append(action(say("who-new", name=group.title(say)), Do.NEW))
        return [form(("", [box])), buttons(*ways)]

    def _for_guest(self, say: Translator) -> Screen:
        work = [
            *self._ways_in(say("who-any-code"), say, is_main=True),
            prose(say("who-guest-how"), style="aside"),
        ]
        if (group := self.entrance.class_at_hand) is None or not group.is_open:
            work.append(buttons(link(say("who-stay-guest"))))
        return Screen("guest", say("who-title"), [prose(say("who-codes-how"))], work=work)

    def _for_pupil(self, pupil: Pupil, say: Translator) -> Screen:
        db, alias = self.entrance.db, alias_name(pupil.alias, say)
        group = classes.numbered(db, pupil.class_id)
        name = prose(f"{alias} · {group.title(say) if group else ''}", style="plain huge")
        someone_else = [heading(say("who-else")), *self._ways_in(say("who-own-code"), say)]
        if self.asks:
            yes = buttons(action(say("who-yes", alias=alias), Do.GO_ON, primary=True))
            lead: list[Block] = [prose(say("who-ask")), name, yes]
            return Screen("asking", say("who-title"), lead, work=someone_else)
        code = prose(in_halves(pupils.code_of(db, pupil.id)), style="plain huge")
        if self.is_leaving:
            choices = [
                action(say("back"), Do.KEEP),
                action(say("who-sign-out"), Do.SIGN_OUT, primary=True),
            ]
            told: list[Block] = [prose(say("who-leaving")), code]
            return Screen("leaving", say("who-title"), told, actions=choices)
        work = [
            folded(say("who-show-code"), code, prose(say("who-code-how"))),
            buttons(action(say("who-hand-over"), Do.LEAVE)),
            *someone_else,
        ]
        return Screen("who", say("who-title"), [name], work=work)
