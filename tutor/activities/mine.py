"""My progress: the result code, moving to another device, and wiping a shared one."""

import secrets

from tutor.activities.progress import Progress
from tutor.activities.screen import (
    Activity,
    Intent,
    Screen,
    action,
    buttons,
    folded,
    heading,
    notice,
    prose,
)
from tutor.activities.sharing import copyable, qr
from tutor.activities.transfer import progress_code, result_of, take_code
from tutor.classroom.codes import encode
from tutor.classroom.results import ALIASES, alias_name
from tutor.i18n import Words
from tutor.links import link_to
from tutor.messages import InputError, Message


class Mine(Activity):
    def __init__(self, progress: Progress, arrived: str = "") -> None:
        """A code that `arrived` in a link waits in its box until the learner takes it."""
        self.progress, self.typed = progress, arrived
        self.route = {"mine": "progress"}
        self.wiping = False
        self.news = ("note", Message("code-arrived")) if arrived else None

    def act(self, intent: Intent) -> None:
        self.wiping, self.news = intent.do == "ask-wipe", None
        if intent.do == "check":
            self.typed = intent.fields.get("code", "")
            try:
                take_code(self.progress, self.typed)
                self.news = ("right", Message("code-taken"))
            except InputError as error:
                self.news = ("refused", error.message)

    def screen(self, say: Words) -> Screen:
        if self.wiping:
            choices = [action(say("back"), "keep"), action(say("wipe-yes"), "wipe", primary=True)]
            return Screen("wiping", say("mine"), lead=[prose(say("wipe-sure"))], actions=choices)
        progress = self.progress
        if progress.alias is None:
            progress.alias = secrets.randbelow(ALIASES)
        code = progress_code(progress)
        box = {
            "type": "area",
            "name": "code",
            "label": say("progress-code"),
            "value": self.typed,
            "rows": 3,
        }
        take = [prose(say("code-take-how")), box, buttons(action(say("code-take"), "check"))]
        give = [
            prose(say("code-give-how")),
            *qr(link_to(self.address, f"progress={code}"), say),
            copyable(code, say("progress-code"), say),
        ]
        work = [
            heading(say("result-code")),
            prose(say("result-code-how", alias=alias_name(progress.alias, say))),
            copyable(
                encode(result_of(progress, progress.alias)), say("result-code"), say, large=True
            ),
            folded(say("code-give"), *give),
            folded(say("code-take-title"), *take),
            buttons(action(say("wipe"), "ask-wipe")),
        ]
        feedback = self.news and notice(self.news[0], "", say(self.news[1]))
        return Screen(
            "mine",
            say("mine"),
            work=take + work[:4] + work[5:] if self.typed else work,
            feedback=feedback,
        )
