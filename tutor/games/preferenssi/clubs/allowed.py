"""Which deals a table's rules allow. Files, lessons and the scorekeeper all go by this."""

from dataclasses import replace

from tutor.core.messages import InputError
from tutor.games.preferenssi.clubs.conventions import ClubRules, switches
from tutor.games.preferenssi.contracts import Contract
from tutor.games.preferenssi.rules import TALON, TRICKS
from tutor.games.preferenssi.scoring import CHECK, CONCEDED, Outcome

MOST_HONOURS = 3


def must_whist(contract: Contract, club: ClubRules) -> bool:
    return club.stalingrad and contract == "6S"


def may_half_whist(contract: Contract, club: ClubRules) -> bool:
    return club.is_club and contract.tricks in (6, 7) and not must_whist(contract, club)


def may_check(contract: Contract, club: ClubRules) -> bool:
    return club.is_club and contract.tricks == TRICKS


def may_concede(contract: Contract, club: ClubRules) -> bool:
    return club.is_club and not contract.is_misere


def talon_tricks(club: ClubRules) -> int:
    """The most that the fourth player, the dealer, can take in an all-pass."""
    return TALON if club.is_club else 0


def counts_honours(outcome: Outcome) -> bool:
    contract = outcome.contract
    return contract is not None and not contract.is_misere and outcome.manner != CONCEDED


def allowed(outcome: Outcome) -> Outcome:
    """Raises `InputError` if the deal cannot happen. Honours that do not count are left out."""
    club, contract = switches(outcome.house), outcome.contract
    if not counts_honours(outcome):
        outcome = replace(outcome, honours=0)
    if not club.is_club and (outcome.manner or outcome.honours or outcome.half is not None):
        raise InputError("deal-needs-convention")
    _require_dealer_out(outcome, club)
    if contract is None:
        return outcome
    if outcome.half is not None and (
        outcome.half not in outcome.defenders or outcome.half in outcome.whisters or outcome.manner
    ):
        raise InputError("deal-half-whister")
    if must_whist(contract, club) and len(outcome.whisters) < 2 and outcome.manner != CONCEDED:
        raise InputError("deal-stalingrad")
    if outcome.half is not None and not may_half_whist(contract, club):
        raise InputError("deal-half-level")
    if outcome.manner == CHECK and not may_check(contract, club):
        raise InputError("deal-check-level")
    if outcome.manner == CONCEDED and not may_concede(contract, club):
        raise InputError("deal-misere-conceded")
    return outcome


def _require_dealer_out(outcome: Outcome, club: ClubRules) -> None:
    if outcome.dealer is None:
        return
    if outcome.dealer in (outcome.declarer, outcome.half, *outcome.whisters):
        raise InputError("deal-dealer-plays")
    most = 0 if outcome.contract else talon_tricks(club)
    if outcome.tricks and outcome.tricks[outcome.dealer] > most:
        if outcome.contract:
            raise InputError("deal-dealer-plays")
        raise InputError("deal-talon-tricks" if most else "deal-talon-out")
