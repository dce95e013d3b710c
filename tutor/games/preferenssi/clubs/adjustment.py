"""A free row of a sheet: a penalty or a correction that the table has agreed on."""

from dataclasses import dataclass
from typing import Self

from tutor.core.deal import DealOutcome, ScoreLine
from tutor.core.fields import Fields
from tutor.core.messages import InputError, Message

# Stands in files for the contract of such a row.
CORRECTION = "correction"
BOXES = ("keko", "pulja", "whists")
LARGEST_AMOUNT, LONGEST_NOTE = 9999, 80


@dataclass(frozen=True)
class Adjustment(DealOutcome):
    """`amount` goes into one box. It is no deal: the dealer and a streak stay as they were."""

    game = "preferenssi"
    is_deal = False

    seat: int
    column: str
    amount: int
    against: int | None = None
    note: str = ""

    @classmethod
    def read(cls, fields: Fields, players: int) -> Self:
        seat, column = fields.number("seat", 0, players - 1), fields.choice("column", BOXES)
        against = fields.number("against", 0, players - 1) if column == "whists" else None
        amount = fields.number("amount", -LARGEST_AMOUNT, LARGEST_AMOUNT)
        note = " ".join(fields.text("note", "").split())
        if against == seat:
            raise InputError("adjustment-against-self")
        if not amount:
            raise InputError("adjustment-zero")
        if len(note) > LONGEST_NOTE or not note.replace("\u200d", "").isprintable():
            raise InputError("adjustment-bad-note", limit=LONGEST_NOTE)
        return cls(seat, column, amount, against, note)

    def as_fields(self) -> dict[str, object]:
        return {"contract": CORRECTION, **vars(self)}

    def lines(self) -> tuple[ScoreLine, ...]:
        reason = Message("line-adjustment")
        return (
            ScoreLine("preferenssi-c19", self.seat, self.column, self.amount, reason, self.against),
        )
