"""`korttikoulu lab`: the teaching notebooks in JupyterLab, on this computer only."""

from pathlib import Path

import click

from tutor.cli.output import language_option
from tutor.i18n import Translator


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8888, or any free port.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where your copies are kept. Default: ~/Korttikoulu.",
)
@language_option
def lab(port: int | None, no_browser: bool, folder: Path | None, say: Translator) -> None:
    """Open the notebooks' index in JupyterLab on 127.0.0.1. Your edits are never overwritten."""
    # JupyterLab takes a second to import, and the other commands do not need it.
    from widgets.network import CannotListen
    from widgets.voila.lab import copy_notebooks, run

    folder = folder or Path.home() / "Korttikoulu"
    try:
        copy_notebooks(folder)
    except OSError as error:
        raise click.BadParameter(f"cannot write in {folder}.", param_hint="--folder") from error
    try:
        run(folder, port, say.language, open_browser=not no_browser)
    except CannotListen as error:
        raise click.BadParameter(f"port {port} is not free.", param_hint="--port") from error
