"""`korttikoulu check`: prove lessons."""

import click

from tutor.cli.output import FAILED, UNREADABLE, complain, print_json, read_file, reporting
from tutor.files import MEGABYTE, decode
from tutor.i18n import Words
from tutor.lessons.loading import BrokenLesson, Problem, course, read_lesson
from tutor.lessons.model import Lesson
from tutor.lessons.prover import prove
from tutor.messages import InputError

LIMIT = MEGABYTE


@click.command()
@click.argument("lessons", nargs=-1)
@reporting
def check(lessons: tuple[str, ...], say: Words, as_json: bool) -> None:
    """Prove the lesson files; with none, the built-in lessons."""
    status = 0
    for source in lessons or course().values():
        try:
            lesson, steps, problems = _proved(source)
        except InputError as error:
            complain(str(source), error, say)
            status = UNREADABLE
            continue
        errors = [say(problem.located) for problem in problems]
        status = max(status, FAILED if errors else 0)
        if as_json:
            heading = {"id": lesson.id, "game": lesson.game, "steps": steps, "tasks": lesson.tasks}
            print_json({**heading, "languages": lesson.languages, "errors": errors})
        else:
            key = "check-failed" if errors else "check-passed"
            verdict = say(key, steps=steps, tasks=lesson.tasks, count=len(errors))
            click.echo("\n  ".join([f"{lesson.id}: {verdict}", *errors]))
    raise SystemExit(status)


def _proved(source: str | Lesson) -> tuple[Lesson, int, list[Problem]]:
    try:
        lesson = (
            read_lesson(decode(read_file(source, LIMIT))) if isinstance(source, str) else source
        )
    except BrokenLesson as broken:
        problems = sorted(
            broken.problems + prove(broken.lesson, broken.numbers), key=lambda each: each.step
        )
        return broken.lesson, len(broken.numbers) + len(broken.problems), problems
    return lesson, len(lesson.steps), prove(lesson)
