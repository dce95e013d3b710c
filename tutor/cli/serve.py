"""`korttikoulu serve`: the app, on this computer only."""

import socket
import webbrowser
from pathlib import Path
from threading import Thread

import click

from tutor.cli.check import proved
from tutor.cli.output import language_option
from tutor.formats.links import link_to
from tutor.i18n import Translator

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), help="Default: 8866, or any free port."
)
browser_option = click.option(
    "--no-browser", is_flag=True, help="Print the address without opening it."
)


def listening(host: str, port: int | None) -> list[socket.socket]:
    from widgets.voila.network import CannotListen, listen

    try:
        return listen(host, port)
    except CannotListen as error:
        raise click.UsageError(
            f"{error} is not free, or is not this computer's address."
        ) from error


def open_browser(address: str) -> None:
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=[address], daemon=True).start()


def own_lesson(path: str | None, say: Translator) -> tuple[dict[str, str], str]:
    """Proves the lesson. Returns what tells the kernels of it, and the query that opens it."""
    from widgets.page import LESSON_FILES

    if path is None:
        return {}, ""
    return {LESSON_FILES: str(Path(path).resolve())}, f"lesson={proved(path, say).id}"


@click.command()
@click.argument("lesson", required=False)
@port_option
@browser_option
@language_option
def serve(port: int | None, no_browser: bool, say: Translator, lesson: str | None = None) -> None:
    """Serve the app on 127.0.0.1 and open it, on the LESSON file if one is given."""
    environment, query = own_lesson(lesson, say)
    # Voilà takes a second to import, and the other commands do not need it.
    from widgets.voila.network import LOOPBACK
    from widgets.voila.server import Plan, run

    sockets = listening(LOOPBACK, port)
    address = link_to(f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/", query)

    def ready() -> None:
        click.echo(address)
        if not no_browser:
            open_browser(address)

    run(Plan(sockets, ready, environment=environment))
