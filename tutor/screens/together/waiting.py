"""Where a player waits: for a table to fill, or for a tournament's next round."""

from dataclasses import replace

from tutor.bots import LEVELS
from tutor.i18n import Translator
from tutor.school.store import tournaments
from tutor.school.store.tables import LiveTable
from tutor.school.store.tournaments import Tournament
from tutor.school.together import playing, tournament
from tutor.school.together.standings import standings
from tutor.screens.together.player import Player, seat_names
from tutor.screens.together.standings import (
    clock,
    deals_compared,
    how_it_is_scored,
    minutes_left,
    percent,
    standings_grid,
)
from tutor.ui.blocks import action, link, options, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.scene import Block
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.sharing import copyable, qr


def link_to_table(player: Player, table: LiveTable) -> str:
    group, route = player.group(), {"table": table.name, "game": table.game}
    return player.school.address.link(**route, **({"join": group.code} if group else {}))


class Filling(Activity):
    """A player's own table before its first deal."""

    def __init__(self, player: Player, table: LiveTable) -> None:
        self.player, self.table = player, table

    def act(self, intent: Intent) -> None:
        school = self.player.school
        if intent.do == Do.LEVEL and intent.value in LEVELS:
            playing.change_table(
                school, self.table.id, lambda now: replace(now, level=intent.value)
            )
        elif intent.do == Do.BOTS:
            playing.begin(school.db, self.table)
            school.switchboard.wake_table(self.table.id)

    def screen(self, say: Translator) -> Screen:
        table = self.table
        free = table.seats.count(None)
        levels = [
            action(say(f"bot-{level}"), Do.LEVEL, level) | {"pressed": level == table.level}
            for level in LEVELS
        ]
        lead: list[Block] = [
            prose(say("table-filling", names=seat_names(table.sitters, say), count=free)),
            *house_note(table.house, say),
        ]
        address = link_to_table(self.player, table)
        work = [
            prose(say("table-invite")),
            *qr(address, say),
            copyable(address, say("table-link"), say),
            prose(say("table-bots")),
            options(say("table-bots"), levels),
        ]
        start = action(say("table-start-with-bots"), Do.BOTS, primary=True)
        return Screen(f"filling-{table.id}", "", lead, work=work, actions=[start])


class BetweenRounds(Activity):
    """The standings, for a player who has no deal to play now."""

    def __init__(self, player: Player, shown: Tournament) -> None:
        self.player, self.tournament = player, shown
        self._seen: object = None

    def _snapshot(self) -> object:
        school = self.player.school
        self.tournament = tournaments.numbered(school.db, self.tournament.id) or self.tournament
        return self.tournament, minutes_left(self.tournament), self._tables_playing()

    def _tables_playing(self) -> int:
        return len(tournament.still_playing(self.player.school, self.tournament)[0])

    def changed(self) -> bool:
        return self._snapshot() != self._seen

    def _what_next(self, say: Translator) -> str:
        shown = self.tournament
        if shown.is_over:
            return ""
        if shown.has_real_cards:
            return say("tournament-sitting-out")
        if count := self._tables_playing():
            return say("tournament-tables-playing", count=count)
        return say(
            "tournament-next-soon"
            if tournament.has_time_for_a_round(shown)
            else "tournament-ends-soon"
        )

    def screen(self, say: Translator) -> Screen:
        self._seen, shown = self._snapshot(), self.tournament
        places = standings(self.player.school.db, shown)
        told = [clock(shown, say), self._what_next(say)]
        for place in places:
            if place.sitter.id == self.player.sitter.id:
                told.append(say("standings-own", rank=place.rank, share=percent(place.share, say)))
        is_new = all(place.sitter.id != self.player.sitter.id for place in places)
        if is_new and not shown.is_over and tournament.has_time_for_a_round(shown):
            told.append(say("tournament-you-are-next"))
        work: list[Block] = [
            standings_grid(shown, places, say),
            prose(how_it_is_scored(shown, say), style="aside"),
            *deals_compared(self.player.school, shown, say),
        ]
        lead: list[Block] = [prose(" ".join(filter(None, told)))]
        actions = [link(say("home"), primary=True)] if shown.is_over else []
        return Screen("standings", say("tournament"), lead, work=work, actions=actions)
