"""What every widget shares. Only scenes cross to the page; the true state stays here."""

import traitlets
from anywidget import AnyWidget

from tutor.app.session import Session
from tutor.formats.html import element
from tutor.i18n import Translator, words
from tutor.notebook.language import notebook_translator
from tutor.ui.scene import Scene
from tutor.ui.screen import Activity
from widgets.frontend import assets


class SceneWidget(AnyWidget):  # type: ignore[misc]
    """A widget that sends its session's scenes to the page."""

    _esm = assets.script()
    _css = assets.styles()
    owns_page = traitlets.Bool(False).tag(sync=True)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.on_msg(self._answer)

    def _answer(self, widget: object, message: object, buffers: object) -> None:
        self.send(self.session.handle(message))
        self._publish()

    def _publish(self) -> None:
        """Copy what notebook code may observe into traits."""

    def _still(self, say: Translator) -> str:
        """What a saved notebook shows in the widget's place."""
        return element("p", element("i", say("notebook-run-me")))

    def _repr_mimebundle_(self, **options: object) -> object:
        data, metadata = super()._repr_mimebundle_(**options)
        if self.owns_page:
            return data, metadata
        return data | {"text/html": self._still(words(self.session.language))}, metadata

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class _Replaceable(Session):
    replaced = 0

    def scene(self) -> Scene:
        # A new key makes the page forget what was typed for the activity before.
        scene = super().scene()
        return scene | {"key": f"{self.replaced}/{scene['key']}"}


class ActivityWidget(SceneWidget):
    """One activity, without the app around it."""

    session: _Replaceable

    def __init__(self, activity: Activity, lang: str | None) -> None:
        super().__init__(_Replaceable(activity, lang or notebook_translator().language))

    def _show(self, activity: Activity) -> None:
        """Redraw from Python. The new revision makes taps on the old scene stale."""
        self.session.replaced += activity is not self.session.activity
        self.session.activity = activity
        self.session.revision += 1
        self.send(self.session.scene())
        self._publish()
