"""The totals that a keeper would have after each known slip in writing an evening's deals."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations

from tutor.core.deal import ScoreLine
from tutor.core.messages import InputError, Message
from tutor.games.preferenssi import Outcome, Sheet
from tutor.games.preferenssi.clubs.conventions import (
    CONVENTION,
    CONVENTIONS,
    scoring_rules,
    switches,
)
from tutor.games.preferenssi.scorebook import PreferenssiScorebook, Row, in_turn
from tutor.games.preferenssi.sheet import AID_WHISTS
from tutor.learning.drills.preferenssi.deal_slips import Faulty, faulty_scores, rewritten

# A box of the sheet: its column, its player, and for whists the opponent.
Box = tuple[str, int, int | None]
Lines = Sequence[ScoreLine]
_CARRIES = (-100, -10, 10, 100)


@dataclass(frozen=True)
class Slip:
    """What went wrong, in which `deals` (counted from 0) and `boxes`.

    `kind` says how far it reaches, and `names` are its misconceptions or its slip of the pen.
    `numbers` are the right one and the one written, where the slip is about a number.
    """

    kind: str
    names: tuple[str, ...]
    deals: tuple[int, ...] = ()
    boxes: tuple[Box, ...] = ()
    numbers: tuple[int, ...] = ()


Slipped = Iterator[tuple[Slip, Sheet]]


def box_of(line: ScoreLine) -> Box:
    return line.column, line.seat, line.against


def boxes_of(sheet: Sheet) -> dict[Box, int]:
    found: dict[Box, int] = {}
    for seat in sheet.seats:
        found |= {("pulja", seat, None): sheet.pulja[seat], ("keko", seat, None): sheet.keko[seat]}
        found |= {
            ("whists", seat, other): sheet.whists[seat][other] for other in sheet.others(seat)
        }
    return found


def sheet_with(boxes: Mapping[Box, int], players: int) -> Sheet:
    return Sheet.blank(players).plus(_written(box, total) for box, total in boxes.items())


def _written(box: Box, amount: int) -> ScoreLine:
    column, seat, against = box
    return ScoreLine("", seat, column, amount, Message(""), against)


def _negated(lines: Iterable[ScoreLine]) -> list[ScoreLine]:
    return [_written(box_of(line), -line.amount) for line in lines]


def _differing(lines: Lines, others: Lines) -> tuple[Box, ...]:
    gaps: dict[Box, int] = {}
    for line in (*lines, *_negated(others)):
        gaps[box_of(line)] = gaps.get(box_of(line), 0) + line.amount
    return tuple(box for box, gap in gaps.items() if gap)


def misread(number: int) -> Iterator[tuple[str, int]]:
    """What a sum may turn into: by a slip in carrying, or with its last two digits swapped."""
    for carry in _CARRIES:
        if abs(number) >= abs(carry) and number * (number + carry) >= 0:
            yield "carry", number + carry
    yield from _swapped(number)


def _swapped(number: int) -> Iterator[tuple[str, int]]:
    digits = str(number)
    # Nobody writes 01 for 10.
    if abs(number) > 9 and digits[-1] != digits[-2] and (abs(number) > 99 or number % 10):
        yield "digits", int(digits[:-2] + digits[-1] + digits[-2])


def _misconceptions(row: Row) -> Faulty:
    """A drill asks box by box. On a sheet a misconception may take several boxes at once."""
    if isinstance(row, Outcome):
        yield from faulty_scores(row)
        yield "consolation-omitted", rewritten(row, ("consolation", "dealer-consolation"), 0)


class Evening:
    """These rows of a game, written by someone who may slip."""

    def __init__(self, game: PreferenssiScorebook, rows: Sequence[Row]) -> None:
        self.game, self.rows = game, list(in_turn(rows, game.house))
        self.blank = Sheet.blank(len(game.names))
        self.earned: list[Lines] = [row.lines() for row in self.rows]
        self._unaided = self.blank.plus(chain.from_iterable(self.earned))
        self._aid = self._aid_for({})
        self.sheet = game.totals or self._with({})

    def _aid_for(self, changed: dict[int, Lines]) -> list[tuple[int, ScoreLine]]:
        """Each line of aid, with its deal. Only the puljas decide it."""
        sheet, aid = self.blank, []
        for deal, lines in enumerate(self.earned if switches(self.game.house).gives_aid else ()):
            if pulja := [line for line in changed.get(deal, lines) if line.column == "pulja"]:
                written = sheet.with_aid(pulja, self.game.house)
                aid += [(deal, line) for line in written[len(pulja) :]]
                sheet = sheet.plus(written)
        return aid

    def _with(self, changed: dict[int, Lines]) -> Sheet:
        """The totals, if these deals are written so."""
        moves_pulja = any(
            column == "pulja"
            for deal, lines in changed.items()
            for column, _, _ in _differing(lines, self.earned[deal])
        )
        aid = self._aid_for(changed) if moves_pulja else self._aid
        undone = _negated(line for deal in changed for line in self.earned[deal])
        return self._unaided.plus([*undone, *chain(*changed.values()), *(line for _, line in aid)])

    def single_slips(self) -> Slipped:
        habits = self._habits()
        for (name, _), changed in habits.items():
            if len(changed) > 1:
                yield Slip("habit", (name,), tuple(changed)), self._with(changed)
        yield from self._other_conventions()
        yield from self._slips_in_aid()
        for (name, _), changed in habits.items():
            for deal, lines in changed.items():
                boxes = _differing(lines, self.earned[deal])
                yield Slip("deal", (name,), (deal,), boxes), self._with({deal: lines})
        for deal in range(len(self.rows)):
            yield from self._slips_of_the_pen(deal)
        for box, total in boxes_of(self.sheet).items():
            # A total that was given as such has no sum behind it to go wrong.
            for name, wrong in () if self.game.totals else misread(total):
                slip = Slip("total", (name,), (), (box,), (total, wrong))
                yield slip, self.sheet.plus([_written(box, wrong - total)])

    def two_habits(self) -> Slipped:
        """Those that never touch the same line, so that their effects add up."""
        habits = [(name, changed) for (name, _), changed in self._habits().items()]
        for (first, one), (second, other) in combinations(habits, 2):
            if first == second or self._overlap(one, other):
                continue
            both = one | other
            for deal in one.keys() & other.keys():
                both[deal] = [*one[deal], *other[deal], *_negated(self.earned[deal])]
            yield Slip("habit", (first, second), tuple(sorted(both))), self._with(both)

    def _overlap(self, one: dict[int, Lines], other: dict[int, Lines]) -> bool:
        return any(
            line not in one[deal] and line not in other[deal]
            for deal in one.keys() & other.keys()
            for line in self.earned[deal]
        )

    def _habits(self) -> dict[tuple[str, int], dict[int, Lines]]:
        """The deals that each misconception changes. Some have several forms."""
        forms: dict[str, dict[int, list[Lines]]] = {}
        for deal, row in enumerate(self.rows):
            for name, lines in _misconceptions(row):
                forms.setdefault(name, {}).setdefault(deal, []).append(lines)
        habits: dict[tuple[str, int], dict[int, Lines]] = {}
        for name, by_deal in forms.items():
            for form in range(max(map(len, by_deal.values()))):
                chosen = {deal: each[min(form, len(each) - 1)] for deal, each in by_deal.items()}
                changed = {
                    d: lines for d, lines in chosen.items() if _differing(lines, self.earned[d])
                }
                if changed:
                    habits[name, form] = changed
        return habits

    def _other_conventions(self) -> Slipped:
        game = replace(self.game, deals=tuple(self.rows))
        for name in CONVENTIONS if self.rows else ():
            try:
                other = game.under(scoring_rules(game.house, {CONVENTION: name}))
            except InputError:
                continue
            if other.house != game.house:
                yield Slip("convention", (name,)), Evening(other, other.deals).sheet

    def _slips_in_aid(self) -> Slipped:
        whists = [(deal, line) for deal, line in self._aid if line.column == "whists"]

        def without_ten(lines: Iterable[ScoreLine]) -> Sheet:
            return self.sheet.plus(
                _written(box_of(line), line.amount // AID_WHISTS - line.amount) for line in lines
            )

        if self._aid:
            deals = tuple(dict.fromkeys(deal for deal, _ in self._aid))
            yield Slip("habit", ("aid-forgotten",), deals), self._unaided
        if len(whists) > 1:
            deals = tuple(dict.fromkeys(deal for deal, _ in whists))
            yield (
                Slip("habit", ("aid-without-ten",), deals),
                without_ten(each for _, each in whists),
            )
        for deal, line in whists:
            boxes = (box_of(line),)
            yield Slip("deal", ("aid-without-ten",), (deal,), boxes), without_ten([line])
            slip = Slip("pen", ("missing",), (deal,), boxes, (line.amount, 0))
            yield slip, self.sheet.plus(_negated([line]))

    def _slips_of_the_pen(self, deal: int) -> Slipped:
        lines = self.earned[deal]
        boxes = _differing(lines, ())
        if len(boxes) > 1:
            yield Slip("row", ("missing",), (deal,)), self._with({deal: ()})
            yield Slip("row", ("twice",), (deal,)), self._with({deal: [*lines, *lines]})
        for box in boxes:
            rest = [line for line in lines if box_of(line) != box]
            amount = sum(line.amount for line in lines if box_of(line) == box)
            for name, wrong in (("missing", 0), ("twice", 2 * amount), *_swapped(amount)):
                slip = Slip("pen", (name,), (deal,), (box,), (amount, wrong))
                yield slip, self._with({deal: [*rest, _written(box, wrong)]})
            for other in self._neighbours(box):
                slip = Slip("pen", ("misplaced",), (deal,), (box, other), (amount, amount))
                yield slip, self._with({deal: [*rest, _written(other, amount)]})

    def _neighbours(self, box: Box) -> list[Box]:
        """The boxes that a pen strays to."""
        column, seat, against = box
        others = self.blank.others(seat)
        if against is None:
            beside: Box = ("keko" if column == "pulja" else "pulja", seat, None)
            return [beside, *((column, other, None) for other in others)]
        found: list[Box] = [(column, against, seat)]
        for other in others:
            if other != against:
                found += [(column, seat, other), (column, other, against)]
        return found
