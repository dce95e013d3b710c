"""Adding one device's progress to another's, so that nothing is lost from either."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.play.match import Match
from tutor.progress.homework import HomeworkRecord
from tutor.progress.model import LessonProgress, Progress, QuizRecord, Skill, with_seeds
from tutor.progress.places import LEVELS, DrillPlace, Place, QuizPlace, Resumable, StepPlace
from tutor.progress.scorekeeper import ScorekeeperState, keeper_name


def merge(own: Progress, other: Progress) -> None:
    """`own` gains the other's work. Where only one of two things can stay, it is its own."""
    # A device that has handed in no results has no use for the alias that it was given.
    if other.alias is not None and (own.alias is None or not own.has_results):
        own.alias = other.alias
    for name, lesson in other.lessons.items():
        _merge_lesson(own.lessons.setdefault(name, LessonProgress()), lesson)
    for name, quiz in other.quizzes.items():
        _merge_quiz(own.quizzes.setdefault(name, QuizRecord()), quiz)
    for name, skill in other.skills.items():
        _merge_skill(own.skills.setdefault(name, Skill()), skill)
    _merge_reviews(own, other)
    _merge_mistakes(own.mistakes, other.mistakes)
    for name, homework in other.homework.items():
        _merge_homework(own.homework.setdefault(name, HomeworkRecord(homework.link)), homework)
    own.house = other.house | own.house
    _merge_drafts(own, other)
    for game, kept in other.kept.items():
        if _merge_kept(own.kept.setdefault(game, ScorekeeperState()), kept):
            _take_scoring(own, keeper_name(game), other, keeper_name(game))
    for match in other.matches:
        if taken := _merge_match(own.matches, match):
            _take_scoring(own, taken, other, match.name)
    for name, mistake in other.own_mistakes.items():
        if mistake.solved or name not in own.own_mistakes:
            own.own_mistakes[name] = mistake
    for name, sitting in other.sittings.items():
        mine = own.sittings.get(name, sitting)
        further = sitting if _continues(sitting.moves, mine.moves) else mine
        if own.sittings.get(name) != further:
            _take_scoring(own, name, other, name)
        own.sittings[name] = replace(further, hinted=mine.hinted or sitting.hinted)


def _take_scoring(own: Progress, name: str, other: Progress, other_name: str) -> None:
    """A half-written score belongs to its deal, and comes along with it."""
    own.own_scoring.pop(name, None)
    if other_name in other.own_scoring:
        own.own_scoring[name] = other.own_scoring[other_name]


def _merge_homework(own: HomeworkRecord, other: HomeworkRecord) -> None:
    for name, tally in other.tallies.items():
        mine = own.tallies.get(name, tally)
        is_longer_run = name.startswith("drill=") and (tally.points or 0) > (mine.points or 0)
        kept = tally if mine.points is None or is_longer_run else mine
        own.tallies[name] = replace(kept, passed=mine.passed or tally.passed)
    _merge_mistakes(own.mistakes, other.mistakes)
    own.opened, own.day = max(own.opened, other.opened), max(own.day, other.day)


def _merge_mistakes(own: dict[str, int], other: dict[str, int]) -> None:
    for name, count in other.items():
        own[name] = max(count, own.get(name, 0))


def _continues(longer: Sequence[object], start: Sequence[object]) -> bool:
    return list(longer[: len(start)]) == list(start)


def _merge_places(own: Resumable[Place], places: Sequence[Place], *, ahead: bool) -> None:
    """The other's work is parked beside this device's, which stays open if it is under way.

    Otherwise the learner goes on from the other's last place, if that device was `ahead`.
    """
    for place in places:
        mine = own.find(place.name)
        if mine is None:
            if place.under_way:
                own.parked.append(place)
        elif _is_further(place, mine):
            own.parked = [place if each is mine else each for each in own.parked]
            own.place = place if own.place is mine else own.place
    if places and (own.place is None or (ahead and not own.place.under_way)):
        own.take_up(own.find(places[-1].name) or places[-1])


def _is_further(place: object, mine: object) -> bool:
    """Whether `place` has every answer that `mine` has, and so can stand for both."""
    if isinstance(place, QuizPlace) and isinstance(mine, QuizPlace):
        # A table test's list of questions grows and shrinks at its end.
        same = _continues(place.rules, mine.rules) or _continues(mine.rules, place.rules)
        is_newer = len(place.right) > len(mine.right) or not mine.written.answers
        return same and is_newer and _continues(place.right, mine.right)
    if isinstance(place, DrillPlace) and isinstance(mine, DrillPlace):
        written = {name: text for name, text in mine.work.answers.items() if text}
        return written.items() <= place.work.answers.items() and place.work.page >= mine.work.page
    if not (isinstance(place, StepPlace) and isinstance(mine, StepPlace)):
        return False
    if mine.inner and mine.inner.under_way:
        same = place.inner is not None and place.inner.name == mine.inner.name
        return same and _is_further(place.inner, mine.inner)
    return (
        _continues(place.answers, mine.answers)
        and mine.typed in ("", place.typed)
        and place.slips + place.hints >= mine.slips + mine.hints
    )


def _merge_lesson(own: LessonProgress, other: LessonProgress) -> None:
    # An old code must not reopen a step, a try or an example that was since finished here.
    done_since = own.stars.keys() - other.stars.keys()
    places = [each for each in other.places if each.step not in done_since]
    _merge_places(own, places, ahead=bool(other.stars.keys() - own.stars.keys()))
    for step, stars in other.stars.items():
        own.earn(step, stars)
    own.earlier_rating = max(own.earlier_rating, other.earlier_rating)


def _merge_quiz(own: QuizRecord, other: QuizRecord) -> None:
    places = [each for each in other.places if each.seed not in own.seen or own.find(each.name)]
    _merge_places(own, places, ahead=not set(other.seen) <= set(own.seen))
    own.best, own.passed = max(own.best, other.best), own.passed or other.passed
    own.first = other.first if own.first is None else own.first
    own.seen = with_seeds(own.seen, *other.seen)


def _merge_skill(own: Skill, other: Skill) -> None:
    def answered_here(place: DrillPlace) -> bool:
        return place.level == LEVELS[-1] and place.seed in own.seen and not own.find(place.name)

    places = [each for each in other.places if not answered_here(each)]
    _merge_places(own, places, ahead=not set(other.seen) <= set(own.seen))
    own.streak = max(own.streak, other.streak)
    own.seen = with_seeds(own.seen, *other.seen)


def _merge_reviews(own: Progress, other: Progress) -> None:
    """For each rule and skill, the device that met it last knows whether it is still due."""

    def is_newer(name: str) -> bool:
        if name not in own.reviewed_at and name not in other.reviewed_at:
            return name in other.missed or bool(other.skills.get(name, Skill()).weak)
        return other.reviewed_at.get(name, 0) > own.reviewed_at.get(name, 0)

    for rule in filter(is_newer, own.missed | other.missed):
        if rule in other.missed:
            own.missed[rule] = other.missed[rule]
        else:
            del own.missed[rule]
    for name in filter(is_newer, other.skills):
        own.skills[name].weak = other.skills[name].weak
    for name, time in other.reviewed_at.items():
        own.reviewed_at[name] = max(time, own.reviewed_at.get(name, 0))


def _merge_drafts(own: Progress, other: Progress) -> None:
    drafts = [own.draft, *own.other_drafts, other.draft, *other.other_drafts]
    own.draft, *own.other_drafts = list(dict.fromkeys(filter(None, drafts))) or [""]


def _merge_kept(own: ScorekeeperState, other: ScorekeeperState) -> bool:
    """Whether the other's game is now the one that is open."""
    before = own.game
    if before is None:
        own.states, own.self_first = list(other.states), other.self_first
    elif other.game and own.taps is None and other.game.goes_on_from(before):
        own.others = [each for each in own.others if not other.game.goes_on_from(each)]
        own.change(other.game)
    if own.game == other.game and own.taps is None:
        own.taps, own.correcting, own.inserting = other.taps, other.correcting, other.inserting
    for game in [*other.others, *other.states[-1:]]:
        if not any(each.goes_on_from(game) for each in [*own.states[-1:], *own.others]):
            own.others = [each for each in own.others if not game.goes_on_from(each)] + [game]
    return own.game != before


def _merge_match(matches: list[Match], match: Match) -> str | None:
    """The same cards played differently on two devices are two games.

    Returns the name that the game is kept under, or None if it held nothing new.
    """
    copies = [each for each in matches if each.cards == match.cards]
    twins = [each for each in copies if each.rules == match.rules]
    if any(_continues(each.moves, match.moves) for each in twins):
        return None
    if earlier := next((each for each in twins if _continues(match.moves, each.moves)), None):
        taken = matches[matches.index(earlier)] = replace(match, copy=earlier.copy)
    else:
        taken = replace(match, copy=max((each.copy for each in copies), default=0) + 1)
        matches.append(taken)
    return taken.name
