"""Making a step: place the cards, play the solution, write the text."""

from contextlib import suppress
from dataclasses import replace

from tutor import seats
from tutor.activities.faces import arranged, face
from tutor.activities.screen import Block, Intent, Screen, action, buttons, form, notice, prose
from tutor.activities.step import StepActivity
from tutor.authoring.draft import Draft, Table
from tutor.authoring.recording import goals_for, replies
from tutor.cards import PACK, SUITS, SYMBOLS, Card, cards, without
from tutor.fields import Fields, as_text
from tutor.i18n import Words
from tutor.lessons.goals import Goal
from tutor.lessons.loading import BrokenLesson, read_lesson
from tutor.lessons.model import Lesson, Moves
from tutor.lessons.moving import MoveAttempt
from tutor.messages import InputError, Message
from tutor.pidro.rules import KEPT
from tutor.preferenssi import rules as preferenssi

TABS = ("cards", "solution", "words")
_TEXTS = ("text", "hint", "done")
_SOLVING = ("goal", "solution", "replies", "traps", "look")


def _hands(step: Table) -> list[tuple[Card, ...]] | None:
    """None for a step written by hand in a way that placing cards cannot show."""
    with suppress(InputError):
        position = Fields(step).within("position")
        if (
            "trump" in position
            and "moves" not in position
            and step.keys().isdisjoint(("pick", "ask", "options", "order"))
        ):
            return [cards(as_text(hand, "hands")) for hand in position.items("hands")]
    return None


class OwnStep:
    def __init__(self, index: int) -> None:
        self.index, self.tab, self.seat = index, TABS[0], 0
        self.playing: StepActivity | None = None
        self.lesson: Lesson | None = None
        self.goals: list[str] = []
        self.problem: Message | None = None

    @staticmethod
    def blank(game: str) -> Table:
        first, count = ("bidder", 4) if game == "pidro" else ("leader", 3)
        return {"position": {"trump": "H", first: 0, "hands": [""] * count}, "goal": "legal"}

    def _placeable(self, draft: Draft) -> list[tuple[Card, ...]] | None:
        hands = _hands(draft.steps[self.index])
        return (
            hands
            if hands and len(hands) == len(self.blank(draft.game)["position"]["hands"])
            else None
        )

    def act(self, draft: Draft, intent: Intent) -> None:
        step, hands = draft.steps[self.index], self._placeable(draft)
        for name in _TEXTS:
            if name in intent.fields:
                draft.write(step, name, intent.fields[name])
        if hands is None:
            return
        if self.tab == "cards":
            self._place(draft.game, step, hands, intent)
        if intent.do == "tab" and intent.value in TABS:
            self.tab = intent.value
        if intent.do == "retry" or (intent.do, intent.value) == ("tab", "solution"):
            self._begin(draft)
        elif intent.do == "goal" and intent.value in self.goals:
            step["goal"] = intent.value
        elif self.playing and self.tab == "solution" and intent.do in ("move", "onward"):
            self._play(self.playing, step, intent)

    def _place(self, game: str, step: Table, hands: list[tuple[Card, ...]], intent: Intent) -> None:
        before = step["position"]
        position = {name.lower(): value for name, value in before.items()}
        first = "bidder" if game == "pidro" else "leader"
        if intent.fields.get("trump") in (*SUITS, "NT") and intent.fields.get("first", "") in map(
            str, range(len(hands))
        ):
            position |= {"trump": intent.fields["trump"], first: int(intent.fields["first"])}
        if intent.do == "seat" and intent.value in map(str, range(len(hands))):
            self.seat = int(intent.value)
        elif intent.do == "pick" and intent.value in PACK:
            held = intent.value in hands[self.seat]
            if not held and len(hands[self.seat]) >= (
                KEPT if game == "pidro" else preferenssi.TRICKS
            ):
                raise InputError("editor-hand-full")
            hands = [without(hand, intent.value) for hand in hands]
            hands[self.seat] += () if held else (Card(intent.value),)
            position["hands"] = [" ".join(hand) for hand in hands]
        if position != before:
            for name in _SOLVING:
                step.pop(name, None)
            step |= {"position": position, "goal": "legal"}

    def _begin(self, draft: Draft) -> None:
        """Reads the position alone, as a lesson of one step."""
        self.playing, self.goals, self.problem = None, [], None
        alone = Draft(draft.text())
        alone.heading |= {"title": "–", "language": draft.language}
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
        else:
            self.playing = StepActivity(self.lesson.steps[0])

    def _play(self, playing: StepActivity, step: Table, intent: Intent) -> None:
        attempt = playing.attempt
        assert isinstance(attempt, MoveAttempt) and self.lesson is not None
        if intent.do == "onward":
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

    def screen(self, draft: Draft, say: Words) -> Screen:
        hands, step = self._placeable(draft), draft.steps[self.index]
        tab = self.tab if hands else TABS[-1]
        if hands and tab == "cards":
            screen = self._cards(draft.game, step["position"], hands, say)
        else:
            screen = self._solution(step, say) if tab == "solution" else self._words(draft, say)
        if hands:
            tabs = [
                action(f"{place}. {say(f'editor-tab-{each}')}", "tab", each)
                | {"pressed": each == tab}
                for place, each in enumerate(TABS, 1)
            ]
            screen.lead.insert(0, {"type": "tabs", "label": say("editor-own-step"), "tabs": tabs})
        onward = (
            action(say("editor-step-done"), "view")
            if tab == TABS[-1]
            else action(say("next"), "tab", TABS[TABS.index(tab) + 1])
        )
        screen.actions.append(onward | {"primary": True})
        screen.key = f"own-{self.index}-{tab}"
        return screen

    def _cards(
        self, game: str, position: Table, hands: list[tuple[Card, ...]], say: Words
    ) -> Screen:
        names = [say(seats.name(seat, len(hands))) for seat in range(len(hands))]
        suits = [[suit, say(Message("call-as-label", call=suit))] for suit in SUITS] + [
            ["NT", say("no-trump")]
        ] * (game != "pidro")
        first = str(position.get("bidder", position.get("leader")))
        choices: list[Block] = [
            {
                "name": "trump",
                "label": say("chip-trump"),
                "value": position.get("trump"),
                "options": suits,
            },
            {
                "name": "first",
                "label": say("editor-first"),
                "value": first,
                "options": [[str(seat), name] for seat, name in enumerate(names)],
            },
        ]
        owners = {card: seat for seat, hand in enumerate(hands) for card in hand}

        def shown(card: Card) -> Block:
            owner = (
                {
                    "note": names[owners[card]][:5],
                    "mark": "picked" if owners[card] == self.seat else "taken",
                }
                if card in owners
                else {}
            )
            return face(card, say) | owner

        pack = arranged(PACK if game == "pidro" else preferenssi.PACK)
        tabs = [
            action(f"{name} ({len(hands[seat])})", "seat", str(seat))
            | {"pressed": seat == self.seat}
            for seat, name in enumerate(names)
        ]
        rows = [[shown(card) for card in pack if card.suit == suit] for suit in SYMBOLS]
        stage: list[Block] = [
            {"type": "tabs", "label": say("player"), "tabs": tabs},
            {"type": "pack", "label": say("editor-tab-cards"), "rows": rows},
        ]
        return Screen(
            "", "", [prose(say(f"editor-place-{game}"))], stage=stage, work=[form(("", choices))]
        )

    def _solution(self, step: Table, say: Words) -> Screen:
        screen = self.playing.screen(say) if self.playing else Screen("", "")
        screen.lead, screen.actions = (
            [prose(say("editor-play"))],
            [action(say("try-again"), "retry")] * bool(self.playing),
        )
        attempt = self.playing.attempt if self.playing else None
        if attempt and attempt.solved:
            screen.feedback = (
                None if attempt.answers else notice("refused", "", say("proof-nothing-to-do"))
            )
            choices = [
                action(_goal_label(goal, say), "goal", goal) | {"pressed": goal == step.get("goal")}
                for goal in self.goals
            ]
            screen.work = [
                prose(say("editor-goal")),
                {
                    "type": "options",
                    "label": say("editor-goal"),
                    "options": choices,
                    "live": True,
                    "stacked": True,
                },
            ] * bool(choices)
            if attempt.deal and not attempt.deal.over:
                screen.work.append(buttons(action(say("editor-play-on"), "onward")))
        if self.problem:
            screen.feedback = notice("refused", "", say(self.problem))
        return screen

    def _words(self, draft: Draft, say: Words) -> Screen:
        work = []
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


def _goal_label(goal: str, say: Words) -> str:
    name, _, wanted = goal.partition(" ")
    return say(f"goal-{name}", wanted=int(wanted) if wanted.isdecimal() else wanted)
