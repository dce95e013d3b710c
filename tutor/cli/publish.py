"""`korttikoulu publish`: Binder links for a lesson or a notebook, or a static site."""

from pathlib import Path

import click

from tutor.authoring.review import LIMIT, examine, lesson_text
from tutor.cli.binder import Binder, publish_lesson, publish_notebook
from tutor.cli.output import FAILED, UNREADABLE, complain, language_option, read_file
from tutor.core.messages import InputError
from tutor.i18n import Translator
from tutor.learning.lessons.model import Lesson


def _proved(path: str, say: Translator) -> tuple[Lesson, str]:
    """Reads once, so that the text that is published is the text that was proved."""
    try:
        text = lesson_text(read_file(path, LIMIT))
        reviewed = examine(text)
    except InputError as error:
        complain(path, error, say)
        raise SystemExit(UNREADABLE) from error
    if reviewed.lesson is None:
        click.echo("\n  ".join([say("publish-faulty"), *map(say, reviewed.problems)]), err=True)
        raise SystemExit(FAILED)
    return reviewed.lesson, text


def _to_site(folder: Path, lessons: list[tuple[Lesson, str]], say: Translator) -> None:
    from widgets.site.build import build

    texts: dict[str, str] = {}
    for lesson, text in lessons:
        if texts.setdefault(lesson.id, text) != text:
            raise InputError("static-same-id", name=lesson.id)
    try:
        build(folder, texts)
    except OSError as error:
        raise InputError("static-unwritable", folder=str(folder)) from error
    click.echo(say("static-written", folder=str(folder)))
    for name in texts:
        click.echo(f"  ?lesson={name}")


@click.command()
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option("--repo", help="The public repository: a URL or OWNER/REPO. Default: the git remote.")
@click.option(
    "--static",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Write a site that needs no server. Needs npm.",
)
@language_option
def publish(
    lessons: tuple[str, ...], repo: str | None, static: Path | None, say: Translator
) -> None:
    """Put LESSON in this clone and print its Binder link; with none, the whole tutor's.

    LESSON is a lesson file, or a notebook (.ipynb), which is run first. It commits nothing and
    pushes nothing. With --static, write the tutor and any lessons to DIR.
    """
    if static and repo:
        raise click.UsageError("--repo is for Binder, and --static for a site: give only one.")
    if len(lessons) > 1 and not static:
        raise click.UsageError("A Binder link opens one lesson. Only --static takes several.")
    notebooks = [Path(each) for each in lessons if each.lower().endswith(".ipynb")]
    try:
        if static and notebooks:
            raise InputError("publish-notebook-static")
        if notebooks:
            publish_notebook(notebooks[0], Binder(repo), say)
            return
        proved = [_proved(lesson, say) for lesson in lessons]
        if static:
            _to_site(static, proved, say)
        else:
            publish_lesson(next(iter(proved), None), Binder(repo), say)
    except InputError as error:
        click.echo(say(error.message), err=True)
        raise SystemExit(UNREADABLE) from error
