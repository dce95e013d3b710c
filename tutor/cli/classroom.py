"""`korttikoulu class`: serve a teacher's classes on the local network, or a whole school's."""

import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

from tutor.authoring.review import LIMIT, lesson_text
from tutor.cli.check import proved
from tutor.cli.output import UNREADABLE, complain, language_option, read_file
from tutor.cli.serve import browser_option, open_browser, plainly_refused, port_option
from tutor.core.messages import InputError
from tutor.i18n import Translator
from tutor.school.school import Address, School
from tutor.school.store import assignments, classes, teachers
from tutor.school.store.assignments import Assignment

# On Windows, Tornado can watch only 512 sockets, and a page that is loading holds a few.
_MOST_AT_ONCE = 120 if sys.platform == "win32" else 1000


def _public_url(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    try:
        parts = urlsplit(typed.strip())
        is_plain = parts.hostname and parts.port != 0 and not (parts.query or parts.username)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    is_private = parts.scheme == "http" and parts.hostname in ("127.0.0.1", "localhost")
    if not (is_plain and (parts.scheme == "https" or is_private)):
        raise click.BadParameter(
            "Give an HTTPS address, such as https://kortit.school.example/. "
            "Without HTTPS, teachers' keys and pupils' codes would cross the network unprotected."
        )
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/"


def _opened(path: Path, address: Address, say: Translator) -> School:
    try:
        return School(path, address)
    except (InputError, OSError) as error:
        complain(
            str(path),
            error if isinstance(error, InputError) else InputError("file-unreadable"),
            say,
        )
        raise SystemExit(UNREADABLE) from error


def _start_on(lesson_id: str, text: str, school: School) -> None:
    db, tasks = school.db, (f"lesson={lesson_id}",)
    school.keep_lesson(teachers.FIRST, text, lesson_id)
    group = classes.current(db, teachers.FIRST)
    # A restart in mid-class must not send everyone back to the lesson.
    if not any(each.tasks == tasks for each in assignments.of_class(db, group.id)):
        assignment = Assignment(group.id, tasks=tasks, set_at=time.time())
        assignments.send(db, assignments.save(db, assignment))


@click.command("class")
@click.argument("lesson", required=False)
@click.option(
    "--size",
    type=click.IntRange(1, _MOST_AT_ONCE),
    default=_MOST_AT_ONCE,
    show_default=True,
    help="The most pupils at once.",
)
@click.option(
    "--host",
    help="The address to serve on. Default: this computer's on the local network, "
    "or 127.0.0.1 with --public-url.",
)
@port_option
@click.option(
    "--public-url",
    metavar="URL",
    callback=_public_url,
    help="Serve many teachers, behind the HTTPS proxy at this address.",
)
@click.option(
    "--data", type=click.Path(file_okay=False, path_type=Path), help="The folder for class data."
)
@browser_option
@language_option
def classroom(
    lesson: str | None,
    size: int,
    host: str | None,
    port: int | None,
    public_url: str | None,
    data: Path | None,
    no_browser: bool,
    say: Translator,
) -> None:
    """Serve a class, and open the page on which pupils join. They start on LESSON if given."""
    from widgets.classroom.laptop import LaptopAddress
    from widgets.classroom.room import Room
    from widgets.classroom.server import run
    from widgets.network import DEFAULT_PORT, LOOPBACK, listen

    own = (proved(lesson, say).id, lesson_text(read_file(lesson, LIMIT))) if lesson else None
    path = (data or user_data_path("korttikoulu", appauthor=False)).resolve() / "classes.sqlite"
    address = Address(public_url, is_public=True) if public_url else LaptopAddress(host)
    school = _opened(path, address, say)
    if isinstance(address, LaptopAddress):
        if not (first := address.first_choice(teachers.chosen_network(school.db))):
            complain("class", InputError("class-no-network"), say)
            raise SystemExit(UNREADABLE)
        with plainly_refused():
            sockets = listen(host or first, port)
        address.use(first, sockets[0].getsockname()[1])
        hers = Address(f"http://{LOOPBACK}:{address.port}/")
    else:
        # The proxy knows only one port.
        with plainly_refused():
            sockets = listen(host or LOOPBACK, DEFAULT_PORT if port is None else port)
        hers = address
    teachers_link = hers.teachers_link(teachers.first_key(school.db))
    if own:
        _start_on(*own, school)

    def ready() -> None:
        click.echo(f"{say('class-pupils-address')} {address.url}")
        click.echo(f"{say('class-teacher-address')} {teachers_link}")
        if address.is_public:
            listening = "http://{}:{}/".format(*sockets[0].getsockname())
            click.echo(f"{say('class-proxy-address')} {listening}")
        click.echo(f"{say('class-data-file')} {path}\n{say('class-stop')}")
        if not (no_browser or address.is_public):
            open_browser(teachers_link)

    run(Room(school, size, lambda fault: click.echo(say(fault), err=True)), sockets, ready)
