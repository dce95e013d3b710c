"""A tournament as the teacher runs it: setting it up, its standings, and how each deal went."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from tutor.core.fields import Fields
from tutor.core.messages import InputError, Message
from tutor.i18n import DEFAULT_LANGUAGE, Translator, words
from tutor.i18n.dates import day_of
from tutor.school.store import tables, tournaments
from tutor.school.store.tables import LiveDeal, LiveTable
from tutor.school.store.tournaments import Tournament
from tutor.school.together import class_tables, tournament
from tutor.school.together.standings import sheet_of, standings
from tutor.screens.classes.desk import Desk, Question, class_link
from tutor.screens.leading.table_page import replay_link
from tutor.screens.leading.tables import LeadingScreen
from tutor.screens.leading.together import TogetherScreen, choice, chosen_game, game_choice
from tutor.screens.together.player import seat_names, table_name
from tutor.screens.together.standings import (
    clock,
    deals_compared,
    how_it_is_scored,
    minutes_left,
    standings_grid,
)
from tutor.ui.blocks import action, buttons, folded, form, heading, listing, options, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, PupilTile
from tutor.ui.screen import Intent, Screen

_MINUTES = ("15", "20", "30", "40", "60", "90", "120", "180")
_PLACES_A_COLUMN, _MOST_COLUMNS = 8, 3


class _WithRoster(LeadingScreen):
    """With real cards, pupils can take part without a device."""

    part = "tournament"

    def roster_block(self, roster: Mapping[str, bool], say: Translator) -> Block:
        playing = {each.id for each in tournament.entrants(self.school, self.group.id, roster)}
        names = [
            action(self.desk.name_of(each, say), Do.PICK, each.as_sitter.id)
            | {"pressed": each.as_sitter.id in playing}
            for each in self.pupils
        ]
        return options(say("roster"), names)

    def toggled(self, roster: Mapping[str, bool], player: str) -> Mapping[str, bool]:
        if all(each.as_sitter.id != player for each in self.pupils):
            return roster
        playing = {each.id for each in tournament.entrants(self.school, self.group.id, roster)}
        return {**roster, player: player not in playing}


class NewTournament(_WithRoster):
    """The game, the time and the cards; and the class's earlier tournaments."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.part)
        self.has_real_cards = False
        self.roster: Mapping[str, bool] = {}

    def snapshot(self) -> object:
        return self.free_to_join, self.in_exam

    def respond(self, intent: Intent) -> None:
        if intent.do == Do.MODE:
            self.has_real_cards = intent.value == "real"
        elif intent.do == Do.PICK:
            self.roster = self.toggled(self.roster, intent.value)
        elif intent.do == Do.START:
            self.end_games("tournament-start", partial(self._start, intent.fields), calls_all=True)

    def _start(self, fields: Mapping[str, str]) -> None:
        house = self.group.rules_of(chosen_game(fields))
        minutes = int(Fields(dict(fields)).choice("minutes", _MINUTES))
        roster = self.roster if self.has_real_cards else {}
        tournament.start(
            self.school, self.group.id, house, minutes, roster, has_real_cards=self.has_real_cards
        )
        self.onward = {"class": self.part}

    def draw(self, say: Translator) -> Screen:
        modes = [
            action(say("tournament-on-screens"), Do.MODE, "screens")
            | {"pressed": not self.has_real_cards},
            action(say("tournament-real-cards"), Do.MODE, "real")
            | {"pressed": self.has_real_cards},
        ]
        lengths = {each: say("minutes", count=int(each)) for each in _MINUTES}
        roster = self.roster if self.has_real_cards else {}
        count = len(tournament.entrants(self.school, self.group.id, roster))
        work: list[Block] = [
            self.parts(say),
            options(say("tournament"), modes),
            prose(say("tournament-how-real" if self.has_real_cards else "tournament-how")),
            form(
                (
                    "",
                    [
                        game_choice(self.likeliest_game, say),
                        choice("minutes", say("tournament-time"), "30", lengths),
                    ],
                )
            ),
            prose(say("tournament-players", count=count)),
            *self.exam_note(say),
        ]
        if self.has_real_cards:
            work += [self.roster_block(roster, say), *self.labels_switch(say)]
        earlier = [
            class_link(
                f"{say(f'game-{each.house.game}')}, {day_of(each.started)}", self.part, id=each.id
            )
            | {"icon": "star"}
            for each in tournaments.of_class(self.db, self.group.id)
        ]
        work += [heading(say("tournaments-earlier")), listing(earlier)] if earlier else []
        return Screen(
            "", "", work=work, actions=[action(say("tournament-start"), Do.START, primary=True)]
        )


class TournamentView(_WithRoster):
    """The standings and the seating are for the projector, so they have only aliases."""

    def __init__(self, desk: Desk, shown: Tournament) -> None:
        super().__init__(desk, self.part, id=shown.id)
        self.tournament, desk.shows_labels = shown, False

    def is_gone(self) -> bool:
        shown = tournaments.numbered(self.db, self.tournament.id)
        self.tournament = shown or self.tournament
        return super().is_gone() or shown is None

    def snapshot(self) -> object:
        tournament.move_on_if_due(self.school, self.group)
        self.is_gone()
        shown = self.tournament
        waited_for = tournament.still_playing(self.school, shown)[0]
        here = self.free_to_join
        tiles = self._tiles(words(DEFAULT_LANGUAGE))
        return shown, minutes_left(shown), standings(self.db, shown), waited_for, here, tiles

    def respond(self, intent: Intent) -> None:
        shown = self.tournament
        if intent.do == Do.ASK_DELETE and shown.is_over:
            self.question = Question(
                lambda say: say("tournament-delete-sure", day=day_of(shown.started)),
                "delete",
                self._delete,
            )
        elif shown.is_over:
            return
        elif intent.do == Do.NEXT and intent.value == str(shown.round):
            self._ask("tournament-next-round", partial(tournament.next_round, self.school, shown))
        elif intent.do == Do.CLOSE:
            self._ask("tournament-end", partial(tournament.end, self.school, shown))
        elif intent.do == Do.PICK:
            self.db.update(
                "tournaments", shown.id, roster=json.dumps(self.toggled(shown.roster, intent.value))
            )

    def _ask(self, label: str, then: Callable[[], None]) -> None:
        shown = self.tournament
        if shown.has_real_cards:
            count = sum(
                not sheet_of(each).deals for each in class_tables.hers(self.school, self.group.id)
            )
        else:
            count = len(tournament.still_playing(self.school, shown)[0])
        key = "tournament-blank-sheets" if shown.has_real_cards else "tournament-unfinished"
        self.question = Question(
            lambda say: f"{say(f'{label}-sure')} {say(key, count=count) if count else ''}".strip(),
            label,
            then,
        )

    def _delete(self) -> None:
        self.db.erase("tournaments", self.tournament.id)
        self.onward = {"class": self.part}
        self.tell(Message("deleted"))

    def _standings(self, say: Translator) -> Block:
        """Side by side, so that a whole class fits on the projector."""
        places = standings(self.db, self.tournament)
        height = max(_PLACES_A_COLUMN, -(-len(places) // _MOST_COLUMNS))
        parts = (places[start : start + height] for start in range(0, len(places), height))
        return {
            "type": "columns",
            "blocks": [standings_grid(self.tournament, each, say) for each in parts],
        }

    def _tiles(self, say: Translator) -> list[PupilTile]:
        tiles = [self.tile(each, say) for each in class_tables.hers(self.school, self.group.id)]
        if self.tournament.has_real_cards:
            # Pupils find their seats by these.
            return [tile | {"where": tile["notes"], "notes": ""} for tile in tiles]
        return tiles

    def _seating(self, say: Translator) -> list[Block]:
        seated = class_tables.hers(self.school, self.group.id)
        at_tables = {each.id for table in seated for each in table.sitters}
        entrants = tournament.entrants(self.school, self.group.id, self.tournament.roster)
        blocks: list[Block] = [{"type": "pupils", "pupils": self._tiles(say)}]
        if out := [each for each in entrants if each.id not in at_tables]:
            blocks.append(prose(say("tournament-out-now", names=seat_names(out, say))))
        return blocks

    def _how_it_went(self, say: Translator) -> list[Block]:
        played_at = tables.in_tournament(self.db, self.tournament.id)
        if self.tournament.has_real_cards:
            sheets = [
                class_link(
                    f"{say('round-number', round=each.round)}: {table_name(each, say)}",
                    "table",
                    id=each.id,
                )
                | {"icon": "pencil", "detail": ", ".join(seat_names(each.seats, say))}
                for each in played_at
            ]
            return [folded(say("tournament-sheets"), listing(sheets))]

        def replays(played: Iterable[tuple[LiveTable, LiveDeal]]) -> list[Block]:
            return [listing(replay_link(table_name(t, say), t, deal, say) for t, deal in played)]

        return deals_compared(self.school, self.tournament, say, replays)

    def draw(self, say: Translator) -> Screen:
        shown = self.tournament
        told = [clock(shown, say)]
        if not shown.is_over and (count := len(tournament.still_playing(self.school, shown)[0])):
            told.append(say("tournament-tables-playing", count=count))
        held_up = [tile for tile in self._tiles(say) if tile["flag"] and not shown.is_over]
        told += [say("tournament-held-up", table=t["name"], doing=t["where"]) for t in held_up]
        work: list[Block] = [
            self._standings(say),
            prose(how_it_is_scored(shown, say), style="aside"),
        ]
        actions: list[Action] = []
        if shown.is_over:
            tools = [
                class_link(say("tournament-new"), self.part),
                action(say("delete"), Do.ASK_DELETE),
            ]
            work += [*self._how_it_went(say), buttons(*tools)]
        else:
            work = (
                [*self._seating(say), *work]
                if shown.has_real_cards
                else [*work, *self._seating(say)]
            )
            work += self._how_it_went(say)
            if shown.has_real_cards:
                work.append(folded(say("roster"), self.roster_block(shown.roster, say)))
            actions = [
                self.pause_switch(say),
                action(say("tournament-end"), Do.CLOSE),
                action(
                    say("tournament-next-round"),
                    Do.NEXT,
                    str(shown.round),
                    primary=shown.has_real_cards,
                ),
            ]
        title = f"{say('tournament')}: {say(f'game-{shown.house.game}')}"
        return Screen(
            "", title, [prose(" ".join(told))], work=work, actions=actions, is_projected=True
        )


def tournament_screen(desk: Desk, number: str) -> TogetherScreen:
    """The one that a link names, or else the one that is running."""
    for each in tournaments.of_class(desk.school.db, desk.group.id):
        if str(each.id) == number or not (number or each.is_over):
            return TournamentView(desk, each)
    if number:
        raise InputError("gone")
    return NewTournament(desk)
