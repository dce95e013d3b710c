"""Random deals and sheets that look like real ones."""

from dataclasses import replace
from random import Random

from tutor.bots import rule_of_thumb
from tutor.games import pidro
from tutor.games.pidro.rules import ALL_POINTS, DOUBLE
from tutor.games.preferenssi import Contract, Outcome, PreferenssiRules, Sheet
from tutor.games.preferenssi.contracts import MISERE, NO_TALON
from tutor.games.preferenssi.rules import SEATS, TRICKS, defenders_of

_LEVELS = (6, 6, 6, 6, 7, 7, 7, 8, 8, 9, 10)
_STRAINS = (*"SCDHSCDH", "NT")


def _split(chance: Random, declarer: int, taken: int) -> tuple[int, ...]:
    left = sum(chance.random() < 0.5 for _ in range(TRICKS - taken))
    order = (taken, left, TRICKS - taken - left)
    return tuple(order[(seat - declarer) % SEATS] for seat in range(SEATS))


def contract(
    chance: Random,
    easy: bool,
    house: PreferenssiRules,
    *,
    margins: tuple[int, ...] = (0, 0, 1),
    whisting: tuple[int, ...] = (1, 2),
    levels: tuple[int, ...] = (),
    declarer: int | None = None,
) -> Outcome:
    """A trick contract, made by one of `margins`, against one of these numbers of whisters."""
    level = chance.choice(levels or ((6, 6, 7) if easy else _LEVELS))
    declarer = chance.randrange(SEATS) if declarer is None else declarer
    tricks = _split(chance, declarer, min(TRICKS, level + chance.choice(margins)))
    # The stronger hand is the likelier to have whisted.
    keenest = sorted(defenders_of(declarer), key=lambda seat: -tricks[seat] - 1.5 * chance.random())
    chosen = keenest[: chance.choice(whisting)]
    whisters = tuple(seat for seat in defenders_of(declarer) if seat in chosen)
    bid = Contract(f"{level}{chance.choice(_STRAINS)}")
    return Outcome(declarer, bid, whisters, tricks if whisters else None, house)


def misere(chance: Random, easy: bool, house: PreferenssiRules) -> Outcome:
    declarer = chance.randrange(SEATS)
    tricks = _split(chance, declarer, chance.choice((0, 2) if easy else (0, 0, 1, 2, 3, 4)))
    return Outcome(declarer, chance.choice((MISERE, MISERE, NO_TALON)), (), tricks, house)


def all_pass(chance: Random, easy: bool, house: PreferenssiRules) -> Outcome:
    return Outcome(
        None, None, (), _split(chance, chance.randrange(SEATS), chance.randrange(5)), house
    )


def overflow(chance: Random, easy: bool, house: PreferenssiRules) -> tuple[Sheet, Outcome]:
    outcome = contract(chance, easy, house, whisting=(0,), levels=(7,) if easy else (6, 7, 7, 8, 8))
    assert outcome.contract is not None
    target = house.pulja_target
    room = [chance.choice((4, 6, 8) if easy else (0, 2, 2, 4, 6)) for _ in range(SEATS)]
    room[outcome.declarer or 0] = chance.randrange(0, outcome.contract.value, 2)
    room[(outcome.declarer or 0) - 1] += 2 * (not any(room))
    pulja = tuple(max(0, target - each) for each in room)
    return replace(sheet(chance, easy, house), pulja=pulja), outcome


def sheet(chance: Random, easy: bool, house: PreferenssiRules, players: int = SEATS) -> Sheet:
    """Easy sheets have round whists, and shares that need no rounding."""
    least = chance.randrange(2, 12, 2)
    extra = [
        0,
        *chance.sample(range(players, 5 * players, players) if easy else range(1, 40), players - 1),
    ]
    chance.shuffle(extra)
    amounts = range(10, 70, 10) if easy else range(4, 130, 2)
    whists = ([chance.choice(amounts) for _ in range(players)] for _ in range(players - 1))
    return Sheet.from_columns(
        (house.pulja_target,) * players, [least + each for each in extra], *whists
    )


def short_game(chance: Random, easy: bool, house: PreferenssiRules) -> list[Outcome]:
    """Each player fills a short pulja with one contract, and one deal goes badly."""
    level = 6 if easy else chance.choice((6, 7))
    house = replace(house, pulja_target=Contract(f"{level}S").value, clean_all_pass_bonus=0)
    outcomes = [
        contract(chance, easy, house, whisting=(0, 1, 1, 2, 2), levels=(level,), declarer=seat)
        for seat in chance.sample(range(SEATS), SEATS)
    ]
    bad = (
        contract(chance, True, house, margins=(-1, -2))
        if chance.random() < 0.7
        else all_pass(chance, easy, house)
    )
    outcomes.insert(chance.randrange(SEATS), bad)
    return outcomes


def pidro_deal(chance: Random, rules: pidro.PidroRules) -> pidro.Pidro:
    deal = pidro.first_deal(chance, rules)
    while not deal.over:
        deal = deal.play(rule_of_thumb(deal))
    return deal


def pidro_outcome(
    chance: Random, easy: bool, rules: pidro.PidroRules, before: tuple[int, ...] = (0, 0)
) -> pidro.Outcome:
    bid = chance.choice(
        (6, 7, 8) if easy else (6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 10, 11, 12, 14, DOUBLE)
    )
    taken_over = bid == DOUBLE and rules.tournament
    taken = min(ALL_POINTS, min(bid, ALL_POINTS) + chance.choice((-5, -2, -1, 0, 1, 2, 3, 5)))
    bidders = chance.randrange(2)
    points = (ALL_POINTS - taken, taken) if bidders else (taken, ALL_POINTS - taken)
    return pidro.Outcome(
        bidders, ALL_POINTS if taken_over else bid, points, before, taken_over, rules
    )


def match_end(chance: Random, easy: bool, rules: pidro.PidroRules) -> list[pidro.Outcome]:
    """The last two or three deals of a match."""
    while True:
        totals = tuple(rules.target - chance.randrange(6, 22) for _ in range(2))
        outcomes: list[pidro.Outcome] = []
        while len(outcomes) < 3 and not (outcomes and outcomes[-1].winner is not None):
            outcomes.append(pidro_outcome(chance, easy, rules, totals))
            totals = outcomes[-1].totals
        if len(outcomes) > 1 and outcomes[-1].winner is not None:
            return outcomes
