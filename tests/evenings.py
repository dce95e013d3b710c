"""Seeded Preferenssi evenings, and a keeper who writes one with a planted slip."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from random import Random

from tutor.core.deal import ScoreLine
from tutor.games.preferenssi import PreferenssiRules, Sheet, settle
from tutor.games.preferenssi.clubs.adjustment import Adjustment
from tutor.games.preferenssi.clubs.conventions import CONVENTIONS, scoring_rules, switches
from tutor.games.preferenssi.entries import entries
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import rounded, to_settle
from tutor.learning.drills.preferenssi.club_examples import any_deal
from tutor.learning.drills.preferenssi.diagnosis import Cause

NAMES = ("Annika", "Matti", "Aki", "Eeva")
# A slip's name, and its deals.
Planted = tuple[str, list[int]]


def rules(convention, **switched):
    return scoring_rules(PreferenssiRules(), {"convention": convention, **switched})


def any_rules(chance, convention):
    """With every switch that has choices at random."""
    house = rules(convention)
    fields = type(house).__dataclass_fields__.values()
    choices = {f.name: f.metadata["values"] for f in fields if "values" in f.metadata}
    choices.pop("convention", None)
    return replace(house, **{name: chance.choice(values) for name, values in choices.items()})


def evening(chance, house, players, most=30, corrections=0.0):
    game = PreferenssiScorebook(NAMES[:players], house)
    for turn in range(most):
        if game.over:
            break
        row = any_deal(chance, False, house, turn % players if players == 4 else None)
        if chance.random() < corrections:
            seat, other = chance.sample(range(players), 2)
            column = chance.choice(("keko", "pulja", "whists"))
            note = chance.choice(("", "=1+1", "pulja_target=3; revoke", "5 cards"))
            against = other if column == "whists" else None
            row = Adjustment(seat, column, chance.choice((-7, 2, 10)), against, note)
        game = game.with_deals([*game.deals, row])
    return game


def written(game, changed):
    """The totals, with these deals' lines in place of the right ones."""
    sheet = Sheet.blank(len(game.names))
    for deal, row in enumerate(game.counted):
        sheet = sheet.plus(sheet.with_aid(changed.get(deal, row.lines()), game.house))
    return sheet


def results(game, sheet):
    return settle(to_settle(sheet, game.house)).result


def box(line):
    return line.column, line.seat, line.against


def line_in(place, amount):
    column, seat, against = place
    return ScoreLine("", seat, column, amount, None, against)


def misunderstood(name, deal):
    """The deal's lines by that misconception, written here without the tutor's own faulty rules."""
    price = deal.contract.value * switches(deal.house).multiple if deal.contract else 0
    lines = []
    for kind, line in entries(replace(deal, streak=0) if name == "step-forgotten" else deal):
        amount = line.amount
        if name == "consolation-omitted" and kind.endswith("consolation"):
            amount = 0
        elif name == "passer-dropped" and kind in ("lone-whister", "taken-back"):
            amount = price * deal.tricks[line.seat]
        elif name == "one-penalty" and kind in ("failed", "misere-failed"):
            amount = price
        elif name == "fine-forgotten" and kind.startswith("short"):
            amount = 0
        elif name == "pulja-overtricks" and kind == "made":
            amount *= 1 + deal.tricks[line.seat] - deal.contract.tricks
        elif name == "honours-forgotten" and kind.startswith("honours"):
            amount = 0
        lines.append(replace(line, amount=amount))
    return lines


MISCONCEPTIONS = (
    *("consolation-omitted", "passer-dropped", "one-penalty", "fine-forgotten"),
    *("pulja-overtricks", "step-forgotten", "honours-forgotten"),
)


def _by_misconception(chance, game, *, as_habit):
    name = chance.choice(MISCONCEPTIONS)
    changed = {deal: misunderstood(name, row) for deal, row in enumerate(game.counted)}
    deals = [deal for deal, lines in changed.items() if lines != list(game.counted[deal].lines())]
    deals = deals if as_habit else chance.sample(deals, min(1, len(deals)))
    return (
        (name, deals),
        results(game, sheet := written(game, {d: changed[d] for d in deals})),
        sheet,
    )


def _by_the_pen(chance, game):
    deal = chance.randrange(len(game.counted))
    lines = game.counted[deal].lines()
    if not lines:
        return ("", []), results(game, game.sheet), game.sheet
    place = box(chance.choice(lines))
    amount = sum(line.amount for line in lines if box(line) == place)
    rest = [line for line in lines if box(line) != place]
    column, seat, against = place
    other = chance.choice([each for each in game.sheet.others(seat) if each != against])
    astray = (column, other, None) if against is None else (column, seat, other)
    name, lines = chance.choice(
        [
            ("missing", rest),
            ("missing", []),
            ("twice", [*rest, line_in(place, 2 * amount)]),
            ("misplaced", [*rest, line_in(astray, amount)]),
            (
                "digits",
                [
                    *rest,
                    line_in(
                        place, int(str(amount)[::-1]) if amount < 100 and amount % 10 else amount
                    ),
                ],
            ),
        ]
    )
    sheet = written(game, {deal: lines})
    return (name, [deal]), results(game, sheet), sheet


def _in_adding(chance, game):
    seat, other = chance.sample(range(len(game.names)), 2)
    carry = chance.choice((-10, 10)) if game.sheet.whists[seat][other] >= 10 else 0
    sheet = game.sheet.plus([line_in(("whists", seat, other), carry)])
    return ("carry", []), results(game, sheet), sheet


def _in_settling(chance, game):
    sheet, name = to_settle(game.sheet, game.house), chance.choice(("divided-by-two", "own-share"))
    parts = 2 if name == "divided-by-two" else len(sheet.keko)
    share = [rounded(Fraction(10 * (keko - min(sheet.keko)), parts)) for keko in sheet.keko]

    def claim(a, b):
        return sheet.whists[a][b] + share[a if name == "own-share" else b]

    own = tuple(sum(claim(a, b) - claim(b, a) for b in sheet.others(a)) for a in sheet.seats)
    return (name, []), own, game.sheet


def with_planted_slip(seed: int) -> tuple[PreferenssiScorebook, Planted, Sheet]:
    """An evening with the keeper's results, the slip's name and deals, and the keeper's totals."""
    chance = Random(seed)
    game = evening(chance, rules(CONVENTIONS[seed % 3]), 3 + seed % 2)
    planters = (
        *[lambda: _by_misconception(chance, game, as_habit=True)] * 3,
        *[lambda: _by_misconception(chance, game, as_habit=False)] * 3,
        *[lambda: _by_the_pen(chance, game)] * 3,
        lambda: _in_adding(chance, game),
        lambda: _in_settling(chance, game),
    )
    while True:
        slip, own, sheet = chance.choice(planters)()
        # A slip that leaves the results right, or gives the evened ones, cannot be seen in them.
        if own not in (game.settlement.result, game.result):
            return replace(game, own_results=own), slip, sheet


def is_named(planted: Planted, causes: Iterable[Cause]) -> bool:
    name, deals = planted
    return any(cause.slip.names == (name,) and list(cause.slip.deals) == deals for cause in causes)
