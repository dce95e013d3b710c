"""A whole game against the bots: deal after deal, with the score carried and saved."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.bots import LEVELS
from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.formats.sheets.games import PidroScorebook, PreferenssiScorebook, Scorebook, with_deals
from tutor.games import pidro
from tutor.games.preferenssi import Sheet
from tutor.i18n import Translator
from tutor.play.match import LAST_SEED, MOST_COPIES, MOST_DEALS, SEATS, Match
from tutor.play.table import LEARNER, Run
from tutor.progress.model import Progress, now
from tutor.screens.play.coached import Coached, outcome_of
from tutor.screens.score.keeper_screens import winners_named
from tutor.ui import scores
from tutor.ui.house_rules import house_note
from tutor.ui.ledger import Ledger, chart
from tutor.ui.screen import Intent, Screen, action, heading, link, notice


def new_seed() -> int:
    return 1 + secrets.randbelow(99_999)


def latest_first(progress: Progress, game: str) -> list[Match]:
    own = [match for match in progress.matches if match.game == game]
    return sorted(own, key=lambda match: match.played)[::-1]


def route_to(match: Match) -> dict[str, str]:
    route = {"play": match.game, "seed": match.seed, "seat": match.seat, "level": match.level}
    if match.copy > 1:
        route["copy"] = match.copy
    return {name: str(value) for name, value in route.items()}


def match_for(asked: Mapping[str, str], progress: Progress) -> Match:
    """A link resumes the game that it names. With no seed, that is the latest one."""
    game, fields = asked["play"], Fields(dict(asked))
    own = latest_first(progress, game)
    if own and "seed" not in asked:
        return own[0]
    fresh = Match(
        game,
        fields.number("seed", 0, LAST_SEED, new_seed()),
        fields.number("seat", 0, SEATS[game] - 1, 0),
        LEVELS[0],
        progress.rules_of(game),
        own[0].aids if own else (),
        copy=fields.number("copy", 1, MOST_COPIES, 1),
    )
    match = next((each for each in own if each.name == fresh.name), fresh)
    return replace(match, level=fields.choice("level", LEVELS, match.level))


def _scored(match: Match, deals: Sequence[Deal], names: tuple[str, ...] = ()) -> Scorebook:
    rules = match.rules
    blank = (
        PidroScorebook(names, rules)
        if isinstance(rules, pidro.PidroRules)
        else PreferenssiScorebook(names, rules)
    )
    return with_deals(blank, [outcome_of(deal) for deal in deals if deal.over])


def with_standing(match: Match, deals: Sequence[Deal]) -> Match:
    game = _scored(match, deals)
    over = game.over or len(game.deals) >= MOST_DEALS
    return replace(match, standing=game.standings()[-1], over=over)


class MatchActivity(Coached):
    def __init__(self, match: Match, progress: Progress) -> None:
        self.progress = progress
        self._take_up(match)
        self._save()
        self.route = route_to(match)
        self.parent = {"games": match.game}

    def _take_up(self, match: Match) -> None:
        self.match = match
        *earlier, run = match.runs()
        self.earlier = [each.deal for each in earlier]
        self._sit(run)

    def _sit(self, run: Run) -> None:
        super().__init__(run, self.match.level, self.match.seed, self.match.aids)
        self.ledger = Ledger(PreferenssiScorebook(()))
        self.resume_scoring(self.progress.own_scoring.get(self.match.name))

    def _save(self) -> None:
        deals = (*self.match.deals[: len(self.earlier)], " ".join(self.run.moves))
        match = replace(self.match, aids=self.aids, deals=deals)
        if deals != self.match.deals and (self.earlier or self.run.own_moves()):
            match = replace(match, played=now() // 1000)
        if deals != self.match.deals or not match.standing:
            match = with_standing(match, [*self.earlier, self.run.deal])
        self.match = match
        kept = {each.name: each for each in self.progress.matches if each.begun}
        self.progress.matches = list((kept | {match.name: match}).values())
        self.keep_scoring(self.progress, match.name)

    def sheet_before(self) -> Sheet | None:
        game = _scored(self.match, self.earlier)
        return game.sheet if isinstance(game, PreferenssiScorebook) else None

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        super().keep_typed(fields)
        self.keep_scoring(self.progress, self.match.name)

    def act(self, intent: Intent) -> None:
        saved = next(
            (each for each in self.progress.matches if each.name == self.match.name), self.match
        )
        if saved != self.match:
            # Another tab has played on, so the tap was meant for a table that is gone.
            self._take_up(saved)
            return
        if intent.do in ("cell", "unfold"):
            self.ledger.act(intent)
        elif intent.do == "next-deal":
            self._deal_next()
        else:
            super().act(intent)
        self._save()

    def _deal_next(self) -> None:
        deal = self.run.deal
        if self.match.over or not deal.over:
            return
        if start := self.match.dealt(len(self.earlier) + 1, deal):
            self.earlier.append(deal)
            self._sit(Run(start))

    def title(self, say: Translator) -> str:
        return say("deal-title", game=say(f"game-{self.match.game}"), deal=len(self.earlier) + 1)

    def screen(self, say: Translator) -> Screen:
        screen = super().screen(say)
        if screen.key == "deal" and not self.earlier and self.run.deal.phase == "bid":
            screen.work += house_note(self.match.rules, say)
        return screen

    def finish(self, screen: Screen, say: Translator) -> None:
        game = _scored(self.match, [*self.earlier, self.run.deal], tuple(self.names(say)))
        ended = self.match.over
        screen.work.append(scores.score_lines(game.entries[-1], game.names, say))
        if isinstance(game, PreferenssiScorebook):
            self.ledger.game = game
            screen.stage += self.ledger.stage(say)
            if ended:
                screen.stage.insert(0, self.ledger.result_grid(say))
                screen.work += [heading(say("game-result")), *self.ledger.settlement(say)]
                tone = "right" if LEARNER in game.winners else "note"
                screen.feedback = notice(tone, winners_named(game, say), say("game-ended"))
        else:
            screen.stage += [chart(game, say)] * (len(game.deals) > 1)
            if game.winner is not None:
                won = game.winner == LEARNER
                screen.feedback = notice(
                    "right" if won else "note", "", say("match-won" if won else "match-lost")
                )
        onward = (
            link(say("new-game"), games=self.match.game)
            if ended
            else action(say("next-deal"), "next-deal")
        )
        screen.actions.append(onward | {"primary": True})
