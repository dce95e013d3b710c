"""`korttikoulu publish`: Binder links for a lesson or a notebook, or a static site."""

import io
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import click
import segno

from tutor.authoring.publishing import (
    BINDER,
    OWN_NOTEBOOKS,
    Checkout,
    launch_address,
    public_address,
)
from tutor.authoring.review import LIMIT, examine, lesson_text
from tutor.cli.output import FAILED, UNREADABLE, complain, language_option, read_file
from tutor.core.messages import InputError
from tutor.formats.files import MEGABYTE, decode
from tutor.formats.links import INDEX_NOTEBOOK, in_binder, link_to
from tutor.i18n import LANGUAGES, Translator
from tutor.learning.lessons.model import Lesson

_APP = Path("notebooks/app.ipynb")
_LARGEST_NOTEBOOK = 20 * MEGABYTE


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


def _print_links(learners: tuple[str, str], lab: tuple[str, str], say: Translator) -> None:
    """Each is a label's key and a link. The badge and the QR code are for the first."""
    badge = ("publish-badge", f"[![Binder]({BINDER}/badge_logo.svg)]({learners[1]})")
    for label, value in (learners, lab, badge):
        click.echo(f"{say(label)}\n{value}\n")
    picture = io.StringIO()
    segno.make(learners[1], micro=False).terminal(picture, compact=True)
    click.echo(picture.getvalue())


class _Binder:
    """The clone that the command is run in, and the public repository that Binder will build."""

    def __init__(self, repo: str | None) -> None:
        self.checkout = Checkout.around(Path.cwd())
        remotes = self.checkout.remotes()
        repository = next(iter(remotes.values()), None) if repo is None else public_address(repo)
        if repository is None:
            raise InputError("publish-no-remote")
        self.repository = repository
        same = (name for name in remotes if remotes[name].lower() == repository.lower())
        self.remote = next(same, None)

    def _commit(self, path: Path | None) -> str | None:
        """No commit holds an uncommitted file, so until then a link can only follow the branch."""
        return self.checkout.commit if not path or self.checkout.is_committed(path) else None

    def launch(self, path: Path | None) -> str:
        return launch_address(self.repository, self._commit(path) or self.checkout.branch or "HEAD")

    def next_steps(self, path: Path | None, say: Translator) -> str:
        checkout, branch = self.checkout, "HEAD" if self.checkout.branch else "HEAD:BRANCH"
        push = f"  git push {self.remote or self.repository} {branch}"
        if self._commit(path) is None:
            file = Path(os.path.relpath(checkout.root / (path or _APP))).as_posix()
            file = f'"{file}"' if " " in file else file
            subject = f"Publish {path.stem if path else 'Korttikoulu'}"
            save = [f"  git add -f {file}", f'  git commit -m "{subject}" {file}']
            lines = [say("publish-uncommitted"), *save, push, say("publish-again")]
        elif self.remote is None:
            lines = [say("publish-unknown"), push]
        elif not checkout.is_pushed(self.remote):
            lines = [say("publish-unpushed"), push]
        else:
            lines = [say("publish-ready")]
        return "\n".join(lines)


def _lesson_to_binder(lesson: tuple[Lesson, str] | None, binder: _Binder, say: Translator) -> None:
    query, path = {"lang": say.language}, None
    if lesson:
        query = {"lesson": lesson[0].id, **query}
        path = binder.checkout.shelve(lesson[0].id, lesson[1])
        click.echo(say("publish-shelved", file=path.as_posix()) + "\n")
    launch = binder.launch(path)
    index = in_binder(launch, "lab/tree", f"notebooks/{say.language}/{INDEX_NOTEBOOK}")
    _print_links(("publish-link", link_to(launch, urlencode(query))), ("publish-lab", index), say)
    click.echo(binder.next_steps(path, say))


def _notebook_to_binder(file: Path, binder: _Binder, say: Translator) -> None:
    from widgets.voila.rehearsal import failure, read_notebook

    try:
        content = read_file(str(file), _LARGEST_NOTEBOOK)
        notebook = read_notebook(content)
    except InputError as error:
        complain(str(file), error, say)
        raise SystemExit(UNREADABLE) from error
    # A notebook speaks the language that its folder is named for.
    folder = file.resolve().parent
    language = folder.name if folder.name in LANGUAGES else say.language
    in_clone = binder.checkout.holds(file)
    path = in_clone or OWN_NOTEBOOKS / language / file.name
    if not re.fullmatch(r"\w[\w ./-]*", path.as_posix()):
        raise InputError("publish-notebook-name", file=path.as_posix())
    click.echo(say("publish-running"), err=True)
    with TemporaryDirectory() as empty:
        # The files beside a copy do not come along, so it is run without them.
        alone = Path(empty, language)
        alone.mkdir()
        told = failure(notebook, folder if in_clone else alone)
    if told:
        click.echo("\n  ".join(say.phrase(each.key, **each.facts) for each in told), err=True)
        raise SystemExit(FAILED)
    if not in_clone:
        binder.checkout.write(path, decode(content))
    click.echo(say.phrase("publish-notebook-ran", file=path.as_posix()) + "\n")
    launch = binder.launch(path)
    page, lab = (in_binder(launch, view, path.as_posix()) for view in ("voila/render", "lab/tree"))
    _print_links(("publish-notebook-page", page), ("publish-notebook-lab", lab), say)
    click.echo(binder.next_steps(path, say))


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
            _notebook_to_binder(notebooks[0], _Binder(repo), say)
            return
        proved = [_proved(lesson, say) for lesson in lessons]
        if static:
            _to_site(static, proved, say)
        else:
            _lesson_to_binder(next(iter(proved), None), _Binder(repo), say)
    except InputError as error:
        click.echo(say(error.message), err=True)
        raise SystemExit(UNREADABLE) from error
