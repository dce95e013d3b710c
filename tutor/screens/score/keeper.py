"""The scorekeeper for a table that plays with real cards."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.core.messages import InputError, Message
from tutor.formats.sheets.logs import distinct_names
from tutor.formats.sheets.reading import located, read_game
from tutor.formats.sheets.tables import Row
from tutor.games import GAMES
from tutor.games.scorebook import MOST_DEALS, Scorebook
from tutor.i18n import Translator, words
from tutor.learning.drills.scoring import scoring_exercise
from tutor.learning.drills.work import Work
from tutor.progress.model import Progress
from tutor.progress.scorekeeper import ScorekeeperState, keeper_name
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.score import keeper_screens
from tutor.screens.score.files import export
from tutor.ui import entry
from tutor.ui.blocks import action, notice
from tutor.ui.commands import Do
from tutor.ui.house_rules import read_house
from tutor.ui.presenters import presenter_for
from tutor.ui.screen import Activity, Intent, Screen


class Scorekeeper(Activity):
    """One game's scorekeeper. Its state is in the saved progress."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.kind, self.progress = game, progress
        self.route = {"keep": game}
        self.setting_up = False
        self.presenter = presenter_for(game)
        self.ledger = self.presenter.ledger(self._blank())
        self.news: tuple[str, Message] | None = None
        self.written: int | None = None
        self.wanted_file = ""
        self.removed: Scorebook | None = None
        self._score_first(progress.own_scoring.get(keeper_name(self.kind)))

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
        if self.own_try:
            self.own_try.keep_typed(fields)

    def _blank(self) -> Scorebook:
        return GAMES[self.kind].scorebook((), self.progress.rules_of(self.kind))

    def act(self, intent: Intent) -> None:
        self.news, game = None, self.kept.game
        try:
            if intent.do == Do.UPLOAD:
                self._open_file(intent.file)
            elif game is None or self.setting_up:
                self._set_up(game or self._blank(), intent)
            elif self.own_try:
                self.own_try.act(intent)
                if intent.do == Do.NEXT:
                    self._score_first(None)
            elif self.kept.taps is not None:
                self._enter(game, self.kept.taps, intent)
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
        self.kept.change(game)
        self.setting_up, self.written = False, None

    def _set_up(self, game: Scorebook, intent: Intent) -> None:
        if intent.do == Do.CHECK:
            count = GAMES[self.kind].scorers
            names = distinct_names(
                (Row(0, ()), intent.fields.get(f"name-{seat}", "")) for seat in range(count)
            )
            rules = read_house(game.house, intent.fields)
            try:
                self.kept.change(replace(game, names=names, house=rules))
            except InputError as error:
                raise InputError("keeper-rules-clash") from error
        self.setting_up &= intent.do not in (Do.CHECK, Do.BACK)

    def _at_sheet(self, game: Scorebook, intent: Intent) -> None:
        kept, removed, self.removed = self.kept, self.removed, None
        self.written = self.written if intent.do in (Do.CELL, Do.UNFOLD, Do.EXPORT) else None
        match intent.do:
            case Do.ADD if len(game.deals) >= MOST_DEALS:
                raise InputError("sheet-too-many-deals", limit=MOST_DEALS)
            case Do.ADD if not game.over:
                kept.taps, kept.correcting = [], None
            case Do.CORRECT if intent.value in map(str, range(len(game.deals))):
                kept.taps, kept.correcting = [], int(intent.value)
            case Do.SWITCH if intent.value in map(str, range(len(kept.others))):
                kept.switch_to(int(intent.value))
            case Do.REMOVE if kept.others:
                self.removed, kept.states = game, [kept.others.pop()]
                self.news = ("note", Message("keeper-removed"))
            case Do.UNDO if removed:
                kept.others.append(game)
                kept.states = [removed]
            case Do.UNDO:
                kept.undo()
            case Do.NEW:
                kept.change(game.with_deals(()))
                self.news = ("note", Message("keeper-cleared"))
            case Do.SETTINGS:
                self.setting_up = True
            case Do.SELF_FIRST:
                kept.self_first = not kept.self_first
            case Do.EXPORT:
                self.wanted_file = intent.value
            case _:
                self.ledger.act(intent)

    def _enter(self, game: Scorebook, taps: list[str], intent: Intent) -> None:
        kept, deals = self.kept, list(game.deals)
        place = len(deals) if kept.correcting is None else kept.correcting
        if intent.do == Do.BACK:
            kept.taps = taps[:-1] if taps else None
        elif intent.do == Do.DELETE and kept.correcting is not None:
            del deals[place]
            kept.change(game.with_deals(deals))
        elif intent.do == Do.TAP:
            labels, found = keeper_screens.follow(
                game, [*taps, intent.value], words(self.progress.language)
            )
            kept.taps = [*taps, intent.value][: len(labels)]
            if not isinstance(found, entry.Question):
                deals[place : place + 1] = [found]
                ask_first = kept.self_first and kept.correcting is None
                kept.change(game.with_deals(deals))
                self.written = place
                if ask_first:
                    self._score_first(Work())

    def screen(self, say: Translator) -> Screen:
        kept, game = self.kept, self.kept.game
        if game is None or self.setting_up:
            screen = keeper_screens.set_up(game or self._blank(), say)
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
            screen.download, self.wanted_file = export(game, self.wanted_file, say), ""
        if self.news:
            screen.feedback = notice(self.news[0], "", say(self.news[1]))
        screen.title = f"{say('keeper')}: {say(GAMES[self.kind].title)}"
        return screen
