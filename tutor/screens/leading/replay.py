"""A deal on the projector with open cards, move by move. She can try other moves at any point."""

from collections.abc import Mapping, Sequence

from tutor.bots import rule_of_thumb
from tutor.core.deal import Deal
from tutor.core.messages import InputError
from tutor.formats.records import Record
from tutor.formats.records.reading import read_moves
from tutor.formats.records.writing import write_record
from tutor.i18n import Translator
from tutor.i18n.seated import SeatedTranslator
from tutor.play.playthrough import Playthrough
from tutor.school.store import tables
from tutor.school.store.tables import Seats
from tutor.school.together import asking, class_tables, dealing, tournament
from tutor.screens.classes.desk import Desk
from tutor.screens.leading.asking import put_to_class
from tutor.screens.leading.tables import LeadingScreen
from tutor.screens.play.numbers import short_move
from tutor.screens.pupil.poll import coachs_answer
from tutor.screens.together.player import seat_names
from tutor.ui import scores
from tutor.ui.blocks import action, buttons, folded, options, prose
from tutor.ui.commands import Do
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Block
from tutor.ui.screen import Intent, Screen
from tutor.ui.table import TablePicture


class Replay(LeadingScreen):
    """`script` is how the deal really went. Beyond it, or off it, a rule of thumb plays on."""

    part = "show"

    def __init__(self, desk: Desk, asked: Mapping[str, str]) -> None:
        named = {part: asked[part] for part in ("deal", "cards") if part in asked}
        super().__init__(desk, "replay", **named)
        self.parent = {"class": self.part}
        self.players: Seats = ()
        record = (
            dealing.read_pasted(named["cards"])
            if "cards" in named
            else self._played(named.get("deal", ""))
        )
        self.script: Sequence[str] = Playthrough(record.start, record.moves).moves
        self.playthrough = Playthrough(record.start, read_moves(asked.get("moves", "")))
        self.passed: list[Deal] = []
        self.is_advising = False
        self._note_moves()

    def _played(self, number: str) -> Record:
        deal = tables.deal_numbered(self.db, number)
        table = tables.numbered(self.db, deal.table) if deal else None
        if not (deal and deal.is_over and table and table.class_id == self.group.id):
            raise InputError("gone")
        if tournament.is_under_wraps(self.school, table):
            raise InputError("tournament-under-wraps")
        self.players = deal.players
        return Record(dealing.start_of(deal.record), tuple(deal.moves))

    def _note_moves(self) -> None:
        self.route = {**self.route, "moves": " ".join(self.playthrough.moves)}

    @property
    def _is_on_script(self) -> bool:
        moves = self.playthrough.moves
        return list(self.script[: len(moves)]) == moves

    def _play_on(self) -> None:
        """One move, but all of one player's discards together."""
        playthrough, seat = self.playthrough, self.playthrough.deal.turn
        while not (deal := playthrough.deal).over:
            as_played = self.script[len(playthrough.moves) :] if self._is_on_script else ()
            self.passed += playthrough.make(as_played[0] if as_played else rule_of_thumb(deal))
            after = playthrough.deal
            if (deal.phase, after.phase, after.turn) != ("discard", "discard", seat):
                return

    def respond(self, intent: Intent) -> None:
        playthrough, deal = self.playthrough, self.playthrough.deal
        self.is_advising = intent.do == Do.HINT and not deal.over
        if intent.do == Do.NEXT:
            self._play_on()
        elif intent.do == Do.SCORED:
            while playthrough.deal.phase not in ("play", "over"):
                self._play_on()
            self.passed = []
        elif intent.do in (Do.BACK, Do.AGAIN):
            playthrough.back_to(max(0, len(playthrough.moves) - 1) if intent.do == Do.BACK else 0)
        elif intent.do == Do.MOVE and intent.value in deal.legal():
            self.passed = playthrough.make(intent.value)
        elif intent.do == Do.ASK_CLASS and not deal.over:
            record = write_record(playthrough.positions[0], ())
            put_to_class(self.desk, asking.on_position(record, playthrough.moves))
            self.desk.after_poll, self.onward = self.route, {"class": "poll"}
        elif intent.do == Do.NEXT_DEAL:
            self.deal_to_all(dealing.as_first_deal(playthrough.positions[0]))
        self._note_moves()

    def draw(self, say: Translator) -> Screen:
        deal = self.playthrough.deal
        names = [say(f"example-name-{seat}") for seat in range(len(deal.hands))]
        names = seat_names(self.players, say) if self.players else names
        seated = SeatedTranslator(say, names, 0)
        table = TablePicture(
            seated, guided=True, show_points=True, open_hands=True, calls_shown=False
        )
        frames, self.passed = table.frames(self.passed), []
        screen = Screen(
            "", say("part-show"), stage=[table.picture(deal)], frames=frames, is_projected=True
        )
        if self.script and not self._is_on_script:
            screen.lead.append(prose(say("replay-off-script"), style="rule"))
        screen.actions = [action(say("back"), Do.BACK)] if self.playthrough.moves else []
        if deal.over:
            scorers = presenter_for(deal.game).scorer_names(seated)
            screen.work.append(scores.score_lines(deal.lines(), scorers, seated))
        else:
            screen.lead.append(prose(say("table-turn-of", name=names[deal.turn]), style="task"))
            screen.lead += (
                [prose(coachs_answer(deal, say), style="rule")] if self.is_advising else []
            )
            moves = [action(short_move(deal, move, say), Do.MOVE, move) for move in deal.legal()]
            screen.work.append(folded(say("replay-try"), options(say("replay-try"), moves)))
            screen.actions.append(action(say("next"), Do.NEXT, primary=True))
        screen.work.append(self._tools(say))
        return screen

    def _tools(self, say: Translator) -> Block:
        deal, tools = self.playthrough.deal, []
        if deal.phase not in ("play", "over"):
            tools.append(action(say("replay-to-play"), Do.SCORED))
        if not deal.over:
            tools += [action(say("ask-class"), Do.ASK_CLASS), action(say("hint"), Do.HINT)]
        tools.append(self.pause_switch(say))
        more = [action(say("replay-from-start"), Do.AGAIN)]
        seated = class_tables.hers(self.school, self.group.id)
        if seated and seated[0].game == deal.game and not seated[0].tournament:
            more.append(action(say("tables-deal-this"), Do.NEXT_DEAL))
        return {"type": "section", "blocks": [buttons(*tools), folded(say("more"), buttons(*more))]}
