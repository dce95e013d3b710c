"""The learner's own mistakes as problems: the same position, and one move to find."""

from dataclasses import replace

from tutor.coach import judging
from tutor.coach.advice import Advice, advise, named, reason_for
from tutor.core.messages import InputError
from tutor.formats.records import Record, read_records
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_PLAYER, SOLO_SEAT, Person, Table
from tutor.progress.model import Progress
from tutor.screens.play.at_table import AtTable
from tutor.ui.blocks import action, folded, link, notice, prose
from tutor.ui.commands import Do
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.tricks import tricks_block


def unsolved(progress: Progress, game: str) -> list[str]:
    """Their names, the oldest first."""
    mistakes = progress.own_mistakes.items()
    return [name for name, each in mistakes if each.game == game and not each.solved]


def own_mistake(game: str, name: str, progress: Progress) -> Activity:
    """The one named, if it is still to be solved, or else the first that is."""
    waiting = unsolved(progress, game)
    if not waiting:
        return _NoMistakes(game)
    return OwnMistakeActivity(name if name in waiting else waiting[0], progress)


class _NoMistakes(Activity):
    """What the link opens when there is nothing to practise."""

    def __init__(self, game: str) -> None:
        self.game, self.route, self.parent = game, {"redo": game}, {"games": game}

    def screen(self, say: Translator) -> Screen:
        onward = link(say("play"), primary=True, games=self.game)
        work = prose(say("own-mistakes-none"))
        return Screen("no-mistakes", say("own-mistakes"), work=[work], actions=[onward])


class OwnMistakeActivity(AtTable):
    """It counts as solved when a good move is found at the first try, without a hint."""

    def __init__(self, name: str, progress: Progress) -> None:
        self.name, self.progress, self.mistake = name, progress, progress.own_mistakes[name]
        record = next((each for _, each in read_records(self.mistake.record)), None)
        if not isinstance(record, Record):
            raise InputError("code-damaged")
        whole = Playthrough(record.start, record.moves)
        if not whole.moves or whole.positions[-2].turn != SOLO_SEAT:
            raise InputError("code-damaged")
        start, self.played = whole.positions[-2], whole.moves[-1]
        # The deal goes no further than the one move, so the other seats need no bots.
        others = [Person(str(seat)) for seat in start.clockwise(SOLO_SEAT)[1:]]
        super().__init__(Table(Playthrough(start), [SOLO_PLAYER, *others]))
        self.route, self.parent = {"redo": start.game, "mistake": name}, {"games": start.game}
        self.judged: judging.Judgement | None = None
        self.helped = False

    @property
    def is_found(self) -> bool:
        return self.judged is not None and self.judged.better is None

    @property
    def to_move(self) -> bool:
        return self.judged is None

    def advice(self) -> Advice:
        self.helped = True
        return advise(self.deal)

    def act(self, intent: Intent) -> None:
        if intent.do == Do.AGAIN and not self.is_found:
            self.judged = None
        super().act(intent)

    def move(self, move: str) -> None:
        self.judged = judging.judge(Playthrough(self.deal, [move]), 0)
        self.helped |= not self.is_found
        if not self.helped:
            self.progress.own_mistakes[self.name] = replace(self.mistake, solved=True)

    def marks(self) -> dict[str, str]:
        if self.judged:
            return {self.judged.move: "right" if self.is_found else "picked-wrong"}
        return super().marks()

    def screen(self, say: Translator) -> Screen:
        deal = self.deal
        screen = self.table_screen(
            self.name, say("own-mistakes"), say, guided=True, show_points=True
        )
        task = say("own-mistake-task", move=named(deal, self.played))
        screen.lead = [prose(task, style="task")]
        if deal.tricks:
            screen.work.append(folded(say("all-tricks"), tricks_block(deal, say)))
        if self.judged is None:
            return screen
        if not self.is_found:
            screen.feedback = notice("wrong", say("tone-wrong"), *map(say, self.judged.sentences))
            screen.actions = [action(say("try-again"), Do.AGAIN, primary=True)]
            return screen
        is_close = self.judged.verdict == "good"
        texts = list(self.judged.sentences if is_close else [reason_for(deal, self.judged.move)])
        screen.feedback = notice("right", say("tone-right"), *map(say, texts))
        if self.helped:
            screen.work.insert(0, prose(say("own-mistake-comes-back"), style="aside"))
        names = list(self.progress.own_mistakes)
        place = names.index(self.name) if self.name in names else 0
        later = [name for name in unsolved(self.progress, deal.game) if names.index(name) > place]
        if later:
            onward = link(say("next-problem"), primary=True, redo=deal.game, mistake=later[0])
        else:
            onward = link(say("play"), primary=True, games=deal.game)
        screen.actions = [onward]
        return screen
