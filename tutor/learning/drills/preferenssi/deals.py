"""Exercises on one Preferenssi deal, with or without aid."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from tutor.core.deal import DealOutcome, ScoreLine, total
from tutor.core.messages import Message
from tutor.games.preferenssi import Outcome, Sheet
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import Number, Values, cell, rounded
from tutor.games.preferenssi.sheet import AID_WHISTS
from tutor.games.scorebook import Scorebook
from tutor.learning.drills.exercise import Exercise, ExercisePage, Line, Misconception
from tutor.learning.drills.preferenssi.deal_slips import faulty_scores
from tutor.learning.working import summed

Place = tuple[str, int, int | None]


def kind_of(outcome: Outcome) -> str:
    """The drill that practises deals like this one."""
    if (club := switches(outcome.house)).is_club:
        return f"preferenssi-{club.convention}"
    if outcome.dealer is not None:
        return "preferenssi-four"
    rules = {line.rule.partition("-")[2] for line in outcome.lines()}
    kinds = {
        "29": "all-pass",
        "28": "misere",
        "27": "short-whisters",
        "21": "failed",
        "23": "lone-whister",
    }
    plain = "two-whisters" if outcome.tricks else "walkover"
    return "preferenssi-" + next((kind for rule, kind in kinds.items() if rule in rules), plain)


def _places(outcome: Outcome) -> Iterator[Place]:
    """The same boxes for every contract, so that they do not give the answer away."""
    declarer = outcome.declarer
    if declarer is None:
        columns = ("pulja", "keko") if outcome.house.clean_all_pass_bonus else ("keko",)
        yield from ((column, seat, None) for seat in range(outcome.players) for column in columns)
        return
    yield from (("pulja", declarer, None), ("keko", declarer, None))
    for seat in outcome.defenders:
        yield from (("whists", seat, declarer), ("keko", seat, None))
    if outcome.dealer is not None:
        yield "whists", outcome.dealer, declarer


def _at(lines: Iterable[ScoreLine], place: Place) -> list[ScoreLine]:
    return [each for each in lines if (each.column, each.seat, each.against) == place]


def _added_up(lines: list[ScoreLine]) -> list[Message]:
    return [*(each.message for each in lines), *summed([each.amount for each in lines])]


def _value_line(outcome: Outcome, name: str, page: int, skill: str) -> Line:
    contract = outcome.contract
    assert contract is not None
    reason = Message("line-value", bid=contract, amount=contract.value)
    if switches(outcome.house).multiple > 1:
        reason = Message("line-plain-value", line=reason)
    return Line(
        name,
        lambda values: contract.value,
        page,
        column="value",
        rule="preferenssi-28" if contract.is_misere else "preferenssi-20",
        skill=skill,
        reasons=lambda values: [reason],
        slips=lambda values: (
            [Misconception("value-is-tricks", contract.tricks)] if contract.tricks else []
        ),
    )


def deal_lines(outcome: Outcome, page: int = 0, prefix: str = "") -> list[Line]:
    truth, faulty = outcome.lines(), list(faulty_scores(outcome))
    value_id, skill = f"{prefix}value", kind_of(outcome)

    def scale(values: Values) -> Number:
        # Every number in a contract's score is a multiple of its value.
        return Fraction(values[value_id], outcome.contract.value) if outcome.contract else 1

    def line(column: str, seat: int, against: int | None) -> Line:
        own = _at(truth, (column, seat, against))
        amount = total(own, column, seat, against)
        wrong = [(name, total(lines, column, seat, against)) for name, lines in faulty]
        rule, nothing = _why_nothing(outcome, column, seat)
        return Line(
            prefix + cell(column, seat, against),
            lambda values: amount * scale(values),
            page,
            seat,
            column,
            against,
            own[0].rule if own else f"preferenssi-{rule}",
            skill,
            reasons=lambda values: _added_up(own) or [Message(f"nothing-{nothing}")],
            slips=lambda values: [
                Misconception(name, n * scale(values)) for name, n in wrong if n != amount
            ],
            optional=True,
        )

    first = [_value_line(outcome, value_id, page, skill)] if outcome.contract else []
    return first + [line(*place) for place in _places(outcome)]


def _why_nothing(outcome: Outcome, column: str, seat: int) -> tuple[int | str, str]:
    if seat == outcome.dealer and not (outcome.tricks and outcome.tricks[seat]):
        return "c15" if outcome.contract else "c16", "dealer"
    if outcome.is_conceded:
        return "c10", "conceded"
    if outcome.contract is None and column == "keko" and outcome.tricks and outcome.tricks[seat]:
        return "c12", "amnesty"
    if outcome.contract is None:
        return 29, "no-tricks" if column == "keko" else "took-tricks"
    if seat == outcome.declarer:
        rule = 28 if outcome.contract.is_misere else 20 if column == "pulja" else 21
        return rule, "failed" if column == "pulja" else "made"
    if outcome.contract.is_misere:
        return 28, "misere"
    if outcome.is_checked:
        return "c9", "check"
    if seat == outcome.half:
        return "c8" if outcome.whisters else "c7", "half"
    if seat not in outcome.whisters:
        return 23 if outcome.tricks else 12, "passed"
    assert outcome.tricks is not None
    met = sum(outcome.tricks[each] for each in outcome.defenders) >= outcome.contract.quota
    return (26, "quota-met") if met else (27, "other-pays")


def deal_exercise(outcome: Outcome, before: Sheet | None = None) -> Exercise:
    """`before` is the sheet that the deal is written on, where there is one."""
    if before and before.entries(outcome) != outcome.lines():
        return _aided_deal_exercise(outcome, before)
    page = ExercisePage(Message("page-deal"), Message("task-deal"), outcome)
    return Exercise("preferenssi", (page,), tuple(deal_lines(outcome)), {}, outcome.players)


def played_exercise(outcome: DealOutcome, before: Scorebook | None) -> Exercise | None:
    """None for a free row."""
    if not isinstance(outcome, Outcome):
        return None
    return deal_exercise(
        outcome, before.sheet if isinstance(before, PreferenssiScorebook) else None
    )


def _aided_deal_exercise(outcome: Outcome, before: Sheet) -> Exercise:
    """Any deal that overflows a pulja. Each box asks for what is really added to the sheet."""
    target, entries = outcome.house.pulja_target, before.entries(outcome)
    unaided = {line.id: line for line in deal_lines(outcome)}
    places = list(_places(outcome))
    for giver in (each.seat for each in entries if each.column == "pulja" and each.amount < 0):
        for seat in before.others(giver):
            places += [("pulja", seat, None), ("whists", giver, seat)]

    def aided(earned: Iterable[ScoreLine], place: Place, values: Values) -> int:
        """From the learner's own value for the contract."""
        if outcome.contract:
            scale = Fraction(values["value"], outcome.contract.value)
            earned = [replace(each, amount=rounded(each.amount * scale)) for each in earned]
        return total(before.with_aid(earned, outcome.house), *place)

    def line(place: Place) -> Line:
        (column, seat, against), own = place, _at(entries, place)
        plain = unaided.get(cell(*place))
        if plain and own == _at(outcome.lines(), place):
            return replace(plain, signed=column == "keko")
        return Line(
            cell(*place),
            lambda values: aided(outcome.lines(), place, values),
            0,
            seat,
            column,
            against,
            "preferenssi-31",
            "preferenssi-aid",
            reasons=lambda values: _added_up(own) or [Message(f"nothing-aid-{column}")],
            slips=lambda values: [
                Misconception("aid-forgotten", plain.exact(values) if plain else 0)
            ],
            signed=column == "keko",
            optional=True,
        )

    value = [unaided["value"]] if outcome.contract else []
    task = Message("task-deal-with-aid", target=target)
    page = ExercisePage(Message("page-deal"), task, outcome, sheet=lambda values: before)
    return Exercise(
        "preferenssi", (page,), (*value, *map(line, dict.fromkeys(places))), {}, outcome.players
    )


def aid_exercise(before: Sheet, outcome: Outcome) -> Exercise:
    """A walkover whose value overflows the declarer's pulja."""
    giver, target, skill = outcome.declarer or 0, outcome.house.pulja_target, "preferenssi-aid"
    [earned] = outcome.lines()
    entries = before.entries(outcome)

    def unaided(values: Values) -> Sheet:
        return before.plus([replace(earned, amount=rounded(values["value"]))])

    def aided(values: Values) -> Sheet:
        return unaided(values).plus(unaided(values).aid(giver, target))

    def line(column: str, seat: int, against: int | None = None, **more: object) -> Line:
        own = _at(entries, (column, seat, against))
        reasons = [each.message for each in own] or [Message(f"nothing-aid-{column}")]
        if column == "pulja":
            held = Message("working-pulja-before", amount=before.pulja[seat])
            amounts = [before.pulja[seat], *(each.amount for each in own)]
            reasons = [held, *reasons, *summed(amounts)]
        name = {"pulja": "pulja-after", "keko": "keko-off"}.get(column, column)
        return Line(
            cell(column, seat, against),
            page=0,
            seat=seat,
            column=name,
            against=against,
            rule="preferenssi-31",
            skill=skill,
            reasons=lambda values: reasons,
            optional=column != "pulja",
            **more,  # type: ignore[arg-type]
        )

    def pulja(seat: int) -> Line:
        def slips(values: Values) -> Iterator[Misconception]:
            yield Misconception("aid-forgotten", unaided(values).pulja[seat])
            if seat != giver:
                other = next(each for each in before.others(giver) if each != seat)
                spare = unaided(values).pulja[giver] - target
                first = before.pulja[seat] < before.pulja[other]
                given = spare if first else max(0, spare - (target - before.pulja[other]))
                if before.pulja[seat] != before.pulja[other]:
                    yield Misconception("aid-to-emptiest", min(target, before.pulja[seat] + given))

        return line("pulja", seat, exact=lambda values: aided(values).pulja[seat], slips=slips)

    def received(values: Values, seat: int) -> Number:
        return values[cell("pulja", seat)] - before.pulja[seat]

    def whists(seat: int) -> Line:
        return line(
            "whists",
            giver,
            seat,
            exact=lambda values: aided(values).whists[giver][seat] - before.whists[giver][seat],
            also=lambda values: received(values, seat) * AID_WHISTS,
            slips=lambda values: [Misconception("aid-without-ten", received(values, seat))],
        )

    keko_off = line(
        "keko",
        giver,
        exact=lambda values: before.keko[giver] - aided(values).keko[giver],
        also=lambda values: max(
            0, values["value"] - sum(received(values, seat) for seat in before.seats)
        ),
    )
    others = before.others(giver)
    lines = (
        _value_line(outcome, "value", 0, skill),
        *map(pulja, [giver, *others]),
        *map(whists, others),
        keko_off,
    )
    page = ExercisePage(
        Message("page-aid"),
        Message("task-aid", target=target),
        outcome,
        sheet=lambda values: before,
    )
    return Exercise("preferenssi", (page,), lines, {})
