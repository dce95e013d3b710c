"""`korttikoulu replay`: referee deal records."""

from collections.abc import Iterator

import click

from tutor.cli.output import FAILED, UNREADABLE, complain, print_json, read_file, reporting
from tutor.core.deal import Deal
from tutor.core.messages import InputError, Message
from tutor.formats import records
from tutor.formats.files import MEGABYTE, decode
from tutor.games import GAMES, RULES
from tutor.i18n import Translator, number
from tutor.ui.narration import narrate

LIMIT = 20 * MEGABYTE
MOST_COMPLAINTS = 20


@click.command()
@click.argument("file")
@reporting
def replay(file: str, say: Translator, as_json: bool) -> None:
    """Referee the deal records in FILE (- for standard input)."""
    refused = False
    for line, record in read_or_exit(file, say):
        replayed = records.replay(record)
        refused |= replayed.refused is not None
        if as_json:
            print_json(_as_json(replayed, say))
        else:
            click.echo(say("replay-heading", line=line, game=say(GAMES[record.start.game].title)))
            click.echo("".join(f"  {text}\n" for text in _story(replayed, say)))
    raise SystemExit(FAILED if refused else 0)


def read_or_exit(file: str, say: Translator) -> list[tuple[int, records.Record]]:
    found, errors = _read(file)
    for error in errors:
        complain(file, error, say)
    if errors:
        raise SystemExit(UNREADABLE)
    return found


def _read(file: str) -> tuple[list[tuple[int, records.Record]], list[InputError]]:
    try:
        text = decode(read_file(file, LIMIT))
    except InputError as error:
        return [], [error]
    found, errors = [], []
    for line, item in records.read_records(text):
        if isinstance(item, records.Record):
            found.append((line, item))
        else:
            errors.append(item)
            if len(errors) == MOST_COMPLAINTS:
                break
    return found, errors if found or errors else [InputError("no-records")]


def _as_json(replayed: records.Replay, say: Translator) -> dict[str, object]:
    refused = None
    if illegal := replayed.refused:
        rule, message, cards = vars(illegal.refusal).values()
        refused = {"move": illegal.move, "rule": rule, "text": say(message), "cards": cards}
    lines = replayed.end.lines() if replayed.end.over else ()
    return {
        "turns": [turn._asdict() for turn in replayed.turns],
        "refused": refused,
        "result": GAMES[replayed.end.game].result(replayed.end) if replayed.end.over else None,
        "lines": [
            {name: value for name, value in vars(line).items() if name != "message"}
            | {"text": say(line.message)}
            for line in lines
        ],
    }


def _story(replayed: records.Replay, say: Translator) -> Iterator[str]:
    deal = replayed.end
    for event in deal.history:
        yield say(narrate(event, who=_seat(event.seat), you=False))
    if illegal := replayed.refused:
        rule = RULES[illegal.refusal.rule].number
        yield say(
            "replay-refused", count=replayed.accepted + 1, move=illegal.move, rule=rule.upper()
        )
        yield say(illegal.refusal.message)
    elif deal.over:
        yield from _score(deal, say)
    else:
        yield say("replay-turn", who=_seat(deal.turn), moves=" ".join(deal.legal()))


def _seat(seat: int) -> Message:
    return Message("seat-number", seat=seat)


def _score(deal: Deal, say: Translator) -> Iterator[str]:
    in_pairs = GAMES[deal.game].scorers < len(deal.hands)
    for line in deal.lines():
        who = say("pair-number", pair=line.seat) if in_pairs else say(_seat(line.seat))
        if line.against is not None:
            who += f" → {say.phrase('seat-number', seat=line.against)}"
        column = say.phrase(f"column-{line.column}")
        yield f"{who}, {column} {number(line.amount, signed=True)}: {say(line.message)}"
    yield from map(say, deal.outcome().match_state())
