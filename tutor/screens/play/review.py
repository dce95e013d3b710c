"""The coach's review of a finished deal."""

from tutor.coach import judging
from tutor.coach.judging import Judgement
from tutor.core.deal import Deal
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_SEAT
from tutor.screens.play.claiming import own_choices
from tutor.screens.play.numbers import short_move
from tutor.ui.blocks import action, buttons, folded, heading, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Series
from tutor.ui.screen import Screen
from tutor.ui.tricks import tricks_block

# So many moves are picked out, apart from any further mistakes.
_PICKED_OUT = 3
_URGENCY = ("mistake", "inaccuracy", "unlucky", "good")


def place_in_deal(deal: Deal, say: Translator) -> str:
    if deal.phase == "play":
        return say("trick-number", trick=len(deal.tricks) + 1)
    return say(f"review-{deal.phase}", game=deal.game)


class DealReview:
    """Judges one move at a time, so that the page hears from Python all along."""

    def __init__(
        self, playthrough: Playthrough, seed: int, book: Scorebook | None, seat: int | None = None
    ) -> None:
        """A `seat` is given at a live table, where nothing is claimed, kept or taken back."""
        self.playthrough, self.seed, self.book = playthrough, seed, book
        self.is_solo, self.seat = seat is None, SOLO_SEAT if seat is None else seat
        self.pending = (
            own_choices(playthrough) if self.is_solo else judging.decisions(playthrough, self.seat)
        )
        self.judged: list[Judgement] = []
        self.outlook = judging.outlook(playthrough, self.seat)

    def think(self) -> Judgement | None:
        if not self.pending:
            return None
        index = self.pending.pop(0)
        self.judged.append(judging.judge(self.playthrough, index, self.seed, self.book))
        return self.judged[-1]

    def _picked_out(self) -> list[Judgement]:
        ranked = sorted(self.judged, key=lambda each: (_URGENCY.index(each.verdict), -each.cost))
        first = [each for each in ranked[:_PICKED_OUT] if each.verdict != "good"]
        return [each for each in self.judged if each in first or each.verdict == "mistake"]

    def screen(self, say: Translator) -> Screen:
        screen = Screen("review", say("review"), stage=self._graph(say))
        if self.pending:
            screen.work, screen.then = [prose(say("review-thinking"))], Do.THINK
            return screen
        picked = self._picked_out()
        screen.lead = [prose(say(judging.tally(self.judged)))]
        screen.work = [block for each in picked for block in self._blocks(each, say)]
        if self.is_solo and any(each.verdict == "mistake" for each in picked):
            screen.work.append(prose(say("review-kept"), style="aside"))
        others = [each for each in self.judged if each not in picked]
        if others:
            blocks = [block for each in others for block in self._blocks(each, say)]
            screen.work += [folded(say("review-other-moves"), *blocks)] if picked else blocks
        if self.playthrough.deal.tricks:
            tricks = tricks_block(self.playthrough.deal, say, viewer=self.seat)
            screen.work.append(folded(say("all-tricks"), tricks))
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

    def _blocks(self, judgement: Judgement, say: Translator) -> list[Block]:
        deal = self.playthrough.positions[judgement.index_of_move]
        place, move = place_in_deal(deal, say), short_move(deal, judgement.move, say)
        verdict = say.phrase(f"review-{judgement.verdict}")
        blocks: list[Block] = [
            heading(say("review-heading", place=place, move=move, verdict=verdict)),
            prose(" ".join(map(say, judgement.sentences))),
        ]
        if self.is_solo and judgement.verdict != "good":
            again = action(say("try-from-here"), Do.RETRY, str(judgement.index_of_move))
            blocks.append(buttons(again))
        return blocks
