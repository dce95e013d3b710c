"""The screen for the projector on which pupils join."""

from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.school.store import classes, teachers
from tutor.school.store.codes import in_halves
from tutor.screens.classes.desk import Desk, TeacherScreen
from tutor.ui.blocks import action, buttons, folded, options, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block
from tutor.ui.screen import Intent, Screen
from tutor.ui.sharing import copyable, qr


class JoinView(TeacherScreen):
    """Showing it makes this the class that the laptop's plain address leads to."""

    tab = "join"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.tab)
        desk.shows_labels = False
        if classes.current(self.db, desk.teacher).id != self.group.id:
            classes.switch_to(self.db, self.group)

    def snapshot(self) -> object:
        return self.school.switchboard.pupils_here(self.group.id), self.db.fault

    def respond(self, intent: Intent) -> None:
        if intent.do == Do.TOGGLE:
            self.db.update("classes", self.group.id, is_open=intent.value == "open")
        elif intent.do == Do.SWITCH:
            self.school.address.choose(intent.value)
            teachers.choose_network(self.db, intent.value)
            self.tell(Message("network-chosen"))

    def draw(self, say: Translator) -> Screen:
        address, group = self.school.address, self.group
        typed = address.url.partition("://")[2].rstrip("/")
        texts = [prose(say("join-how")), prose(typed, style="plain huge")]
        if address.is_public or classes.current(self.db, group.teacher).id != group.id:
            texts += [prose(say("join-code")), prose(in_halves(group.code), style="plain huge")]
        here = len(self.school.switchboard.pupils_here(group.id))
        texts += [
            prose(say("join-returning" if group.is_open else "join-is-closed")),
            prose(say("join-count", count=here, total=len(self.pupils))),
        ]
        invitation = address.link(join=group.code)
        switch = (
            action(say("join-close"), Do.TOGGLE, "closed")
            if group.is_open
            else action(say("join-open"), Do.TOGGLE, "open")
        )
        work: list[Block] = [
            {
                "type": "columns",
                "blocks": [*qr(invitation, say), {"type": "section", "blocks": texts}],
            },
            buttons(switch),
            folded(say("join-link"), copyable(invitation, say("join-link"), say)),
            *self._networks(say),
        ]
        return Screen("", "", work=work)

    def _networks(self, say: Translator) -> list[Block]:
        address = self.school.address
        if address.is_public:
            return []
        choices = [
            action(f"{network}: {host}", Do.SWITCH, network)
            | {"pressed": f"//{host}:" in address.url}
            for network, host in address.choices().items()
        ]
        blocks: list[Block] = [prose(say("network-help"))]
        if any(not choice["pressed"] for choice in choices):
            blocks += [prose(say("network-how")), options(say("network"), choices, stacked=True)]
        return [folded(say("network-trouble"), *blocks)]
