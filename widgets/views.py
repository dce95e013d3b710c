"""Widgets that show an activity. Only scenes cross to the page; the true state stays here."""

from pathlib import Path
from urllib.parse import urlencode

import traitlets
from anywidget import AnyWidget

from tutor.activities.app import App, Session
from tutor.activities.hand import HandActivity
from tutor.activities.ledger import Ledger
from tutor.activities.step import StepActivity
from tutor.cards import cards as read_cards
from tutor.game import Deal
from tutor.i18n import DEFAULT_LANGUAGE, words
from tutor.lessons.goals import Goal
from tutor.lessons.model import Moves, Situation, Step
from tutor.messages import Message
from tutor.sheets.reading import read_preferenssi
from widgets import assets


class SceneWidget(AnyWidget):  # type: ignore[misc]
    _esm = assets.script()
    _css = assets.styles()
    owns_page = traitlets.Bool(False).tag(sync=True)

    def __init__(self, session: Session, *, owns_page: bool = False) -> None:
        super().__init__(owns_page=owns_page)
        self.session = session
        self.on_msg(self._answer)

    def _answer(self, widget: object, message: object, buffers: object) -> None:
        self.send(self.session.handle(message))
        self._publish()

    def _publish(self) -> None:
        """Copy what notebook code may observe into traits."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class Tutor(SceneWidget):
    """The whole tutor, on its home screen or in a lesson.

    With `owns_page` it follows the page's address and saves progress in the browser.
    """

    def __init__(
        self, lesson: str = "", lang: str = DEFAULT_LANGUAGE, *, owns_page: bool = False
    ) -> None:
        query = urlencode({"lesson": lesson, "lang": words(lang).language})
        super().__init__(App(query), owns_page=owns_page)


class Table(SceneWidget):
    """A deal to play from one seat against simple opponents. `deal` is the position now."""

    deal = traitlets.Instance(Deal, read_only=True)  # type: ignore[type-abstract]

    def __init__(self, deal: Deal, seat: int = 0, lang: str = DEFAULT_LANGUAGE) -> None:
        if seat not in range(len(deal.hands)):
            raise ValueError(f"The seats are 0 to {len(deal.hands) - 1}, not {seat!r}.")
        game = Message(f"about-{deal.game}")
        self._activity = StepActivity(
            Step("table", game, Situation(deal), Moves(Goal("finish-deal")), seat=seat)
        )
        super().__init__(Session(self._activity, lang))
        self._publish()

    def _publish(self) -> None:
        self.set_trait("deal", self._activity.attempt.deal)


class Sheet(SceneWidget):
    """A Preferenssi sheet to explore and settle, from the text or the path of a sheet."""

    def __init__(self, source: str | Path, lang: str = DEFAULT_LANGUAGE) -> None:
        content = source.read_bytes() if isinstance(source, Path) else source.encode()
        self.game = read_preferenssi(content)
        super().__init__(Session(Ledger(self.game), lang))


class Hand(SceneWidget):
    """Cards to tap, such as `Hand("AS 10H 7D")`. `value` is the cards that are picked."""

    value = traitlets.Tuple(read_only=True)

    def __init__(self, cards: str | tuple[str, ...], lang: str = DEFAULT_LANGUAGE) -> None:
        self._activity = HandActivity(
            read_cards(cards if isinstance(cards, str) else " ".join(cards))
        )
        super().__init__(Session(self._activity, lang))

    def _publish(self) -> None:
        self.set_trait("value", self._activity.picked)
