"""`korttikoulu class`: serve a class on the local network."""

import sys
from pathlib import Path

import click
from platformdirs import user_data_path

from tutor.classroom.database import TEACHER, Database
from tutor.cli.check import proved
from tutor.cli.output import UNREADABLE, complain, language_option
from tutor.cli.serve import browser_option, open_browser, plainly_refused, port_option
from tutor.core.messages import InputError
from tutor.i18n import Translator

# On Windows, Tornado can watch only 512 sockets, and a page that is loading holds a few.
_MOST_AT_ONCE = 120 if sys.platform == "win32" else 1000


def _opened(path: Path, say: Translator) -> Database:
    try:
        return Database(path)
    except (InputError, OSError) as error:
        complain(
            str(path),
            error if isinstance(error, InputError) else InputError("file-unreadable"),
            say,
        )
        raise SystemExit(UNREADABLE) from error


def _start_on(query: str, database: Database) -> None:
    current = database.classes()[0]
    # A restart in mid-class must not send everyone back to the lesson.
    if current.plan.get("served") != query:
        serial = current.plan.get("serial", 0) + 1
        database.set_plan(
            current.id, current.plan | {"task": query, "served": query, "serial": serial}
        )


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
    "--host", help="The address to serve on. Default: this computer's on the local network."
)
@port_option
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
    data: Path | None,
    no_browser: bool,
    say: Translator,
) -> None:
    """Serve a class, and open the page on which pupils join. They start on LESSON if given."""
    from tutor.app.app import Host
    from widgets.classroom.room import Room
    from widgets.classroom.server import run
    from widgets.network import LOOPBACK, listen, local_addresses

    own = proved(lesson, say) if lesson else None
    addresses = local_addresses() if host in (None, "0.0.0.0") else [str(host)]
    if not addresses:
        complain("class", InputError("class-no-network"), say)
        raise SystemExit(UNREADABLE)
    path = (data or user_data_path("korttikoulu", appauthor=False)).resolve() / "classes.sqlite"
    database = _opened(path, say)
    with plainly_refused():
        sockets = listen(host or addresses[0], port)
    port = sockets[0].getsockname()[1]
    join = f"http://{addresses[0]}:{port}/"
    teacher = f"http://{LOOPBACK}:{port}/{TEACHER}?key={database.key}"
    if own:
        _start_on(f"lesson={own.id}", database)

    def ready() -> None:
        click.echo(
            f"{say('class-pupils-address')} {join}\n{say('class-teacher-address')} {teacher}"
        )
        click.echo(f"{say('class-data-file')} {path}\n{say('class-stop')}")
        if addresses[1:]:
            click.echo(say("class-other-addresses", known=", ".join(addresses[1:])))
        if not no_browser:
            open_browser(teacher)

    lessons = {own.id: own} if own else {}
    room = Room(database, Host(lessons), join, size, lambda fault: click.echo(say(fault), err=True))
    run(room, sockets, ready)
