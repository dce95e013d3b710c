"""`korttikoulu publish`: Binder links, a static site or a SCORM package."""

from pathlib import Path
from zipfile import BadZipFile, ZipFile

import click

from tutor.authoring.review import LIMIT, examine, lesson_text
from tutor.cli.binder import Binder, publish_lesson, publish_notebook
from tutor.cli.output import FAILED, UNREADABLE, complain, language_option, read_file
from tutor.core.messages import InputError
from tutor.i18n import Translator
from tutor.learning.lessons.model import Lesson
from tutor.scorm.archive import WORK, pack, require_room
from tutor.scorm.package import Package
from tutor.tasks.homework import tasks_named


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


def _by_id(lessons: list[tuple[Lesson, str]]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for lesson, text in lessons:
        if texts.setdefault(lesson.id, text) != text:
            raise InputError("static-same-id", name=lesson.id)
    return texts


def _is_built_in(word: str) -> bool:
    try:
        return not Path(word).is_file() and bool(tasks_named(word.lower(), {}))
    except InputError:
        return False


def _is_package(file: Path) -> bool:
    """Whether it is one of ours, which a new one may replace."""
    try:
        with ZipFile(file) as archive:
            return {"imsmanifest.xml", WORK} <= set(archive.namelist())
    except (OSError, BadZipFile):
        return False


def _to_package(file: Path, named: tuple[str, ...], say: Translator) -> None:
    from widgets.site.build import unwritten_site

    if file.exists() and not _is_package(file):
        raise InputError("package-not-ours", file=str(file))
    proved = {each: _proved(each, say) for each in named if not _is_built_in(each)}
    words = [f"lesson.{proved[each][0].id}" if each in proved else each.lower() for each in named]
    package = Package(say.language, " ".join(words), list(_by_id(list(proved.values())).values()))
    if homework := package.homework({}):
        require_room(homework)
    content = pack(package, unwritten_site())
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise InputError("publish-unwritable", file=str(file)) from error
    click.echo(say("package-written", file=str(file), title=package.title({}, say)))


def _to_site(folder: Path, lessons: list[tuple[Lesson, str]], say: Translator) -> None:
    from widgets.site.build import build

    texts = _by_id(lessons)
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
@click.option(
    "--scorm",
    type=click.Path(path_type=Path),
    metavar="FILE.zip",
    help="Write a SCORM 1.2 package, for Moodle and other learning platforms. Needs npm.",
)
@language_option
def publish(
    lessons: tuple[str, ...],
    repo: str | None,
    static: Path | None,
    scorm: Path | None,
    say: Translator,
) -> None:
    """Put LESSON in this clone and print its Binder link; with none, the whole tutor's.

    LESSON is a lesson file, or a notebook (.ipynb), which is run first. It commits nothing and
    pushes nothing. With --static, write the tutor and any lessons to DIR.

    With --scorm, the LESSONs are the package's work, in order. There a LESSON can also be a
    built-in lesson's id, a ready plan such as pidro-rules, or a task such as drill.pidro-count.
    """
    if sum(map(bool, (repo, static, scorm))) > 1:
        raise click.UsageError("Give only one of --repo (Binder), --static and --scorm.")
    if len(lessons) > 1 and not (static or scorm):
        raise click.UsageError("A Binder link opens one lesson. --static and --scorm take several.")
    if scorm and scorm.suffix.lower() != ".zip":
        raise click.UsageError("--scorm takes the package's name first, ending in .zip.")
    notebooks = [Path(each) for each in lessons if each.lower().endswith(".ipynb")]
    try:
        if (static or scorm) and notebooks:
            raise InputError("publish-notebook-static")
        if notebooks:
            publish_notebook(notebooks[0], Binder(repo), say)
            return
        if scorm:
            _to_package(scorm, lessons, say)
            return
        proved = [_proved(lesson, say) for lesson in lessons]
        if static:
            _to_site(static, proved, say)
        else:
            publish_lesson(next(iter(proved), None), Binder(repo), say)
    except InputError as error:
        click.echo(say(error.message), err=True)
        raise SystemExit(UNREADABLE) from error
