"""The menu for playing: a new game, the games under way, and the problems."""

from datetime import date
from urllib.parse import urlencode

from tutor.bots import LEVELS
from tutor.i18n import Translator, number
from tutor.learning.problems.catalogue import GRADES, problems
from tutor.play.match import SEATS, Match
from tutor.progress.model import Progress
from tutor.screens.play.match import latest_first, new_seed, route_to, with_standing
from tutor.screens.play.problem import solved_problems
from tutor.ui import scores
from tutor.ui.house_rules import house_note
from tutor.ui.screen import (
    Activity,
    Block,
    Intent,
    Screen,
    action,
    buttons,
    folded,
    heading,
    link,
    notice,
    prose,
)

_GAMES_SHOWN = 4


class Games(Activity):
    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route = {"games": game}
        self.chosen = {"level": LEVELS[0], "seat": "0"}
        self.seed = new_seed()
        self.removing = False
        self.removed: list[Match] = []

    def act(self, intent: Intent) -> None:
        matches = self.progress.matches
        chosen = next((each for each in matches if each.name == intent.value), None)
        choices = {"level": LEVELS, "seat": map(str, range(SEATS[self.game]))}
        if intent.value in choices.get(intent.do, ()):
            self.chosen[intent.do] = intent.value
        elif intent.do == "removing":
            self.removing = not self.removing
        elif intent.do == "remove" and chosen:
            matches.remove(chosen)
            self.removed.append(chosen)
        elif intent.do == "undo" and self.removed:
            match = self.removed.pop()
            if all(each.name != match.name for each in matches):
                matches.append(match)

    def _choice(self, name: str, labels: dict[str, str], say: Translator) -> list[Block]:
        options = [
            action(label, name, value) | {"pressed": value == self.chosen[name]}
            for value, label in labels.items()
        ]
        return [
            prose(say(f"choose-{name}"), style="aside"),
            {"type": "options", "label": say(f"choose-{name}"), "options": options, "live": True},
        ]

    def screen(self, say: Translator) -> Screen:
        game = self.game
        work = [
            *self._under_way(say),
            heading(say("new-game")),
            *self._choice("level", {level: say(f"bot-{level}") for level in LEVELS}, say),
            *self._choice("seat", {str(seat): str(seat + 1) for seat in range(SEATS[game])}, say),
            *house_note(self.progress.rules_of(game), say),
            buttons(
                link(
                    say("deal-cards"),
                    play=game,
                    seed=self.seed,
                    seat=self.chosen["seat"],
                    level=self.chosen["level"],
                )
                | {"primary": True}
            ),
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
            options = [
                link(name.partition("-")[2].title(), problem=name)
                | {"mark": "right" if name in solved else ""}
                for name in own
            ]
            label = f"{say(f'grade-{grade}')}: {sum(name in solved for name in own)}/{len(own)}"
            work += [
                prose(label, style="aside"),
                {"type": "options", "label": label, "options": options, "live": True},
            ]
        screen = Screen("games", say("play-title", game=say(f"game-{game}")), work=work)
        if self.removed:
            screen.feedback = notice("note", "", say("games-removed", count=len(self.removed)))
            screen.actions = [action(say("undo"), "undo")]
        return screen

    def _under_way(self, say: Translator) -> list[Block]:
        begun = [each for each in latest_first(self.progress, self.game) if each.begun]
        if not begun:
            return []
        items = [self._item(match, say) for match in begun]
        blocks = [{"type": "list", "items": items[:_GAMES_SHOWN]}]
        if items[_GAMES_SHOWN:]:
            blocks.append(
                folded(say("older-games"), {"type": "list", "items": items[_GAMES_SHOWN:]})
            )
        if self.removing:
            blocks.insert(0, prose(say("games-tap-to-remove"), style="aside"))
        toggle = action(say("games-stop-removing" if self.removing else "games-remove"), "removing")
        return [heading(say("your-games")), *blocks, buttons(toggle)]

    def _item(self, match: Match, say: Translator) -> Block:
        if not match.standing:
            # Version 1 of saved progress has only the moves. They are played through once.
            index = self.progress.matches.index(match)
            match = with_standing(match, [run.deal for run in match.runs()])
            self.progress.matches[index] = match
        names = scores.default_names(match.game, say)
        score = " · ".join(
            f"{name} {number(points)}" for name, points in zip(names, match.standing, strict=False)
        )
        state = say.phrase("game-finished" if match.over else "game-at", deal=len(match.deals))
        about = [say("game-number", number=str(match.seed)), say(f"bot-{match.level}"), state]
        if match.played:
            day = date.fromtimestamp(match.played)
            about.insert(0, say("date", day=day.day, month=day.month, year=day.year))
        label = f"{' · '.join(about)}: {score}"
        if self.removing:
            spoken = say.phrase("games-remove-one", game=label)
            return action(label, "remove", match.name) | {"icon": "wrong", "spoken": spoken}
        return action(label, "open", urlencode(route_to(match))) | {"icon": "cards"}
