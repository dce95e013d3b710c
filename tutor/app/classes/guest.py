"""The app of somebody who is in no class, and what a pupil's app has in common with it."""

from collections.abc import Mapping
from zlib import crc32

from tutor.app.app import App
from tutor.app.routes import TEACHERS_TOOLS
from tutor.classroom.results import ANIMALS, alias_name
from tutor.core.messages import InputError
from tutor.games import GAMES
from tutor.i18n import words
from tutor.school.entrance import Entrance
from tutor.school.store.classes import Class
from tutor.school.store.tables import Sitter
from tutor.school.switchboard import Listener
from tutor.screens.pupil.identity import Identity
from tutor.screens.pupil.set_work import ClassHome
from tutor.screens.together.lobby import Lobby
from tutor.screens.together.player import Player
from tutor.screens.together.room import TableRoom
from tutor.ui.blocks import link
from tutor.ui.scene import Scene
from tutor.ui.screen import Activity, Intent

_GUEST_NUMBERS = 99


class LearnerApp(App):
    """All but the teachers' tools, since the handouts have keys; and live tables besides."""

    def __init__(
        self, entrance: Entrance, listener: Listener, sitter: Sitter, language: str
    ) -> None:
        self.entrance, self.listener, self.sitter = entrance, listener, sitter
        self.is_woken, listener.player = False, sitter.id
        super().__init__(f"lang={language}")

    def _group(self) -> Class | None:
        return None

    def _follow(self, intent: Intent, message: Mapping[str, object]) -> None:
        self.address, self.is_woken = self.entrance.school.address.url, False
        super()._follow(intent, message)

    def changed(self) -> bool:
        return self.is_woken or super().changed()

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        if "who" in asked:
            return Identity(
                self.entrance, asks=asked["who"] == "ask" or self.entrance.was_left_alone
            )
        player = Player(
            self.entrance.school, self.listener, self.sitter, self.progress, self._group
        )
        if "table" in asked:
            return TableRoom.sitting_down(player, asked)
        if "tables" in asked:
            return Lobby(player, asked["tables"]) if asked["tables"] in GAMES else TableRoom(player)
        found = super()._activity_for(asked)
        if isinstance(found, TEACHERS_TOOLS):
            raise InputError("teachers-only")
        return found

    def scene(self) -> Scene:
        # One who has only stepped aside, to read a rule, is still at the table.
        if not any(isinstance(each, TableRoom) for each in (self.activity, self.behind)):
            self.listener.table = None
        return super().scene()


class GuestApp(LearnerApp):
    """Its progress stays in the browser, as it does without a class server."""

    def __init__(self, entrance: Entrance, listener: Listener, language: str) -> None:
        alias = crc32(listener.device.encode()) % (ANIMALS * _GUEST_NUMBERS)
        super().__init__(entrance, listener, Sitter(f"d{listener.device}", alias), language)

    def _home(self) -> Activity:
        return ClassHome(self.progress)

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        return Identity(self.entrance) if "work" in asked else super()._activity_for(asked)

    def scene(self) -> Scene:
        scene, say = super().scene(), words(self.language)
        name = say("guest")
        if isinstance(self.activity, TableRoom):
            name = f"{alias_name(self.sitter.alias, say)} · {name}"
        scene["bar"]["alias"] = link(name, who="me")
        return scene
