"""Browsers that may lose the progress that they are given, and what to tell the learner."""

from dataclasses import dataclass
from urllib.parse import urlencode

from tutor.formats.links import LONGEST_LINK, link_to
from tutor.i18n import Translator
from tutor.progress.codes import progress_code
from tutor.progress.model import Progress
from tutor.screens.home import Home
from tutor.screens.homework import HomeworkPage
from tutor.screens.my_progress import MyProgress
from tutor.ui.blocks import action, folded, link, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, NotSaved
from tutor.ui.screen import Activity
from tutor.ui.sharing import copyable


@dataclass(frozen=True)
class Device:
    """Safari clears a site's storage after seven days without a visit, unless the site is on the
    home screen. Inside another site's page, it does so whenever it closes."""

    is_safari: bool = False
    is_framed: bool = False

    def advice(self, activity: Activity, progress: Progress, say: Translator) -> list[Block]:
        is_menu = isinstance(activity, Home | HomeworkPage | MyProgress)
        if not (self.is_safari and is_menu and progress.is_worth_keeping) or self.is_framed:
            return []
        code = copyable(progress_code(progress), say("progress-code"), say)
        return [folded(say("safari-title"), prose(say("safari-how")), code)]

    def in_frame(self, activity: Activity, progress: Progress, say: Translator) -> NotSaved:
        """The same place in a tab of its own, with the work so far."""
        query = {**activity.route, "lang": say.language}
        if progress.is_worth_keeping:
            query["progress"] = progress_code(progress)
        address = link_to(activity.address, urlencode(query))
        way_out = action(say("frame-own-tab"), Do.OPEN) | {"href": address}
        if len(address) > LONGEST_LINK:
            way_out = link(say("progress-code"), mine="progress")
        return {"text": say("frame-not-saved"), "certain": self.is_safari, "action": way_out}
