"""`korttikoulu review`: the coach's verdict on each of one seat's decisions."""

import click

from tutor.cli.analyse import Answer, answer_each
from tutor.cli.output import reporting
from tutor.coach import judging
from tutor.core.deal import Deal
from tutor.core.messages import InputError
from tutor.formats.records import Record
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough


@click.command()
@click.argument("file")
@click.option("--seat", type=int, required=True, help="Whose decisions to review, from 0.")
@click.option("--seed", type=int, default=0, show_default=True)
@reporting
def review(file: str, seat: int, seed: int, say: Translator, as_json: bool) -> None:
    """Give the coach's review of one seat's decisions in each record in FILE."""

    def answer(record: Record, end: Deal) -> Answer:
        if seat not in range(len(end.hands)):
            raise InputError("review-no-seat", last=len(end.hands) - 1)
        playthrough = Playthrough(record.start, record.moves)
        judged = [
            judging.judge(playthrough, index, seed)
            for index in judging.decisions(playthrough, seat)
        ]
        moves, lines = [], [say(judging.tally(judged))]
        for index, move, verdict, better, _, sentences in judged:
            text = " ".join(map(say, sentences))
            moves.append(
                {"index": index, "move": move, "verdict": verdict, "better": better, "text": text}
            )
            lines.append(f"  {index + 1}. {move}: {say.phrase(f'review-{verdict}')}. {text}")
        return {"moves": moves}, "\n".join(lines)

    answer_each(file, say, as_json, answer, {"moves": None})
