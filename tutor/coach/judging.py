"""What a move cost: on what the learner could see, and as the cards lay."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tutor import bots, solver
from tutor.bots import Asked, Weighing
from tutor.bots.weighing import TINY
from tutor.coach.advice import NO_BETTER_WORDS, named, odds_for, reason_for
from tutor.coach.games import coach_for
from tutor.core.deal import Deal
from tutor.core.heavy import heavy
from tutor.core.messages import Message
from tutor.games.scorebook import Scorebook
from tutor.play.playthrough import Playthrough

Verdict = Literal["good", "inaccuracy", "mistake", "unlucky"]
# A call that fails is bad luck only if it was at least this likely to make.
_FAIR_CHANCE = 0.6
_CLEARLY_LIKELIER = 0.1


class Judgement(NamedTuple):
    """One decision. `cost` is in points or whists, and only a fault has a `better` move."""

    index_of_move: int
    move: str
    verdict: Verdict
    better: str | None
    cost: float
    sentences: tuple[Message, ...]


class _Fault(NamedTuple):
    """A move that was worse than another on what could be seen."""

    verdict: Verdict
    better: str
    cost: float
    never_better: bool


def _price(deal: Deal, cost: float) -> Message:
    unit = coach_for(deal.game).unit
    if cost < 0.95:
        return Message(f"price-under-one-{unit}")
    return Message(f"price-{unit}", count=round(cost))


def _weighing(deal: Deal, move: str, seed: int, book: Scorebook | None) -> Weighing:
    return bots.weigh(deal.view(deal.turn), Asked(seed, thorough=True, also=move, book=book))


def _fault(deal: Deal, move: str, weighing: Weighing, laid: Mapping[str, int]) -> _Fault | None:
    """`laid` has each card's cost as the cards lay. That layout too fitted what could be seen."""
    coach, best = coach_for(deal.game), weighing.best

    def is_beaten_by(other: str) -> bool:
        gains = [*weighing.gains(other, move), laid.get(move, 0) - laid.get(other, 0)]
        return min(gains) > -TINY and max(gains) > TINY

    # Calls and discards are compared by plans that a sample can only roughly tell apart.
    is_exact = deal.phase == "play" and bool(laid)
    rivals = list(filter(is_beaten_by, weighing.options))
    cost, noise = weighing.expected(best) - weighing.expected(move), weighing.noise(best, move)
    # A card that can only lose is a mistake at a lower price.
    costly = coach.slight if is_exact and best in rivals else coach.costly
    if is_exact and coach.is_blunder(deal.view(deal.turn).position, move):
        costly = TINY
    # The lessons' rule of thumb is a second witness, so the sample need not prove it alone.
    if cost > TINY and bots.doubt(deal, move):
        return _Fault("mistake" if cost >= coach.slight else "inaccuracy", best, cost, False)
    if cost >= costly and (cost > 2 * noise or best in rivals):
        return _Fault("mistake", best, cost, best in rivals)
    if cost >= coach.slight and (cost > noise or cost >= 2 * coach.costly):
        return _Fault("inaccuracy", best, cost, best in rivals)
    if rivals and (is_exact or (cost > TINY and move != best)):
        better = best if best in rivals else max(rivals, key=weighing.expected)
        return _Fault("inaccuracy", better, max(0, cost), never_better=True)
    return None


def _endangered(position: Deal, card: str, weighing: Weighing) -> Message | None:
    """The reason for a price that is higher than the points or tricks at stake."""
    if not (goal := coach_for(position.game).goal(position)):
        return None
    own, best = (
        weighing.mean([taken >= goal[0] for taken in weighing.options[each].taken])
        for each in (card, weighing.best)
    )
    return goal[1] if best - own >= _CLEARLY_LIKELIER else None


def what_is_wrong(deal: Deal, move: str, weighing: Weighing) -> list[Message]:
    position = deal.view(deal.turn).position
    if deal.phase == "play":
        found = (coach_for(deal.game).fault(position, move), _endangered(position, move, weighing))
        return [each for each in found if each]
    chance, odds = odds_for(deal, move, weighing)
    # Good odds would speak for the move.
    poor_odds = odds if chance is not None and chance <= 0.5 and move != "pass" else None
    return [each for each in (bots.doubt(deal, move), poor_odds) if each]


def _reason_to_prefer(deal: Deal, move: str, weighing: Weighing) -> Message | None:
    """The best move's reason, unless it fits the move played as well."""
    reason = reason_for(deal, weighing.best, weighing)
    if reason.key in (reason_for(deal, move, weighing).key, NO_BETTER_WORDS.key):
        return None
    if reason.facts.get("kept", move) != move:
        return None
    return Message("coach-would-choose", better=named(deal, weighing.best), reason=reason)


def objection(deal: Deal, move: str, seed: int, book: Scorebook | None = None) -> list[Message]:
    """Why the coach would call this move a mistake. Like a hint, it is blind to hidden cards."""
    if not is_decision(deal, move):
        return []
    weighing = _weighing(deal, move, seed, book)
    unknown = dict.fromkeys(weighing.options, 0) if solver.solvable(deal) else {}
    fault = _fault(deal, move, weighing, unknown)
    if not fault or fault.verdict != "mistake":
        return []
    cost = Message("warning-cost", price=_price(deal, fault.cost))
    if wrong := what_is_wrong(deal, move, weighing):
        return [*wrong, cost]
    # A price alone teaches nothing, so the better move is given away.
    better = Message("coach-would-choose-this", better=named(deal, weighing.best))
    return [cost, _reason_to_prefer(deal, move, weighing) or better]


def is_decision(deal: Deal, move: str) -> bool:
    """Whether anything hangs on it."""
    return len(deal.legal()) > 1 and move not in deal.spare_cards()


def decisions(playthrough: Playthrough, seat: int) -> list[int]:
    """The places of that seat's moves at which anything hung on its choice."""
    return [
        index
        for index in playthrough.moves_by(seat)
        if is_decision(playthrough.positions[index], playthrough.moves[index])
    ]


@heavy
def _costs_as_laid(deal: Deal) -> dict[str, int]:
    """The tricks or card points by which each card falls short of the best, with open cards."""
    if deal.phase != "play" or not solver.solvable(deal):
        return {}
    values = solver.values(deal)
    best = (max if solver.maximises(deal, deal.turn) else min)(values.values())
    return {card: abs(best - value) for card, value in values.items()}


def _bad_luck(
    playthrough: Playthrough, index: int, weighing: Weighing, laid: Mapping[str, int]
) -> Message | None:
    deal, move = playthrough.positions[index], playthrough.moves[index]
    if weighing.expected(move) < weighing.expected(weighing.best) - TINY:
        return None
    if laid.get(move):
        luckier = named(deal, min(laid, key=laid.__getitem__))
        kind = "points" if deal.points else "tricks"
        return Message(f"review-unlucky-{kind}", better=luckier, count=laid[move])
    lead = next((each for each in playthrough.positions[index:] if each.phase == "play"), None)
    is_fair = (weighing.options[move].chance or 0) >= _FAIR_CHANCE
    is_doomed = coach_for(deal.game).is_doomed
    if lead and is_fair and is_doomed(deal, move, lead) and is_doomed(deal, move, playthrough.deal):
        return Message("review-unlucky-call")
    return None


def judge(
    playthrough: Playthrough, index: int, seed: int = 0, book: Scorebook | None = None
) -> Judgement:
    deal, move = playthrough.positions[index], playthrough.moves[index]
    weighing, laid = _weighing(deal, move, seed, book), _costs_as_laid(deal)
    if fault := _fault(deal, move, weighing, laid):
        better = named(deal, fault.better)
        if fault.never_better and fault.cost < coach_for(deal.game).slight:
            summary = Message("review-never-worse", better=better)
        else:
            summary = Message("review-better", better=better, price=_price(deal, fault.cost))
        sentences = (*what_is_wrong(deal, move, weighing), summary)
        if fault.better == weighing.best and (reason := _reason_to_prefer(deal, move, weighing)):
            sentences += (reason,)
        return Judgement(index, move, fault.verdict, fault.better, fault.cost, sentences)
    if bad_luck := _bad_luck(playthrough, index, weighing, laid):
        return Judgement(index, move, "unlucky", None, 0, (bad_luck,))
    if move == weighing.best:
        return Judgement(index, move, "good", None, 0, (reason_for(deal, move, weighing),))
    return Judgement(index, move, "good", None, 0, (Message("review-close"),))


def tally(judged: Sequence[Judgement]) -> Message:
    if not judged:
        return Message("review-no-choices")
    good = sum(each.better is None for each in judged)
    return Message("review-count", good=good, count=len(judged))


@heavy
def outlook(playthrough: Playthrough, seat: int) -> list[int]:
    """Before the first trick and after each: the result under perfect play from there on.

    It is the points of that seat's pair, or the declarer's tricks.
    """
    if not (playthrough.deal.tricks and solver.solvable(playthrough.deal)):
        return []
    starts = {
        len(deal.tricks): deal
        for deal in reversed(playthrough.positions)
        if deal.phase == "play" or deal.tricks
    }
    values = [solver.solve(starts[count]).value for count in sorted(starts)]
    return [solver.shown_to(playthrough.deal, seat, value) for value in values]
