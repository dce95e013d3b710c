"""Random deals of every kind that a table's rules allow, and whole evenings of them."""

from dataclasses import replace
from random import Random

from tutor.games.preferenssi import Outcome, PreferenssiRules
from tutor.games.preferenssi.clubs import allowed
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.rules import SEATS
from tutor.games.preferenssi.scoring import CHECK, CONCEDED
from tutor.learning.drills import examples


def _with_dealer(deal: Outcome, dealer: int, chance: Random) -> Outcome:
    """The same deal at a table of four."""

    def moved(seat: int) -> int:
        return seat + (seat >= dealer)

    tricks = [*deal.tricks[:dealer], 0, *deal.tricks[dealer:]] if deal.tricks else []
    if deal.contract is None:
        talon, most = chance.randint(0, allowed.talon_tricks(switches(deal.house))), max(tricks)
        tricks[tricks.index(most)], tricks[dealer] = most - talon, talon
    return replace(
        deal,
        dealer=dealer,
        declarer=None if deal.declarer is None else moved(deal.declarer),
        whisters=tuple(map(moved, deal.whisters)),
        tricks=tuple(tricks) or None,
    )


def _as_clubs_play(deal: Outcome, chance: Random) -> Outcome:
    club, contract = switches(deal.house), deal.contract
    assert contract is not None
    deal, luck = replace(deal, honours=chance.choice((0, 0, 0, 1, 2, 3))), chance.random()
    if luck < 0.1:
        return replace(deal, whisters=(), tricks=None, manner=CONCEDED, honours=0)
    if allowed.may_check(contract, club) and deal.tricks and luck < 0.8:
        return replace(deal, whisters=(), manner=CHECK)
    if allowed.may_half_whist(contract, club) and len(deal.whisters) < 2 and luck < 0.45:
        passers = [seat for seat in deal.defenders if seat not in deal.whisters]
        return replace(deal, half=chance.choice(passers))
    return deal


def any_deal(chance: Random, easy: bool, house: PreferenssiRules, dealer: int | None) -> Outcome:
    """With a `dealer`, for a table of four."""
    club, luck = switches(house), chance.random()
    if luck < 0.22:
        deal = examples.all_pass(chance, easy, house)
    elif luck < 0.28:
        deal = examples.misere(chance, easy, house)
    else:
        margins, whisting = (-2, -1, -1, 0, 0, 0, 1), (0, 1, 1, 2, 2)
        deal = examples.contract(chance, easy, house, margins=margins, whisting=whisting)
        if deal.contract and allowed.must_whist(deal.contract, club) and len(deal.whisters) < 2:
            return any_deal(chance, easy, house, dealer)
    if dealer is not None:
        deal = _with_dealer(deal, dealer, chance)
    return _as_clubs_play(deal, chance) if club.is_club and allowed.counts_honours(deal) else deal


def deal_on_its_own(chance: Random, easy: bool, house: PreferenssiRules, *, four: bool) -> Outcome:
    """An all-pass may follow others."""
    deal = any_deal(chance, easy, house, chance.randrange(SEATS + 1) if four else None)
    in_streak = deal.contract is None and switches(house).is_club
    return replace(deal, streak=chance.randrange(3)) if in_streak else deal
