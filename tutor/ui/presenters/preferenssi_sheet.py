"""A Preferenssi sheet as a block."""

from collections.abc import Collection, Iterator, Sequence

from tutor.games.preferenssi import Sheet
from tutor.games.preferenssi.settlement import cell
from tutor.i18n import Translator, number
from tutor.ui.presenters.preferenssi_deals import box_name
from tutor.ui.scene import SheetBlock, SheetBox

# Paper shows the last few running totals of a box, as a pencil would.
_TOTALS_SHOWN = 4


def _boxes(sheet: Sheet, seat: int) -> Iterator[tuple[str, str, int | None, int]]:
    yield "pulja", "pulja", None, sheet.pulja[seat]
    yield "keko", "keko", None, sheet.keko[seat]
    for side, other in zip(sheet.sides, sheet.others(seat), strict=True):
        yield side, "whists", other, sheet.whists[seat][other]


def sheet_block(
    sheets: Sequence[Sheet],
    names: Sequence[str],
    say: Translator,
    selected: str | None = None,
    marked: Collection[str] = (),
) -> SheetBlock:
    """The last sheet, with the earlier totals. It can be tapped unless `selected` is None."""
    sheet = sheets[-1]

    def box(
        seat: int, place: int, kind: str, column: str, against: int | None, amount: int
    ) -> SheetBox:
        history = [list(_boxes(each, seat))[place][-1] for each in sheets]
        changes = [
            now for before, now in zip([0, *history], history, strict=False) if now != before
        ]
        drawn: SheetBox = {
            "id": cell(column, seat, against),
            "kind": kind,
            "label": f"{box_name(column, seat, against, names, say)}: {number(amount)}",
            "earlier": [number(each) for each in changes[-_TOTALS_SHOWN:-1]],
            "total": number(amount),
        }
        if drawn["id"] in marked:
            drawn |= {"marked": True, "label": f"{drawn['label']}, {say.phrase('mark-look')}"}
        return drawn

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
