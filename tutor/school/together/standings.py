"""A tournament's standings."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from tutor.core.fields import Fields
from tutor.games import GAMES
from tutor.games.scorebook import Scorebook
from tutor.play.results import margins
from tutor.progress.scorekeeper import read_scorebook
from tutor.school.store import pupils, tables
from tutor.school.store.database import Database
from tutor.school.store.tables import LiveDeal, LiveTable, Sitter
from tutor.school.store.tournaments import Tournament

_AVERAGE = Fraction(1, 2)


class Share(NamedTuple):
    """How one player did in one deal or round: the share of their rivals that they beat."""

    sitter: Sitter
    beaten: Fraction
    margin: int = 0


class Place(NamedTuple):
    """A line of the standings. `played` counts deals, or rounds with real cards."""

    rank: int
    sitter: Sitter
    share: Fraction
    margin: int
    played: int


def share_beaten(own: int, rivals: Sequence[int]) -> Fraction:
    """A tie counts as a half."""
    halves = sum(2 if own > each else own == each for each in rivals)
    return Fraction(halves, 2 * len(rivals)) if rivals else _AVERAGE


def share_in(deal: LiveDeal, seat: int, deals: Sequence[LiveDeal]) -> Fraction:
    """A seat's rivals held the same cards, bots too. Handing a seat to a bot never pays."""
    rivals = [other.worth[seat] for other in deals if other is not deal]
    beaten, sitter = share_beaten(deal.worth[seat], rivals), deal.players[seat]
    return min(beaten, _AVERAGE) if sitter and sitter.is_covered else beaten


def on_the_same_cards(deals: Sequence[LiveDeal]) -> list[Share]:
    """One deal as each table finished it."""
    return [
        Share(sitter, share_in(deal, seat, deals))
        for deal in deals
        for seat, sitter in enumerate(deal.players)
        if sitter
    ]


def sheet_of(table: LiveTable) -> Scorebook:
    game = GAMES[table.game]
    if table.sheet:
        return read_scorebook(game, Fields(json.loads(table.sheet)))
    return game.scorebook(tuple("ABCD"[: game.scorers]), table.house, ())


def at_a_real_table(table: LiveTable) -> Iterator[Share]:
    """The rivals are the others at the table. Partners sit opposite, and share a score."""
    book = sheet_of(table)
    totals = margins(book)
    for seat, sitter in enumerate(table.seats):
        own = seat % len(totals)
        if sitter and book.deals:
            yield Share(
                sitter, share_beaten(totals[own], totals[:own] + totals[own + 1 :]), totals[own]
            )


def ranked(players: Iterable[Sitter], events: Sequence[Sequence[Share]]) -> list[Place]:
    """A deal or a round that a player missed counts as average. Equals share a place."""
    own: dict[str, list[Share]] = defaultdict(list)
    for event in events:
        # A player whom she moved may have finished the same cards twice. The first time counts.
        for player, share in {each.sitter.id: each for each in reversed(event)}.items():
            own[player].append(share)

    def result(sitter: Sitter) -> tuple[Fraction, int]:
        shares = own[sitter.id]
        total = sum(each.beaten for each in shares) + _AVERAGE * (len(events) - len(shares))
        return total / len(events) if events else _AVERAGE, sum(each.margin for each in shares)

    everyone = {each.id: each._replace(is_covered=False) for each in players}.values()
    results = {each: result(each) for each in sorted(everyone, key=lambda each: each.alias)}
    best_first = sorted(results.values(), reverse=True)
    places = (
        Place(best_first.index(result) + 1, sitter, *result, len(own[sitter.id]))
        for sitter, result in results.items()
    )
    return sorted(places, key=lambda place: place.rank)


def same_deals(
    db: Database, played_at: Iterable[LiveTable]
) -> dict[tuple[int, int], list[tuple[LiveTable, LiveDeal]]]:
    """By round and number: the tables that finished that deal, the earliest first."""
    found = defaultdict(list)
    for table in played_at:
        for deal in tables.deals_at(db, table.id):
            if deal.is_over:
                found[table.round, deal.number].append((table, deal))
    return {key: sorted(found[key], key=lambda each: each[1].moved_at) for key in sorted(found)}


def standings(db: Database, tournament: Tournament) -> list[Place]:
    played_at = tables.in_tournament(db, tournament.id)
    if tournament.has_real_cards:
        rounds: dict[int, list[Share]] = defaultdict(list)
        for table in played_at:
            rounds[table.round] += at_a_real_table(table)
        events = list(rounds.values())
    else:
        deals = same_deals(db, played_at).values()
        events = [on_the_same_cards([deal for _, deal in each]) for each in deals]
    events = [event for event in events if event]
    seated = [each for table in played_at for each in table.sitters]
    everyone = (each.as_sitter for each in pupils.of_class(db, tournament.class_id))
    seated += [each for each in everyone if tournament.roster.get(each.id)]
    return ranked([*seated, *(each.sitter for event in events for each in event)], events)
