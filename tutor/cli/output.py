"""What the commands that read files share: options, reading, and complaints."""

import io
import json
import sys
from collections.abc import Callable
from typing import TypeVar

import click

from tutor.core.messages import InputError
from tutor.formats.files import require_size
from tutor.i18n import DEFAULT_LANGUAGE, LANGUAGES, Translator, words

FAILED = 1
UNREADABLE = 2
F = TypeVar("F", bound=Callable[..., object])


def _language(context: click.Context, option: click.Parameter, language: str) -> Translator:
    # Suit symbols must survive a pipe on Windows, whose default encoding lacks them.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    return words(language)


language_option = click.option(
    "--lang",
    "say",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=DEFAULT_LANGUAGE,
    show_default=True,
    callback=_language,
)


def reporting(command: F) -> F:
    """Adds `--lang`, passed as `say`, and `--json`, passed as `as_json`."""
    as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
    return language_option(as_json(command))


def read_file(path: str, limit: int) -> bytes:
    try:
        with click.open_file(path, "rb") as file:
            content: bytes = file.read(limit + 1)
    except FileNotFoundError as error:
        raise InputError("file-missing") from error
    except OSError as error:
        raise InputError("file-unreadable") from error
    require_size(content, limit)
    return content


def complain(path: str, error: InputError, say: Translator) -> None:
    place = f"{path}, {say.phrase('line-number', line=error.line)}" if error.line else path
    click.echo(f"{place}: {say(error.message)}", err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))
