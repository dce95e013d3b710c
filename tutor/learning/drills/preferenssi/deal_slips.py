"""Misconceptions about a Preferenssi deal's score, each run as a faulty rule."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from tutor.core.deal import ScoreLine
from tutor.core.messages import Message
from tutor.games.preferenssi import Contract, Outcome
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.contracts import MISERE
from tutor.games.preferenssi.entries import entries

Lines = list[ScoreLine]
# A misconception's name, with the whole score as it would have it.
Faulty = Iterator[tuple[str, Lines]]
_MADE = ("made", "walkover", "half-made")
_TRICKS_WRITTEN = ("whister", "lone-whister", "taken-back", "shared")
_FINES = ("short-alone", "short-high", "short-half", "short-capped")


def rewritten(
    outcome: Outcome, kinds: Collection[str], amount: int, seats: Collection[int] = range(4)
) -> Lines:
    return [
        replace(line, amount=amount) if kind in kinds and line.seat in seats else line
        for kind, line in entries(outcome)
    ]


def faulty_scores(outcome: Outcome) -> Faulty:
    if outcome.contract is None:
        costly = replace(outcome.house, all_pass_trick=MISERE.value)
        yield "all-pass-as-misere", list(replace(outcome, house=costly).lines())
    elif not outcome.is_conceded:
        yield from _on_a_contract(outcome, outcome.contract)
    if outcome.dealer is not None:
        yield "dealer-forgotten", rewritten(outcome, ("dealer-consolation", "all-pass-talon"), 0)
    if switches(outcome.house).is_club:
        yield from _at_a_club(outcome)


def _on_a_contract(outcome: Outcome, contract: Contract) -> Faulty:
    declarer, tricks, defenders = outcome.declarer, outcome.tricks, outcome.defenders
    lines, value = list(outcome.lines()), contract.value
    price = value * switches(outcome.house).multiple

    def extra(seat: int, column: str, amount: int) -> ScoreLine:
        against = declarer if column == "whists" else None
        return ScoreLine("", seat, column, amount, Message(""), against)

    if tricks is None or declarer is None:
        yield "walkover-nothing", rewritten(outcome, _MADE, 0)
        yield "pulja-times-tricks", rewritten(outcome, _MADE, value * contract.tricks)
        return
    taken = tricks[declarer]
    if contract.is_misere:
        yield "one-penalty", rewritten(outcome, ("misere-failed",), price)
        yield "misere-whists", lines + [extra(s, "whists", price * tricks[s]) for s in defenders]
        yield "misere-whists", lines + [extra(s, "whists", price * taken) for s in defenders]
        return
    yield "one-penalty", rewritten(outcome, ("failed",), price)
    yield "pulja-times-tricks", rewritten(outcome, _MADE, value * taken)
    yield "pulja-times-tricks", rewritten(outcome, _MADE, value * contract.tricks)
    yield "pulja-overtricks", rewritten(outcome, _MADE, value * (1 + taken - contract.tricks))
    yield "pulja-overtricks", rewritten(outcome, _MADE, value + taken - contract.tricks)
    yield "pulja-overtricks", rewritten(outcome, _MADE, Contract(f"{taken}S").value)
    if not outcome.whisters:
        return
    passers = tuple(seat for seat in defenders if seat not in outcome.whisters)
    own_tricks = price * tricks[outcome.whisters[0]]
    yield "whists-once", rewritten(outcome, _TRICKS_WRITTEN, price, outcome.whisters)
    yield "passer-dropped", rewritten(outcome, ("lone-whister", "taken-back"), own_tricks)
    yield "consolation-forgotten", rewritten(outcome, ("consolation",), 0, outcome.whisters)
    yield "consolation-denied", rewritten(outcome, ("consolation",), 0, passers)
    if sum(tricks[seat] for seat in defenders) < contract.quota:
        yield "whists-withheld", rewritten(outcome, _TRICKS_WRITTEN, 0)
        yield "fine-forgotten", rewritten(outcome, _FINES, 0)
    else:
        owed = contract.quota if passers else max(1, contract.quota // 2)
        fines = [extra(s, "keko", value * max(0, owed - tricks[s])) for s in outcome.whisters]
        yield "fined-though-met", lines + fines


def _at_a_club(outcome: Outcome) -> Faulty:
    club, contract, lines = switches(outcome.house), outcome.contract, outcome.lines()
    if contract is None:
        yield "step-forgotten", list(replace(outcome, streak=0).lines())
        yield "clean-forgotten", rewritten(outcome, ("all-pass-clean",), 0)
        return
    price = contract.value * club.multiple
    greedy, strict = replace(club, lone_whist="greedy"), replace(club, responsibility="full")
    yield "half-whist-whole", rewritten(outcome, ("half-whist",), price * contract.quota)
    yield "conceded-once", rewritten(outcome, ("conceded",), price)
    yield "honours-forgotten", list(replace(outcome, honours=0).lines())
    yield "sharing-forgotten", list(replace(outcome, house=greedy).lines())
    yield "full-responsibility", list(replace(outcome, house=strict).lines())
    if club.multiple > 1:
        halved = [
            replace(each, amount=each.amount // 2) for each in lines if each.column != "pulja"
        ]
        yield "not-doubled", [each for each in lines if each.column == "pulja"] + halved
        yield "pulja-doubled", rewritten(outcome, (*_MADE, "misere-made"), price)
