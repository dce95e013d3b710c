"""Choosing the house rules that the rule book, the drills and the quizzes follow."""

from collections.abc import Mapping

from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.progress.model import Progress
from tutor.ui.blocks import action, form, notice, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_rows, read_house
from tutor.ui.screen import Activity, Intent, Screen


class HouseSettings(Activity):
    """The boxes of one game's house rules."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route, self.parent = {"house": game}, {"rules": game}
        self.news: tuple[str, Message] | None = None
        self.resets = 0

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        """The boxes may have been edited since they were called saved."""
        if self.news and self.news[0] == "right":
            self.news = None

    def act(self, intent: Intent) -> None:
        rules = self.progress.rules_of(self.game)
        try:
            if intent.do == Do.RESET:
                self.resets += 1
                self.progress.choose(self.game, type(rules)())
            elif intent.do == Do.CHECK:
                self.progress.choose(self.game, read_house(rules, intent.fields))
            self.news = (
                ("right", Message("house-saved")) if intent.do in (Do.RESET, Do.CHECK) else None
            )
        except InputError as error:
            self.news = ("refused", error.message)

    def screen(self, say: Translator) -> Screen:
        return Screen(
            f"house#{self.resets}",
            say("house-rules"),
            lead=[prose(say("house-intro"))],
            work=[form(("", house_rows(self.progress.rules_of(self.game), say)))],
            feedback=self.news and notice(self.news[0], "", say(self.news[1])),
            actions=[
                action(say("house-reset"), Do.RESET),
                action(say("keeper-save"), Do.CHECK, primary=True),
            ],
        )
