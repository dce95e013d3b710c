"""The tutor, and the things on a card table. Setting a trait redraws its widget."""

from pathlib import Path
from urllib.parse import urlencode

import traitlets
from traitlets.utils.bunch import Bunch

from tutor.app.app import App
from tutor.core.cards import Fan
from tutor.core.deal import Deal
from tutor.core.messages import InputError, Message
from tutor.formats.html import joined
from tutor.formats.sheets.preferenssi_reading import read_preferenssi
from tutor.games import preferenssi
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.i18n import Translator
from tutor.learning.lessons.goals import Goal
from tutor.learning.lessons.model import Moves, Situation, Step
from tutor.notebook.experiments.duel import AgainstOwnBot
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import deal_picture, fan_picture, sheet_names, sheet_picture
from tutor.notebook.running.guard import OwnFunction
from tutor.notebook.staging import distinct_cards
from tutor.screens.learn.step import StepActivity
from tutor.screens.learn.whole_deal import step_activity
from tutor.screens.play.hand import HandActivity
from tutor.ui.presenters.preferenssi_ledger import PreferenssiLedger
from widgets.base import ActivityWidget, SceneWidget


class Tutor(SceneWidget):
    """The whole tutor, at its home screen or at any link: `Tutor(drill="pidro-score", seed=3)`."""

    def __init__(self, lesson: str = "", lang: str | None = None, **link: object) -> None:
        language = notebook_translator(lang).language
        super().__init__(App(urlencode({"lesson": lesson, **link, "lang": language})))


class Table(ActivityWidget):
    """A deal to play from one seat against simple opponents. `deal` is the position now."""

    deal = traitlets.Instance(Deal)  # type: ignore[type-abstract]

    def __init__(self, deal: Deal, seat: int = 0, lang: str | None = None) -> None:
        self._seat = seat
        self._activity = self._seated(deal)
        super().__init__(self._activity, lang)
        self._publish()

    def _seated(self, deal: Deal) -> StepActivity:
        if self._seat not in range(len(deal.hands)):
            raise ValueError(f"The seats are 0 to {len(deal.hands) - 1}, not {self._seat!r}.")
        game, task = Message(f"about-{deal.game}"), Moves(Goal("finish-deal"))
        return step_activity(Step("table", game, Situation(deal), task, seat=self._seat))

    @traitlets.validate("deal")
    def _take(self, proposal: Bunch) -> Deal | None:
        # The opponents move first, so that observers see only the position on the table.
        if proposal.value is not self._activity.attempt.deal:
            self._activity = self._seated(proposal.value)
        return self._activity.attempt.deal

    @traitlets.observe("deal")
    def _redraw(self, change: object) -> None:
        if self.session.activity is not self._activity:
            self._show(self._activity)

    def _publish(self) -> None:
        self.set_trait("deal", self._activity.attempt.deal)

    def _still(self, say: Translator) -> str:
        return joined(deal_picture(self.deal.view(self._seat).position, say), super()._still(say))


class Duel(ActivityWidget):
    """A deal to play from seat 0, against a bot of your own."""

    def __init__(self, bot: OwnFunction, deal: Deal, lang: str | None = None) -> None:
        super().__init__(AgainstOwnBot(bot, deal), lang)


Source = str | Path | preferenssi.Sheet


class Sheet(ActivityWidget):
    """A Preferenssi sheet to explore and settle. `source` is its text, its path or its totals."""

    source = traitlets.Any()

    def __init__(self, source: Source, lang: str | None = None) -> None:
        self._say = notebook_translator(lang)
        self.game = self._read(source)
        super().__init__(PreferenssiLedger(self.game), lang)
        self.source = source
        self.observe(lambda change: self._show(PreferenssiLedger(self.game)), "source")

    def _read(self, source: Source) -> PreferenssiScorebook:
        if isinstance(source, preferenssi.Sheet):
            return PreferenssiScorebook(tuple(sheet_names(source, self._say)), totals=source)
        content = source.read_bytes() if isinstance(source, Path) else source.encode()
        return read_preferenssi(content)

    @traitlets.validate("source")
    def _take(self, proposal: Bunch) -> object:
        self.game = self._read(proposal.value)
        return proposal.value

    def _still(self, say: Translator) -> str:
        return joined(sheet_picture(self.game.sheet, say, self.game.names), super()._still(say))


class Hand(ActivityWidget):
    """`cards` to tap, such as `Hand("AS 10H 7D")`. `value` is those that are picked."""

    cards = traitlets.Any(())
    value = traitlets.Any(Fan())

    def __init__(self, cards: str | tuple[str, ...], lang: str | None = None) -> None:
        self._activity = HandActivity(distinct_cards(cards))
        super().__init__(self._activity, lang)
        self.cards = cards
        self.observe(self._deal, "cards")

    @traitlets.validate("cards")
    def _read_cards(self, proposal: Bunch) -> Fan:
        return distinct_cards(proposal.value)

    @traitlets.validate("value")
    def _read_value(self, proposal: Bunch) -> Fan:
        picked = distinct_cards(proposal.value)
        for card in picked:
            if card not in self._activity.cards:
                raise InputError("refuse-not-in-hand", card=card)
        return Fan(card for card in self._activity.cards if card in picked)

    def _deal(self, change: object) -> None:
        self._activity = HandActivity(self.cards)
        self._show(self._activity)

    @traitlets.observe("value")
    def _pick(self, change: object) -> None:
        if self.value != self._activity.picked:
            self._activity.picked = self.value
            self._show(self._activity)

    def _publish(self) -> None:
        self.value = self._activity.picked

    def _still(self, say: Translator) -> str:
        return joined(fan_picture(self._activity.cards), super()._still(say))
