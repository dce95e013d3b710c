"""`korttikoulu solve` and `advise`: look at the last position of each record."""

from collections.abc import Callable

import click

from tutor import bots, solver
from tutor.cli.output import FAILED, UNREADABLE, complain, print_json, reporting
from tutor.cli.replay import read_or_exit
from tutor.coach import advice as coach
from tutor.core.deal import Deal
from tutor.core.messages import InputError
from tutor.formats import records
from tutor.i18n import Translator

Answer = tuple[dict[str, object], str]


def answer_each(
    file: str,
    say: Translator,
    as_json: bool,
    answer: Callable[[records.Record, Deal], Answer],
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
            table, text = answer(record, replayed.end)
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

    def answer(record: records.Record, deal: Deal) -> Answer:
        value, best = solver.solve(deal)
        cards = [say("solve-best", cards=best)] if best else []
        return {"value": value, "best": best}, " ".join(
            [say(f"solve-{deal.game}", value=value), *cards]
        )

    answer_each(file, say, as_json, answer, {"value": None, "best": []})


@click.command()
@click.argument("file")
@click.option("--level", type=click.Choice(bots.LEVELS), default="strong", show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@reporting
def advise(file: str, level: str, seed: int, say: Translator, as_json: bool) -> None:
    """Give a bot's move in each record's last position in FILE, with its reason."""

    def answer(record: records.Record, deal: Deal) -> Answer:
        if deal.over:
            raise InputError("refuse-deal-over")
        advice = (coach.advise if level == "strong" else coach.gentle_advice)(deal, seed)
        reason = " ".join(say(each) for each in (advice.reason, advice.equal, advice.odds) if each)
        options = []
        if weighing := advice.weighing:
            moves = weighing.ranked()
            options = [{"move": m, "expected": round(weighing.expected(m), 2)} for m in moves]
        table = {"move": advice.move, "reason": reason, "chance": advice.chance, "options": options}
        return dict(table), f"{advice.move}. {reason}"

    nothing: dict[str, object] = {"move": None, "reason": None, "chance": None, "options": []}
    answer_each(file, say, as_json, answer, nothing)
