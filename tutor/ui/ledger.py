"""A Preferenssi sheet to explore: where each number came from, the settlement, the standings."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from tutor.core.deal import ScoreLine
from tutor.formats.sheets.games import PreferenssiScorebook, Scorebook
from tutor.games.preferenssi import Sheet, settle
from tutor.games.preferenssi.settlement import RULE_OF, STEPS, cell, evened
from tutor.games.rulebook import RULES
from tutor.i18n import Translator, number
from tutor.ui import scores
from tutor.ui.narration import summarise
from tutor.ui.screen import Activity, Block, Intent, Screen, action, buttons, grid, heading, prose

# Paper shows the last few running totals of a box, as a pencil would.
_TOTALS_SHOWN = 4


def _boxes(sheet: Sheet, seat: int) -> Iterator[tuple[str, str, int | None, int]]:
    yield "pulja", "pulja", None, sheet.pulja[seat]
    yield "keko", "keko", None, sheet.keko[seat]
    for side, other in zip(sheet.sides, sheet.others(seat), strict=True):
        yield side, "whists", other, sheet.whists[seat][other]


def sheet_block(
    sheets: Sequence[Sheet], names: Sequence[str], say: Translator, selected: str | None = None
) -> Block:
    """The last sheet, with the earlier totals. It can be tapped unless `selected` is None."""
    sheet = sheets[-1]

    def box(
        seat: int, place: int, kind: str, column: str, against: int | None, amount: int
    ) -> Block:
        history = [list(_boxes(each, seat))[place][-1] for each in sheets]
        changes = [
            now for before, now in zip([0, *history], history, strict=False) if now != before
        ]
        whose = names[seat] if against is None else f"{names[seat]} → {names[against]}"
        return {
            "id": cell(column, seat, against),
            "kind": kind,
            "label": f"{whose}, {say.phrase(f'column-{column}')}: {number(amount)}",
            "earlier": [number(each) for each in changes[-_TOTALS_SHOWN:-1]],
            "total": number(amount),
        }

    heads = ("column-pulja", "column-keko", *(f"whists-{side}" for side in sheet.sides))
    return {
        "type": "sheet",
        "caption": say("sheet"),
        "head": [say("player"), *map(say, heads)],
        "players": [
            {
                "name": name,
                "boxes": [
                    box(seat, place, *each) for place, each in enumerate(_boxes(sheet, seat))
                ],
            }
            for seat, name in enumerate(names)
        ],
        "selected": selected,
        "forms": {"paper": say("as-paper"), "table": say("as-table")},
    }


def chart(game: Scorebook, say: Translator) -> Block:
    standings = game.standings()
    series = [
        {
            "name": name,
            "values": [each[seat] for each in standings],
            "last": number(standings[-1][seat]),
        }
        for seat, name in enumerate(game.names)
    ]
    key = "standing-preferenssi" if isinstance(game, PreferenssiScorebook) else "standing-pidro"
    return {"type": "chart", "title": say(key), "series": series, "axis": say("deals")}


class Ledger(Activity):
    def __init__(self, game: PreferenssiScorebook) -> None:
        self.game = game
        self.selected = ""
        self.unfolded = 0
        self.last_touched = ""

    def act(self, intent: Intent) -> None:
        self.last_touched = intent.do
        if intent.do == "cell":
            self.selected = "" if intent.value == self.selected else intent.value
        elif intent.do == "unfold":
            self.unfolded = (
                len(RULE_OF) if intent.value == "all" else min(len(RULE_OF), self.unfolded + 1)
            )

    def screen(self, say: Translator) -> Screen:
        return Screen("sheet", "", stage=self.stage(say), work=self.settlement(say))

    def stage(self, say: Translator) -> list[Block]:
        blocks = [
            sheet_block(self.game.sheets, self.game.names, say, self.selected),
            self._origin(say),
        ]
        return blocks + [chart(self.game, say)] * (len(self.game.deals) > 1)

    def _origin(self, say: Translator) -> Block:
        """The deals and rules behind the selected number."""
        game = self.game
        found = [
            (deal, line)
            for deal, lines in enumerate(game.entries)
            for line in lines
            if cell(line.column, line.seat, line.against) == self.selected
        ]
        column = self.selected.partition("-")[0]
        reveal = {"reveal": self.last_touched == "cell"}
        if column not in ("pulja", "keko", "whists"):
            return prose(say("tap-a-number"), style="aside")
        if not found:
            return (
                prose(
                    say(f"cell-{column}") + " " + say("cell-given" if game.totals else "cell-empty")
                )
                | reveal
            )
        groups: dict[int, list[Block]] = {}
        for (deal, line), running in zip(
            found, accumulate(line.amount for _, line in found), strict=True
        ):
            row = scores.line_row(line, game.names, say)
            groups.setdefault(deal, []).append(
                row | {"amount": f"{number(line.amount, signed=True)} → {number(running)}"}
            )
        titled = [
            {"who": f"{deal + 1}. {summarise(game.deals[deal], game.names, say)}", "rows": rows}
            for deal, rows in groups.items()
        ]
        return {"type": "lines", "groups": titled} | reveal

    def settlement(self, say: Translator) -> list[Block]:
        lines, blocks = settle(self.game.sheet).lines, []
        for step, column in enumerate(list(RULE_OF)[: self.unfolded], 1):
            own = [line for line in lines if line.column == column]
            newest = self.last_touched == "unfold" and step == self.unfolded
            parts = self._step(column, own, say) if column in STEPS else self._results(own, say)
            blocks.append(
                {
                    "type": "section",
                    "blocks": [heading(say(f"page-{column}")), *parts],
                    "reveal": newest,
                }
            )
        if self.unfolded < len(RULE_OF):
            onward = action(say("next-step" if self.unfolded else "show-settlement"), "unfold")
            blocks.append(buttons(onward, action(say("all-steps"), "unfold", "all")))
        return blocks

    def _step(self, column: str, lines: list[ScoreLine], say: Translator) -> list[Block]:
        names = self.game.names
        blocks = [prose(say(RULES[lines[0].rule].text), style="aside")]
        if column in ("claim", "balance"):
            arrows = [
                {
                    "from": line.seat,
                    "to": line.against,
                    "text": number(line.amount, signed=column == "balance"),
                }
                for line in lines
                if column == "claim" or line.amount > 0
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
        game, results = self.game, [line.amount for line in lines]
        uneven = len(set(game.sheet.pulja)) > 1
        terms = " ".join(
            [
                number(results[0]),
                *(f"{'−' if each < 0 else '+'} {abs(each)}" for each in results[1:]),
            ]
        )
        blocks = [
            scores.score_lines(lines, game.names, say),
            prose(say("zero-check", terms=terms, amount=sum(results))),
        ]
        return blocks + [self.result_grid(say), prose(say("evened-why"), style="aside")] * uneven

    def result_grid(self, say: Translator) -> Block:
        game = self.game
        columns = {"column-result": settle(game.sheet).result}
        if len(set(game.sheet.pulja)) > 1:
            columns["evened"] = settle(evened(game.sheet)).result
        rows = (
            [name, *(number(each[seat], signed=True) for each in columns.values())]
            for seat, name in enumerate(game.names)
        )
        return grid(say("page-result"), [say("player"), *map(say, columns)], rows)
