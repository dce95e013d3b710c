"""The scoring that needs a sheet: a deal on one, its settlement, and a whole game."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.core.deal import Deal, DealOutcome, ScoreLine
from tutor.core.messages import InputError
from tutor.formats.html import Html, joined
from tutor.games.preferenssi import Outcome, PreferenssiRules, Sheet, settle
from tutor.games.preferenssi.clubs.conventions import CONVENTION, FINNISH, scoring_rules, switches
from tutor.games.preferenssi.records import require_same_table
from tutor.games.preferenssi.settlement import evening_out, to_settle
from tutor.i18n import Translator
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.preferenssi.deals import aid_exercise, deal_exercise
from tutor.learning.drills.preferenssi.settling import game_exercise, settlement_exercise
from tutor.notebook import markup
from tutor.notebook.pictures import sheet_names, sheet_picture
from tutor.notebook.scores import OneDeal, Scoring


def rules_named(convention: str) -> PreferenssiRules:
    return scoring_rules(PreferenssiRules(), {CONVENTION: convention})


def results(sheet: Sheet, convention: str = FINNISH) -> list[int]:
    """Each player's result, when the sheet is settled."""
    return list(settle(to_settle(sheet, rules_named(convention))).result)


def _settling(sheet: Sheet, house: PreferenssiRules) -> list[ScoreLine]:
    first = evening_out(sheet, house) if switches(house).is_club else []
    return [*first, *settle(to_settle(sheet, house)).lines]


class DealOnSheet(OneDeal):
    """A deal with the aid that it gives, and the totals that it leaves."""

    outcome: Outcome

    def __init__(self, scored: Deal | DealOutcome, before: Sheet) -> None:
        super().__init__(scored)
        if not isinstance(self.outcome, Outcome):
            raise InputError("notebook-not-a-game")
        require_same_table(before, self.outcome)
        self.before, self.lines = before, before.entries(self.outcome)
        self.after = before.plus(self.lines)

    def facts(self, say: Translator) -> Html:
        if self.before == Sheet.blank(self.outcome.players):
            return super().facts(say)
        return joined(sheet_picture(self.before, say, self.names(say)), super().facts(say))

    def explanation(self, say: Translator) -> Html:
        after = sheet_picture(self.after, say, self.names(say), "picture-sheet-after")
        return joined(super().explanation(say), after)

    @property
    def gives_aid(self) -> bool:
        return self.lines != self.outcome.lines()

    def exercise(self) -> Exercise:
        if switches(self.outcome.house).is_club or self.outcome.dealer is not None:
            return deal_exercise(self.outcome, self.before)
        if self.outcome.tricks is not None or not self.gives_aid:
            raise InputError("notebook-no-aid")
        return aid_exercise(self.before, self.outcome)


class Settling(Scoring):
    """A sheet on its own, which is somebody else's game."""

    def __init__(self, sheet: Sheet, convention: str = FINNISH) -> None:
        self.sheet, self.house = sheet, rules_named(convention)

    def names(self, say: Translator) -> list[str]:
        return sheet_names(self.sheet, say)

    def facts(self, say: Translator) -> Html:
        return sheet_picture(self.sheet, say)

    def explanation(self, say: Translator) -> Html:
        return self.worked(_settling(self.sheet, self.house), say)

    def exercise(self) -> Exercise:
        return settlement_exercise(to_settle(self.sheet, self.house))


class WholeGame(Scoring):
    """Deals from a blank sheet to its settlement."""

    def __init__(self, outcomes: Sequence[Deal | DealOutcome]) -> None:
        if not outcomes or not all(isinstance(each, Deal | DealOutcome) for each in outcomes):
            raise InputError("notebook-not-a-game")
        scored = [OneDeal(each).outcome for each in outcomes]
        deals = [each for each in scored if isinstance(each, Outcome)]
        if len(deals) < len(scored):
            raise InputError("notebook-not-a-game")
        self.house, streak = deals[0].house, deals[0].streak
        self.sheet, self.deals = Sheet.blank(deals[0].players), []
        for deal in deals:
            in_turn = replace(deal, streak=streak)
            self.deals.append(DealOnSheet(in_turn, self.sheet))
            self.sheet, streak = self.deals[-1].after, in_turn.streak_after()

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
        return joined(*deals, totals, self.worked(_settling(self.sheet, self.house), say))

    def exercise(self) -> Exercise:
        if switches(self.house).is_club or self.deals[0].outcome.dealer is not None:
            raise InputError("notebook-game-at-club")
        if any(deal.gives_aid for deal in self.deals):
            raise InputError("notebook-game-needs-aid")
        return game_exercise([deal.outcome for deal in self.deals])
