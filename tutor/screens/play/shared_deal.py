"""A deal that a link carries: play the sender's cards, and compare the two results."""

from collections.abc import Mapping
from hashlib import sha256

from tutor.bots import LEVELS
from tutor.coach.games import coach_for
from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.core.messages import InputError
from tutor.formats.packing import DEAL_PREFIX, unpack
from tutor.formats.records import Record, read_records
from tutor.games import GAMES
from tutor.i18n import Translator, number
from tutor.play.match import LAST_SEED
from tutor.play.playthrough import Playthrough
from tutor.play.results import worth_by_seat
from tutor.play.table import SOLO_SEAT
from tutor.progress.model import Progress, Sitting
from tutor.screens.play.coached import CoachedDeal
from tutor.ui import scores
from tutor.ui.blocks import folded, grid, notice, prose
from tutor.ui.scene import Block
from tutor.ui.screen import Intent, Screen
from tutor.ui.tricks import tricks_block


class SharedDeal(CoachedDeal):
    """A finished deal opens on its cards, and an unfinished one where its sender stopped."""

    def __init__(self, asked: Mapping[str, str], progress: Progress) -> None:
        text, fields = unpack(DEAL_PREFIX, asked["deal"]), Fields(dict(asked))
        record = next((each for _, each in read_records(text)), None)
        if (
            not isinstance(record, Record)
            or record.start.phase != GAMES[record.start.game].first_phase
        ):
            raise InputError("code-damaged")
        self.name = f"deal-{sha256(text.encode()).hexdigest()[:12]}"
        self.sent = Playthrough(record.start, record.moves)
        self.untouched = Sitting(() if self.sent.deal.over else tuple(self.sent.moves))
        sitting = progress.sittings.get(self.name, self.untouched)
        level, seed = (
            fields.choice("level", LEVELS, "strong"),
            fields.number("seed", 0, LAST_SEED, 0),
        )
        super().__init__(
            Playthrough(record.start, sitting.moves), level, progress, seed, sitting.aids
        )
        self.resume_scoring(progress.own_scoring.get(self.name))
        self.route = {
            name: asked[name] for name in ("deal", "level", "seed", "from") if name in asked
        }
        self.is_own = asked.get("from") == "analysis"
        self.parent = {"games": record.start.game}

    def act(self, intent: Intent) -> None:
        super().act(intent)
        sitting = Sitting(tuple(self.playthrough.moves), self.aids)
        if sitting == self.untouched or not (self.own_moves() or self.aids):
            self.progress.sittings.pop(self.name, None)
        else:
            self.progress.sittings[self.name] = sitting
        self.keep_scoring(self.name)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        super().keep_typed(fields)
        self.keep_scoring(self.name)

    def title(self, say: Translator) -> str:
        game = say(self.presenter.game.title)
        return game if self.is_own else say("shared-title", game=game)

    def screen(self, say: Translator) -> Screen:
        screen = super().screen(say)
        begun = any(index >= len(self.untouched.moves) for index in self.own_moves())
        if screen.key == "deal" and not (begun or self.is_own):
            intro = say("shared-intro" if self.sent.deal.over else "shared-position")
            screen.lead.insert(0, prose(intro, style="aside"))
        return screen

    def finish(self, screen: Screen, say: Translator) -> None:
        super().finish(screen, say)
        sent = self.sent.deal
        if not sent.over:
            return
        own, senders = worth_by_seat(self.deal)[SOLO_SEAT], worth_by_seat(sent)[SOLO_SEAT]
        head = (say("player"), say(f"shared-result-{coach_for(sent.game).unit}"))
        rows = [
            (say("shared-you"), number(own, signed=True)),
            (say("shared-sender"), number(senders, signed=True)),
        ]
        screen.stage.insert(0, grid(say("shared-results"), head, rows))
        verdict = "level" if own == senders else "better" if own > senders else "worse"
        screen.feedback = notice("right" if own > senders else "note", "", say(f"shared-{verdict}"))
        screen.work.append(folded(say("shared-how"), *self._senders_play(sent, say)))

    def _senders_play(self, sent: Deal, say: Translator) -> list[Block]:
        names = self.names(say)
        blocks: list[Block] = [
            prose(say("shared-your-seat"), style="aside"),
            self.presenter.outcome_grid(sent.outcome(), names, say),
            scores.score_lines(sent.lines(), names, say),
        ]
        return [*blocks, tricks_block(sent, say)] if sent.tricks else blocks
