"""An exercise's pages and lines as blocks."""

from collections.abc import Iterable, Sequence

from tutor.core.cards import SYMBOLS
from tutor.games.preferenssi.settlement import Number, Values, rounded
from tutor.i18n import Translator, number
from tutor.learning.drills.exercise import Exercise, Line
from tutor.ui import scores
from tutor.ui.blocks import form, grid
from tutor.ui.presenters import presenter_for
from tutor.ui.presenters.preferenssi_sheet import sheet_block
from tutor.ui.scene import Block, Field, FormBlock
from tutor.ui.tricks import tricks_block


def example_names(exercise: Exercise, say: Translator) -> list[str]:
    return presenter_for(exercise.game).example_names(exercise.players, say)


def line_name(row: Field) -> str:
    return ": ".join(filter(None, [row.get("who"), row["label"]]))


class ExercisePages:
    """Draws an exercise's pages and lines, for any numbers."""

    def __init__(self, exercise: Exercise, names: Sequence[str], say: Translator) -> None:
        self.exercise, self.names, self.say = exercise, names, say

    def stage(self, index: int, values: Values) -> list[Block]:
        page, say = self.exercise.pages[index], self.say
        blocks: list[Block] = []
        if page.outcome:
            blocks.append(
                presenter_for(page.outcome.game).outcome_grid(page.outcome, self.names, say)
            )
        if page.deal:
            trump = f"{say('chip-trump')}: {SYMBOLS[page.deal.trump]} {say.suit(page.deal.trump)}"
            blocks.append(tricks_block(page.deal, say, title=trump))
        if page.sheet:
            blocks.append(sheet_block([page.sheet(values)], self.names, say))
        if page.recall:
            blocks.append(
                self._recalled(
                    [
                        each
                        for each in self.exercise.on_page(index - 1)
                        if each.column == page.recall
                    ],
                    values,
                )
            )
        return blocks

    def _recalled(self, lines: list[Line], values: Values) -> Block:
        say, caption = self.say, self.say(f"column-{lines[0].column}")
        written = {(line.seat, line.against): number(rounded(values[line.id])) for line in lines}
        if lines[0].against is None:
            return grid(caption, self.names, [list(written.values())], row_heads=False)
        everyone = range(len(self.names))
        rows = ([self.names[a], *(written.get((a, b), "") for b in everyone)] for a in everyone)
        return grid(caption, [say("player"), *(f"→ {name}" for name in self.names)], rows)

    def shown(self, line: Line, value: Number) -> str:
        return self.say(dict(line.options)[int(value)]) if line.options else number(rounded(value))

    def row(self, line: Line) -> Field:
        """The line's name and label. Its box, number or verdict is added to this."""
        players = [self.names[seat] for seat in (line.seat, line.against) if seat is not None]
        who, column = " → ".join(players), f"column-{line.column}"
        label = self.say.phrase(column) if who else self.say(column)
        return {"name": line.id, "who": who, "label": label}

    def reasoned(self, line: Line, notes: Sequence[str]) -> Field:
        """A row with reasons, and a link to the rule behind them."""
        rule = scores.rule_link(line.rule, self.say) if notes else None
        return self.row(line) | {"notes": notes, "rule": rule}

    def explained(self, line: Line) -> Field:
        key = self.exercise.key
        reasons = [*map(self.say, line.reasons(key))]
        return self.reasoned(line, reasons) | {"shown": self.shown(line, key[line.id])}

    def form(self, rows: Iterable[tuple[Line, Field]], *, titled: bool = False) -> FormBlock:
        groups: dict[int, list[Field]] = {}
        for line, row in rows:
            groups.setdefault(line.page or 0, []).append(row)
        titles = (self.say(self.exercise.pages[page].title) if titled else "" for page in groups)
        return form(*zip(titles, groups.values(), strict=True))
