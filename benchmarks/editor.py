"""How long one change takes in a lesson of 200 steps: `python -m benchmarks.editor`."""

from collections.abc import Callable
from functools import partial
from itertools import islice, permutations
from statistics import median
from time import process_time

from tutor.i18n import words
from tutor.learning.lessons.loading import MOST_STEPS
from tutor.learning.lessons.prover import MOST_LONG_STEPS
from tutor.notebook.review import review
from tutor.progress.model import Progress
from tutor.screens.author.editor import Editor
from tutor.ui.commands import Do
from tutor.ui.screen import Intent

_HEADING = 'id = "own"\ngame = "preferenssi"\nlanguage = "en"\ntitle = "Long"\n'
_HANDS = ("KH 7H AS 8S 9C", "9H 8H KS 7S AC", "JH QH 9S JS KC")


def lesson() -> str:
    """No two steps are alike, and as many as may be are played to the end."""
    steps = []
    for number, extra in enumerate(islice(permutations("789JQKA", 3), MOST_STEPS)):
        hands = [f"{hand} {rank}D" for hand, rank in zip(_HANDS, extra, strict=True)]
        goal = "tricks 2" if number < MOST_LONG_STEPS else "win-trick"
        position = f'{{ trump = "NT", leader = 0, hands = {hands} }}'
        steps.append(f'[[steps]]\ntext = "Step {number}"\nposition = {position}\ngoal = "{goal}"\n')
    return "\n".join([_HEADING, *steps])


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def main() -> None:
    text, editor, say = lesson(), Editor(Progress()), words("en")

    def tap(intent: Intent) -> None:
        editor.act(intent)
        editor.screen(say)

    print(f"open the file: {_seconds(partial(tap, Intent(Do.UPLOAD, file=text.encode()))):.2f} s")
    moves = [partial(tap, Intent(Do.DOWN, str(index))) for index in range(3)]
    print(f"move a step: {median(map(_seconds, moves)):.2f} s")
    edits = [partial(review, text.replace("Step 7", f"Step {letter}")) for letter in "abc"]
    print(f"type in a notebook: {median(map(_seconds, edits)):.2f} s")


if __name__ == "__main__":
    main()
