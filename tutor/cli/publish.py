"""`korttikoulu publish`: a lesson into the repository with its Binder link, or a static site."""

import io
import os
from pathlib import Path
from urllib.parse import quote, urlencode

import click
import segno

from tutor.authoring.publishing import BINDER, Checkout, launch_address, public_address
from tutor.authoring.review import LIMIT, examine, lesson_text
from tutor.cli.output import FAILED, UNREADABLE, complain, language_option, read_file
from tutor.core.messages import InputError
from tutor.formats.links import link_to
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


def _print_links(launch: str, query: dict[str, str], say: Translator) -> None:
    link = link_to(launch, urlencode(query))
    # The notebooks are in Finnish and English.
    notebook = f"lab/tree/notebooks/{'fi' if say.language == 'fi' else 'en'}/1-pidro.ipynb"
    for label, value in (
        (say("publish-link"), link),
        (say("publish-lab"), f"{launch}?urlpath={quote(notebook, safe='')}"),
        (say("publish-badge"), f"[![Binder]({BINDER}/badge_logo.svg)]({link})"),
    ):
        click.echo(f"{label}\n{value}\n")
    picture = io.StringIO()
    segno.make(link, micro=False).terminal(picture, compact=True)
    click.echo(picture.getvalue())


def _to_binder(lesson: tuple[Lesson, str] | None, repo: str | None, say: Translator) -> None:
    checkout = Checkout.around(Path.cwd())
    remotes = checkout.remotes()
    repository = next(iter(remotes.values()), None) if repo is None else public_address(repo)
    if repository is None:
        raise InputError("publish-no-remote")
    remote = next((name for name in remotes if remotes[name].lower() == repository.lower()), None)
    query, path = {"lang": say.language}, Path("notebooks/app.ipynb")
    if lesson:
        query = {"lesson": lesson[0].id, **query}
        path = checkout.shelve(lesson[0].id, lesson[1])
        click.echo(say("publish-shelved", file=path.as_posix()) + "\n")

    # No commit holds an uncommitted lesson, so until then the link can only follow the branch.
    commit = checkout.commit if not lesson or checkout.is_committed(path) else None
    _print_links(launch_address(repository, commit or checkout.branch or "HEAD"), query, say)

    push = f"  git push {remote or repository} {'HEAD' if checkout.branch else 'HEAD:BRANCH'}"
    if commit is None:
        file = Path(os.path.relpath(checkout.root / path)).as_posix()
        subject = f"Publish {query.get('lesson', 'Korttikoulu')}"
        save = [f"  git add -f {file}", f'  git commit -m "{subject}" {file}']
        lines = [say("publish-uncommitted"), *save, push, say("publish-again")]
    elif remote is None:
        lines = [say("publish-unknown"), push]
    elif not checkout.is_pushed(remote):
        lines = [say("publish-unpushed"), push]
    else:
        lines = [say("publish-ready")]
    click.echo("\n".join(lines))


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

    It commits nothing and pushes nothing. With --static, write the tutor and any lessons to DIR.
    """
    if static and repo:
        raise click.UsageError("--repo is for Binder, and --static for a site: give only one.")
    if len(lessons) > 1 and not static:
        raise click.UsageError("A Binder link opens one lesson. Only --static takes several.")
    proved = [_proved(lesson, say) for lesson in lessons]
    try:
        if static:
            _to_site(static, proved, say)
        else:
            _to_binder(next(iter(proved), None), repo, say)
    except InputError as error:
        click.echo(say(error.message), err=True)
        raise SystemExit(UNREADABLE) from error
