"""Blocks to read or to hand over."""

from collections.abc import Sequence
from typing import Literal

from tutor.ui.scene.parts import BlockBase, Count


class HeadingBlock(BlockBase):
    """A heading within a screen."""

    type: Literal["heading"]
    text: str


class ProseBlock(BlockBase):
    """Paragraphs. `style` holds words that the style sheets know, with spaces between."""

    type: Literal["prose"]
    paragraphs: Sequence[str]
    style: str


class BannerBlock(BlockBase):
    """The end of a lesson or a quiz."""

    type: Literal["banner"]
    stars: Count
    title: str
    text: str


class CopyBlock(BlockBase):
    """Text to copy, with the button's label before (`copy`) and after (`copied`)."""

    type: Literal["copy"]
    text: str
    label: str
    copy: str
    copied: str
    large: bool


class QrBlock(BlockBase):
    """A QR code, as rows of `0` and `1`."""

    type: Literal["qr"]
    rows: Sequence[str]
    label: str
