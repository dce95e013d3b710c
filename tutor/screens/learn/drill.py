"""A drill: example after example, with less help each time, until the skill is mastered."""

from collections.abc import Mapping
from zlib import crc32

from tutor.core.house_rules import HouseRules
from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS, EASY_SEEDS, Drill
from tutor.learning.result import MASTERY, Answered, Kind, Mistake, Result
from tutor.play.match import LAST_SEED
from tutor.progress.model import Progress, Skill, with_seeds
from tutor.progress.places import LEVELS, DrillPlace
from tutor.progress.recording import record
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.learn.find_error import FIXED, FIXING, SEARCHING, FindErrorActivity
from tutor.ui.blocks import action, link
from tutor.ui.commands import Do
from tutor.ui.scene import Action
from tutor.ui.screen import Activity, Intent, Presence, Screen
from tutor.ui.task_rules import link_part, rules_in_link, rules_note

_FAULTY_TO_STUCK = 2
# An example has many boxes, and typing in them sends nothing.
_SECONDS_TO_STUCK = 300


def weakest(progress: Progress, game: str, besides: str = "") -> Drill | None:
    weak = (
        DRILLS.get(name)
        for name, skill in progress.skills.items()
        if skill.weak and name != besides
    )
    return next(
        (drill for drill in weak if drill and drill.game == game and not drill.for_clubs), None
    )


def review_link(
    drill: Drill, progress: Progress, say: Translator, *, primary: bool = False
) -> Action:
    """New numbers that test the very misconception that was shown, where the drill has it."""
    skill = progress.skills[drill.id]
    first = _fresh_seed(skill, skill.place.seed if skill.place else EASY_SEEDS[-1])
    seeds = range(first, first + len(drill.targets))
    seed = next(
        (each for each in seeds if drill.target(each) == skill.weak and each not in skill.seen),
        first,
    )
    label = say("drill-weak", title=Message(f"drill-{drill.id}"))
    own_rules = link_part(progress.rules_of(drill.game))
    return link(label, primary=primary, drill=drill.id, seed=seed, **own_rules)


def read_seed(text: str) -> int:
    """Any text will do as a seed, so that a class can use its own word."""
    return (
        int(text)
        if text.isdecimal() and len(text) < 10
        else crc32(text.encode(errors="replace")) % LAST_SEED
    )


def _fresh_seed(skill: Skill, after: int) -> int:
    used = {*skill.seen, *(place.seed for place in skill.under_way)}
    seed = after % LAST_SEED + 1
    while seed in used:
        seed = seed % LAST_SEED + 1
    return seed


class DrillActivity(Activity):
    """One drill, example after example."""

    def __init__(
        self,
        drill: Drill,
        progress: Progress,
        asked: Mapping[str, str],
        in_lesson: DrillPlace | None = None,
    ) -> None:
        """A link's seed gives everyone the same example; without one, the learner goes on.

        A lesson keeps its own example, apart from those that the learner does as a drill.
        """
        self.drill, self.progress, self.in_lesson = drill, progress, in_lesson
        self.parent = {"drills": drill.game}
        self.faulty_in_a_row = 0
        if in_lesson:
            self._open(in_lesson)
        elif "seed" in asked:
            level = asked.get("level", LEVELS[-1])
            wanted = DrillPlace(
                rules_in_link(self._chosen_rules, {} if drill.for_clubs else asked),
                read_seed(asked["seed"]),
                level if level in LEVELS else LEVELS[-1],
            )
            self._open(self._skill.find(wanted.name) or wanted)
        else:
            self._open(self._where_left())

    @property
    def _chosen_rules(self) -> HouseRules:
        chosen = self.progress.rules_of(self.drill.game)
        return type(chosen)() if self.drill.for_clubs else chosen

    @property
    def _skill(self) -> Skill:
        return self.progress.skills.setdefault(self.drill.id, Skill())

    def _where_left(self) -> DrillPlace:
        last, rules = self._skill.place, self._chosen_rules
        if under_way := self._skill.under_way:
            return under_way[-1]
        if last is None:
            return DrillPlace(rules)
        return last if last.house == rules else DrillPlace(rules, last.seed, last.level)

    def _next_at(self, level: str) -> DrillPlace:
        """An example left half done at that level, or else a new one."""
        left = [each for each in self._skill.parked if each.level == level]
        if left:
            return left[-1]
        return DrillPlace(self._chosen_rules, _fresh_seed(self._skill, self.place.seed), level)

    def _save(self) -> None:
        self.place.finished = self.current.finished or self.place.level == LEVELS[0]
        if not self.in_lesson:
            self._skill.take_up(self.place)

    def _open(self, place: DrillPlace) -> None:
        self.place = place
        level = {} if place.level == LEVELS[-1] else {"level": place.level}
        rules = link_part(place.house)
        self.route = {"drill": self.drill.id, "seed": str(place.seed), **level, **rules}
        exercise = self.drill.example(place.seed, place.house)
        help_level = LEVELS.index(place.level)
        self.current: ExerciseActivity | FindErrorActivity
        if self.drill.finds_error:
            planted = self.drill.planted(place.seed, exercise)
            self.current = FindErrorActivity(
                exercise, planted, place.work, (FIXED, FIXING, SEARCHING)[help_level]
            )
        else:
            everything = {line.id: exercise.key[line.id] for line in exercise.asked}
            given = (everything, exercise.half_filled(), {})[help_level]
            self.current = ExerciseActivity(exercise, place.work, given)
        if place.level != LEVELS[-1]:
            self._see()
        self._save()

    def _see(self) -> bool:
        """Whether this example is new. One whose answers were shown cannot earn mastery."""
        new = self.place.seed not in self._skill.seen
        self._skill.seen = with_seeds(self._skill.seen, self.place.seed)
        return new

    def mistakes(self) -> tuple[Mistake, ...]:
        """Those of the example on the screen, in the order of its lines."""
        current = self.current
        if isinstance(current, FindErrorActivity):
            overlooked = Mistake(misconception=current.exercise.target, skill=self.drill.id)
            return () if current.faultless else (overlooked,)
        return tuple(
            Mistake(each.line.rule, next(iter(each.slips), ""), each.line.skill)
            for each in current.marks()
            if not each.credited
        )

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        self.current.keep_typed(fields)
        self._save()

    def act(self, intent: Intent) -> None:
        place = self.place
        if intent.do == Do.LEVEL and intent.value in LEVELS:
            self.keep_typed(intent.fields)
            if intent.value != place.level:
                self._open(self._next_at(intent.value))
        elif intent.do == Do.NEXT and self.current.finished:
            level = min(LEVELS.index(place.level) + (not self.mistakes()), len(LEVELS) - 1)
            self._open(self._next_at(LEVELS[level]))
        else:
            was_finished = self.current.finished
            self.current.act(intent)
            self._save()
            if self.current.finished and not was_finished and place.level != LEVELS[0]:
                self._record()

    def _record(self) -> None:
        mistakes = self.mistakes()
        self.faulty_in_a_row = self.faulty_in_a_row + 1 if mistakes else 0
        result = Result(
            Kind.EXAMPLE,
            self.drill.id,
            item=str(self.place.seed),
            score=int(not mistakes),
            mistakes=mistakes,
            counts=self._see(),
        )
        record(self.progress, result)

    def presence(self) -> Presence:
        return Presence(
            f"example-{self.place.level}",
            patience=0 if self.current.finished else _SECONDS_TO_STUCK,
            is_stuck=self.faulty_in_a_row >= _FAULTY_TO_STUCK,
            is_finished=self.current.finished,
        )

    def answered(self, say: Translator) -> list[Answered]:
        return self.current.answered(say)

    def screen(self, say: Translator) -> Screen:
        screen, place = self.current.screen(say), self.place
        screen.key = f"{self.drill.id}/{place.seed}/{place.level}/{screen.key}"
        screen.title = say(f"drill-{self.drill.id}")
        levels = [
            action(say(f"level-{level}"), Do.LEVEL, level) | {"pressed": level == place.level}
            for level in LEVELS
        ]
        screen.lead.insert(0, {"type": "tabs", "label": say("level"), "tabs": levels})
        screen.lead += rules_note(place.house, self._chosen_rules, say)
        if not self.current.finished:
            return screen
        faultless = not self.mistakes()
        if screen.feedback and faultless and place.level == LEVELS[-1]:
            streak = self._skill.streak
            praise = say("marked-mastered" if streak == MASTERY else "marked-streak", count=streak)
            screen.feedback["texts"] = [*screen.feedback["texts"], praise]
            if weak := weakest(self.progress, self.drill.game, self.drill.id):
                screen.actions.append(review_link(weak, self.progress, say))
        screen.actions.append(
            action(
                say("next-half" if place.level == LEVELS[0] else "next-example"),
                Do.NEXT,
                primary=True,
            )
        )
        return screen
