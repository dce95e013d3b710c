"""Writing a free row in the scorekeeper: a penalty or a correction, with a note."""

from collections.abc import Mapping, Sequence

from tutor.core.deal import DealOutcome
from tutor.core.fields import Fields
from tutor.core.messages import InputError
from tutor.core.numerals import read_number
from tutor.games.preferenssi.clubs.adjustment import LARGEST_AMOUNT, LONGEST_NOTE, Adjustment
from tutor.games.scorebook import Book
from tutor.i18n import Translator
from tutor.ui.blocks import action, form, heading, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Field
from tutor.ui.screen import Intent, Screen

# A drop-down list cannot wrap on a phone.
_LONGEST_IN_LIST = 11


class FreeRow:
    """The boxes of a row that goes in at `place`, or replaces the one that is there."""

    ENDS = (Do.CHECK, Do.DELETE, Do.BACK)

    def __init__(self, names: Sequence[str], place: int, replaces: Adjustment | None) -> None:
        self.names, self.place, self.replaces = names, place, replaces
        self.typed = {"seat": "0", "box": "keko", "amount": "", "note": ""}
        if row := replaces:
            box = row.column if row.against is None else str(row.against)
            self.typed = {
                "seat": str(row.seat),
                "box": box,
                "amount": str(row.amount),
                "note": row.note,
            }

    @classmethod
    def correcting(cls, names: Sequence[str], place: int, row: DealOutcome) -> "FreeRow | None":
        return cls(names, place, row) if isinstance(row, Adjustment) else None

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        for name in self.typed.keys() & fields.keys():
            self.typed[name] = fields[name][: 2 * LONGEST_NOTE]

    def written_in(self, game: Book, intent: Intent) -> Book | None:
        """The game, if this tap changes it."""
        self.keep_typed(intent.fields)
        deals, place = list(game.deals), slice(self.place, self.place + bool(self.replaces))
        if intent.do not in (Do.CHECK, Do.DELETE):
            return None
        if self.replaces and deals[place] != [self.replaces]:
            raise InputError("sheet-written-meanwhile")
        deals[place] = [self._read()] if intent.do == Do.CHECK else []
        return game.with_deals(deals)

    def _read(self) -> Adjustment:
        typed = self.typed
        amount = read_number(typed["amount"]) if typed["amount"].strip() else 0
        if amount != int(amount) or abs(int(amount)) > LARGEST_AMOUNT:
            raise InputError("adjustment-zero")
        box = {"column": "whists", "against": typed["box"]} if typed["box"].isdecimal() else {}
        fields = {**typed, "column": typed["box"], **box, "amount": int(amount)}
        return Adjustment.read(Fields(fields), len(self.names))

    def screen(self, say: Translator) -> Screen:
        players = [(str(seat), name) for seat, name in enumerate(self.names)]
        boxes = [(column, say(f"column-{column}")) for column in ("keko", "pulja")]
        for seat, name in players:
            short = name if len(name) <= _LONGEST_IN_LIST else f"{name[: _LONGEST_IN_LIST - 1]}…"
            boxes.append((seat, f"{say('column-whists')} → {short}"))

        def box(name: str) -> Field:
            return {"name": name, "label": say(f"free-row-{name}"), "value": self.typed[name]}

        rows: list[Field] = [
            box("seat") | {"options": players},
            box("box") | {"options": boxes},
            box("amount") | {"signed": True},
            box("note") | {"text": True},
        ]
        delete = [action(say("delete"), Do.DELETE)] if self.replaces else []
        return Screen(
            "free-row",
            "",
            lead=[heading(say("free-row")), prose(say("free-row-how"))],
            work=[form(("", rows))],
            actions=[
                action(say("back"), Do.BACK),
                *delete,
                action(say("keeper-save"), Do.CHECK, primary=True),
            ],
        )
