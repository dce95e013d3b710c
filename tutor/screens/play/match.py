"""A whole game against the bots: deal after deal, with the score carried and saved."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.bots import LEVELS
from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.games import GAMES
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.play.match import LAST_SEED, MOST_COPIES, MOST_DEALS, Match
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_SEAT
from tutor.progress.model import Progress, now
from tutor.screens.play.coached import CoachedDeal
from tutor.ui import scores
from tutor.ui.blocks import action, folded, heading, link
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.scene import Block
from tutor.ui.screen import Intent, Screen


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
        fields.number("seat", 0, GAMES[game].seats - 1, 0),
        LEVELS[0],
        progress.rules_of(game),
        own[0].aids if own else (),
        copy=fields.number("copy", 1, MOST_COPIES, 1),
    )
    match = next((each for each in own if each.name == fresh.name), fresh)
    return replace(match, level=fields.choice("level", LEVELS, match.level))


def _scored(match: Match, deals: Sequence[Deal], names: Sequence[str] = ()) -> Scorebook:
    game, outcomes = GAMES[match.game], tuple(deal.outcome() for deal in deals if deal.over)
    return game.scorebook(tuple(names) or ("",) * game.scorers, match.rules, outcomes)


def with_standing(match: Match, deals: Sequence[Deal]) -> Match:
    game = _scored(match, deals)
    over = game.over or len(game.deals) >= MOST_DEALS
    return replace(match, standing=game.standings()[-1], over=over)


class MatchActivity(CoachedDeal):
    """A whole game against the bots, saved after every tap."""

    def __init__(self, match: Match, progress: Progress) -> None:
        self.progress = progress
        self._take_up(match)
        self._save()
        self.route = route_to(match)
        self.parent = {"games": match.game}

    def _take_up(self, match: Match) -> None:
        self.match = match
        *earlier, playthrough = match.playthroughs()
        self.earlier = [each.deal for each in earlier]
        self._sit(playthrough)

    def _sit(self, playthrough: Playthrough) -> None:
        match = self.match
        super().__init__(playthrough, match.level, self.progress, match.seed, match.aids)
        self.ledger = self.presenter.ledger(self.scores_before())
        self.resume_scoring(self.progress.own_scoring.get(self.match.name))

    def _save(self) -> None:
        deals = (*self.match.deals[: len(self.earlier)], " ".join(self.playthrough.moves))
        match = replace(self.match, aids=self.aids, deals=deals)
        if deals != self.match.deals and (self.earlier or self.own_moves()):
            match = replace(match, played=now() // 1000)
        if deals != self.match.deals or not match.standing:
            match = with_standing(match, [*self.earlier, self.deal])
        self.match = match
        kept = {each.name: each for each in self.progress.matches if each.begun}
        self.progress.matches = list((kept | {match.name: match}).values())
        self.keep_scoring(match.name)

    def scores_before(self) -> Scorebook:
        return _scored(self.match, self.earlier)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        super().keep_typed(fields)
        self.keep_scoring(self.match.name)

    def act(self, intent: Intent) -> None:
        saved = next(
            (each for each in self.progress.matches if each.name == self.match.name), self.match
        )
        if saved != self.match:
            # Another tab has played on, so the tap was meant for a table that is gone.
            self._take_up(saved)
            return
        if intent.do in (Do.CELL, Do.UNFOLD):
            self.ledger.act(intent)
        elif intent.do == Do.NEXT_DEAL:
            self._deal_next()
        else:
            super().act(intent)
        self._save()

    def _deal_next(self) -> None:
        deal = self.deal
        if self.match.over or not deal.over:
            return
        if start := self.match.dealt(len(self.earlier) + 1, deal):
            self.earlier.append(deal)
            self._sit(Playthrough(start))

    def title(self, say: Translator) -> str:
        return say("deal-title", game=say(self.presenter.game.title), deal=len(self.earlier) + 1)

    def screen(self, say: Translator) -> Screen:
        screen = super().screen(say)
        if screen.key == "deal" and not self.earlier and self.deal.phase == "bid":
            screen.work += house_note(self.match.rules, say)
        return screen

    def scores_so_far(self, say: Translator) -> list[Block]:
        self.ledger.book = _scored(self.match, self.earlier, self.names(say))
        return [folded(say("show-sheet"), *self.ledger.stage(say))]

    def finish(self, screen: Screen, say: Translator) -> None:
        ledger = self.ledger
        book = ledger.book = _scored(self.match, [*self.earlier, self.deal], self.names(say))
        screen.work.append(scores.score_lines(book.entries[-1], book.names, say))
        screen.stage += ledger.stage(say)
        if not self.match.over:
            screen.actions.append(action(say("next-deal"), Do.NEXT_DEAL, primary=True))
            return
        screen.stage[:0] = ledger.result(say)
        if settlement := ledger.settlement(say):
            screen.work += [heading(say("game-result")), *settlement]
        screen.feedback = ledger.verdict_for(self.deal.scorer(SOLO_SEAT), say)
        screen.actions.append(link(say("new-game"), primary=True, games=self.match.game))
