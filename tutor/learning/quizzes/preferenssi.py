"""Questions on each rule of Preferenssi."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from tutor.bots import rule_of_thumb
from tutor.core.cards import HIDDEN, SUITS, of_suit
from tutor.core.deal import PASS
from tutor.core.messages import Message
from tutor.core.seats import name
from tutor.games.preferenssi import (
    LADDER,
    Contract,
    Outcome,
    Preferenssi,
    PreferenssiRules,
    Sheet,
    first_deal,
)
from tutor.games.preferenssi.auction import HOLD
from tutor.games.preferenssi.contracts import MISERE, NO_TALON
from tutor.games.preferenssi.rules import PACK, SEATS, TALON, TRICKS
from tutor.games.preferenssi.settlement import cell, formulas
from tutor.learning.drills import examples
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.drills.exercise import Exercise, Line
from tutor.learning.drills.preferenssi.settling import settlement_exercise
from tutor.learning.lessons.model import Answer, Option, Options, Order, Pick, Situation, Step
from tutor.learning.quizzes import forms, preferenssi_clubs
from tutor.learning.quizzes.forms import Maker, ask, which_players, who
from tutor.learning.working import terms

_NAMES = [name(seat, SEATS) for seat in range(SEATS)]


def _find(
    chance: Random,
    house: PreferenssiRules,
    wanted: Callable[[Preferenssi], object],
    until: str = "over",
) -> Preferenssi:
    return forms.find(chance, lambda: first_deal(chance, house), wanted, until)


def _around(bid: Contract | None) -> list[Contract]:
    rung = bid.rung if bid else 1
    return list(LADDER[max(0, rung - 1) : rung + 2])


def _calls(wanted: Callable[[Preferenssi], object], *extra: str) -> Maker:
    def make(chance: Random, house: PreferenssiRules) -> Step:
        deal = _find(
            chance,
            house,
            lambda each: (each.phase, each.turn) == ("bid", 0) and wanted(each),
            "discard",
        )
        offered = {PASS, *_around(deal.bid), *extra}
        calls = [call for call in deal.candidates() if call in offered]
        return forms.open_calls(deal, calls, deal.bid or "")

    return make


def _spoke(deal: Preferenssi) -> list[str]:
    return [event.call for event in deal.calls() if event.seat == 0]


def _pack(chance: Random, house: PreferenssiRules) -> Step:
    reason = Message(
        "q-talon-why", pack=len(PACK), dealt=SEATS * TRICKS, amount=len(PACK) - SEATS * TRICKS
    )
    suits = Message(
        "working-pack", suits=len(SUITS), ranks=len(PACK) // len(SUITS), amount=len(PACK)
    )
    return chance.choice(
        (
            ask("pack", Answer(len(PACK), reasons=(suits,))),
            ask("talon", Answer(len(first_deal(chance).talon), reasons=(reason,))),
        )
    )


def _first_to_speak(chance: Random, house: PreferenssiRules) -> Step:
    deal = first_deal(chance, house)
    return who("speaks-first", deal, deal.turn, forms.left_of_dealer(deal), plain=True)


def _order(low: int, high: int, *always: Contract) -> Maker:
    def make(chance: Random, house: PreferenssiRules) -> Step:
        chosen = {
            *always,
            *chance.sample([bid for bid in LADDER[low:high] if bid not in always], 5 - len(always)),
        }
        return ask("order-bids", Order(tuple(bid for bid in LADDER if bid in chosen)))

    return make


def _discards(chance: Random, house: PreferenssiRules) -> Step:
    deal = _find(
        chance,
        house,
        lambda each: (each.phase, each.turn, len(each.hand)) == ("discard", 0, 12),
        "play",
    )
    reason = Message("working-discards", dealt=TRICKS, talon=TALON, amount=len(deal.legal()))
    return ask("talon-discards", Answer(len(deal.legal()), reasons=(reason,)), Situation(deal))


def _sees_talon(chance: Random, house: PreferenssiRules) -> Step:
    deal = _find(chance, house, lambda each: each.phase == "draw", "play")
    taken = deal.unfold()[-1]
    return which_players(
        "sees-talon",
        deal,
        [
            seat
            for seat in range(SEATS)
            if HIDDEN not in taken.view(seat).position.history[-1].cards
        ],
    )


def _contracts(chance: Random, house: PreferenssiRules) -> Step:
    deal = _find(chance, house, lambda each: (each.phase, each.turn) == ("contract", 0), "play")
    offered = {*_around(deal.bid), MISERE, chance.choice(LADDER[11:16])}
    return forms.open_calls(deal, [bid for bid in LADDER if bid in offered])


def _first_to_whist(chance: Random, house: PreferenssiRules) -> Step:
    deal = _find(
        chance,
        house,
        lambda each: each.phase == "whist" and each.history[-1].kind == "contract",
        "play",
    )
    why = partial(Message, "working-left-of-declarer", other=_NAMES[deal.declarer or 0])
    return who("whists-first", deal, deal.turn, why)


def _first_lead(chance: Random, house: PreferenssiRules) -> Step:
    deal = _find(
        chance,
        house,
        lambda each: (
            each.phase == "play"
            and each.whisters
            and not (each.trick or each.tricks)
            and each.turn != each.declarer
        ),
    )
    return who("leads-first", deal, deal.turn, forms.left_of_dealer(deal))


def _following(deal: Preferenssi) -> bool:
    return (
        deal.phase == "play"
        and 0 < len(deal.trick) < SEATS
        and 1 < len(deal.legal()) < len(deal.hand) < 8
    )


def _legal(must_trump: bool) -> Maker:
    def wanted(deal: Preferenssi) -> bool:
        return (
            deal.turn == 0
            and _following(deal)
            and bool(deal.trump)
            and must_trump != bool(of_suit(deal.hand, deal.trick[0].card.suit))
        )

    return lambda chance, house: ask(
        "legal", Pick("legal"), Situation(_find(chance, house, wanted), plain=True)
    )


def _spot(chance: Random, house: PreferenssiRules) -> Step:
    return forms.spot_illegal(
        chance,
        _find(chance, house, lambda each: _following(each) and each.trump and len(each.hand) < 6),
    )


def _winner(all_pass: bool) -> Maker:
    def wanted(deal: Preferenssi) -> bool:
        if len(deal.trick) < SEATS or all_pass != (deal.contract is None):
            return False
        # The highest card must not be the winner, or the commonest misconception would pass.
        return max(card.height for _, card in deal.trick) > deal.leading_play().card.height

    key = "winner-all-pass" if all_pass else "winner"
    return lambda chance, house: ask(
        key, Pick("winner"), Situation(_find(chance, house, wanted), plain=True)
    )


def _open_hands(chance: Random, house: PreferenssiRules) -> Step:
    deal = first_deal(chance, house).play(
        chance.choice((f"{MISERE} pass pass", f"pass {MISERE} pass", f"pass pass {MISERE}"))
    )
    playing = deal
    while not playing.tricks:
        playing = playing.play(rule_of_thumb(playing))
    shown = [
        seat
        for seat in range(SEATS)
        if HIDDEN not in playing.view(playing.left_of(seat)).position.hands[seat]
    ]
    return which_players("open-hands", deal, shown)


def _all_pass_aim(chance: Random, house: PreferenssiRules) -> Step:
    splits = chance.sample([(0, 4, 6), (2, 5, 3), (3, 3, 4), (5, 1, 4), (7, 2, 1)], 4)
    costs = {
        split[0]: sum(
            line.amount
            for line in Outcome(None, None, (), split, house).lines()
            if (line.seat, line.column) == (0, "keko")
        )
        for split in splits
    }
    options = tuple(
        Option(
            Message("tricks-won", count=tricks),
            cost == min(costs.values()),
            Message("q-all-pass-why", count=tricks, amount=cost),
        )
        for tricks, cost in costs.items()
    )
    return ask("all-pass-aim", Options(options))


def _scored(drill: str, misconception: str) -> Maker:
    """The line of a drill's example that this misconception gets wrong."""

    def make(chance: Random, house: PreferenssiRules) -> Step:
        for _ in range(50):
            exercise = DRILLS[f"preferenssi-{drill}"].make(chance, False, house)
            if wrong := exercise.wrong_by(misconception):
                break
        line = chance.choice(wrong)[0] if wrong else exercise.asked[0]
        page = exercise.pages[0]
        situation = Situation(
            outcome=page.outcome, sheet=page.sheet(exercise.key) if page.sheet else None
        )
        working = []
        if situation.sheet and isinstance(page.outcome, Outcome):
            working = [
                *_aid_given(situation.sheet, page.outcome, line),
                *line.reasons(exercise.key),
            ]
        return forms.from_line(exercise, line.id, situation, _NAMES, working)

    return make


def _aid_given(before: Sheet, outcome: Outcome, line: Line) -> list[Message]:
    """How much the declarer has to spare, and where it goes, as far as this line needs."""
    receiver = line.seat if line.against is None else line.against
    [earned], target = outcome.lines(), outcome.house.pulja_target
    if receiver == earned.seat:
        return []
    parts = (before.pulja[earned.seat], earned.amount)
    over, *given = before.plus([earned]).aid(earned.seat, target)
    steps = [
        Message("working-spare", who=_NAMES[earned.seat], terms=terms(parts), amount=sum(parts)),
        over.message,
    ]
    for each in given:
        if each.column == "pulja":
            room, who = target - before.pulja[each.seat], _NAMES[each.seat]
            steps.append(Message("working-aid-order", who=who, room=room, amount=each.amount))
            if each.seat == receiver:
                break
    return steps


def _settling(exercise: Exercise, wanted: str) -> list[Message]:
    """The settlement's lines from the sheet to the wanted cell, each with its player."""
    needed, steps = {wanted}, []
    without_keko = not any(exercise.key[cell("keko", seat)] for seat in range(SEATS))
    for formula in reversed(list(formulas(SEATS))):
        if formula.cell not in needed:
            continue
        line = formula.line(exercise.key, SEATS).message
        if formula.against is None:
            steps.append(Message("working-of", who=_NAMES[formula.seat], line=line))
        else:
            who, other = _NAMES[formula.seat], _NAMES[formula.against]
            steps.append(Message("working-against", who=who, other=other, line=line))
        # With no keko there are no shares, and step 4 compares the sheet's own whists.
        if not (without_keko and formula.column == "balance"):
            needed.update(formula.inputs)
    return steps[::-1]


def _settled(column: str, misconception: str) -> Maker:
    def make(chance: Random, house: PreferenssiRules) -> Step:
        while True:
            sheet = examples.sheet(chance, misconception != "rounded-down", house)
            # From step 4 on, the shares are left out so that the sums fit in one's head.
            sheet = replace(sheet, keko=(0,) * SEATS) if column in ("balance", "result") else sheet
            exercise = settlement_exercise(sheet)
            if lines := [
                line for line, _ in exercise.wrong_by(misconception) if line.column == column
            ]:
                wanted = chance.choice(lines).id
                return forms.from_line(
                    exercise, wanted, Situation(sheet=sheet), _NAMES, _settling(exercise, wanted)
                )

    return make


def _pulja_lacking(chance: Random, house: PreferenssiRules) -> Step:
    sheet, _ = examples.overflow(chance, False, house)
    target = house.pulja_target
    lacking = [target - each for each in sheet.pulja]
    reason = Message("working-lacking", target=target, terms=terms(lacking), amount=sum(lacking))
    return ask("pulja-lacking", Answer(sum(lacking), reasons=(reason,)), Situation(sheet=sheet))


def _trick_bid(deal: Preferenssi) -> bool:
    return deal.bid is not None and not deal.bid.is_misere


# The exit quiz has one question on each part of the core path.
EXIT_RULES = (15, 16, 5, 21, 22)
QUESTIONS: dict[str, tuple[Maker, ...]] = {
    "1": (_pack,),
    "2": (_first_to_speak,),
    "3": (_order(0, 8, Contract("6S")), _order(5, 19, MISERE, NO_TALON)),
    "4": (_order(17, 26, LADDER[-1]),),
    "5": (_calls(lambda deal: _trick_bid(deal) and deal.bid != "6S", "9H"),),
    "6": (
        _calls(
            lambda deal: _spoke(deal) and deal.bid and deal.bid.rung < NO_TALON.rung,
            MISERE,
            NO_TALON,
        ),
    ),
    "7": (_calls(lambda deal: deal.forehand == 0 and _trick_bid(deal), HOLD),),
    "8": (_calls(lambda deal: deal.bid and (deal.forehand or deal.bid.is_misere), HOLD),),
    "9": (_discards,),
    "10": (_sees_talon,),
    "11": (_contracts,),
    "12": (_scored("walkover", "walkover-nothing"),),
    "13": (_first_to_whist,),
    "14": (_first_lead,),
    "15": (_legal(False), _legal(True), _spot),
    "16": (_winner(False),),
    "17": (_open_hands,),
    "18": (_all_pass_aim,),
    "19": (_winner(True),),
    "20": (_scored("made", "pulja-overtricks"),),
    "21": (_scored("failed", "one-penalty"),),
    "22": (_scored("two-whisters", "whists-once"), _scored("short-whisters", "whists-withheld")),
    "23": (_scored("lone-whister", "passer-dropped"),),
    "24": (_scored("failed", "consolation-forgotten"),),
    "25": (_scored("failed", "consolation-denied"),),
    "26": (
        _scored("two-whisters", "fined-though-met"),
        _scored("short-whisters", "fine-forgotten"),
    ),
    "27": (_scored("short-whisters", "fine-forgotten"),),
    "28": (_scored("misere", "one-penalty"), _scored("misere", "misere-whists")),
    "29": (_scored("all-pass", "all-pass-as-misere"),),
    "30": (_pulja_lacking,),
    "31": (_scored("aid", "aid-without-ten"), _scored("aid", "aid-forgotten")),
    "32": (_settled("reduced", "least-not-subtracted"),),
    "33": (_settled("share", "divided-by-two"),),
    "34": (_settled("share", "rounded-down"),),
    "35": (_settled("claim", "own-share"),),
    "36": (_settled("balance", "wrong-pair"),),
    "37": (_settled("result", "pulja-counted"),),
    **preferenssi_clubs.QUESTIONS,
}
