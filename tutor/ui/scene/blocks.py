"""The blocks that hold other blocks, and the union of every kind."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from tutor.ui.scene import forms, lists, scores, table, text
from tutor.ui.scene.parts import BlockBase


class SectionBlock(BlockBase):
    """Blocks one under another. If `inert`, they are only to be looked at."""

    type: Literal["section"]
    inert: NotRequired[bool]
    blocks: Sequence["Block"]


class ColumnsBlock(BlockBase):
    """Blocks side by side, where there is room."""

    type: Literal["columns"]
    blocks: Sequence["Block"]


class FoldedBlock(BlockBase):
    """Blocks that are hidden until their title is tapped."""

    type: Literal["folded"]
    title: str
    blocks: Sequence["Block"]


Block = (
    SectionBlock
    | ColumnsBlock
    | FoldedBlock
    | forms.AreaBlock
    | forms.BoxesBlock
    | forms.ButtonsBlock
    | forms.FormBlock
    | forms.NumberBlock
    | forms.OptionsBlock
    | forms.PadBlock
    | forms.SearchBlock
    | forms.TabsBlock
    | forms.UploadBlock
    | lists.ListBlock
    | lists.MarksBlock
    | lists.MenuBlock
    | lists.PupilsBlock
    | lists.StepsBlock
    | scores.ArrowsBlock
    | scores.BarsBlock
    | scores.ChartBlock
    | scores.GridBlock
    | scores.LinesBlock
    | scores.SheetBlock
    | table.HandBlock
    | table.PackBlock
    | table.PhasesBlock
    | table.SeatingBlock
    | table.TableBlock
    | table.TricksBlock
    | text.BannerBlock
    | text.CopyBlock
    | text.HeadingBlock
    | text.ProseBlock
    | text.QrBlock
)
