"""`korttikoulu print`: write the handouts to a file, and open it for printing."""

import webbrowser
from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path

import click

from tutor.cli.output import UNREADABLE, complain
from tutor.core.house_rules import HouseRules, rule_name, with_house_rules
from tutor.core.messages import InputError, excerpt
from tutor.games import GAMES
from tutor.games.pidro.rules import RULE_SETS
from tutor.games.preferenssi.clubs.conventions import CONVENTION, FINNISH, scoring_rules
from tutor.games.preferenssi.rules import SEATS, PreferenssiRules
from tutor.i18n import DEFAULT_LANGUAGE, LANGUAGES, words
from tutor.paper.document import (
    MOST_VARIANTS,
    OPENING,
    PARTS,
    USUAL_VARIANTS,
    file_name,
    handouts,
    score_sheets,
)


def _one_of(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


@click.command("print")
@click.option("--lang", type=_one_of(*LANGUAGES), default=DEFAULT_LANGUAGE, show_default=True)
@click.option("--game", type=_one_of(*GAMES), help="Default: both.")
@click.option(
    "--part", "parts", type=_one_of(*PARTS), multiple=True, help="Repeatable. Default: all."
)
@click.option(
    "--variants",
    type=click.IntRange(1, MOST_VARIANTS),
    default=USUAL_VARIANTS,
    show_default=True,
    help="How many different worksheets.",
)
@click.option("--rules", type=_one_of(*RULE_SETS), help="Pidro's rule set. Default: school.")
@click.option("--house", multiple=True, metavar="NAME=VALUE", help="A house rule. Repeatable.")
@click.option(
    "--players", type=click.IntRange(3, 4), default=3, help="On Preferenssi's score sheets."
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Default: korttikoulu-GAME-LANG.html in this folder.",
)
@click.option("--no-browser", is_flag=True, help="Write the file without opening it.")
def print_handouts(
    lang: str,
    game: str | None,
    parts: tuple[str, ...],
    variants: int,
    rules: str | None,
    house: tuple[str, ...],
    players: int,
    out: Path | None,
    no_browser: bool,
) -> None:
    """Write A4 handouts to an HTML file and open it.

    With a convention or four players, the handouts are Preferenssi's blank score sheets.
    An existing file is replaced only if this command made it.
    """
    usual = [GAMES[name].usual_rules for name in ([game] if game else GAMES)]
    if rules and not any(each.rule_sets for each in usual):
        raise click.BadParameter("only Pidro has rule sets.", param_hint="--rules")
    say, source = words(lang), "--house"
    chosen = {rule_name(name): value for name, _, value in (rule.partition("=") for rule in house)}
    for_club = players > SEATS or chosen.get(CONVENTION, FINNISH).strip().lower() != FINNISH
    if for_club and (game not in (None, PreferenssiRules.game) or rules or set(parts) - {"scores"}):
        raise click.UsageError("a convention or four players go only with Preferenssi's scores.")
    try:
        if for_club:
            games: list[HouseRules] = [scoring_rules(PreferenssiRules(), chosen)]
            pages = score_sheets(games[0], players, say)
        else:
            chosen.pop(CONVENTION, None)
            games = _with_house([each.of_set(rules) if rules else each for each in usual], chosen)
            pages = handouts(games, say, parts or PARTS, variants)
        path = out or Path(file_name(games, say))
        source = str(path)
        _write(path, pages)
    except InputError as error:
        complain(source, error, say)
        raise SystemExit(UNREADABLE) from error
    click.echo(path.resolve())
    if not no_browser:
        webbrowser.open(path.resolve().as_uri())


def _with_house(games: Sequence[HouseRules], typed: Mapping[str, str]) -> list[HouseRules]:
    """Each house rule goes to the game that has it."""
    chosen = list(games)
    owners = {f.name: place for place, game in enumerate(games) for f in fields(game) if f.metadata}
    for name, value in typed.items():
        place = owners.get(name)
        if place is None:
            raise InputError("house-unknown", value=excerpt(name), known=", ".join(owners))
        chosen[place] = with_house_rules(chosen[place], {name: value})
    return chosen


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(OPENING)) == OPENING.encode()


def _write(path: Path, document: str) -> None:
    try:
        with path.open("wb" if _is_ours(path) else "xb") as file:
            file.write(document.encode())
    except FileExistsError as error:
        raise InputError("paper-file-taken") from error
    except OSError as error:
        raise InputError("paper-file-unwritable") from error
