"""Progress as a code that moves it to another device, and as the results that a teacher sees."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.classroom.codes import CODED_MISTAKES, CODED_RULES, SLIPS
from tutor.classroom.results import GameReport, PupilReport, ReportedMistake
from tutor.formats.packing import pack, unpack
from tutor.games import GAMES
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import lessons_of
from tutor.learning.result import MASTERY
from tutor.progress import codec
from tutor.progress.model import Progress, QuizRecord
from tutor.progress.standing import Standing

_PREFIX = "p1"


def progress_code(progress: Progress) -> str:
    """Everything but the scorekeeper's undo."""
    kept = {game: replace(each, states=each.states[-1:]) for game, each in progress.kept.items()}
    return pack(_PREFIX, codec.dump(replace(progress, kept=kept)))


def read_code(code: str) -> Progress:
    return codec.load(unpack(_PREFIX, code, codec.LONGEST_READ))


def result_of(progress: Progress, alias: int) -> PupilReport:
    def of_game(game: str) -> GameReport:
        tasks = sum(progress.of(lesson).done(lesson) for lesson in lessons_of(game))
        exit_quiz, final = (
            progress.quizzes.get(f"{game}-{kind}", QuizRecord()) for kind in ("exit", "final")
        )
        tasks += sum(
            len(each.stars)
            for name, each in progress.lessons.items()
            if name.startswith(f"{game}:")
        )
        drills = sum(
            skill.streak == MASTERY
            for name, skill in progress.skills.items()
            if name.startswith(game) and not (name in DRILLS and DRILLS[name].for_clubs)
        )
        best_final = None if final.first is None else final.best
        passed = Standing(game, progress).can_play
        return GameReport(tasks, exit_quiz.first, best_final, drills, int(passed))

    return PupilReport(alias, tuple(map(of_game, GAMES)), commonest(progress.mistakes))


def commonest(counts: Mapping[str, int]) -> tuple[ReportedMistake, ...]:
    """As many as a code holds, of those that it has a name for."""
    ranked = sorted(counts, key=lambda name: -counts[name])
    mistakes = (ReportedMistake(*name.partition(" ")[::2]) for name in ranked)
    known = [each for each in mistakes if each.rule in CODED_RULES[1:] and each.slip in SLIPS]
    return tuple(known[:CODED_MISTAKES])
