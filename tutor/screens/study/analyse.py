"""Analyse a deal: enter what is remembered of it, and see the options at any point."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from urllib.parse import urlencode

from tutor import solver
from tutor.coach.advice import Advice, advise
from tutor.coach.options import weighed_options
from tutor.core import seats
from tutor.core.cards import PACK, Card
from tutor.core.deal import Deal, IllegalMove
from tutor.core.heavy import heavy
from tutor.core.messages import InputError, Message
from tutor.formats.links import link_to
from tutor.formats.packing import DEAL_PREFIX, pack
from tutor.formats.records.writing import write_record
from tutor.games import GAMES
from tutor.i18n import Translator, words
from tutor.play.playthrough import Playthrough
from tutor.progress.model import Progress
from tutor.screens.author.picker import pack_of, picker
from tutor.screens.play.numbers import move_kind, short_move
from tutor.screens.study import cards
from tutor.screens.study.findings import (
    Judged,
    judged,
    mistake_list,
    option_list,
    potential_grid,
    verdict,
)
from tutor.screens.study.lesson_step import add_step
from tutor.study.analysis import Analysis
from tutor.study.follower import DRAWN, OUT, Choice, Potential
from tutor.study.followers import FOLLOWERS, AnyFollower
from tutor.study.typed_hands import LONGEST, read_typed_hands
from tutor.ui import scores
from tutor.ui.blocks import action, buttons, folded, notice, options, prose, tabs
from tutor.ui.cards import arranged, face
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Block
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.sharing import copyable
from tutor.ui.table import TablePicture
from tutor.ui.tricks import tricks_block

_TABS = _CARDS, _MOVES = ("cards", "moves")
_UNDO_DEPTH = 200


@heavy
def _open_values(deal: Deal) -> dict[str, int]:
    """As the player in turn thinks of them."""
    values = solver.values(deal).items()
    return {card: solver.shown_to(deal, deal.turn, value) for card, value in values}


class Analyse(Activity):
    """All of it is in the link, so a reload or a friend gets the same. Nothing is saved."""

    def __init__(self, game: str, progress: Progress, code: str) -> None:
        self.progress, self.follow = progress, FOLLOWERS[game]
        self.parent = {"games": game}
        self.blank = Analysis(progress.rules_of(game), 0, ((),) * len(self.follow.limits))
        analysis = Analysis.from_code(code) if code else self.blank
        if analysis.house.game != game:
            raise InputError("code-damaged")
        self.earlier: list[Analysis] = []
        self.pile, self.pasted = 0, ""
        # Part of the screen's key: a new number empties the box for pasting.
        self.readings = 0
        self.problem: Message | None = None
        self.verdicts: dict[Choice, Judged] = {}
        self._show(analysis.checked(self.follow.limits))
        self.tab = _MOVES if self.follower else _CARDS

    def _show(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.advice: Advice | None = None
        self.last_move: Judged | None = None
        self.asked_for_mistakes = False
        self.scrolls_to: Do | None = None
        self.potential: Potential | None = None
        self.open_values: Mapping[str, int] = {}
        self.follower: AnyFollower | None = None
        self.lacking: Message | None = None
        try:
            self.follower = self.follow(analysis)
        except InputError as error:
            self.lacking, self.tab = error.message, _CARDS
        code = {} if analysis == self.blank else {"cards": analysis.code()}
        self.route = {"analyse": analysis.house.game, **code}

    def _change(self, analysis: Analysis) -> None:
        if analysis.checked(self.follow.limits) != self.analysis:
            self.earlier = [*self.earlier[-_UNDO_DEPTH:], self.analysis]
            self._show(analysis)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        self.pasted = fields.get("hands", self.pasted)[: LONGEST + 1]

    def act(self, intent: Intent) -> None:
        self.problem = None
        self.keep_typed(intent.fields)
        try:
            if intent.do == Do.UNDO and self.earlier:
                self._show(self.earlier.pop())
            elif intent.do == Do.TAB and intent.value in _TABS:
                self._turn_to(intent.value)
            elif intent.do == Do.SEAT and intent.value in map(str, self._piles()):
                self.pile = int(intent.value)
            elif intent.do == Do.PICK and intent.value in PACK and self._piles():
                self._change(self.analysis.toggled(self._chosen_pile(), Card(intent.value)))
            elif self.tab == _CARDS or self.follower is None:
                self._enter_cards(intent)
            else:
                self._go_through(self.follower, intent)
        except InputError as error:
            self.problem = error.message
        except IllegalMove as error:
            self.problem = error.refusal.message

    def _turn_to(self, tab: str) -> None:
        if self.pasted.strip():
            self._read_pasted()
        self.problem = self.lacking if tab == _MOVES else None
        self.tab = tab if self.follower else _CARDS

    def _piles(self) -> list[int]:
        """Those that a tap on the pack can go to now."""
        if self.tab == _CARDS or self.follower is None:
            return list(cards.first_piles(self.analysis))
        return list(self.follower.wanted_piles())

    def _chosen_pile(self) -> int:
        return self.pile if self.pile in self._piles() else self._piles()[0]

    def _enter_cards(self, intent: Intent) -> None:
        if intent.do == Do.LEVEL and intent.value in map(str, range(len(self.analysis.hands))):
            self._change(replace(self.analysis, dealer=int(intent.value)))
        elif intent.do == Do.CHECK:
            self._read_pasted()
        elif intent.do == Do.RESET:
            self._change(self.blank)

    def _read_pasted(self) -> None:
        """One hand goes to the chosen player. Several begin with your own."""
        hands, analysis = read_typed_hands(self.pasted), self.analysis
        if not 0 < len(hands) <= len(self._piles()):
            raise InputError("study-hand-count", limit=len(self._piles()))
        replace(analysis, piles=tuple(hands)).checked(tuple(map(len, hands)))
        for place, hand in enumerate(hands, self._chosen_pile() if len(hands) == 1 else 0):
            if len(hand) > (limit := self.follow.limits[place]):
                who = cards.pile_name(analysis, place, say=words(self.progress.language))
                raise InputError("study-hand-too-long", who=who, count=len(hand), limit=limit)
            analysis = analysis.with_pile(place, hand)
        self._change(analysis)
        self.pasted, self.readings = "", self.readings + 1

    def _go_through(self, follower: AnyFollower, intent: Intent) -> None:
        if intent.do in (Do.MOVE, Do.PICK):
            choice, advice = Choice(follower.deal, intent.value), self.advice
            follower.make(intent.value)
            self._change(replace(self.analysis, moves=tuple(follower.moves)))
            if advice:
                self.last_move = self.verdicts[choice] = judged(choice, advice)
        elif intent.do == Do.TAKE_BACK and follower.moves:
            self._change(replace(self.analysis, moves=tuple(follower.moves[:-1])))
        elif intent.do == Do.REVIEW:
            self.asked_for_mistakes, self.scrolls_to = True, Do.REVIEW
        elif intent.do == Do.THINK and (waiting := self._to_judge(follower)):
            self.verdicts[waiting[0]] = judged(waiting[0], advise(waiting[0].deal))
        elif intent.do in (Do.THINK, Do.HINT) and follower.can_weigh:
            self._weigh(follower)
        elif intent.do == Do.REVEAL and follower.has_potential:
            self.potential, self.scrolls_to = follower.potential(), Do.REVEAL
        elif intent.do == Do.GO_ON:
            played = self._laid_out(follower)
            record = write_record(played.positions[0], played.moves)
            self.onward = {"deal": pack(DEAL_PREFIX, record), "from": "analysis"}
        elif intent.do == Do.ADD and self.advice and follower.deal.turn == 0:
            right = [
                each.move for each in weighed_options(follower.deal, self.advice) if each.is_right
            ]
            say, house = words(self.progress.language), self.analysis.house
            add_step(self.progress, self._laid_out(follower), right, self.advice, house, say)
            self.onward = {"teach": "editor"}

    def _lists_mistakes(self, follower: AnyFollower) -> bool:
        return follower.deal.over or self.asked_for_mistakes

    def _to_judge(self, follower: AnyFollower) -> list[Choice]:
        """They are weighed one at a time, so that the page hears from Python all along."""
        choices = follower.own_choices if self._lists_mistakes(follower) else ()
        return [each for each in choices if each not in self.verdicts]

    def _weigh(self, follower: AnyFollower) -> None:
        deal = follower.deal
        self.advice = self.advice or advise(deal)
        if follower.all_are_known and deal.phase == "play" and solver.solvable(deal):
            self.open_values = _open_values(deal)

    def _laid_out(self, follower: AnyFollower) -> Playthrough:
        return follower.laid_out(Random(self.analysis.code()))

    def screen(self, say: Translator) -> Screen:
        game, follower = GAMES[self.analysis.house.game], self.follower
        if self.tab == _MOVES and follower:
            screen = self._moves(follower, say)
        else:
            screen = Screen(
                f"{_CARDS}#{self.readings}",
                "",
                lead=[*cards.dealers(self.analysis, say), prose(say(f"study-intro-{game.name}"))],
                stage=self._picker(game.pack, say),
                work=[cards.paste_box(self.pasted, say)],
                actions=[action(say("next"), Do.TAB, _MOVES, primary=True)],
            )
            if self.analysis != self.blank:
                screen.work.append(buttons(action(say("study-clear"), Do.RESET)))
        if self.earlier and self.tab == _CARDS:
            screen.actions.insert(0, action(say("undo"), Do.UNDO))
        parts = [
            action(say(f"study-tab-{t}"), Do.TAB, t) | {"pressed": t == self.tab} for t in _TABS
        ]
        screen.lead.insert(0, tabs(say("analyse"), parts))
        screen.work += house_note(self.analysis.house, say)
        screen.title, screen.game = f"{say('analyse')}: {say(game.title)}", game.name
        if self.problem:
            screen.feedback = notice("refused", "", say(self.problem))
        return screen

    def _picker(self, offered: Sequence[Card], say: Translator) -> list[Block]:
        piles = cards.named_piles(self.analysis, say)
        return picker(offered, piles, self._piles(), self._chosen_pile(), say)

    def _moves(self, follower: AnyFollower, say: Translator) -> Screen:
        deal, screen = follower.deal, Screen(f"{_MOVES}#{len(follower.moves)}", "")
        # Not as feedback, for which the page would scroll away from the next question.
        screen.lead = [verdict(self.last_move, say)] if self.last_move else []
        if left_out := len(self.analysis.moves) - len(follower.moves):
            screen.lead.append(prose(say("study-moves-left-out", count=left_out), style="problem"))
        if follower.wanted_piles():
            self._later_cards(follower, screen, say)
        else:
            screen.stage = [self._table(deal, say)]
            screen.work = (
                self._result(follower, say) if deal.over else self._choices(follower, screen, say)
            )
        if self._lists_mistakes(follower):
            screen.work.insert(0, self._mistakes(follower, screen, say))
        if deal.tricks:
            screen.work.append(folded(say("study-tricks"), tricks_block(deal, say)))
        screen.work += self._tools(follower, say)
        if follower.moves:
            screen.actions.insert(0, action(say("take-back"), Do.TAKE_BACK))
        return screen

    def _mistakes(self, follower: AnyFollower, screen: Screen, say: Translator) -> Block:
        if self._to_judge(follower):
            screen.then = Do.THINK
            blocks: list[Block] = [prose(say("review-thinking"))]
        else:
            verdicts = [self.verdicts[each] for each in follower.own_choices]
            blocks = mistake_list(verdicts, follower.lacked, say)
        return {"type": "section", "blocks": blocks, "reveal": self.scrolls_to == Do.REVIEW}

    def _later_cards(self, follower: AnyFollower, screen: Screen, say: Translator) -> None:
        analysis, deal = self.analysis, follower.deal
        dealt = {card for hand in analysis.hands for card in hand}
        free = [card for card in GAMES[deal.game].pack if card not in dealt]
        free = [card for card in free if deal.is_trump(card) or not deal.trump]
        screen.lead.append(prose(say(f"study-later-{deal.game}"), style="task"))
        screen.stage = self._picker(free, say)
        if DRAWN in follower.offered():
            screen.actions.append(action(say("next"), Do.MOVE, DRAWN, primary=True))

    def _result(self, follower: AnyFollower, say: Translator) -> list[Block]:
        names = presenter_for(follower.deal.game).scorer_names(say)
        return [scores.score_lines(follower.deal.lines(), names, say)]

    def _table(self, deal: Deal, say: Translator) -> Block:
        is_own_card = deal.turn == 0 and move_kind(deal) != "call"
        table = TablePicture(
            say,
            live="move" if is_own_card else "",
            guided=True,
            show_points=True,
            open_hands=True,
            calls_shown=False,
            narrated=bool(deal.tricks or deal.trick),
        )
        return table.picture(deal)

    def _choices(self, follower: AnyFollower, screen: Screen, say: Translator) -> list[Block]:
        """Another player's move is chosen right under the question, above the table."""
        deal = follower.deal
        kind = move_kind(deal)
        asked = say(f"study-ask-{kind}", **seats.subject(deal.turn, len(deal.hands)))
        screen.lead.append(prose(asked, style="task"))
        if kind == "play" and not follower.is_known(deal.turn):
            could_be = arranged([Card(move) for move in follower.offered() if move != OUT])
            screen.lead.append(pack_of([face(card, say) for card in could_be], say))
            if OUT in follower.offered():
                screen.lead.append(buttons(action(say("study-out"), Do.MOVE, OUT)))
            return []
        legal = deal.legal() if kind == "call" else arranged([Card(each) for each in deal.legal()])
        moves = options(
            asked, [action(short_move(deal, each, say), Do.MOVE, each) for each in legal]
        )
        blocks: list[Block] = []
        if self.advice:
            weighed = weighed_options(deal, self.advice)
            blocks = option_list(deal, weighed, self.open_values, say)
            if deal.turn == 0 and kind == "call" and len(weighed) < len(legal):
                blocks.append(folded(say("study-all-moves"), moves))
        elif follower.can_weigh and deal.turn == 0 and not self.problem:
            screen.then = Do.THINK
        elif follower.can_weigh:
            screen.actions.append(action(say("study-show-options"), Do.HINT))
        elif follower.is_known(deal.turn) and (lacking := follower.lacks_to_weigh()):
            blocks.append(prose(say(lacking), style="aside"))
        if deal.turn != 0:
            screen.lead.append(moves)
        elif kind == "call" and not self.advice:
            blocks.insert(0, moves)
        return blocks

    def _tools(self, follower: AnyFollower, say: Translator) -> list[Block]:
        blocks: list[Block] = []
        tools = []
        if follower.own_choices and not self._lists_mistakes(follower):
            tools.append(action(say("study-list-mistakes"), Do.REVIEW))
        if self.potential:
            found: Block = {"type": "section", "blocks": potential_grid(self.potential, say)}
            blocks.append(found | {"reveal": self.scrolls_to == Do.REVEAL})
        elif follower.has_potential:
            tools.append(action(say("study-potential"), Do.REVEAL))
        if not (follower.deal.over or follower.wanted_piles()):
            tools.append(action(say("study-play-on"), Do.GO_ON))
        if self.advice and follower.deal.turn == 0:
            tools.append(action(say("study-make-step"), Do.ADD))
        blocks += [buttons(*tools)] if tools else []
        if not (follower.deal.over or follower.wanted_piles() or follower.all_are_known):
            blocks.append(prose(say("study-unknown-are-dealt"), style="aside"))
        link = link_to(self.address, urlencode({**self.route, "lang": say.language}))
        return [*blocks, folded(say("study-share"), copyable(link, say("deal-link"), say))]
