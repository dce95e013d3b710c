"""All the tables at a glance, and seating the class."""

from collections.abc import Callable
from functools import partial

from tutor.bots import LEVELS
from tutor.coach.games import coach_for
from tutor.core.fields import Fields
from tutor.core.messages import Message
from tutor.i18n import DEFAULT_LANGUAGE, Translator, words
from tutor.school.store import tables, tournaments
from tutor.school.store.tables import LiveTable
from tutor.school.together import class_tables, dealing, playing, tournament
from tutor.school.together.standings import sheet_of
from tutor.screens.classes.desk import Desk, Question, class_link
from tutor.screens.leading.together import TogetherScreen, choice, chosen_game, game_choice
from tutor.ui.blocks import action, buttons, folded, form, options, prose
from tutor.ui.commands import Do
from tutor.ui.scene import AreaBlock, Block, PupilTile
from tutor.ui.screen import Intent, Screen

_SWITCHES = ("gives_hints", "asks_score")


def paste_box(say: Translator) -> AreaBlock:
    return {"type": "area", "name": "deal", "label": say("deal-paste"), "value": "", "rows": 3}


class LeadingScreen(TogetherScreen):
    """A screen from which she can end the games at her tables."""

    def end_games(self, label: str, then: Callable[[], None], *, calls_all: bool = False) -> None:
        """It asks first, if a card has been played in any of them.

        What `calls_all` takes pupils away from their own tables too.
        """
        at = self.school.switchboard.players_at
        latest = (
            tables.latest_deal(self.db, each.id)
            for each in tables.open_in(self.db, self.group.id)
            if each.number or (calls_all and at(each.id))
        )
        under_way = sum(
            bool(deal and (any(deal.made_by) or deal.number > 1) and not deal.is_last)
            for deal in latest
        )
        if under_way and not tournaments.running(self.db, self.group.id):
            self.question = Question(
                lambda say: say("tables-end-sure", count=under_way), label, then
            )
        else:
            then()

    def _doing(self, table: LiveTable, say: Translator) -> tuple[str, bool]:
        """What the table is doing, and whether somebody is holding it up."""
        deal, names = tables.latest_deal(self.db, table.id), self.names(table.seats, say)
        if deal is None and table.tournament:
            return say("deal-count", count=len(sheet_of(table).deals)), False
        if deal is None:
            return say("tile-filling"), False
        if deal.turn is None:
            waited_for = [] if deal.is_last else playing.not_ready(self.school, table, deal)
            if deal.ready and waited_for:
                return say("tile-waiting-to-deal", names=self.names(waited_for, say)), False
            return say(
                "tile-game-over" if deal.is_last else "tile-scoring", deal=deal.number
            ), False
        stalled = playing.stalled_by(
            self.school, table, deal, self.group.seconds_since(deal.moved_at)
        )
        return say.phrase(
            "tile-turn-of", deal=deal.number, name=names[deal.turn]
        ), stalled is not None

    def tile(self, table: LiveTable, say: Translator) -> PupilTile:
        name = say("table-number", number=table.number) if table.number else say("table-pupils-own")
        doing, is_held_up = self._doing(table, say)
        return {
            "name": name,
            "state": "stuck" if is_held_up else "working",
            "flag": say("tile-held-up") if is_held_up else "",
            "where": doing,
            "notes": ", ".join(self.names(table.seats if table.number else table.sitters, say)),
            "action": class_link(name, "table", id=table.id),
        }

    def deal_to_all(self, record: str) -> None:
        def deal() -> None:
            class_tables.deal_to_all(self.school, self.group.id, record)
            self.tell(Message("tables-dealt"))
            self.onward = {"class": "together"}

        self.end_games("tables-deal", deal)


class TablesView(LeadingScreen):
    """A tile for each table, hers and the pupils' own."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.tab)

    @property
    def _shown(self) -> list[LiveTable]:
        """Pupils' own tables only while somebody is at them."""
        at = self.school.switchboard.players_at
        return [
            each for each in tables.open_in(self.db, self.group.id) if each.number or at(each.id)
        ]

    def snapshot(self) -> object:
        tournament.move_on_if_due(self.school, self.group)
        tiles = [self.tile(table, words(DEFAULT_LANGUAGE)) for table in self._shown]
        return tiles, class_tables.unseated(self.school, self.group.id), self.in_exam, self.db.fault

    def respond(self, intent: Intent) -> None:
        school, group, seated = (
            self.school,
            self.group,
            class_tables.hers(self.school, self.group.id),
        )
        if intent.do == Do.SEAT:
            house = group.rules_of(chosen_game(intent.fields))
            level = Fields(dict(intent.fields)).choice("bots", LEVELS)
            seat = partial(
                class_tables.seat_everyone,
                school,
                group.id,
                house,
                level,
                by_level=intent.value == "level",
            )
            self.end_games("tables-seat-anew", seat, calls_all=True)
        elif intent.do == Do.ADD:
            class_tables.seat_latecomers(school, group.id)
        elif intent.do == Do.TOGGLE and intent.value in _SWITCHES:
            self.db.update("classes", group.id, **{intent.value: not getattr(group, intent.value)})
            self.tell_pupils()
        elif intent.do == Do.CLOSE:
            self.end_games("tables-close", partial(class_tables.close_all, school, group.id))
        elif intent.do == Do.NEXT_DEAL and seated:
            house = seated[0].house
            if intent.value in coach_for(house.game).hands:
                self.deal_to_all(dealing.record_with_hand(house, intent.value))
            else:
                self.deal_to_all(dealing.first_record(house))
        elif intent.do == Do.CHECK:
            self.deal_to_all(
                dealing.as_first_deal(dealing.read_pasted(intent.fields.get("deal", "")).start)
            )

    def _seating(self, say: Translator) -> list[Block]:
        levels = {level: say(f"bot-{level}") for level in LEVELS}
        return [
            prose(say("tables-how", count=len(self.free_to_join))),
            *self.exam_note(say),
            form(
                (
                    "",
                    [
                        game_choice(self.likeliest_game, say),
                        choice("bots", say("table-bots"), LEVELS[0], levels),
                    ],
                )
            ),
            buttons(
                action(say("tables-seat-random"), Do.SEAT, "random", primary=True),
                action(say("tables-seat-level"), Do.SEAT, "level"),
            ),
        ]

    def _prepared(self, game: str, say: Translator) -> Block:
        kinds = [
            action(say(f"deal-me-{kind}"), Do.NEXT_DEAL, kind) for kind in coach_for(game).hands
        ]
        return folded(
            say("tables-deal"),
            prose(say("tables-deal-how")),
            buttons(action(say("tables-hand-any"), Do.NEXT_DEAL), *kinds),
            prose(say("deal-paste-how")),
            paste_box(say),
            buttons(action(say("tables-deal-pasted"), Do.CHECK)),
        )

    def draw(self, say: Translator) -> Screen:
        seated, shown = class_tables.hers(self.school, self.group.id), self._shown
        in_tournament = tournaments.running(self.db, self.group.id)
        work: list[Block] = [self.parts(say)]
        if shown:
            work.append({"type": "pupils", "pupils": [self.tile(table, say) for table in shown]})
        late = class_tables.unseated(self.school, self.group.id) if seated else []
        if late:
            work.append(
                prose(say.phrase("tables-unseated", names=self.names(late, say)), style="plain")
            )
        if late and (not in_tournament or any(None in table.seats for table in seated)):
            work.append(buttons(action(say("tables-seat-late"), Do.ADD, primary=True)))
        if not seated and not in_tournament:
            work += self._seating(say)
        switches = [
            action(say(f"tables-{name}"), Do.TOGGLE, name)
            | {"pressed": bool(getattr(self.group, name))}
            for name in (_SWITCHES[1:] if in_tournament else _SWITCHES)
        ]
        work.append(options(say("part-together"), switches))
        if seated and not in_tournament:
            work += [
                self._prepared(seated[0].game, say),
                folded(say("tables-seat-anew"), *self._seating(say)),
                buttons(action(say("tables-close"), Do.CLOSE)),
            ]
        return Screen(
            "", "", work=[*work, *self.labels_switch(say)], actions=self.pause_button(say)
        )
