"""A learner's bot against another, on the same cards from every side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from tutor import bots
from tutor.core.deal import Deal, SeatView
from tutor.core.fields import Fields, as_number
from tutor.formats.html import Html, element, joined
from tutor.games.game import Game
from tutor.notebook.charts import decimal
from tutor.notebook.experiments.own_bot import OwnBot
from tutor.notebook.language import notebook_translator
from tutor.notebook.running.guard import OwnFunction, misfit
from tutor.notebook.running.verdict import Verdict, printed_lines
from tutor.notebook.staging import game_named

_MOST_DEALS = 10_000
# With fewer deals, twice the standard error is not a 95% margin.
FEWEST_TO_JUDGE = 30
Mover = Callable[[SeatView[Deal]], str | Verdict]


@dataclass(frozen=True)
class Race:
    """`gains` has the bot's lead in each deal. If the bot went wrong, there are none."""

    gains: Sequence[float]
    fault: Verdict | None = None
    printed: str = ""

    @property
    def mean(self) -> float:
        return fmean(self.gains) if self.gains else 0

    @property
    def margin(self) -> float:
        """Twice the mean's standard error."""
        return 2 * stdev(self.gains) / sqrt(len(self.gains)) if len(self.gains) > 1 else 0

    @property
    def verdict(self) -> str:
        if not any(self.gains):
            return "race-same"
        if len(self.gains) < FEWEST_TO_JUDGE:
            return "race-too-few"
        if abs(self.mean) <= self.margin:
            return "race-unclear"
        return "race-ahead" if self.mean > 0 else "race-behind"

    def _texts(self) -> list[str]:
        say = notebook_translator()
        mean, margin = decimal(self.mean, 2, say, "+"), decimal(self.margin, 2, say)
        return [
            say("race-result", mean=mean, margin=margin, count=len(self.gains)),
            say(self.verdict),
        ]

    def __repr__(self) -> str:
        return repr(self.fault) if self.fault else " ".join(self._texts())

    def _repr_html_(self) -> Html:
        if self.fault:
            return self.fault._repr_html_()
        result, verdict = self._texts()
        printed = printed_lines(self.printed, notebook_translator()("func-printed-first"))
        return joined(element("p", element("b", result)), element("p", verdict), printed)


def _lead(game: Game, start: Deal, scorer: int, own: Mover, rival: Mover) -> float | Verdict:
    """How far the deal puts `scorer`, who plays by `own`, ahead of the others."""
    deal = start
    while not deal.over:
        mover = own if deal.scorer(deal.turn) == scorer else rival
        move = mover(deal.view(deal.turn))
        if isinstance(move, Verdict):
            return move
        deal = deal.play(move)
    book = game.scorebook(("",) * game.scorers, game.usual_rules, (deal.outcome(),))
    scores = list(book.standings()[-1])
    return scores.pop(scorer) - fmean(scores)


def _rival(against: OwnFunction | str, seed: int) -> Mover:
    if callable(against):
        return OwnBot(against)
    level = Fields({"against": against}).choice("against", bots.LEVELS)
    return lambda view: bots.choose(view, level, seed)


def race(
    bot: OwnFunction,
    against: OwnFunction | str = "gentle",
    deals: int = 100,
    seed: int = 1,
    game: str = "pidro",
) -> Race:
    """`against` is the level of our bots, or a second bot of the learner's."""
    for each in (bot,) if isinstance(against, str) else (bot, against):
        if fault := misfit(each, ["view"]):
            return Race([], Verdict("wrong", [fault]))
    rules, chance = game_named(game), Random(seed)
    own, rival, gains = OwnBot(bot), _rival(against, seed), []
    for _ in range(as_number(deals, "deals", 1, _MOST_DEALS)):
        start, leads = rules.first_deal(chance, rules.usual_rules), []
        for scorer in range(rules.scorers):
            lead = _lead(rules, start, scorer, own, rival)
            if isinstance(lead, Verdict):
                return Race([], lead)
            leads.append(lead)
        gains.append(fmean(leads))
    return Race(gains, printed=own.printed)
