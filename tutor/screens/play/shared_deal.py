"""A deal that a link carries. It opens as its sender played it, and can be played again."""

from collections.abc import Mapping
from hashlib import sha256

from tutor.core.messages import InputError
from tutor.formats.packing import unpack
from tutor.formats.records import Record, read_records
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough
from tutor.progress.model import Progress, Sitting
from tutor.screens.play.coached import DEAL_PREFIX, CoachedDeal
from tutor.ui.blocks import action, buttons, prose
from tutor.ui.commands import Do
from tutor.ui.screen import Intent, Screen


class SharedDeal(CoachedDeal):
    """A deal from a link."""

    def __init__(self, code: str, progress: Progress) -> None:
        text = unpack(DEAL_PREFIX, code)
        record = next((each for _, each in read_records(text)), None)
        if (
            not isinstance(record, Record)
            or record.start.phase != GAMES[record.start.game].first_phase
        ):
            raise InputError("code-damaged")
        self.progress, self.name = progress, f"deal-{sha256(text.encode()).hexdigest()[:12]}"
        self.as_sent = Sitting(tuple(Playthrough(record.start, record.moves).moves))
        sitting = progress.sittings.get(self.name, self.as_sent)
        super().__init__(Playthrough(record.start, sitting.moves), "strong", aids=sitting.aids)
        self.resume_scoring(progress.own_scoring.get(self.name))
        self.route, self.parent = {"deal": code}, {"games": record.start.game}

    def act(self, intent: Intent) -> None:
        if intent.do == Do.AS_SENT:
            self.back_to(0)
            self.table.playthrough = Playthrough(self.deal, self.as_sent.moves)
        else:
            super().act(intent)
        sitting = Sitting(tuple(self.playthrough.moves), self.aids)
        if sitting == self.as_sent:
            self.progress.sittings.pop(self.name, None)
        else:
            self.progress.sittings[self.name] = sitting
        self.keep_scoring(self.progress, self.name)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        super().keep_typed(fields)
        self.keep_scoring(self.progress, self.name)

    def screen(self, say: Translator) -> Screen:
        screen, sent = super().screen(say), self.as_sent.moves
        at_table = not (self.review or self.scoring or self.waiting)
        if at_table and tuple(self.playthrough.moves[: len(sent)]) != sent:
            screen.work += [
                prose(say("own-play-shown"), style="aside"),
                buttons(action(say("show-as-sent"), Do.AS_SENT)),
            ]
        return screen
