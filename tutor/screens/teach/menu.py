"""The menu of teachers' tools, and the way to the notebooks."""

from tutor.formats.links import INDEX_NOTEBOOK, READING_NOTEBOOKS
from tutor.i18n import Translator
from tutor.screens.home import taught_games
from tutor.ui.blocks import action, heading, link, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block
from tutor.ui.screen import Activity, Screen


def tools(say: Translator) -> Block:
    handouts = (
        link(f"{say('print-handouts')}: {say(f'game-{game}')}", print=game) | {"icon": "book"}
        for game in taught_games()
    )
    editor = link(say("editor"), teach="editor") | {"icon": "pencil"}
    homework = link(say("homework-make"), teach="homework") | {"icon": "course"}
    return listing(
        [homework, editor, link(say("codes-title"), teach="codes") | {"icon": "right"}, *handouts]
    )


class ForTeachers(Activity):
    """`notebooks` is their folder on the Jupyter server that serves the page, if one does."""

    def __init__(self, notebooks: str | None = None) -> None:
        self.route, self.notebooks = {"teach": "menu"}, notebooks

    def screen(self, say: Translator) -> Screen:
        work = [tools(say), prose(say("class-advert"), style="aside"), *self._notebooks(say)]
        return Screen("teach", say("for-teachers"), work=work)

    def _notebooks(self, say: Translator) -> list[Block]:
        title, about = heading(say("notebooks-title")), say("notebooks-about")
        if self.notebooks is None:
            return [title, prose(about, say("notebooks-elsewhere"))]
        # The links start from the app's own page, voila/render/FOLDER/app.ipynb.
        to_root = "../" * (2 + self.notebooks.count("/"))
        index = f"{to_root}lab/tree/{self.notebooks}{say.language}/{INDEX_NOTEBOOK}"
        items = [_page(say("notebooks-in-lab"), index) | {"icon": "pencil"}]
        items += [
            _page(say(f"notebooks-{name}"), f"{say.language}/{name}.ipynb") | {"icon": "book"}
            for name in READING_NOTEBOOKS
        ]
        return [title, prose(about), listing(items)]


def _page(label: str, address: str) -> Action:
    return action(label, Do.OPEN) | {"href": address}
