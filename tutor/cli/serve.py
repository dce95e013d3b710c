"""`korttikoulu serve`: the app, on this computer only."""

import click


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8866, or any free port.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def serve(port: int | None, no_browser: bool) -> None:
    """Serve the app on 127.0.0.1 and open it."""
    # Voilà takes a second to import, and the other commands do not need it.
    from widgets.server import PortTaken, run

    try:
        run(port, open_browser=not no_browser)
    except PortTaken as error:
        raise click.BadParameter(f"port {port} is not free.", param_hint="--port") from error
