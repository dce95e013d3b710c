"""`korttikoulu check`: prove lessons."""

from functools import cache

import click

from tutor.authoring.review import LIMIT, LessonReview, examine, lesson_text
from tutor.cli.output import FAILED, UNREADABLE, complain, print_json, read_file, reporting
from tutor.core.messages import InputError
from tutor.i18n import Translator
from tutor.learning.glossary import early_terms
from tutor.learning.lessons.loading import Problem, core_path, course
from tutor.learning.lessons.model import Lesson
from tutor.learning.lessons.prover import prove


def _verdict(reviewed: LessonReview, say: Translator) -> str:
    assert reviewed.read is not None
    key = "check-failed" if reviewed.faults else "check-passed"
    verdict = say(key, steps=reviewed.steps, tasks=reviewed.read.tasks, count=len(reviewed.faults))
    return "\n  ".join([f"{reviewed.read.id}: {verdict}", *map(say, reviewed.problems)])


@cache
def _path_faults(game: str) -> dict[str, list[Problem]]:
    return early_terms(core_path(game), whole=True)


def proved(path: str, say: Translator) -> Lesson:
    """For the commands that teach a lesson: its faults end the command."""
    try:
        reviewed = examine(lesson_text(read_file(path, LIMIT)))
    except InputError as error:
        complain(path, error, say)
        raise SystemExit(UNREADABLE) from error
    if reviewed.lesson is None:
        click.echo(_verdict(reviewed, say), err=True)
        raise SystemExit(FAILED)
    return reviewed.lesson


@click.command()
@click.argument("lessons", nargs=-1)
@reporting
def check(lessons: tuple[str, ...], say: Translator, as_json: bool) -> None:
    """Prove the lesson files; with none, the built-in lessons."""
    status = 0
    for source in lessons or course().values():
        try:
            if isinstance(source, str):
                reviewed = examine(lesson_text(read_file(source, LIMIT)), builtin_ids=True)
            else:
                faults = (*prove(source), *_path_faults(source.game).get(source.id, ()))
                reviewed = LessonReview(source, faults, len(source.steps))
        except InputError as error:
            complain(str(source), error, say)
            status = UNREADABLE
            continue
        status, lesson = max(status, FAILED if reviewed.faults else 0), reviewed.read
        if as_json and lesson:
            counts = {"steps": reviewed.steps, "tasks": lesson.tasks}
            errors = [say(problem) for problem in reviewed.problems]
            print_json(
                {
                    "id": lesson.id,
                    "game": lesson.game,
                    **counts,
                    "core": lesson.core,
                    "rules": lesson.rules,
                    "languages": lesson.languages,
                    "errors": errors,
                }
            )
        else:
            click.echo(_verdict(reviewed, say))
    raise SystemExit(status)
