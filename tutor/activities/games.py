"""The menu for playing: a new game, the games under way, and the problems."""

from tutor.activities.house import house_note
from tutor.activities.match import new_seed
from tutor.activities.problem import solved_problems
from tutor.activities.progress import Progress
from tutor.activities.screen import (
    Activity,
    Block,
    Intent,
    Screen,
    action,
    buttons,
    heading,
    link,
    prose,
)
from tutor.bots import LEVELS
from tutor.i18n import Words
from tutor.playing.match import SEATS
from tutor.playing.problems import GRADES, problems


class Games(Activity):
    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.route = {"games": game}
        self.chosen = {"level": LEVELS[0], "seat": "0"}
        self.seed = new_seed()

    def act(self, intent: Intent) -> None:
        if intent.value in {"level": LEVELS, "seat": map(str, range(SEATS[self.game]))}.get(
            intent.do, ()
        ):
            self.chosen[intent.do] = intent.value

    def _choice(self, name: str, labels: dict[str, str], say: Words) -> list[Block]:
        options = [
            action(label, name, value) | {"pressed": value == self.chosen[name]}
            for value, label in labels.items()
        ]
        return [
            prose(say(f"choose-{name}"), style="aside"),
            {"type": "options", "label": say(f"choose-{name}"), "options": options, "live": True},
        ]

    def screen(self, say: Words) -> Screen:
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
        return Screen("games", say("play-title", game=say(f"game-{game}")), work=work)

    def _under_way(self, say: Words) -> list[Block]:
        items = [
            link(
                say("deal-title", game=say(f"bot-{match.level}"), deal=len(match.deals)),
                play=match.game,
                seed=match.seed,
                seat=match.seat,
            )
            | {"icon": "cards"}
            for match in reversed(self.progress.matches)
            if match.game == self.game
        ]
        return [heading(say("your-games")), {"type": "list", "items": items}] if items else []
