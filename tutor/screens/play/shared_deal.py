"""A deal that a link carries. It opens as its sender played it, and can be played again."""

from collections.abc import Mapping
from hashlib import sha256

from tutor.core.messages import InputError
from tutor.formats.packing import unpack
from tutor.formats.records import Record, read_records
from tutor.i18n import Translator
from tutor.play.table import Run
from tutor.progress.model import Progress, Sitting
from tutor.screens.play.coached import DEAL_PREFIX, Coached
from tutor.ui.screen import Intent, Screen, action, buttons, prose


class SharedDeal(Coached):
    def __init__(self, code: str, progress: Progress) -> None:
        text = unpack(DEAL_PREFIX, code)
        record = next((each for _, each in read_records(text)), None)
        if not isinstance(record, Record) or record.start.phase != "bid":
            raise InputError("code-damaged")
        self.progress, self.name = progress, f"deal-{sha256(text.encode()).hexdigest()[:12]}"
        self.as_sent = Sitting(tuple(Run(record.start, record.moves).moves))
        sitting = progress.sittings.get(self.name, self.as_sent)
        super().__init__(Run(record.start, sitting.moves), "strong", aids=sitting.aids)
        self.resume_scoring(progress.own_scoring.get(self.name))
        self.route, self.parent = {"deal": code}, {"games": record.start.game}

    def act(self, intent: Intent) -> None:
        if intent.do == "as-sent":
            self.back_to(0)
            self.run = Run(self.run.deal, self.as_sent.moves)
        else:
            super().act(intent)
        sitting = Sitting(tuple(self.run.moves), self.aids)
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
        at_table = not (self.review or self.scoring or self.run.waiting)
        if at_table and tuple(self.run.moves[: len(sent)]) != sent:
            screen.work += [
                prose(say("own-play-shown"), style="aside"),
                buttons(action(say("show-as-sent"), "as-sent")),
            ]
        return screen
