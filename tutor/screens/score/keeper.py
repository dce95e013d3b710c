"""The scorekeeper for a table that plays with real cards."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tutor.core.messages import InputError, Message
from tutor.formats.sheets.reading import located, read_game
from tutor.games import GAMES
from tutor.games.preferenssi.clubs.conventions import CONVENTION
from tutor.games.scorebook import MOST_DEALS, Scorebook
from tutor.i18n import Translator
from tutor.learning.drills.scoring import scoring_exercise
from tutor.learning.drills.work import Work
from tutor.progress.model import Progress
from tutor.progress.scorekeeper import ScorekeeperState, keeper_name
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.score import keeper_screens
from tutor.screens.score.conventions import convention_of
from tutor.screens.score.evenings import SEASON, season_file, today
from tutor.screens.score.files import BLANK_SHEET, export
from tutor.screens.score.preferenssi_free_row import FreeRow
from tutor.screens.score.set_up import SetUp
from tutor.ui.blocks import action, notice
from tutor.ui.commands import Do
from tutor.ui.presenters import presenter_for
from tutor.ui.screen import Activity, Intent, Screen


class Scorekeeper(Activity):
    """One game's scorekeeper. Its state is in the saved progress."""

    def __init__(self, game: str, progress: Progress, convention: str = "") -> None:
        """A link's `convention` is for the next game that is begun, and for that one only."""
        if convention and convention not in GAMES[game].conventions:
            raise InputError("link-unknown")
        self.kind, self.progress = game, progress
        self.route = {"keep": game, CONVENTION: convention} if convention else {"keep": game}
        self.set_up: SetUp | None = None
        self.free_row: FreeRow | None = None
        self.presenter = presenter_for(game)
        self.ledger = self.presenter.ledger(self._blank())
        self.news: tuple[str, Message] | None = None
        self.written: int | None = None
        self.wanted_file = ""
        self.removed: list[Scorebook] = []
        self._score_first(progress.own_scoring.get(keeper_name(self.kind)))
        if (book := self.kept.game) and convention not in ("", convention_of(book.house)):
            if book.deals:
                named = Message(f"value-{convention}")
                self.news = ("note", Message("keeper-convention-waits", convention=named))
            else:
                self.set_up = SetUp(self._as_linked(book))

    @property
    def kept(self) -> ScorekeeperState:
        return self.progress.kept.setdefault(self.kind, ScorekeeperState())

    def _score_first(self, work: Work | None) -> None:
        """Holds the last deal's score back while there is `work` on it."""
        game = self.kept.game
        self.own_try: ExerciseActivity | None = None
        self.progress.own_scoring.pop(keeper_name(self.kind), None)
        if work is not None and game and game.counted:
            exercise = scoring_exercise(game.counted[-1], game.with_deals(game.counted[:-1]))
            self.own_try = ExerciseActivity(exercise, work, names=game.names) if exercise else None
            self.progress.own_scoring[keeper_name(self.kind)] = work

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if boxes := self.set_up or self.free_row or self.own_try:
            boxes.keep_typed(fields)

    def _blank(self) -> Scorebook:
        return self._as_linked(GAMES[self.kind].scorebook((), self.progress.rules_of(self.kind)))

    def _as_linked(self, blank: Scorebook) -> Scorebook:
        if not (convention := self.route.get(CONVENTION)):
            return blank
        return replace(blank, house=GAMES[self.kind].with_convention(blank.house, convention))

    def act(self, intent: Intent) -> None:
        self.news, game = None, self.kept.game
        try:
            if intent.do == Do.UPLOAD:
                self._open_file(intent.file)
            elif game is None or self.set_up:
                self._set_up(self._boxes(), intent)
            elif self.free_row:
                self._write_free_row(game, self.free_row, intent)
            elif self.own_try:
                self.own_try.act(intent)
                if intent.do == Do.NEXT:
                    self._score_first(None)
            elif self.kept.taps is not None:
                self._enter(game, intent)
            else:
                self._at_sheet(game, intent)
        except InputError as error:
            self.news = ("refused", located(error))

    def _open_file(self, content: bytes) -> None:
        game = read_game(content)
        if game.house.game != self.kind:
            raise InputError("sheet-other-game")
        if game.only_totals:
            raise InputError("sheet-needs-deals")
        self.set_up = self.written = None
        self.removed = []
        # One evening is never kept twice, or its season would count it twice.
        is_kept = self._turn_to(game.goes_on_from)
        if not is_kept and game.date and self._turn_to(lambda kept: kept.goes_on_from(game)):
            self.news = ("note", Message("keeper-file-is-older"))
        else:
            self._open(self._filed(game))
        if game.has_other_totals:
            self.news = ("note", Message("keeper-totals-differ"))

    def _turn_to(self, is_wanted: Callable[[Scorebook], bool]) -> bool:
        """Whether a kept game is a wanted one. It is then the open game."""
        kept = self.kept
        if kept.game and kept.game.deals and is_wanted(kept.game):
            return True
        found = [index for index, other in enumerate(kept.others) if is_wanted(other)]
        if found:
            kept.switch_to(found[-1])
        return bool(found)

    def _filed(self, game: Scorebook) -> Scorebook:
        """What a file does not say comes from the open game."""
        before = self.kept.game
        if before and before.deals and game.goes_on_from(before):
            return replace(game, date=game.date or before.date, season=game.season or before.season)
        # An export always has its date, and then names its season if it has one.
        season = game.season or (before.season if before and not game.date else "")
        return replace(game, date=game.date or today(), season=season)

    def _open(self, game: Scorebook) -> None:
        count = len(self.kept.others)
        self.kept.open(game)
        if len(self.kept.others) > count:
            self.news = ("note", Message("keeper-filed"))

    def _boxes(self) -> SetUp:
        self.set_up = self.set_up or SetUp(self.kept.game or self._blank())
        return self.set_up

    def _set_up(self, boxes: SetUp, intent: Intent) -> None:
        boxes.act(intent)
        if intent.do == Do.CHECK:
            # Another tab may have written a deal meanwhile.
            deals = self.kept.game.deals if self.kept.game else ()
            changed = boxes.read().with_deals(deals)
            try:
                self.kept.change(changed)
            except InputError as error:
                raise InputError("keeper-rules-clash", problem=error.message) from error
        if intent.do in (Do.CHECK, Do.BACK) and self.kept.game:
            self.set_up = None
            if not self.kept.game.deals:
                self.route = {"keep": self.kind}

    def _write_free_row(self, game: Scorebook, row: FreeRow, intent: Intent) -> None:
        if changed := row.written_in(game, intent):
            self.kept.change(changed)
            self.written = row.place if intent.do == Do.CHECK else None
        if intent.do in row.ENDS:
            self.free_row = None

    def _at_sheet(self, game: Scorebook, intent: Intent) -> None:
        kept, only_looks = self.kept, intent.do in (Do.CELL, Do.UNFOLD, Do.EXPORT, Do.PRINT)
        self.written = self.written if only_looks else None
        self.removed = self.removed if only_looks or intent.do in (Do.REMOVE, Do.UNDO) else []
        match intent.do:
            case Do.ADD if len(game.deals) >= MOST_DEALS:
                raise InputError("sheet-too-many-deals", limit=MOST_DEALS)
            case Do.ADD if not game.over:
                kept.enter([])
            case Do.CORRECT if intent.value in map(str, range(len(game.deals))):
                place = int(intent.value)
                self.free_row = FreeRow.correcting(game.names, place, game.deals[place])
                if not self.free_row:
                    kept.enter([], place)
            case Do.FREE_ROW if self.presenter.has_free_rows:
                self.free_row = FreeRow(game.names, len(game.counted), None)
            case Do.SWITCH if intent.value in map(str, range(len(kept.others))):
                kept.switch_to(int(intent.value))
            case Do.REMOVE if kept.others:
                self.removed.append(game)
                kept.states = [kept.others.pop()]
                self.news = ("note", Message("keeper-removed"))
            case Do.UNDO if self.removed:
                kept.others.append(game)
                kept.states = [self.removed.pop()]
            case Do.UNDO:
                kept.undo()
            case Do.NEW:
                self._open(self._as_linked(replace(game.with_deals(()), date=today())))
                self.route = {"keep": self.kind}
            case Do.SETTINGS:
                self._boxes()
            case Do.SELF_FIRST:
                kept.self_first = not kept.self_first
            case Do.PRINT:
                self.wanted_file = BLANK_SHEET
            case Do.EXPORT:
                self.wanted_file = intent.value
            case _:
                self.ledger.act(intent)

    def _enter(self, game: Scorebook, intent: Intent) -> None:
        kept = self.kept
        place, ask_first = kept.entered_in(game), kept.self_first and kept.correcting is None
        if changed := keeper_screens.enter(game, kept, intent):
            kept.change(changed)
            self.written = None if intent.do == Do.DELETE else place.start
            if ask_first:
                self._score_first(Work())

    def screen(self, say: Translator) -> Screen:
        kept, game = self.kept, self.kept.game
        if game is None or self.set_up:
            screen = self._boxes().screen(say)
        elif self.free_row:
            screen = self.free_row.screen(say)
        elif self.own_try:
            screen = self.own_try.screen(say)
            screen.actions.append(
                action(
                    say("next" if self.own_try.finished else "skip"),
                    Do.NEXT,
                    primary=self.own_try.finished,
                )
            )
        elif kept.taps is not None:
            screen = keeper_screens.question(game, kept, say)
        else:
            self.ledger.book = game
            screen = keeper_screens.sheet(self.ledger, kept, self.written, say)
            if self.removed or len(kept.states) > 1:
                screen.actions.insert(0, action(say("undo"), Do.UNDO))
            wanted, self.wanted_file = self.wanted_file, ""
            screen.download = (
                season_file(kept, say) if wanted == SEASON else export(game, wanted, say)
            )
        if self.news:
            screen.feedback = notice(self.news[0], "", say(self.news[1]))
        screen.title = f"{say('keeper')}: {say(GAMES[self.kind].title)}"
        return screen
