"""A Preferenssi sheet to explore: where each number came from, the settlement, the standings."""

from itertools import accumulate, compress

from tutor.core.deal import ScoreLine
from tutor.core.messages import Message
from tutor.games import RULES
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import RULE_OF, STEPS, cell, evening_out
from tutor.i18n import Translator, number
from tutor.ui import scores
from tutor.ui.blocks import action, buttons, grid, heading, notice, prose
from tutor.ui.commands import Do
from tutor.ui.ledger import Ledger
from tutor.ui.presenters.preferenssi_deals import summary
from tutor.ui.presenters.preferenssi_sheet import sheet_block
from tutor.ui.scene import Arrow, Block, LineGroup, LineRow, Notice
from tutor.ui.screen import Intent


class PreferenssiLedger(Ledger[PreferenssiScorebook]):
    """The sheet with one box `selected`, and its settlement `unfolded` step by step."""

    chart_title = "standing-preferenssi"

    def __init__(self, book: PreferenssiScorebook) -> None:
        super().__init__(book)
        self.selected = ""
        self.unfolded = 0
        self.last_touched: Do | None = None

    def act(self, intent: Intent) -> None:
        self.last_touched = intent.do
        if intent.do == Do.CELL:
            self.selected = "" if intent.value == self.selected else intent.value
        elif intent.do == Do.UNFOLD:
            self.unfolded = (
                len(RULE_OF) if intent.value == "all" else min(len(RULE_OF), self.unfolded + 1)
            )

    def stage(self, say: Translator) -> list[Block]:
        book = self.book
        sheet = sheet_block(book.sheets, book.names, say, self.selected)
        return [sheet, self._origin(say), *self.chart(say)]

    def chart(self, say: Translator) -> list[Block]:
        """The axis counts deals, so a free row goes into the point of the deal before it."""
        blocks = super().chart(say)
        is_point = [*(row.is_deal for row in self.book.counted), True]
        for series in (each for b in blocks if b["type"] == "chart" for each in b["series"]):
            series["values"] = list(compress(series["values"], is_point))
        return blocks if sum(is_point) > 2 else []

    def deal_notes(self) -> list[str]:
        return ["" for _ in self.book.counted]

    def _winners_named(self, say: Translator) -> str:
        """Names are users' text, so the sentence is not capitalised around them."""
        book = self.book
        if not book.winners:
            return ""
        best = number(max(book.result), signed=True)
        who = say.listed([book.names[seat] for seat in book.winners])
        return say.phrase("game-winner", count=len(book.winners), who=who, result=best)

    def verdict(self, say: Translator) -> Notice:
        aided = switches(self.book.house).gives_aid
        texts = self.book.ended_earlier() or [
            Message("keeper-over" if aided else "keeper-over-total")
        ]
        return notice("right", self._winners_named(say), *map(say, texts))

    def verdict_for(self, scorer: int, say: Translator) -> Notice:
        tone = "right" if scorer in self.book.winners else "note"
        return notice(tone, self._winners_named(say), say("game-ended"))

    def _origin(self, say: Translator) -> Block:
        """The deals and rules behind the selected number."""
        book = self.book
        found = [
            (deal, line)
            for deal, lines in enumerate(book.entries)
            for line in lines
            if cell(line.column, line.seat, line.against) == self.selected
        ]
        column = self.selected.partition("-")[0]
        reveal = self.last_touched == Do.CELL
        if column not in ("pulja", "keko", "whists"):
            return prose(say("tap-a-number"), style="aside")
        if not found:
            source = say("cell-given" if book.totals else "cell-empty")
            return prose(f"{say(f'cell-{column}')} {source}") | {"reveal": reveal}
        groups: dict[int, list[LineRow]] = {}
        for (deal, line), running in zip(
            found, accumulate(line.amount for _, line in found), strict=True
        ):
            row = scores.line_row(line, book.names, say)
            groups.setdefault(deal, []).append(
                row | {"amount": f"{number(line.amount, signed=True)} → {number(running)}"}
            )
        titled: list[LineGroup] = [
            {
                "who": f"{book.numbers[deal]}. {summary(book.deals[deal], book.names, say)}",
                "rows": rows,
            }
            for deal, rows in groups.items()
        ]
        return {"type": "lines", "groups": titled, "reveal": reveal}

    def settlement(self, say: Translator) -> list[Block]:
        lines = self.book.settlement.lines
        blocks = self._evening_out(say) if self.unfolded else []
        for step, column in enumerate(list(RULE_OF)[: self.unfolded], 1):
            own = [line for line in lines if line.column == column]
            newest = self.last_touched == Do.UNFOLD and step == self.unfolded
            newest &= not any(block.get("reveal") for block in blocks)
            parts = self._step(column, own, say) if column in STEPS else self._results(own, say)
            blocks.append(
                {
                    "type": "section",
                    "blocks": [heading(say(f"page-{column}")), *parts],
                    "reveal": newest,
                }
            )
        if self.unfolded < len(RULE_OF):
            onward = action(
                say("settlement-next" if self.unfolded else "show-settlement"), Do.UNFOLD
            )
            blocks.append(buttons(onward, action(say("all-steps"), Do.UNFOLD, "all")))
        return blocks

    def _evening_out(self, say: Translator) -> list[Block]:
        book = self.book
        lines = evening_out(book.sheet, book.house) if switches(book.house).is_club else []
        if not lines:
            return []
        parts: list[Block] = [
            heading(say("page-evened")),
            scores.score_lines(lines, book.names, say),
        ]
        is_newest = self.last_touched == Do.UNFOLD and self.unfolded == 1
        return [{"type": "section", "blocks": parts, "reveal": is_newest}]

    def _step(self, column: str, lines: list[ScoreLine], say: Translator) -> list[Block]:
        names = self.book.names
        blocks: list[Block] = [prose(say(RULES[lines[0].rule].text), style="aside")]
        if column in ("claim", "balance"):
            arrows: list[Arrow] = [
                {
                    "from": line.seat,
                    "to": line.against,
                    "text": number(line.amount, signed=column == "balance"),
                }
                for line in lines
                if line.against is not None and (column == "claim" or line.amount > 0)
            ]
            blocks.append(
                {
                    "type": "arrows",
                    "names": names,
                    "arrows": arrows,
                    "label": say(f"arrows-{column}"),
                }
            )
        return [*blocks, scores.score_lines(lines, names, say)]

    def _results(self, lines: list[ScoreLine], say: Translator) -> list[Block]:
        book, results = self.book, [line.amount for line in lines]
        terms = " ".join(
            [
                number(results[0]),
                *(f"{'−' if each < 0 else '+'} {abs(each)}" for each in results[1:]),
            ]
        )
        blocks: list[Block] = [
            scores.score_lines(lines, book.names, say),
            prose(say("zero-check", terms=terms, amount=sum(results))),
        ]
        if book.has_two_results:
            blocks += [*self.result(say), prose(say("evened-why"), style="aside")]
        return blocks

    def result(self, say: Translator) -> list[Block]:
        book = self.book
        columns = {"column-result": book.settlement.result}
        if book.has_two_results:
            columns["evened"] = book.result
        rows = (
            [name, *(number(each[seat], signed=True) for each in columns.values())]
            for seat, name in enumerate(book.names)
        )
        return [grid(say("page-result"), [say("player"), *map(say, columns)], rows)]
