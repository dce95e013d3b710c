"""The menu for playing: a new game, the games under way, and the problems."""

from urllib.parse import urlencode

from tutor.bots import LEVELS
from tutor.coach.games import coach_for
from tutor.coach.practice_deals import with_hand
from tutor.games import GAMES
from tutor.i18n import Translator, number
from tutor.i18n.dates import day_of
from tutor.learning.problems.catalogue import GRADES, problems
from tutor.play.match import Match
from tutor.progress.model import Progress
from tutor.progress.recording import solved_problems
from tutor.screens.play.match import latest_first, new_seed, route_to, with_standing
from tutor.screens.play.own_mistakes import unsolved
from tutor.study.followers import FOLLOWERS
from tutor.ui.blocks import action, buttons, folded, heading, link, listing, notice, options, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Action, Block
from tutor.ui.screen import Activity, Intent, Screen

_GAMES_SHOWN = 4


class PlayMenu(Activity):
    """The menu for playing one game."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route = {"games": game}
        self.chosen = {Do.LEVEL: LEVELS[0], Do.SEAT: "0"}
        self.seed = new_seed()
        self.removing = False
        self.removed: list[Match] = []

    def act(self, intent: Intent) -> None:
        matches = self.progress.matches
        chosen = next((each for each in matches if each.name == intent.value), None)
        choices = {Do.LEVEL: LEVELS, Do.SEAT: map(str, range(GAMES[self.game].seats))}
        if intent.value in choices.get(intent.do, ()):
            self.chosen[intent.do] = intent.value
        elif intent.do == Do.REMOVING:
            self.removing = not self.removing
        elif intent.do == Do.REMOVE and chosen:
            matches.remove(chosen)
            self.removed.append(chosen)
        elif intent.do == Do.UNDO and self.removed:
            match = self.removed.pop()
            if all(each.name != match.name for each in matches):
                matches.append(match)

    def _choice(self, choice: Do, labels: dict[str, str], say: Translator) -> list[Block]:
        choices = [
            action(label, choice, value) | {"pressed": value == self.chosen[choice]}
            for value, label in labels.items()
        ]
        return [
            prose(say(f"choose-{choice.value}"), style="aside"),
            options(say(f"choose-{choice.value}"), choices),
        ]

    def _analysing(self, say: Translator) -> list[Block]:
        if self.game not in FOLLOWERS:
            return []
        go = buttons(link(say("analyse"), analyse=self.game))
        return [heading(say("study-heading")), prose(say("study-how")), go]

    def screen(self, say: Translator) -> Screen:
        game = self.game
        work: list[Block] = [
            *self._under_way(say),
            heading(say("new-game")),
            *self._choice(Do.LEVEL, {level: say(f"bot-{level}") for level in LEVELS}, say),
            *self._choice(
                Do.SEAT, {str(seat): str(seat + 1) for seat in range(GAMES[game].seats)}, say
            ),
            *house_note(self.progress.rules_of(game), say),
            buttons(
                link(
                    say("deal-cards"),
                    play=game,
                    seed=self.seed,
                    seat=self.chosen[Do.SEAT],
                    level=self.chosen[Do.LEVEL],
                )
                | {"primary": True}
            ),
            *self._practice_hands(say),
            *self._own_mistakes(say),
            *self._analysing(say),
            heading(say("problems")),
            prose(say("problems-intro")),
        ]
        solved = solved_problems(self.progress, game)
        for grade in GRADES:
            own = [
                each.id
                for each in problems().values()
                if (each.start.game, each.grade) == (game, grade)
            ]
            choices = [
                link(name.partition("-")[2].title(), problem=name)
                | {"mark": "right" if name in solved else ""}
                for name in own
            ]
            label = f"{say(f'grade-{grade}')}: {sum(name in solved for name in own)}/{len(own)}"
            work += [
                prose(label, style="aside"),
                options(label, choices),
            ]
        screen = Screen("games", say("play-title", game=say(GAMES[game].title)), work=work)
        if self.removed:
            screen.feedback = notice("note", "", say("games-removed", count=len(self.removed)))
            screen.actions = [action(say("undo"), Do.UNDO)]
        return screen

    def _practice_hands(self, say: Translator) -> list[Block]:
        game, seat, level = self.game, int(self.chosen[Do.SEAT]), self.chosen[Do.LEVEL]
        match = Match(game, self.seed, seat, level, self.progress.rules_of(game))
        links = [
            action(say(f"deal-me-{kind}"), Do.OPEN, urlencode(route_to(with_hand(match, kind))))
            for kind in coach_for(game).hands
        ]
        return [prose(say("deal-me"), style="aside"), buttons(*links)] if links else []

    def _own_mistakes(self, say: Translator) -> list[Block]:
        count = len(unsolved(self.progress, self.game))
        practise = link(say("own-mistakes-left", count=count), redo=self.game)
        return [heading(say("own-mistakes")), buttons(practise)] if count else []

    def _under_way(self, say: Translator) -> list[Block]:
        begun = [each for each in latest_first(self.progress, self.game) if each.begun]
        if not begun:
            return []
        items = [self._item(match, say) for match in begun]
        blocks: list[Block] = [listing(items[:_GAMES_SHOWN])]
        if items[_GAMES_SHOWN:]:
            blocks.append(folded(say("older-games"), listing(items[_GAMES_SHOWN:])))
        if self.removing:
            blocks.insert(0, prose(say("games-tap-to-remove"), style="aside"))
        toggle = action(
            say("games-stop-removing" if self.removing else "games-remove"), Do.REMOVING
        )
        return [heading(say("your-games")), *blocks, buttons(toggle)]

    def _item(self, match: Match, say: Translator) -> Action:
        if not match.standing:
            # Version 1 of saved progress has only the moves. They are played through once.
            index = self.progress.matches.index(match)
            match = with_standing(match, [playthrough.deal for playthrough in match.playthroughs()])
            self.progress.matches[index] = match
        names = presenter_for(match.game).scorer_names(say)
        score = " · ".join(
            f"{name} {number(points)}" for name, points in zip(names, match.standing, strict=False)
        )
        state = say.phrase("game-finished" if match.over else "game-at", deal=len(match.deals))
        about = [say("game-number", number=str(match.seed)), say(f"bot-{match.level}"), state]
        if match.played:
            about.insert(0, day_of(match.played))
        label = f"{' · '.join(about)}: {score}"
        if self.removing:
            spoken = say.phrase("games-remove-one", game=label)
            return action(label, Do.REMOVE, match.name) | {"icon": "wrong", "spoken": spoken}
        return action(label, Do.OPEN, urlencode(route_to(match))) | {"icon": "cards"}
