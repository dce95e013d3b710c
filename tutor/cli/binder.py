"""Putting a lesson or a notebook in the clone, and printing its Binder links."""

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
from tutor.cli.output import FAILED, UNREADABLE, complain, read_file
from tutor.core.messages import InputError
from tutor.formats.files import MEGABYTE, decode
from tutor.formats.links import INDEX_NOTEBOOK, in_binder, link_to
from tutor.i18n import LANGUAGES, Translator
from tutor.learning.lessons.model import Lesson

_APP = Path("notebooks/app.ipynb")
_LARGEST_NOTEBOOK = 20 * MEGABYTE


def _print_links(learners: tuple[str, str], lab: tuple[str, str], say: Translator) -> None:
    """Each is a label's key and a link. The badge and the QR code are for the first."""
    badge = ("publish-badge", f"[![Binder]({BINDER}/badge_logo.svg)]({learners[1]})")
    for label, value in (learners, lab, badge):
        click.echo(f"{say(label)}\n{value}\n")
    picture = io.StringIO()
    segno.make(learners[1], micro=False).terminal(picture, compact=True)
    click.echo(picture.getvalue())


class Binder:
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


def publish_lesson(lesson: tuple[Lesson, str] | None, binder: Binder, say: Translator) -> None:
    query, path = {"lang": say.language}, None
    if lesson:
        query = {"lesson": lesson[0].id, **query}
        path = binder.checkout.shelve(lesson[0].id, lesson[1])
        click.echo(say("publish-shelved", file=path.as_posix()) + "\n")
    launch = binder.launch(path)
    index = in_binder(launch, "lab/tree", f"notebooks/{say.language}/{INDEX_NOTEBOOK}")
    _print_links(("publish-link", link_to(launch, urlencode(query))), ("publish-lab", index), say)
    click.echo(binder.next_steps(path, say))


def publish_notebook(file: Path, binder: Binder, say: Translator) -> None:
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
