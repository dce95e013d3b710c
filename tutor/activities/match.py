"""A whole game against the bots: deal after deal, with the score carried and saved."""

from collections.abc import Mapping
from dataclasses import replace
from random import randrange

from tutor import pidro
from tutor.activities import scores
from tutor.activities.coached import Coached, outcome_of
from tutor.activities.house import house_note
from tutor.activities.ledger import Ledger, chart
from tutor.activities.progress import Progress
from tutor.activities.saved_matches import KEPT_MATCHES
from tutor.activities.screen import Intent, Screen, action, heading, link, notice
from tutor.bots import LEVELS
from tutor.fields import Fields
from tutor.i18n import Words
from tutor.playing.match import LAST_SEED, MOST_DEALS, SEATS, Match
from tutor.playing.run import LEARNER, Run
from tutor.sheets.games import Game, PidroGame, PreferenssiGame, with_deals


def new_seed() -> int:
    return randrange(1, 100_000)


def match_for(asked: Mapping[str, str], progress: Progress) -> Match:
    """A link resumes the game that it names. With no seed, that is the latest one."""
    game, fields = asked["play"], Fields(dict(asked))
    own = [match for match in progress.matches if match.game == game]
    if own and "seed" not in asked:
        return own[-1]
    seed, seat = (
        fields.number("seed", 0, LAST_SEED, new_seed()),
        fields.number("seat", 0, SEATS[game] - 1, 0),
    )
    fresh = Match(game, seed, seat, LEVELS[0], progress.rules_of(game), own[-1].aids if own else ())
    match = next((each for each in own if each.name == fresh.name), fresh)
    return replace(match, level=fields.choice("level", LEVELS, match.level))


class MatchActivity(Coached):
    def __init__(self, match: Match, progress: Progress) -> None:
        self.progress = progress
        self._take_up(match)
        self._save()
        self.route = {
            "play": match.game,
            "seed": str(match.seed),
            "seat": str(match.seat),
            "level": match.level,
        }
        self.parent = {"games": match.game}

    def _take_up(self, match: Match) -> None:
        self.match = match
        *earlier, run = match.runs()
        self.outcomes = [outcome_of(each.deal) for each in earlier]
        self._sit(run)

    def _sit(self, run: Run) -> None:
        super().__init__(run, self.match.level, self.match.seed, self.match.aids)
        self.ledger = Ledger(PreferenssiGame(()))

    def _save(self) -> None:
        deals = (*self.match.deals[: len(self.outcomes)], " ".join(self.run.moves))
        self.match = replace(self.match, aids=self.aids, deals=deals)
        others = [each for each in self.progress.matches if each.name != self.match.name]
        # Games that were only looked at must not push out the ones under way.
        begun = [
            each
            for each in others
            if len(each.deals) > 1 or len(each.deals[0].split()) >= SEATS[each.game]
        ]
        self.progress.matches = [*begun, self.match][-KEPT_MATCHES:]

    def _game(self, names: tuple[str, ...]) -> Game:
        rules = self.match.rules
        blank = (
            PidroGame(names, rules)
            if isinstance(rules, pidro.Rules)
            else PreferenssiGame(names, rules)
        )
        latest = [outcome_of(self.run.deal)] if self.run.deal.over else []
        return with_deals(blank, self.outcomes + latest)

    def _ended(self, game: Game) -> bool:
        return game.over or len(game.deals) >= MOST_DEALS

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
        if (
            deal.over
            and not self._ended(self._game(()))
            and (start := self.match.dealt(len(self.outcomes) + 1, deal))
        ):
            self.outcomes.append(outcome_of(deal))
            self._sit(Run(start))

    def title(self, say: Words) -> str:
        return say("deal-title", game=say(f"game-{self.match.game}"), deal=len(self.outcomes) + 1)

    def screen(self, say: Words) -> Screen:
        screen = super().screen(say)
        if screen.key == "deal" and not self.outcomes and self.run.deal.phase == "bid":
            screen.work += house_note(self.match.rules, say)
        return screen

    def finish(self, screen: Screen, say: Words) -> None:
        game = self._game(tuple(self.names(say)))
        ended = self._ended(game)
        screen.work.append(scores.score_lines(game.entries[-1], game.names, say))
        if isinstance(game, PreferenssiGame):
            self.ledger.game = game
            screen.stage += self.ledger.stage(say)
            if ended:
                screen.work += [
                    heading(say("game-result")),
                    self.ledger.result_grid(say),
                    *self.ledger.settlement(say),
                ]
                screen.feedback = notice("note", "", say("game-ended"))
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
