"""Choosing handouts, and handing them to the page to print or to save."""

from tutor.i18n import Translator
from tutor.paper.document import MOST_VARIANTS, PARTS, USUAL_VARIANTS, file_name, handouts
from tutor.progress.model import Progress
from tutor.ui.blocks import action, download, form, notice, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.scene import Download, Field
from tutor.ui.screen import Activity, Intent, Screen

_VARIANTS = tuple(map(str, range(1, MOST_VARIANTS + 1)))
_YES, _NO = "true", "false"


class Printing(Activity):
    """The choice of handouts for one game."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route, self.parent = {"print": game}, {"teach": "menu"}
        self.choices = dict.fromkeys(PARTS, _YES) | {"variants": str(USUAL_VARIANTS)}
        self.wanted: Do | None = None

    @property
    def parts(self) -> list[str]:
        return [part for part in PARTS if self.choices[part] == _YES]

    def act(self, intent: Intent) -> None:
        for name in self.choices:
            if intent.fields.get(name) in (_VARIANTS if name == "variants" else (_YES, _NO)):
                self.choices[name] = intent.fields[name]
        self.wanted = intent.do if intent.do in (Do.PRINT, Do.DOWNLOAD) else None

    def _download(self, say: Translator) -> Download:
        games = [self.progress.rules_of(self.game)]
        document = handouts(games, say, self.parts, int(self.choices["variants"]))
        return download(file_name(games, say), document.encode(), to_print=self.wanted == Do.PRINT)

    def screen(self, say: Translator) -> Screen:
        def row(name: str, label: str, options: list[tuple[str, str]]) -> Field:
            return {"name": name, "label": label, "value": self.choices[name], "options": options}

        either = [(value, say(f"value-{value}")) for value in (_YES, _NO)]
        rows = [row(part, say(f"paper-part-{part}"), either) for part in PARTS]
        rows.append(row("variants", say("paper-variants"), [(each, each) for each in _VARIANTS]))
        screen = Screen(
            f"print-{self.game}",
            f"{say('paper-title')}: {say(f'game-{self.game}')}",
            lead=[prose(say("paper-intro")), *house_note(self.progress.rules_of(self.game), say)],
            work=[form(("", rows))],
            actions=[
                action(say("paper-download"), Do.DOWNLOAD),
                action(say("paper-print"), Do.PRINT, primary=True),
            ],
        )
        if self.wanted and self.parts:
            screen.download = self._download(say)
        elif self.wanted:
            screen.feedback = notice("note", "", say("paper-choose"))
        self.wanted = None
        return screen
