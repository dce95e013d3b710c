"""What can be scored in a notebook: each kind gives its facts, its explanation and an exercise."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from tutor.core.deal import Deal, DealOutcome, ScoreLine
from tutor.core.messages import InputError
from tutor.formats.html import Html, element, joined
from tutor.i18n import Translator, number
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.scoring import scoring_exercise
from tutor.notebook import markup
from tutor.ui.presenters import presenter_for


class Scoring(ABC):
    """One thing to score."""

    @abstractmethod
    def names(self, say: Translator) -> list[str]: ...

    @abstractmethod
    def facts(self, say: Translator) -> Html:
        """What there is to work from."""

    @abstractmethod
    def explanation(self, say: Translator) -> Html: ...

    @abstractmethod
    def exercise(self) -> Exercise: ...

    def worked(self, lines: Iterable[ScoreLine], say: Translator) -> Html:
        names: Sequence[str] = self.names(say)

        def row(line: ScoreLine) -> tuple[Html, Html]:
            who = " → ".join(names[seat] for seat in (line.seat, line.against) if seat is not None)
            title = element("b", who, ", ", say.phrase(f"column-{line.column}"))
            reason = joined(title, Html("<br>"), say(line.message))
            return reason, element("b", number(line.amount), style="white-space:nowrap")

        return markup.table("", (), map(row, lines))


class OneDeal(Scoring):
    """A finished deal, or how one ended. The learner has seat 0."""

    def __init__(self, scored: Deal | DealOutcome) -> None:
        if isinstance(scored, Deal) and not scored.over:
            raise InputError("notebook-not-over")
        self.outcome = scored.outcome() if isinstance(scored, Deal) else scored
        self.lines = scored.lines()

    def names(self, say: Translator) -> list[str]:
        return presenter_for(self.outcome.game).names_for(self.outcome, say)

    def facts(self, say: Translator) -> Html:
        grid = presenter_for(self.outcome.game).outcome_grid(self.outcome, self.names(say), say)
        return markup.table(grid["caption"], grid["head"], grid["rows"])

    def explanation(self, say: Translator) -> Html:
        return joined(self.facts(say), self.worked(self.lines, say))

    def exercise(self) -> Exercise:
        if exercise := scoring_exercise(self.outcome):
            return exercise
        raise ValueError("That game has no scoring exercise.")
