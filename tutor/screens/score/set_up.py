"""Setting a game up in the scorekeeper: its players, its rules, and the evening's date."""

import datetime
from collections.abc import Mapping
from dataclasses import replace

from tutor.core.messages import InputError
from tutor.formats.sheets.filing import read_date
from tutor.formats.sheets.logs import distinct_names
from tutor.formats.sheets.tables import Row
from tutor.games import GAMES
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.i18n.dates import day_of
from tutor.progress.scorekeeper import LONGEST_SEASON
from tutor.screens.score.conventions import for_clubs, key_under, rule_boxes
from tutor.screens.score.evenings import today
from tutor.screens.score.files import upload
from tutor.ui.blocks import action, folded, form, options, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note, read_house
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Block, Field
from tutor.ui.screen import Intent, Screen

_MOST_BOXES, _LONGEST_TYPED = 40, 200


class SetUp:
    """The boxes for one game, which stays as it is until they are `read`."""

    def __init__(self, book: Scorebook) -> None:
        self.book, self.game = book, GAMES[book.house.game]
        self.house, self.players = book.house, len(book.names) or self.game.scorers
        self.typed: dict[str, str] = {}

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        typed = {name: text[:_LONGEST_TYPED] for name, text in fields.items()}
        self.typed = dict(list((self.typed | typed).items())[:_MOST_BOXES])

    def act(self, intent: Intent) -> None:
        self.keep_typed(intent.fields)
        if intent.do == Do.SEAT and intent.value in map(str, self._sizes):
            self.players = int(intent.value)
        elif intent.do == Do.CONVENTION and intent.value in self.game.conventions:
            self.house = self.game.with_convention(read_house(self.house, self.typed), intent.value)
            self.typed = {name: text for name, text in self.typed.items() if "-" in name}

    @property
    def _sizes(self) -> tuple[int, ...]:
        """Players cannot come or go once a deal is written."""
        return (self.players,) if self.book.deals else self.game.table_sizes

    def read(self) -> Scorebook:
        typed = (self.typed.get(f"name-{seat}", "") for seat in range(self.players))
        names = distinct_names((Row(0, ()), name) for name in typed)
        season = " ".join(self.typed.get("evening-season", self.book.season).split())
        if len(season) > LONGEST_SEASON:
            raise InputError("name-over-limit", limit=LONGEST_SEASON)
        house = read_house(self.house, self.typed)
        return replace(self.book, names=names, house=house, date=self._date(), season=season)

    def _date(self) -> str:
        if not (typed := self.typed.get("evening-date", "").strip()):
            return self.book.date or today()
        if date := read_date(typed):
            return date
        raise InputError("evening-bad-date")

    def _box(self, name: str, label: str, value: str) -> Field:
        return {"name": name, "label": label, "value": self.typed.get(name, value), "text": True}

    def screen(self, say: Translator) -> Screen:
        book, kind = self.book, self.game.name
        usual = presenter_for(kind).keeper_names(say)
        names = (*book.names, *usual[len(book.names) :])[: self.players]
        boxes = [
            self._box(f"name-{seat}", say("nickname", seat=seat + 1), name)
            for seat, name in enumerate(names)
        ]
        sizes = [
            action(say(f"check-mode-{size}"), Do.SEAT, str(size))
            | {"pressed": size == self.players}
            for size in self._sizes
            if len(self._sizes) > 1
        ]
        day = datetime.date.fromisoformat(book.date or today())
        evening = [
            self._box("evening-date", say("evening-date"), day_of(day)),
            self._box("evening-season", say("evening-season"), book.season),
        ]
        work: list[Block] = [options(say("player-count"), sizes)] if sizes else []
        work += [
            form(("", boxes)),
            *for_clubs(self.house, say),
            *house_note(self.house, say),
            folded(say("house-rules"), rule_boxes(self.house, self.typed, say)),
            folded(say("evening"), form(("", evening)), prose(say("evening-how"), style="aside")),
            upload(say),
        ]
        go = action(say("keeper-save" if book.names else "keeper-start"), Do.CHECK, primary=True)
        return Screen(
            key_under("set-up", self.house),
            "",
            lead=[prose(say(f"keeper-intro-{kind}"))],
            work=work,
            actions=[action(say("back"), Do.BACK), go] if book.names else [go],
        )
