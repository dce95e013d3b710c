"""Misconceptions about a Preferenssi deal's score, each run as a faulty rule."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.core.deal import ScoreLine
from tutor.core.messages import Message
from tutor.games.preferenssi import Contract, Outcome
from tutor.games.preferenssi.contracts import MISERE
from tutor.games.preferenssi.rules import defenders_of

Lines = list[ScoreLine]


def faulty_scores(outcome: Outcome) -> Iterator[tuple[str, Lines]]:
    """Each misconception's name, with the whole score as it would have it."""
    lines = list(outcome.lines())

    def rewritten(rules: tuple[int, ...], amount: int, seats: tuple[int, ...] = (0, 1, 2)) -> Lines:
        named = [f"preferenssi-{rule}" for rule in rules]
        return [
            replace(each, amount=amount) if each.rule in named and each.seat in seats else each
            for each in lines
        ]

    def extra(seat: int, column: str, amount: int) -> ScoreLine:
        return ScoreLine(
            "", seat, column, amount, Message(""), declarer if column == "whists" else None
        )

    declarer, contract, tricks = outcome.declarer, outcome.contract, outcome.tricks
    if declarer is None or contract is None:
        costly = replace(outcome.house, all_pass_trick=MISERE.value)
        yield "all-pass-as-misere", list(replace(outcome, house=costly).lines())
        return
    value, defenders = contract.value, defenders_of(declarer)
    if tricks is None:
        yield "walkover-nothing", []
        yield "pulja-times-tricks", rewritten((20,), value * contract.tricks)
        return
    if contract.is_misere:
        yield "one-penalty", rewritten((28,), value)
        yield (
            "misere-whists",
            lines + [extra(seat, "whists", value * tricks[seat]) for seat in defenders],
        )
        yield (
            "misere-whists",
            lines + [extra(seat, "whists", value * tricks[declarer]) for seat in defenders],
        )
        return
    taken = tricks[declarer]
    passers = tuple(seat for seat in defenders if seat not in outcome.whisters)
    yield "one-penalty", rewritten((21,), value)
    yield "pulja-times-tricks", rewritten((20,), value * taken)
    yield "pulja-times-tricks", rewritten((20,), value * contract.tricks)
    yield "pulja-overtricks", rewritten((20,), value * (1 + taken - contract.tricks))
    yield "pulja-overtricks", rewritten((20,), value + taken - contract.tricks)
    yield "pulja-overtricks", rewritten((20,), Contract(f"{taken}S").value)
    yield "whists-once", rewritten((22, 23), value)
    yield "passer-dropped", rewritten((23,), value * tricks[outcome.whisters[0]])
    yield "consolation-forgotten", rewritten((25,), 0, outcome.whisters)
    yield "consolation-denied", rewritten((25,), 0, passers)
    if sum(tricks[seat] for seat in defenders) < contract.quota:
        yield "whists-withheld", rewritten((22, 23), 0)
        yield "fine-forgotten", rewritten((27,), 0)
    else:
        owed = contract.quota if passers else max(1, contract.quota // 2)
        fines = [
            extra(seat, "keko", value * max(0, owed - tricks[seat])) for seat in outcome.whisters
        ]
        yield "fined-though-met", lines + fines
