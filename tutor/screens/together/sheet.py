"""The scorekeeper of a tournament table that plays with real cards. Its sheet is the table's."""

import json
from dataclasses import replace

from tutor.core.messages import InputError, Message
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.play.match import MOST_DEALS
from tutor.progress.scorekeeper import ScorekeeperState, scorebook_fields
from tutor.school.school import School
from tutor.school.store.tables import LiveTable
from tutor.school.together import playing
from tutor.school.together.standings import sheet_of
from tutor.screens.score import keeper_screens
from tutor.screens.together.player import scorer_names
from tutor.ui import scores
from tutor.ui.blocks import action, heading, notice
from tutor.ui.commands import Do
from tutor.ui.presenters import presenter_for
from tutor.ui.screen import Activity, Intent, Screen


class TableSheet(Activity):
    """Anybody at the table may write in it, and so may the teacher.

    An entry is stored only if the sheet is still as it was when the entry began.
    """

    def __init__(self, school: School, table: LiveTable) -> None:
        self.school, self.table = school, table
        self.entry = ScorekeeperState()
        self.ledger = presenter_for(table.game).ledger(sheet_of(table))
        self.began_on = table.sheet
        self.undo: tuple[str, str] | None = None
        self.news: Message | None = None

    def act(self, intent: Intent) -> None:
        book, self.news = sheet_of(self.table), None
        try:
            if self.entry.taps is not None:
                self._enter(book, intent)
            elif intent.do == Do.ADD and not book.over and len(book.deals) < MOST_DEALS:
                self._begin(None)
            elif intent.do == Do.CORRECT and intent.value in map(str, range(len(book.deals))):
                self._begin(int(intent.value))
            elif intent.do == Do.UNDO and self.undo:
                self._write(*self.undo)
                self.undo = None
            else:
                self.ledger.act(intent)
        except InputError as error:
            self.entry.taps, self.news = None, error.message

    def _begin(self, correcting: int | None) -> None:
        self.entry.enter([], correcting)
        self.began_on = self.table.sheet

    def _enter(self, book: Scorebook, intent: Intent) -> None:
        if self.table.sheet != self.began_on:
            raise InputError("sheet-written-meanwhile")
        if changed := keeper_screens.enter(book, self.entry, intent):
            self._keep(changed)

    def _keep(self, book: Scorebook) -> None:
        text = json.dumps(scorebook_fields(book))
        self._write(self.began_on, text)
        self.entry.taps, self.undo = None, (text, self.began_on)

    def _write(self, old: str, new: str) -> None:
        def change(table: LiveTable) -> LiveTable:
            if table.sheet != old:
                raise InputError("sheet-written-meanwhile")
            return replace(table, sheet=new)

        playing.change_table(self.school, self.table.id, change)
        self.table = replace(self.table, sheet=new)

    def screen(self, say: Translator) -> Screen:
        names = scorer_names(self.table.game, self.table.seats, say)
        book = self.ledger.book = replace(sheet_of(self.table), names=names)
        if self.entry.taps is not None and self.table.sheet != self.began_on:
            self.entry.taps, self.news = None, Message("sheet-written-meanwhile")
        if self.entry.taps is not None:
            return keeper_screens.question(book, self.entry, say)
        screen = Screen(f"sheet-{self.table.id}", "", stage=self.ledger.stage(say))
        if book.counted:
            lines = scores.score_lines(book.entries[-1], names, say)
            screen.work += [heading(say("keeper-written", deal=len(book.counted))), lines]
        screen.work += keeper_screens.deal_list(self.ledger, say)
        if self.undo and self.undo[0] == self.table.sheet:
            screen.actions.append(action(say("undo"), Do.UNDO))
        if book.over:
            screen.feedback = self.ledger.verdict(say)
        else:
            screen.actions.append(action(say("keeper-add"), Do.ADD, primary=True))
        if self.news:
            screen.feedback = notice("note", "", say(self.news))
        return screen
