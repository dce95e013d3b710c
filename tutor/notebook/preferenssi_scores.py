"""The scoring that needs a sheet: a deal on one, its settlement, and a whole game."""

from collections.abc import Sequence

from tutor.core.deal import Deal, DealOutcome
from tutor.core.messages import InputError
from tutor.formats.html import Html, joined
from tutor.games.preferenssi import Outcome, Sheet, settle
from tutor.i18n import Translator
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.preferenssi.deals import aid_exercise
from tutor.learning.drills.preferenssi.settling import game_exercise, settlement_exercise
from tutor.notebook import markup
from tutor.notebook.pictures import sheet_names, sheet_picture
from tutor.notebook.scores import OneDeal, Scoring


def results(sheet: Sheet) -> list[int]:
    """Each player's result, when the sheet is settled."""
    return list(settle(sheet).result)


class DealOnSheet(OneDeal):
    """A deal with the aid that it gives, and the totals that it leaves."""

    outcome: Outcome

    def __init__(self, scored: Deal | DealOutcome, before: Sheet) -> None:
        super().__init__(scored)
        if not isinstance(self.outcome, Outcome):
            raise InputError("notebook-not-a-game")
        self.before, self.lines = before, before.entries(self.outcome)
        self.after = before.plus(self.lines)

    def facts(self, say: Translator) -> Html:
        if self.before == Sheet.blank():
            return super().facts(say)
        return joined(sheet_picture(self.before, say, self.names(say)), super().facts(say))

    def explanation(self, say: Translator) -> Html:
        after = sheet_picture(self.after, say, self.names(say), "picture-sheet-after")
        return joined(super().explanation(say), after)

    @property
    def gives_aid(self) -> bool:
        return self.lines != self.outcome.lines()

    def exercise(self) -> Exercise:
        if self.outcome.tricks is not None or not self.gives_aid:
            raise InputError("notebook-no-aid")
        return aid_exercise(self.before, self.outcome)


class Settling(Scoring):
    """A sheet on its own, which is somebody else's game."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def names(self, say: Translator) -> list[str]:
        return sheet_names(self.sheet, say)

    def facts(self, say: Translator) -> Html:
        return sheet_picture(self.sheet, say)

    def explanation(self, say: Translator) -> Html:
        return self.worked(settle(self.sheet).lines, say)

    def exercise(self) -> Exercise:
        return settlement_exercise(self.sheet)


class WholeGame(Scoring):
    """Deals from a blank sheet to its settlement."""

    def __init__(self, outcomes: Sequence[Deal | DealOutcome]) -> None:
        if not outcomes or not all(isinstance(each, Deal | DealOutcome) for each in outcomes):
            raise InputError("notebook-not-a-game")
        self.sheet, self.deals = Sheet.blank(), []
        for outcome in outcomes:
            self.deals.append(DealOnSheet(outcome, self.sheet))
            self.sheet = self.deals[-1].after

    def names(self, say: Translator) -> list[str]:
        return self.deals[0].names(say)

    def facts(self, say: Translator) -> Html:
        return joined(*(OneDeal(deal.outcome).facts(say) for deal in self.deals))

    def explanation(self, say: Translator) -> Html:
        deals = [
            markup.folded(
                say("page-deal-of", deal=count, deals=len(self.deals)), deal.explanation(say)
            )
            for count, deal in enumerate(self.deals, 1)
        ]
        totals = sheet_picture(self.sheet, say, self.names(say))
        return joined(*deals, totals, self.worked(settle(self.sheet).lines, say))

    def exercise(self) -> Exercise:
        if any(deal.gives_aid for deal in self.deals):
            raise InputError("notebook-game-needs-aid")
        return game_exercise([deal.outcome for deal in self.deals])
