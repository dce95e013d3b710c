"""Making a table of one's own, and finding one to sit at."""

from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.school.store import tables
from tutor.school.store.codes import CLASS_LENGTH, new_code
from tutor.school.store.tables import LiveTable
from tutor.screens.together.player import Player, seat_names
from tutor.ui.blocks import buttons, heading, link, listing, prose
from tutor.ui.house_rules import house_note
from tutor.ui.scene import Block
from tutor.ui.screen import Activity, Screen


class Lobby(Activity):
    """Tables are listed by their players. A table's name is a player's own text, and no chat.

    `refusal` is why the player got no seat at the table that they came for.
    """

    def __init__(self, player: Player, game: str, refusal: Message | None = None) -> None:
        self.player, self.game, self.refusal = player, game, refusal
        self.route, self.new_name = {"tables": game}, new_code(CLASS_LENGTH).lower()
        self._seen: object = None

    def _tables(self) -> tuple[list[LiveTable], list[LiveTable]]:
        """The player's own, and those of classmates that have a free seat and somebody there."""
        school, class_id, me = self.player.school, self.player.class_id, self.player.sitter.id
        own = tables.of_player(school.db, class_id, me)
        others = [
            each
            for each in (tables.open_in(school.db, class_id) if class_id else [])
            if each not in own and None in each.seats and school.switchboard.players_at(each.id)
        ]

        def of_players(found: list[LiveTable]) -> list[LiveTable]:
            return [each for each in found if each.name and each.game == self.game]

        return of_players(own), of_players(others)

    def changed(self) -> bool:
        return self._tables() != self._seen

    def screen(self, say: Translator) -> Screen:
        self._seen = own, others = self._tables()
        new = link(say("table-new"), primary=True, table=self.new_name, game=self.game)
        work: list[Block] = [
            buttons(new),
            *house_note(self.player.progress.rules_of(self.game), say),
        ]
        for title, found in ("tables-own", own), ("tables-free", others):
            items = [
                link(say.listed(seat_names(each.sitters, say)), table=each.name, game=each.game)
                | {"icon": "cards"}
                for each in found
            ]
            work += [heading(say(title)), listing(items)] if items else []
        title = f"{say(f'game-{self.game}')}: {say.phrase('play-together')}"
        lead: list[Block] = [prose(say(self.refusal), style="rule")] if self.refusal else []
        return Screen("lobby", title, [*lead, prose(say("lobby-how"))], work=work)
