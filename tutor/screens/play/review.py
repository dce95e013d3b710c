"""The coach's review of a finished deal."""

from tutor.coach import judging
from tutor.core.messages import tenths
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough
from tutor.ui.blocks import action, buttons, folded, heading, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Series
from tutor.ui.screen import Screen
from tutor.ui.tricks import tricks_block


class DealReview:
    """Judges one move at a time, so that the page hears from Python all along."""

    def __init__(self, playthrough: Playthrough, seat: int, seed: int) -> None:
        self.playthrough, self.seed = playthrough, seed
        self.pending = judging.decisions(playthrough, seat)
        self.moments: list[judging.Moment] = []
        self.outlook = judging.outlook(playthrough, seat)

    def think(self) -> None:
        if self.pending and (
            moment := judging.judge(self.playthrough, self.pending.pop(), self.seed)
        ):
            self.moments.append(moment)

    def screen(self, say: Translator) -> Screen:
        screen = Screen("review", say("review"), stage=self._graph(say))
        if self.pending:
            screen.work, screen.then = [prose(say("review-thinking"))], Do.THINK
            return screen
        moments = [
            block for each in judging.mattered(self.moments) for block in self._moment(each, say)
        ]
        screen.work = moments or [prose(say("review-clean"))]
        if self.playthrough.deal.tricks:
            screen.work.append(folded(say("all-tricks"), tricks_block(self.playthrough.deal, say)))
        screen.actions = [action(say("back-to-score"), Do.REVIEW, primary=True)]
        return screen

    def _graph(self, say: Translator) -> list[Block]:
        if len(self.outlook) < 2:
            return []
        series: Series = {
            "name": say(f"outlook-{self.playthrough.deal.game}"),
            "values": self.outlook,
            "last": str(self.outlook[-1]),
        }
        return [
            {"type": "chart", "title": say("outlook"), "series": [series], "axis": say("tricks")}
        ]

    def _moment(self, moment: judging.Moment, say: Translator) -> list[Block]:
        game, kind = self.playthrough.deal.game, "mistake" if moment.mistake else "unlucky"
        if moment.mistake and not moment.trick:
            place, text = (
                say("review-calls"),
                f"{say(moment.mistake)} {say('review-better-call', call=moment.better)}",
            )
        else:
            cost = tenths(moment.cost) if moment.mistake else int(moment.cost)
            place = say("trick-number", trick=moment.trick)
            text = say(f"review-{kind}-{game}", card=moment.played, better=moment.better, cost=cost)
        return [
            heading(f"{place}: {say.phrase(f'review-{kind}')}"),
            prose(f"{text} {say(moment.reason)}" if moment.mistake else text),
            buttons(action(say("try-from-here"), Do.RETRY, str(moment.index_of_move))),
        ]
