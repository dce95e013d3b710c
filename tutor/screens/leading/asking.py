"""Choosing a question for the whole class."""

from collections import Counter

from tutor.classroom.results import ReportedMistake
from tutor.games import RULES
from tutor.i18n import Translator
from tutor.school.store import polls
from tutor.school.together import asking
from tutor.school.together.asking import Subject
from tutor.school.work.mistakes import mistakes_today
from tutor.screens.classes.desk import Desk
from tutor.screens.home import taught_games
from tutor.screens.leading.together import TogetherScreen
from tutor.ui.blocks import action, buttons, folded, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block
from tutor.ui.scores import rule_list
from tutor.ui.screen import Intent, Screen

_MISTAKES_SHOWN = 3


def put_to_class(desk: Desk, subject: Subject) -> None:
    group = desk.group
    polls.ask(desk.school.db, group.id, subject)
    desk.school.switchboard.tell_class(group.id)


class AskMenu(TogetherScreen):
    """Today's commonest mistakes, a card to play, or any rule."""

    part = "ask"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.part)

    def respond(self, intent: Intent) -> None:
        name, _, misconception = intent.value.partition(" ")
        if intent.do != Do.ASK_CLASS:
            return
        if name in RULES:
            subject = asking.on_rule(name, self.group.rules_of(RULES[name].game), misconception)
        elif name in taught_games():
            subject = asking.on_any_position(self.group.rules_of(name))
        else:
            return
        put_to_class(self.desk, subject)
        self.onward = {"class": "poll"}

    def _commonest(self) -> list[tuple[ReportedMistake, int]]:
        made = map(dict.fromkeys, mistakes_today(self.db, self.group.id))
        return Counter(mistake for own in made for mistake in own).most_common(_MISTAKES_SHOWN)

    def draw(self, say: Translator) -> Screen:
        work: list[Block] = [self.parts(say), prose(say("ask-how"))]
        mistakes = [
            action(mistake.described(say), Do.ASK_CLASS, " ".join(mistake).strip())
            | {"badge": str(count)}
            for mistake, count in self._commonest()
        ]
        work += [heading(say("ask-mistakes")), listing(mistakes)] if mistakes else []
        positions = (action(say(f"game-{game}"), Do.ASK_CLASS, game) for game in taught_games())
        work += [heading(say("poll-what-play")), buttons(*positions), heading(say("ask-rule"))]
        for game in taught_games():
            house = self.group.rules_of(game)
            rules = [
                rule.id for rule in RULES.values() if rule.game == game and rule.applies(house)
            ]
            items = [item | {"do": Do.ASK_CLASS} for item in rule_list(rules, house, say)["items"]]
            work.append(folded(say(f"game-{game}"), listing(items)))
        return Screen("", "", work=work, actions=self.pause_button(say))
