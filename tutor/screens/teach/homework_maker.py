"""Making homework: a ready plan or tasks of her choice, handed out as a link or a package."""

from collections.abc import Mapping
from datetime import date
from urllib.parse import urlencode

from tutor.authoring.review import lesson_code, review
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.learning.lessons.model import Lesson
from tutor.progress.model import Progress
from tutor.scorm.archive import Site
from tutor.scorm.package import Package
from tutor.screens.home import taught_games
from tutor.screens.teach.choosing import choices, preview, with_minutes
from tutor.screens.teach.handing_out import HandOut
from tutor.tasks.homework import OWN, Homework, read_day, tasks_named, word_for
from tutor.tasks.kinds import Task, minutes, tasks_at
from tutor.tasks.plans import plans
from tutor.ui.blocks import action, buttons, folded, heading, link, listing, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, StepRow
from tutor.ui.screen import Activity, Intent, Screen

_PICKING, _SHARING = "pick", "share"


class HomeworkMaker(Activity):
    """Its link holds her choice, so a reload or a bookmark gives the same homework again.

    `published` are her lessons that the pupils' copy of the app has too.
    """

    def __init__(
        self,
        asked: Mapping[str, str],
        progress: Progress,
        published: Mapping[str, Lesson],
        site: Site | None,
    ) -> None:
        self.parent, self.published = {"teach": "menu"}, published
        self.hand_out = HandOut(site)
        self.draft = progress.draft
        self.drafted = review(self.draft).lesson if self.draft else None
        self.set_on = read_day(asked) or date.today()
        self.problem: Message | None = None
        self.tasks = self._named(asked.get("tasks", ""))
        self._show(asked.get("view", ""))

    def _named(self, words: str) -> list[Task]:
        return tasks_named(words, self.published, lesson_code(self.draft) if self.drafted else "")

    @property
    def _words(self) -> list[str]:
        return [word_for(task.link) for task in self.tasks]

    def _show(self, view: str) -> None:
        if view == _SHARING and not any(task.most for task in self.tasks):
            view, self.problem = _PICKING, Message("homework-empty")
        self.view = view if view in (_PICKING, _SHARING) else ""
        chosen = {"tasks": " ".join(self._words), "set": self.set_on.isoformat(), "view": self.view}
        self.route = {"teach": "homework", **(chosen if self.view else {})}
        self.inner_back = Intent(Do.VIEW, "plans") if self.view else None

    def act(self, intent: Intent) -> None:
        self.problem, view = None, self.view
        self.hand_out.act(intent)
        word = word_for(intent.value)
        try:
            if intent.do == Do.START:
                self.tasks, view = self._named(word), _SHARING
                self.set_on = date.today()
            elif intent.do in (Do.TOGGLE, Do.REMOVE) and word in self._words:
                del self.tasks[self._words.index(word)]
            elif intent.do == Do.TOGGLE:
                self.tasks = self._named(" ".join([*self._words, word]))
            elif intent.do == Do.VIEW:
                view = intent.value
        except InputError as error:
            self.problem = error.message
        self._show(view)

    def screen(self, say: Translator) -> Screen:
        draw = {_PICKING: self._picker, _SHARING: self._share}.get(self.view, self._plans)
        screen = draw(say)
        screen.key, screen.title = f"homework-{self.view}", say("homework-make")
        if self.problem:
            screen.feedback = notice("refused", "", say(self.problem))
        return screen

    def _plans(self, say: Translator) -> Screen:
        def of_game(game: str) -> Block:
            items: list[Action] = [
                action(say(f"plan-{name}"), Do.START, name)
                | {"icon": "course", "note": say("minutes", count=minutes(tasks_at(links, {})))}
                for name, links in plans().items()
                if name.partition("-")[0] == game
            ]
            return {"type": "section", "blocks": [heading(say(f"game-{game}")), listing(items)]}

        work: list[Block] = [
            {"type": "columns", "blocks": [of_game(game) for game in taught_games()]},
            prose(say("homework-minutes"), style="aside"),
            buttons(action(say("homework-own-choice"), Do.VIEW, _PICKING)),
        ]
        return Screen("", "", [prose(say("homework-intro"))], work=work)

    def _chosen(self, task: Task, say: Translator) -> StepRow:
        remove = action(say("remove-named", title=task.title(say)), Do.REMOVE, word_for(task.link))
        return {"label": with_minutes(task, say), "problems": [], "tools": [remove]}

    def _picker(self, say: Translator) -> Screen:
        work = choices([task.link for task in self.tasks], self.published, say)
        if self.drafted:
            is_in = OWN in self._words
            toggle = action(say("work-task-in" if is_in else "work-task-add"), Do.TOGGLE, OWN)
            label = f"{say('editor')}: {say(self.drafted.title)}"
            row: StepRow = {"label": label, "problems": [], "tools": [toggle | {"pressed": is_in}]}
            work.insert(0, {"type": "steps", "steps": [row]})
        if self.tasks:
            work.append(heading(say("homework-tasks", count=len(self.tasks))))
            work.append(
                {"type": "steps", "steps": [self._chosen(each, say) for each in self.tasks]}
            )
        done = say("work-picked", count=len(self.tasks), minutes=minutes(self.tasks))
        actions = [action(done, Do.VIEW, _SHARING, primary=True)]
        return Screen("", "", [heading(say("work-add-tasks"))], work=work, actions=actions)

    def _share(self, say: Translator) -> Screen:
        homework = Homework(self.tasks, self.set_on)
        rows: list[StepRow] = [
            {"label": with_minutes(task, say), "problems": [], "tools": [preview(task, say)]}
            for task in self.tasks
        ]
        query = urlencode(homework.route | {"lang": say.language})
        lead: list[Block] = [
            heading(homework.title(say)),
            prose(say("work-takes", count=minutes(self.tasks)), style="aside"),
        ]
        work: list[Block] = [
            folded(say("homework-tasks", count=len(rows)), {"type": "steps", "steps": rows}),
            *self.hand_out.blocks(
                say("homework-link-how"), say("work-link"), query, self.address, say
            ),
        ]
        actions = [
            action(say("homework-change"), Do.VIEW, _PICKING),
            link(say("codes-title"), teach="codes"),
        ]
        screen = Screen("", "", lead, work=work, actions=actions)
        self.hand_out.attach(screen, self._package(say), say)
        return screen

    def _package(self, say: Translator) -> Package:
        """There the lesson keeps its id, so that a mended package keeps the pupils' stars."""
        if not (self.drafted and OWN in self._words):
            return Package(say.language, " ".join(self._words))
        words = [f"lesson.{self.drafted.id}" if word == OWN else word for word in self._words]
        return Package(say.language, " ".join(words), [self.draft])
