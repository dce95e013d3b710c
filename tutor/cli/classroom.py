"""`korttikoulu class`: serve a class on the local network."""

import sys
from pathlib import Path

import click
from platformdirs import user_data_path

from tutor.classroom.database import TEACHER, Database
from tutor.cli.output import UNREADABLE, complain, language_option
from tutor.cli.serve import browser_option, listening, open_browser, own_lesson, port_option
from tutor.core.messages import InputError
from tutor.i18n import Translator

# Warm kernels beyond the class: the teacher's, and one to replace a kernel that dies.
_SLACK = 2


@click.command("class")
@click.argument("lesson", required=False)
@click.option(
    "--size",
    type=click.IntRange(1, 100),
    default=32,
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
    from widgets.page import CLASS_FILE, JOIN_ADDRESS
    from widgets.voila.network import LOOPBACK, local_addresses
    from widgets.voila.server import Plan, run

    environment, query = own_lesson(lesson, say)
    path = (data or user_data_path("korttikoulu", appauthor=False)).resolve() / "classes.sqlite"
    addresses = local_addresses() if host in (None, "0.0.0.0") else [str(host)]
    try:
        if not addresses:
            raise InputError("class-no-network")
        database = Database(path)
    except (InputError, OSError) as error:
        complain(
            str(path) if addresses else "class",
            error if isinstance(error, InputError) else InputError("file-unreadable"),
            say,
        )
        raise SystemExit(UNREADABLE) from error
    sockets = listening(host or addresses[0], port)
    port, key = sockets[0].getsockname()[1], database.start()
    current = database.classes()[0]
    # A restart in mid-class must not send everyone back to the lesson.
    if query and current.plan.get("served") != query:
        serial = current.plan.get("serial", 0) + 1
        database.set_plan(
            current.id, current.plan | {"task": query, "served": query, "serial": serial}
        )
    join, teacher = (
        f"http://{addresses[0]}:{port}/",
        f"http://{LOOPBACK}:{port}/{TEACHER}?key={key}",
    )
    bar = click.progressbar(range(size + _SLACK), label=say("class-warming"), file=sys.stderr)
    bar.render_progress()

    def ready() -> None:
        bar.render_finish()
        click.echo(
            f"{say('class-pupils-address')} {join}\n{say('class-teacher-address')} {teacher}"
        )
        click.echo(f"{say('class-data-file')} {path}\n{say('class-stop')}")
        if addresses[1:]:
            click.echo(say("class-other-addresses", known=", ".join(addresses[1:])))
        if not no_browser:
            open_browser(teacher)

    run(
        Plan(
            sockets,
            ready,
            capacity=size,
            warm=size + _SLACK,
            environment=environment | {CLASS_FILE: str(path), JOIN_ADDRESS: join},
            teacher_key=key,
            on_warmed=lambda: bar.update(1),
            on_desk=lambda desk: database.seat(
                desk.kernel, desk.device, connected=desk.sockets > 0
            ),
        )
    )
