"""The exchange between a page and one activity: a message in, a scene out."""

from base64 import b64decode
from collections.abc import Mapping

from tutor.core.cards import SYMBOLS
from tutor.games import GAMES
from tutor.i18n import Translator, words
from tutor.ui.commands import Do
from tutor.ui.scene import Reply, Scene, ToStore
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.teaching import terms

# Room for a file at its size limit, so that a larger one still gets its own refusal.
LONGEST_MESSAGE = 3_000_000
LONGEST_VALUE = 20_000
MOST_FIELDS = 100


class Session:
    """One activity and its page. Every message is answered, so that the page never hangs."""

    def __init__(self, activity: Activity, language: str) -> None:
        words(language)
        self.activity = activity
        self.language = language
        self.revision = 0

    def handle(self, message: object) -> Reply:
        """Stale and malformed messages change nothing. A ping gets a scene if there is news."""
        sent = message if isinstance(message, Mapping) else {}
        intent = _intent(sent)
        if intent and intent.do == Do.TERM:
            explained = terms.explanation(intent.value, words(self.language))
            return {"explanation": explained} if explained else {}
        if intent and intent.do == Do.PING:
            if not self.changed():
                return {}
            sent = {"revision": self.revision}
        if intent and (intent.do == Do.HELLO or sent.get("revision") == self.revision):
            self.revision += 1
            self._receive(intent, sent)
            return {**self.scene(), **self._to_store()}
        # A message that changed nothing must not make the page write over another tab's work.
        return self.scene()

    def _to_store(self) -> ToStore:
        return {}

    def changed(self) -> bool:
        return self.activity.changed()

    def _receive(self, intent: Intent, message: Mapping[str, object]) -> None:
        self.activity.act(intent)

    def _terms(self, screen: Screen, say: Translator) -> dict[str, str]:
        in_link = (value.partition("-")[0] for value in self.activity.route.values())
        game = screen.game or next((name for name in in_link if name in GAMES), "")
        return terms.tappable(screen, game, say) if game and screen.explains_terms else {}

    def scene(self) -> Scene:
        say = words(self.language)
        labels = {
            name: say(name) for name in ("no-answer", "offline", "flip-sign", "languages", "steps")
        }
        screen = self.activity.screen(say)
        scene: Scene = {
            "key": screen.key,
            "title": screen.title,
            "lead": screen.lead,
            "stage": screen.stage,
            "work": screen.work,
            "feedback": screen.feedback,
            "actions": screen.actions,
            "marks": screen.marks,
            "frames": screen.frames,
            "download": screen.download,
            "then": screen.then,
            "revision": self.revision,
            "terms": self._terms(screen, say),
            "linked": False,
            "language": self.language,
            "labels": labels | {symbol: say.suit(suit) for suit, symbol in SYMBOLS.items()},
        }
        if state := self.activity.play_state:
            scene["playState"] = state
        if screen.is_projected:
            scene["projected"] = True
        return scene


def whole_text(value: object) -> str | None:
    """A browser can send half of a character, which no file or database could hold."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else None


def _intent(message: Mapping[str, object]) -> Intent | None:
    do, value, file = (message.get(name, "") for name in ("do", "value", "file"))
    fields = message.get("fields", {})
    if not (isinstance(do, str) and isinstance(value, str) and isinstance(file, str)):
        return None
    if not isinstance(fields, Mapping) or len(fields) > MOST_FIELDS:
        return None
    texts = (do, value, file, *fields, *fields.values())
    if not all(isinstance(text, str) for text in texts) or sum(map(len, texts)) > LONGEST_MESSAGE:
        return None
    try:
        typed = {name: whole_text(text) or "" for name, text in fields.items()}
        return Intent(Do(do), whole_text(value[:LONGEST_VALUE]) or "", typed, b64decode(file))
    except ValueError:
        return None
