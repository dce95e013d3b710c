"""`korttikoulu serve`: the app, on this computer only."""

import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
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


@contextmanager
def plainly_refused() -> Iterator[None]:
    from widgets.network import CannotListen

    try:
        yield
    except CannotListen as error:
        told = f"{error} is not free, or is not this computer's address."
        raise click.UsageError(told) from error


def open_browser(address: str) -> None:
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=[address], daemon=True).start()


@click.command()
@click.argument("lesson", required=False)
@port_option
@browser_option
@language_option
def serve(port: int | None, no_browser: bool, say: Translator, lesson: str | None = None) -> None:
    """Serve the app on 127.0.0.1 and open it, on the LESSON file if one is given."""
    query = f"lesson={proved(lesson, say).id}" if lesson else ""
    # Voilà takes a second to import, and the other commands do not need it.
    from widgets.network import LOOPBACK, free_port
    from widgets.page import LESSON_FILES
    from widgets.voila.server import run

    with plainly_refused():
        port = free_port(port)
    address = link_to(f"http://{LOOPBACK}:{port}/", query)

    def ready() -> None:
        click.echo(address)
        click.echo(say("class-stop"), err=True)
        if not no_browser:
            open_browser(address)

    run(port, {LESSON_FILES: str(Path(lesson).resolve())} if lesson else {}, ready)
