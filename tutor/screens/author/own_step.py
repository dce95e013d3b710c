"""Making a step: place the cards, play the solution, write the text."""

from contextlib import suppress
from copy import copy
from dataclasses import replace

from tutor.authoring.draft import Draft, TomlTable
from tutor.authoring.recording import goals_for, replies
from tutor.core import seats
from tutor.core.cards import PACK, SUITS, Card, normalise, without
from tutor.core.fields import Fields, as_cards
from tutor.core.messages import InputError, Message
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning.lessons.goals import Goal
from tutor.learning.lessons.loading import BrokenLesson, read_lesson
from tutor.learning.lessons.model import Lesson, Moves
from tutor.learning.lessons.moving import MoveAttempt
from tutor.screens.author.picker import picker
from tutor.screens.learn.step import StepActivity
from tutor.ui.blocks import action, buttons, form, notice, options, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Field
from tutor.ui.screen import Intent, Screen

TABS = ("cards", "solution", "words")
_TEXTS = ("text", "hint", "done")
_SOLVING = ("goal", "solution", "replies", "traps", "look")


def _hands(step: TomlTable) -> list[tuple[Card, ...]] | None:
    """None for a step written by hand in a way that placing cards cannot show."""
    with suppress(InputError):
        position = Fields(step).within("position")
        if (
            "trump" in position
            and "moves" not in position
            and step.keys().isdisjoint(("pick", "ask", "options", "order"))
        ):
            return [as_cards(hand, "hands") for hand in position.items("hands")]
    return None


def _choices(game: str, step: TomlTable, players: int) -> dict[str, tuple[str, list[str]]]:
    """For each drop-down list, the value that it shows and those that it offers."""
    position = Fields(step["position"]).table
    suits = list(GAMES[game].strains)
    lists = {
        "trump": (normalise(str(position["trump"])), suits),
        "first": (
            str(position.get(GAMES[game].leader_field)).strip(),
            [str(n) for n in range(players)],
        ),
    }
    # A value that is missing or faulty is offered too, so that opening the step changes nothing.
    return {
        name: (value, offered) if value in offered else ("", ["", *offered])
        for name, (value, offered) in lists.items()
    }


class OwnStep:
    """The editor's three tabs for one step."""

    def __init__(self, index: int) -> None:
        self.index, self.tab, self.seat = index, TABS[0], 0
        self.playing: StepActivity | None = None
        self.lesson: Lesson | None = None
        self.goals: list[str] = []
        self.problem: Message | None = None
        self.note: Message | None = None

    @staticmethod
    def blank(game: str) -> TomlTable:
        hands = [""] * GAMES[game].seats
        return {
            "position": {"trump": "H", GAMES[game].leader_field: 0, "hands": hands},
            "goal": "legal",
        }

    def _placeable(self, draft: Draft) -> list[tuple[Card, ...]] | None:
        hands = _hands(draft.steps[self.index])
        return hands if hands and len(hands) == GAMES[draft.game].seats else None

    def write(self, draft: Draft, name: str, text: str) -> bool:
        """Takes in one box of the screen. Whether that changed the step."""
        step = draft.steps[self.index]
        if name in _TEXTS:
            return draft.write(step, name, text)
        hands = self._placeable(draft)
        if hands is None or name not in ("trump", "first"):
            return False
        shown, offered = _choices(draft.game, step, len(hands))[name]
        if text == shown or text not in offered:
            return False
        self._rearrange(
            step,
            {"trump": text} if name == "trump" else {GAMES[draft.game].leader_field: int(text)},
        )
        return True

    def act(self, draft: Draft, intent: Intent) -> bool:
        """Whether the step changed."""
        step, hands = draft.steps[self.index], self._placeable(draft)
        if hands is None:
            return False
        before = dict(step)
        if intent.do == Do.TAB and intent.value in TABS:
            self.tab = intent.value
            self.restart(draft)
        elif intent.do == Do.RETRY:
            self.restart(draft)
        elif intent.do == Do.SEAT and intent.value in map(str, range(len(hands))):
            self.seat = int(intent.value)
        elif intent.do == Do.PICK and intent.value in PACK and self.tab == "cards":
            self._place(draft.game, step, hands, Card(intent.value))
        elif intent.do == Do.GOAL and intent.value in self.goals:
            step["goal"] = intent.value
        elif self.playing and intent.do in (Do.MOVE, Do.ONWARD):
            self._play(self.playing, step, intent)
        return step != before

    def take_note(self) -> Message | None:
        """What the last change did besides the obvious. It is told once."""
        note, self.note = self.note, None
        return note

    def _place(self, game: str, step: TomlTable, hands: list[tuple[Card, ...]], card: Card) -> None:
        held = card in hands[self.seat]
        if not held and len(hands[self.seat]) >= GAMES[game].kept:
            raise InputError("editor-hand-full")
        hands = [without(hand, card) for hand in hands]
        hands[self.seat] += () if held else (card,)
        self._rearrange(step, {"hands": [" ".join(hand) for hand in hands]})

    def _rearrange(self, step: TomlTable, changes: TomlTable) -> None:
        """A solution belongs to its cards."""
        solving = {name: step.pop(name) for name in _SOLVING if name in step}
        if solving not in ({}, {"goal": "legal"}):
            self.note = Message("editor-solution-cleared")
        step |= {"position": Fields(step["position"]).table | changes, "goal": "legal"}

    def restart(self, draft: Draft) -> None:
        """For playing the solution, reads the position alone, as a lesson of one step."""
        self.playing, self.goals, self.problem = None, [], None
        if self.tab != "solution" or not self._placeable(draft):
            return
        alone = copy(draft)
        alone.heading = draft.heading | {"title": "–", "language": draft.language}
        alone.steps = [
            {
                "text": "–",
                "position": draft.steps[self.index]["position"],
                "goal": "legal",
                "show": ["hands", "points"],
            }
        ]
        try:
            self.lesson = read_lesson(alone.text())
        except BrokenLesson as broken:
            self.problem = broken.problems[0].message
        except InputError as error:
            self.problem = error.message
        else:
            self.playing = StepActivity(self.lesson.steps[0])

    def _play(self, playing: StepActivity, step: TomlTable, intent: Intent) -> None:
        attempt = playing.attempt
        assert isinstance(attempt, MoveAttempt) and self.lesson is not None
        if intent.do == Do.ONWARD:
            self.playing = StepActivity(replace(playing.step, task=Moves(Goal("tricks", ("0",)))))
            for move in attempt.answers:
                self.playing.attempt.answer(move)
            self.playing.attempt.passed, self.goals = attempt.passed, []
            return
        playing.act(intent)
        if attempt.solved and attempt.answers:
            self.goals = goals_for(self.lesson, playing.step, attempt.line)
            self.problem = None if self.goals else Message("proof-cannot-miss")
            if self.goals:
                step |= {
                    "goal": self.goals[0],
                    "solution": " ".join(attempt.answers),
                    "replies": " ".join(replies(attempt.line)),
                }

    def screen(self, draft: Draft, say: Translator) -> Screen:
        hands, step = self._placeable(draft), draft.steps[self.index]
        tab = self.tab if hands else TABS[-1]
        if hands and tab == "cards":
            screen = self._cards(draft.game, step, hands, say)
        else:
            screen = self._solution(step, say) if tab == "solution" else self._words(draft, say)
        if hands:
            tabs = [
                action(f"{place}. {say(f'editor-tab-{each}')}", Do.TAB, each)
                | {"pressed": each == tab}
                for place, each in enumerate(TABS, 1)
            ]
            screen.lead.insert(0, {"type": "tabs", "label": say("editor-own-step"), "tabs": tabs})
        onward = (
            action(say("editor-step-done"), Do.VIEW)
            if tab == TABS[-1]
            else action(say("next"), Do.TAB, TABS[TABS.index(tab) + 1])
        )
        screen.actions.append(onward | {"primary": True})
        screen.key = f"own-{self.index}-{tab}"
        return screen

    def _cards(
        self, game: str, step: TomlTable, hands: list[tuple[Card, ...]], say: Translator
    ) -> Screen:
        names = [say(seats.name(seat, len(hands))) for seat in range(len(hands))]
        labels = {
            "": "–",
            "trump": say("chip-trump"),
            "first": say("editor-first"),
            "NT": say("no-trump"),
            **{suit: say(Message("call-as-label", call=suit)) for suit in SUITS},
            **{str(seat): name for seat, name in enumerate(names)},
        }
        choices: list[Field] = [
            {
                "name": name,
                "label": labels[name],
                "value": value,
                "options": [(each, labels[each]) for each in offered],
            }
            for name, (value, offered) in _choices(game, step, len(hands)).items()
        ]
        piles = list(zip(names, hands, strict=True))
        stage = picker(GAMES[game].pack, piles, range(len(hands)), self.seat, say)
        return Screen(
            "", "", [prose(say(f"editor-place-{game}"))], stage=stage, work=[form(("", choices))]
        )

    def _solution(self, step: TomlTable, say: Translator) -> Screen:
        screen = self.playing.screen(say) if self.playing else Screen("", "")
        screen.lead = [prose(say("editor-play"))]
        screen.actions = [action(say("try-again"), Do.RETRY)] if self.playing else []
        attempt = self.playing.attempt if self.playing else None
        if attempt and attempt.solved:
            screen.feedback = (
                None if attempt.answers else notice("refused", "", say("proof-nothing-to-do"))
            )
            choices = [
                action(_goal_label(goal, say), Do.GOAL, goal)
                | {"pressed": goal == step.get("goal")}
                for goal in self.goals
            ]
            label = say("editor-goal")
            goals = options(label, choices, stacked=True)
            screen.work = [prose(label), goals] if choices else []
            if attempt.deal and not attempt.deal.over:
                screen.work.append(buttons(action(say("editor-play-on"), Do.ONWARD)))
        if self.problem:
            screen.feedback = notice("refused", "", say(self.problem))
        return screen

    def _words(self, draft: Draft, say: Translator) -> Screen:
        work: list[Block] = []
        for name in _TEXTS:
            label, value = say(f"editor-field-{name}"), draft.read(draft.steps[self.index], name)
            work += [
                prose(label),
                {
                    "type": "area",
                    "name": name,
                    "label": label,
                    "value": value,
                    "rows": 3,
                    "words": True,
                },
            ]
        return Screen("", "", work=work)


def _goal_label(goal: str, say: Translator) -> str:
    name, _, wanted = goal.partition(" ")
    return say(f"goal-{name}", wanted=int(wanted) if wanted.isdecimal() else wanted)
