"""The ways to give work to pupils: a link, a frame on a web page, and a SCORM package."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from tutor.core.messages import InputError, Message
from tutor.formats.html import element
from tutor.formats.links import LONGEST_LINK, link_to
from tutor.formats.sheets.vocabulary import plain
from tutor.i18n import Translator
from tutor.scorm.archive import Site, pack
from tutor.scorm.package import Package
from tutor.ui.blocks import action, buttons, download, folded, form, heading, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Field
from tutor.ui.screen import Intent, Screen
from tutor.ui.sharing import copyable, qr

_FRAME_STYLE = "width:100%;height:min(720px,90vh);border:0"


class HandOut:
    """The part of a screen that hands work out. Only a published `site` can make a package."""

    def __init__(self, site: Site | None) -> None:
        self.site = site
        self.typed_address: str | None = None
        self.is_packing = False

    def act(self, intent: Intent) -> None:
        self.typed_address = intent.fields.get("address", self.typed_address)
        self.is_packing = intent.do == Do.PACKAGE

    def blocks(
        self, how: str, label: str, query: str, own_address: str, say: Translator
    ) -> list[Block]:
        typed = own_address if self.typed_address is None else self.typed_address
        address = _with_scheme(typed.strip())
        box: Field = {
            "name": "address",
            "label": say("share-address"),
            "value": typed,
            "text": True,
        }
        elsewhere = folded(
            say("share-elsewhere"),
            prose(say("share-address-how")),
            form(("", [box])),
            buttons(action(say("share-update"), Do.CHECK)),
        )
        try:
            link, host = link_to(address, query), urlsplit(address).hostname
        except ValueError:
            link = host = ""
        if not host or not address.startswith(("http://", "https://")):
            return [
                prose(say("share-bad-address"), style="problem"),
                elsewhere,
                *self._package(say),
            ]
        if len(link) > LONGEST_LINK:
            return [prose(say("share-too-long"), style="problem"), *self._package(say)]
        blocks: list[Block] = [prose(how), copyable(link, label, say)]
        if host in ("127.0.0.1", "localhost"):
            blocks.append(prose(say("share-local"), style="problem"))
        elif _is_private(host):
            blocks.append(prose(say("share-school-only"), style="aside"))
        blocks += [elsewhere, *self._package(say)]
        # Our servers refuse to be shown inside another page.
        if self.site or typed != own_address:
            frame = element("iframe", src=link, title="Korttikoulu", style=_FRAME_STYLE)
            blocks += [
                heading(say("frame-title")),
                prose(say("frame-how")),
                copyable(str(frame), say("frame-code"), say),
            ]
        code = qr(link, say) or [prose(say("share-no-qr"), style="aside")]
        return [{"type": "columns", "blocks": [_section(blocks), _section(code)]}]

    def _package(self, say: Translator) -> list[Block]:
        title = heading(say("package-title"))
        if self.site is None:
            return [title, prose(say("package-elsewhere"))]
        return [
            title,
            prose(say("package-how")),
            buttons(action(say("package-download"), Do.PACKAGE)),
        ]

    def attach(self, screen: Screen, package: Package, say: Translator) -> None:
        """Gives the screen the package's file, if the last tap asked for it."""
        is_wanted, self.is_packing = self.is_packing, False
        if not (is_wanted and self.site):
            return
        try:
            content = pack(package, self.site)
        except (InputError, OSError) as error:
            told = error.message if isinstance(error, InputError) else Message("package-offline")
            screen.feedback = notice("refused", "", say(told))
            return
        title = re.findall("[a-z0-9]+", plain(package.title(self.site.lessons, say)))
        screen.download = download(f"{'-'.join(title)[:60] or 'korttikoulu'}-scorm.zip", content)
        screen.feedback = notice("right", "", say("package-made"))


def _section(blocks: list[Block]) -> Block:
    return {"type": "section", "blocks": blocks}


def _with_scheme(address: str) -> str:
    """A laptop is known by its number, and has no HTTPS."""
    if "://" in address:
        return address
    return (
        f"http://{address}"
        if re.match(r"[\d.]+[:/]|[\d.]+$|localhost", address)
        else f"https://{address}"
    )


def _is_private(host: str) -> bool:
    try:
        return ip_address(host).is_private
    except ValueError:
        return False
