"""My progress: the standing, the result code, moving to another device, and wiping a shared one."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.classroom.codes import encode
from tutor.classroom.results import alias_name
from tutor.core.messages import InputError, Message
from tutor.formats.links import link_to
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning.lessons.loading import core_path
from tutor.learning.lessons.model import Lesson
from tutor.progress import codec
from tutor.progress.codes import progress_code, read_code, result_of
from tutor.progress.merging import merge
from tutor.progress.model import Progress
from tutor.progress.standing import Standing
from tutor.screens import homework
from tutor.screens.standing import asking_to_wipe, standing_section
from tutor.tasks.homework import taken_up
from tutor.ui.blocks import action, buttons, folded, heading, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import AreaBlock, Block
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.sharing import copyable, qr


class MyProgress(Activity):
    """The learner's codes, and wiping the device."""

    def __init__(
        self, progress: Progress, own_lessons: Mapping[str, Lesson], asked: Mapping[str, str]
    ) -> None:
        """A code that came in the link waits in its box until the learner takes it.

        The rest of that link is where they were going.
        """
        self.progress, self.own_lessons = progress, own_lessons
        self.typed = asked.get("progress", "")
        self.going = {name: asked[name] for name in asked if name not in ("progress", "mine")}
        self.route = {"mine": "progress"}
        self.wiping = False
        self.news = ("note", [Message("code-arrived")]) if self.typed else None
        self.before: str | None = None
        self.has_arrived = bool(self.typed)
        progress.own_alias()
        # On the way from a frame to its own tab, an unused device has nothing to lose.
        if self.typed and self.going and not progress.is_worth_keeping:
            self.act(Intent(Do.CHECK, fields={"code": self.typed}))

    def act(self, intent: Intent) -> None:
        self.wiping, self.news = intent.do == Do.ASK_WIPE, None
        if intent.do == Do.CHECK:
            self.typed = intent.fields.get("code", "")
            try:
                self._take(read_code(self.typed))
            except InputError as error:
                self.news = ("refused", [error.message])
        elif intent.do == Do.UNDO and self.before:
            language = self.progress.language
            self.progress.become(replace(codec.load(self.before), language=language))
            self.before, self.news = None, ("note", [Message("code-undone")])

    def _take(self, other: Progress) -> None:
        own, before = self.progress, codec.dump(self.progress)
        rules_before = {game: own.rules_of(game) for game in other.house}
        merge(own, other)
        if codec.dump(own) != before:
            self.before = before
        told = [Message("code-taken")]
        for game, rules in other.house.items():
            if rules != rules_before[game]:
                key = "code-rules-taken" if rules == own.rules_of(game) else "code-rules-kept"
                told.append(Message(key, game=Message(f"game-{game}")))
        if any(kept.others for kept in own.kept.values()):
            told.append(Message("code-other-games"))
        if own.other_drafts:
            told.append(Message("code-other-drafts"))
        self.news = ("right", told)
        self.has_arrived = False
        self.onward = self.going or None

    def screen(self, say: Translator) -> Screen:
        if self.wiping:
            return asking_to_wipe(say("mine"), say)
        progress, alias = self.progress, self.progress.own_alias()
        code = progress_code(progress)
        box: AreaBlock = {
            "type": "area",
            "name": "code",
            "label": say("progress-code"),
            "value": self.typed,
            "rows": 3,
        }
        take: list[Block] = [
            prose(say("code-take-how")),
            box,
            buttons(action(say("code-take"), Do.CHECK, primary=self.has_arrived)),
        ]
        give: list[Block] = [
            prose(say("code-give-how")),
            *qr(link_to(self.address, f"progress={code}"), say),
            copyable(code, say("progress-code"), say),
        ]
        work: list[Block] = [
            heading(say("result-code")),
            prose(say("result-code-how", alias=alias_name(alias, say))),
            copyable(encode(result_of(progress, alias)), say("result-code"), say, large=True),
            folded(say("code-give"), *give),
            folded(say("code-take-title"), *take),
            buttons(action(say("wipe"), Do.ASK_WIPE)),
        ]
        standings = [
            standing_section(Standing(game, progress), say) for game in GAMES if core_path(game)
        ]
        set_work = homework.listed(taken_up(progress, self.own_lessons), say)
        set_work += [prose(say("homework-has-own-code"), style="aside")] if set_work else []
        everything = take + work[:4] + work[5:] if self.typed else [*set_work, *standings, *work]
        feedback = self.news and notice(self.news[0], "", *map(say, self.news[1]))
        return Screen(
            "mine",
            say("mine"),
            work=take if self.has_arrived else everything,
            feedback=feedback,
            actions=[action(say("undo"), Do.UNDO)] if self.before else [],
        )
