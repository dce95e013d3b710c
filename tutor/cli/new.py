"""`korttikoulu new`: a commented lesson to start from."""

from pathlib import Path

import click

from tutor.authoring.template import template
from tutor.cli.output import UNREADABLE, complain, language_option
from tutor.core.messages import InputError
from tutor.games import GAMES
from tutor.i18n import Translator


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="lesson.toml")
@click.option(
    "--game",
    type=click.Choice(GAMES, case_sensitive=False),
    default=next(iter(GAMES)),
    show_default=True,
)
@language_option
def new(file: Path, game: str, say: Translator) -> None:
    """Write a lesson to start from in FILE (default: lesson.toml). It overwrites nothing."""
    try:
        with file.open("x", encoding="utf-8") as opened:
            opened.write(template(game, file.stem, say))
    except OSError as error:
        complain(str(file), InputError("file-exists" if file.exists() else "file-unwritable"), say)
        raise SystemExit(UNREADABLE) from error
    click.echo(say.phrase("new-written", file=str(file)))
