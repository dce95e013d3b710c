"""Questions on each rule of Pidro."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from tutor.core.cards import HIDDEN, PACK, SUITS, Card, without
from tutor.core.deal import PASS
from tutor.core.messages import Message
from tutor.core.seats import name, pair_name
from tutor.games.pidro import Outcome, Pidro, PidroRules, first_deal
from tutor.games.pidro.rules import (
    ALL_POINTS,
    DEALT,
    DOUBLE,
    KEPT,
    SEATS,
    other_five,
    points,
    strength,
    trumps,
)
from tutor.games.pidro.scoring import PAIRS
from tutor.i18n import number
from tutor.learning.drills import examples
from tutor.learning.drills.pidro import score_exercise
from tutor.learning.lessons.model import Answer, Ask, Option, Options, Order, Pick, Situation, Step
from tutor.learning.quizzes import forms
from tutor.learning.quizzes.forms import Maker, ask, who


def _find(
    chance: Random, rules: PidroRules, wanted: Callable[[Pidro], object], until: str = "over"
) -> Pidro:
    return forms.find(chance, lambda: first_deal(chance, rules), wanted, until)


def _find_long_suit(chance: Random, rules: PidroRules, wanted: Callable[[Pidro], object]) -> Pidro:
    """Selling is rare, so only deals that give the learner a long suit are played out."""

    def first() -> Pidro:
        while True:
            deal = first_deal(chance, rules)
            if any(len(trumps(deal.hands[0], suit)) >= KEPT for suit in SUITS):
                return deal

    return forms.find(chance, first, wanted, "play")


def _held(deal: Pidro, seat: int = 0) -> tuple[Card, ...]:
    return trumps(deal.hands[seat], deal.trump)


def _my_turn(deal: Pidro, phase: str) -> bool:
    return (
        (deal.phase, deal.turn) == (phase, 0) and bool(deal.legal()) and 0 not in dict(deal.trick)
    )


def _full_trick(deal: Pidro) -> bool:
    return len(deal.trick) > 2 and deal.turn in dict(deal.trick)


def _calls(wanted: Callable[[Pidro], object], *extra: int) -> Maker:
    def make(chance: Random, rules: PidroRules) -> Step:
        deal = _find(chance, rules, lambda each: _my_turn(each, "bid") and wanted(each), "suit")
        near = {max(deal.bid, 7) + step for step in (-1, 0, 1)} | set(extra)
        return forms.open_calls(deal, [PASS, *map(str, sorted(near))], str(deal.bid or ""))

    return make


def _pick(question: str, key: str, wanted: Callable[[Pidro], object], until: str = "over") -> Maker:
    return lambda chance, rules: ask(
        key, Pick(question), Situation(_find(chance, rules, wanted, until), plain=True)
    )


def _score(wanted: Callable[[Outcome], bool]) -> Maker:
    def make(chance: Random, rules: PidroRules) -> Step:
        while not wanted(outcome := examples.pidro_outcome(chance, False, rules)):
            pass
        pair = (
            outcome.bidders if outcome.bid > 12 or chance.random() < 0.75 else 1 - outcome.bidders
        )
        names = [pair_name(each) for each in PAIRS]
        # On a score sheet the number stands beside this sentence. Here it must be in it.
        took = Message("working-defenders", amount=outcome.score[pair])
        working = [] if pair == outcome.bidders else [took]
        return forms.from_line(
            score_exercise(outcome), f"0-score-{pair}", Situation(outcome=outcome), names, working
        )

    return make


def _stock(chance: Random, rules: PidroRules) -> Step:
    deal = first_deal(chance, rules)
    reason = Message("q-stock-why", pack=len(PACK), dealt=SEATS * DEALT, amount=len(deal.stock))
    return ask("stock", Answer(len(deal.stock), reasons=(reason,)))


def _partner(chance: Random, rules: PidroRules) -> Step:
    deal, seat = first_deal(chance, rules), chance.choice((1, 3))
    return who(
        "partner",
        deal,
        next(each for each in deal.side(seat) if each != seat),
        partial(Message, "working-opposite", other=name(seat, SEATS)),
        who=name(seat, SEATS),
    )


def _next_dealer(chance: Random, rules: PidroRules) -> Step:
    deal = first_deal(chance, rules)
    return who("next-dealer", deal, deal.left_of(deal.dealer), forms.left_of_dealer(deal))


def _packets(chance: Random, rules: PidroRules) -> Step:
    given = chance.choice((3, 6))
    reason = Message("working-packets", dealt=DEALT, given=given, amount=DEALT - given)
    return ask("packets", Answer(DEALT - given, reasons=(reason,)), count=given)


def _suit_namer(chance: Random, rules: PidroRules) -> Step:
    deal = _find(chance, rules, lambda each: each.phase == "suit", "discard")
    why = partial(Message, "working-highest-bid", bid=deal.bid)
    return who("names-trump", deal, deal.turn, why, plain=True)


def trump_order(chance: Random, rules: PidroRules) -> Step:
    trump = chance.choice(SUITS)
    others = without(trumps(PACK, trump), "5" + trump, other_five(trump), "4" + trump)
    chosen = (Card("5" + trump), other_five(trump), Card("4" + trump), *chance.sample(others, 2))
    return ask("order-trumps", Order(trumps(chosen, trump)[::-1], of_cards=True), suit=trump)


def _first_to_draw(chance: Random, rules: PidroRules) -> Step:
    deal = _find(
        chance, rules, lambda each: each.phase == "suit" and each.turn != each.dealer, "discard"
    )
    return who(
        "first-extra",
        deal,
        next(event.seat for event in deal.play("H").history if event.kind == "draw"),
        partial(Message, "working-dealer-first"),
    )


def selling(chance: Random, rules: PidroRules) -> Step:
    def must_sell(each: Pidro) -> bool:
        return _my_turn(each, "discard") and len(each.hand) == len(_held(each)) > KEPT

    return ask(
        "sell", Pick("legal"), Situation(_find_long_suit(chance, rules, must_sell), plain=True)
    )


def _seen(chance: Random, rules: PidroRules) -> Step:
    def both_kinds(each: Pidro) -> bool:
        return _my_turn(each, "discard") and len(each.hand) - 3 == len(_held(each)) > KEPT

    deal = _find_long_suit(chance, rules, both_kinds)
    sold = next(card for card in reversed(_held(deal)) if not points(card, deal.trump))
    gone = chance.sample([sold, *without(deal.hand, *_held(deal))], 4)
    options = []
    for card in gone:
        seen = HIDDEN not in deal.play(card).view(1).position.history[len(deal.history)].cards
        options.append(
            Option(
                Message("order-cards-item", item=card),
                seen,
                Message("q-seen-why", card=card, seen=seen),
            )
        )
    return ask("seen", Options(tuple(options), many=True), Situation(deal, plain=True))


def _spot(chance: Random, rules: PidroRules) -> Step:
    def ready(each: Pidro) -> bool:
        following = each.phase == "play" and 0 < len(each.trick) < SEATS and not each.out
        return (
            following
            and all(_held(each, seat) for seat in range(SEATS))
            and len(each.legal()) < len(each.hand)
        )

    return forms.spot_illegal(chance, _find(chance, rules, ready))


def _may_duck(deal: Pidro) -> bool:
    if not (_my_turn(deal, "play") and deal.trick):
        return False
    best = strength(deal.leading_play().card, deal.trump)
    return len({strength(card, deal.trump) > best for card in _held(deal)}) == 2


def _going_out(chance: Random, rules: PidroRules) -> Step:
    def dry(each: Pidro) -> list[int]:
        return [seat for seat in range(SEATS) if not _held(each, seat)]

    deal = _find(
        chance,
        rules,
        lambda each: (
            each.phase == "play" and not (each.trick or each.out) and 0 < len(dry(each)) < 3
        ),
    )
    step = forms.which_players("goes-out", deal, dry(deal), "q-goes-out-why")
    return replace(step, show=("hands",))


def _lead_passes(chance: Random, rules: PidroRules) -> Step:
    def passing(each: Pidro) -> bool:
        return (
            _full_trick(each)
            and not _held(each, each.leading_play().seat)
            and not each.unfold()[-1].over
        )

    deal = _find(chance, rules, passing)
    leader, why = deal.unfold()[-1].turn, partial(Message, "working-lead-passes")
    return replace(who("leads-next", deal, leader, why, plain=True), show=("hands",))


def _trick_points(chance: Random, rules: PidroRules) -> Step:
    deal = _find(
        chance,
        rules,
        lambda each: (
            _full_trick(each) and sum(bool(points(c, each.trump)) for _, c in each.trick) > 1
        ),
    )
    pair = (
        chance.choice(PAIRS)
        if "2" + deal.trump in dict(deal.trick).values()
        else deal.leading_play().seat % 2
    )
    return ask(
        "trick-points", Ask("points", pair), Situation(deal, plain=True), who=pair_name(pair)
    )


def _still_needed(chance: Random, rules: PidroRules) -> Step:
    total = rules.target - chance.randrange(3, 70)
    needed, subtracted = rules.target - total, f"({number(total)})" if total < 0 else total
    reason = Message("working-still-needed", target=rules.target, total=subtracted, amount=needed)
    return ask("still-needed", Answer(needed, reasons=(reason,)), total=total)


def _match_end(chance: Random, rules: PidroRules) -> Step:
    outcome = chance.choice(examples.match_end(chance, False, rules)[-2:])
    return ask("match-winner", Ask("match-winner"), Situation(outcome=outcome))


def _refill(chance: Random, rules: PidroRules) -> Step:
    deal = _find(
        chance,
        rules,
        lambda each: each.phase == "draw" and each.dealer == 3 and len(_held(each)) < KEPT,
        "play",
    )
    [drawn] = [
        event for event in deal.unfold()[-1].history if (event.kind, event.seat) == ("draw", 0)
    ]
    reason = Message("q-refill-why", count=len(_held(deal)), amount=len(drawn.cards))
    return ask("refill", Answer(len(drawn.cards), reasons=(reason,)), Situation(deal, plain=True))


def _take_over(chance: Random, rules: PidroRules) -> Step:
    deal = first_deal(chance, rules)
    while deal.turn == 0:
        deal = first_deal(chance, rules)
    deal = deal.play(str(ALL_POINTS))
    while deal.turn:
        deal = deal.play(PASS)
    return forms.open_calls(deal, (PASS, "13", "14", "28"))


def _with_five(phase: str, deal: Pidro) -> bool:
    return (
        _my_turn(deal, phase)
        and other_five(deal.trump) in deal.hand
        and len(_held(deal)) < len(deal.hand)
    )


def _forced(deal: Pidro) -> bool:
    return deal.dealer == 0 and not deal.bid


# The exit quiz has one question on each part of the core path.
EXIT_RULES = (11, 19, 4, 13, 20)
QUESTIONS: dict[str, tuple[Maker, ...]] = {
    "1": (_stock,),
    "2": (_partner, _next_dealer),
    "3": (_packets,),
    "4": (_calls(lambda deal: 6 < deal.bid < 13, 14),),
    "5": (_calls(lambda deal: 6 < deal.bid < 13 and deal.bidder == 2),),
    "6": (_score(lambda outcome: outcome.bid == DOUBLE),),
    "7": (_calls(lambda deal: deal.bid, 15, 20, DOUBLE),),
    "8": (_calls(_forced),),
    "9": (_calls(_forced, 9, 14),),
    "10": (_suit_namer,),
    "11": (
        _pick("trumps", "trumps", lambda deal: _with_five("play", deal) and not deal.tricks),
        _pick(
            "winner",
            "winner",
            lambda deal: (
                _full_trick(deal)
                and deal.leading_play().card.height < 7
                and other_five(deal.trump) in dict(deal.trick).values()
            ),
        ),
        trump_order,
    ),
    "12": (_first_to_draw,),
    "13": (
        selling,
        _pick(
            "legal",
            "discard",
            lambda deal: _with_five("discard", deal) and len(deal.hand) == KEPT + 1,
            "play",
        ),
    ),
    "14": (_seen,),
    "15": (
        _pick("legal", "legal", partial(_with_five, "play")),
        _pick("winner", "winner", _full_trick),
        _spot,
    ),
    "16": (_pick("legal", "legal", _may_duck),),
    "17": (_going_out,),
    "18": (_lead_passes,),
    "19": (
        _trick_points,
        _pick(
            "point-cards",
            "point-cards",
            lambda deal: _with_five("play", deal) and len(deal.hand) > 4,
        ),
    ),
    "20": (_score(lambda outcome: outcome.bid < ALL_POINTS),),
    "21": (_still_needed,),
    "22": (_match_end,),
    "t1": (_refill,),
    "t2": (_calls(lambda deal: deal.bid < 13, 14, DOUBLE),),
    "t3": (_take_over, _score(lambda outcome: outcome.taken_over)),
}
