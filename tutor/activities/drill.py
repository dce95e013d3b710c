"""A drill: example after example, with less help each time, until the skill is mastered."""

from collections.abc import Mapping
from zlib import crc32

from tutor.activities.exercise import ExerciseActivity
from tutor.activities.finding import FIXED, FIXING, SEARCHING, FindingActivity
from tutor.activities.house import house_note
from tutor.activities.progress import (
    LAST_SEED,
    LEVELS,
    MASTERY,
    REMEMBERED_SEEDS,
    DrillPlace,
    Progress,
    Skill,
)
from tutor.activities.screen import Activity, Block, Intent, Screen, action, link
from tutor.drills.catalogue import DRILLS, EASY_SEEDS, Drill
from tutor.i18n import Words
from tutor.messages import Message
from tutor.pidro import Rules
from tutor.preferenssi import House


def weakest(progress: Progress, game: str, besides: str = "") -> Drill | None:
    weak = (
        DRILLS.get(name)
        for name, skill in progress.skills.items()
        if skill.weak and name != besides
    )
    return next((drill for drill in weak if drill and drill.game == game), None)


def review_link(drill: Drill, progress: Progress, say: Words, *, primary: bool = False) -> Block:
    """New numbers that test the very misconception that was shown, where the drill has it."""
    skill = progress.skills[drill.id]
    first = _fresh_seed(skill, skill.place.seed if skill.place else EASY_SEEDS[-1])
    seeds = range(first, first + len(drill.targets))
    seed = next(
        (each for each in seeds if drill.target(each) == skill.weak and each not in skill.seen),
        first,
    )
    label = say("drill-weak", title=Message(f"drill-{drill.id}"))
    return link(label, primary=primary, drill=drill.id, seed=seed)


def read_seed(text: str) -> int:
    """Any text will do as a seed, so that a class can use its own word."""
    return (
        int(text)
        if text.isdecimal() and len(text) < 10
        else crc32(text.encode(errors="replace")) % LAST_SEED
    )


def _fresh_seed(skill: Skill, after: int) -> int:
    seed = after % LAST_SEED + 1
    return _fresh_seed(skill, seed) if seed in skill.seen else seed


class DrillActivity(Activity):
    def __init__(
        self,
        drill: Drill,
        progress: Progress,
        asked: Mapping[str, str],
        house: Rules | House | None = None,
    ) -> None:
        """A link's seed opens that example empty; without one, the learner goes on from before."""
        self.drill, self.progress = drill, progress
        self.house = house or progress.rules_of(drill.game)
        self.parent = {"drills": drill.game}
        place = self._skill(drill.id).place or DrillPlace()
        if "seed" in asked:
            level = asked.get("level", LEVELS[-1])
            wanted = DrillPlace(read_seed(asked["seed"]), level if level in LEVELS else LEVELS[-1])
            place = place if (place.seed, place.level) == (wanted.seed, wanted.level) else wanted
        self._open(place)

    def _skill(self, name: str) -> Skill:
        return self.progress.skills.setdefault(name, Skill())

    def _open(self, place: DrillPlace) -> None:
        self.place = self._skill(self.drill.id).place = place
        level = {} if place.level == LEVELS[-1] else {"level": place.level}
        self.route = {"drill": self.drill.id, "seed": str(place.seed), **level}
        exercise = self.drill.example(place.seed, self.house)
        help_level = LEVELS.index(place.level)
        self.current: ExerciseActivity | FindingActivity
        if self.drill.finds_error:
            planted = self.drill.planted(place.seed, exercise)
            self.current = FindingActivity(
                exercise, planted, place.work, (FIXED, FIXING, SEARCHING)[help_level]
            )
        else:
            everything = {line.id: exercise.key[line.id] for line in exercise.asked}
            given = (everything, exercise.half_filled(), {})[help_level]
            self.current = ExerciseActivity(exercise, place.work, given)
        if place.level != LEVELS[-1]:
            self._see()

    def _see(self) -> bool:
        """Whether this example is new. One whose answers were shown cannot earn mastery."""
        skill = self._skill(self.drill.id)
        new = self.place.seed not in skill.seen
        skill.seen = [*skill.seen, self.place.seed][-REMEMBERED_SEEDS:] if new else skill.seen
        return new

    def faults(self) -> dict[str, str]:
        """For each skill that went wrong: its misconception, or just "slip"."""
        current = self.current
        if isinstance(current, FindingActivity):
            return {} if current.faultless else {self.drill.id: current.exercise.target}
        wrong = [each for each in current.marks() if not each.credited]
        faults = {each.line.skill: (*each.slips, "slip")[0] for each in reversed(wrong)}
        return faults | {self.drill.id: (*wrong[0].slips, "slip")[0]} if wrong else {}

    def act(self, intent: Intent) -> None:
        skill, place = self._skill(self.drill.id), self.place
        if intent.do == "level" and intent.value in LEVELS:
            self._open(DrillPlace(_fresh_seed(skill, place.seed), intent.value))
        elif intent.do == "next" and self.current.finished:
            level = min(LEVELS.index(place.level) + (not self.faults()), len(LEVELS) - 1)
            self._open(DrillPlace(_fresh_seed(skill, place.seed), LEVELS[level]))
        else:
            was_finished = self.current.finished
            self.current.act(intent)
            skill.place = place
            if self.current.finished and not was_finished and place.level != LEVELS[0]:
                self._record(skill)

    def _record(self, skill: Skill) -> None:
        faults, new = self.faults(), self._see()
        for each in self.current.marks() if isinstance(self.current, ExerciseActivity) else ():
            if not each.credited:
                self.progress.note(each.line.rule, *each.slips[:1])
        for name, fault in faults.items():
            self._skill(name).streak, self._skill(name).weak = 0, fault
        if new and not faults:
            skill.streak, skill.weak = min(MASTERY, skill.streak + 1), ""

    def screen(self, say: Words) -> Screen:
        screen, place = self.current.screen(say), self.place
        screen.key = f"{self.drill.id}/{place.seed}/{place.level}/{screen.key}"
        screen.title = say(f"drill-{self.drill.id}")
        levels = [
            action(say(f"level-{level}"), "level", level) | {"pressed": level == place.level}
            for level in LEVELS
        ]
        screen.lead.insert(0, {"type": "tabs", "label": say("level"), "tabs": levels})
        screen.lead += house_note(self.house, say)
        if not self.current.finished:
            return screen
        faultless = not self.faults()
        if screen.feedback and faultless and place.level == LEVELS[-1]:
            streak = self._skill(self.drill.id).streak
            screen.feedback["texts"].append(
                say("marked-mastered" if streak == MASTERY else "marked-streak", count=streak)
            )
            if weak := weakest(self.progress, self.drill.game, self.drill.id):
                screen.actions.append(review_link(weak, self.progress, say))
        screen.actions.append(
            action(
                say("next-half" if place.level == LEVELS[0] else "next-example"),
                "next",
                primary=True,
            )
        )
        return screen
