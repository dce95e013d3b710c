"""`korttikoulu solve` and `advise`: look at the last position of each record."""

from collections.abc import Callable

import click

from tutor import bots, solver
from tutor.cli.output import FAILED, UNREADABLE, complain, print_json, reporting
from tutor.cli.replay import read_or_exit
from tutor.core.deal import Deal
from tutor.core.messages import InputError
from tutor.formats import records
from tutor.i18n import Translator

Answer = tuple[dict[str, object], str]


def _each_position(
    file: str,
    say: Translator,
    as_json: bool,
    answer: Callable[[Deal], Answer],
    nothing: dict[str, object],
) -> None:
    """A record that cannot be answered still gets its line, so that the lines stay in step."""
    status = 0
    for line, record in read_or_exit(file, say):
        replayed = records.replay(record)
        try:
            if illegal := replayed.refused:
                raise InputError(
                    "record-refused", move=illegal.move, reason=illegal.refusal.message
                )
            table, text = answer(replayed.end)
        except InputError as error:
            complain(file, error.at(line), say)
            status = max(status, FAILED if replayed.refused else UNREADABLE)
            table, text = nothing | {"error": say(error.message)}, ""
        if as_json:
            print_json(table)
        elif text:
            click.echo(f"{say('line-number', line=line)}: {text}")
    raise SystemExit(status)


@click.command()
@click.argument("file")
@reporting
def solve(file: str, say: Translator, as_json: bool) -> None:
    """Give the open-hand value of each record's last position in FILE."""

    def answer(deal: Deal) -> Answer:
        value, best = solver.solve(deal)
        cards = [say("solve-best", cards=best)] if best else []
        return {"value": value, "best": best}, " ".join(
            [say(f"solve-{deal.game}", value=value), *cards]
        )

    _each_position(file, say, as_json, answer, {"value": None, "best": []})


@click.command()
@click.argument("file")
@click.option("--seed", type=int, default=0, show_default=True)
@reporting
def advise(file: str, seed: int, say: Translator, as_json: bool) -> None:
    """Give the strong bot's move in each record's last position in FILE, with its reason."""

    def answer(deal: Deal) -> Answer:
        if deal.over:
            raise InputError("refuse-deal-over")
        advice = bots.strongest(deal, seed)
        return {
            "move": advice.move,
            "reason": say(advice.reason),
        }, f"{advice.move}. {say(advice.reason)}"

    _each_position(file, say, as_json, answer, {"move": None, "reason": None})
