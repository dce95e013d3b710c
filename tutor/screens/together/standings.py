"""A tournament's standings and clock, for the projector and for each player."""

import time
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil

from tutor.classroom.results import alias_name
from tutor.i18n import Translator, number
from tutor.school.school import School
from tutor.school.store import tables
from tutor.school.store.tables import LiveDeal, LiveTable
from tutor.school.store.tournaments import Tournament
from tutor.school.together.standings import Place, same_deals, share_in
from tutor.school.together.tournament import is_under_wraps
from tutor.screens.together.player import seat_names, table_name
from tutor.ui.blocks import folded, grid, heading, prose
from tutor.ui.scene import Block, GridBlock

# One deal, as each table played it.
Played = Sequence[tuple[LiveTable, LiveDeal]]


def minutes_left(tournament: Tournament) -> int:
    return max(0, ceil((tournament.ends_at - time.time()) / 60))


def clock(tournament: Tournament, say: Translator) -> str:
    if tournament.is_over:
        return say("tournament-over")
    left = minutes_left(tournament)
    return say(
        "tournament-clock" if left else "tournament-time-up", round=tournament.round, count=left
    )


def percent(share: Fraction, say: Translator) -> str:
    return say("percent", count=int(100 * share + Fraction(1, 2)))


def standings_grid(tournament: Tournament, places: Sequence[Place], say: Translator) -> GridBlock:
    is_real = tournament.has_real_cards
    head = [say("player"), say("standings-share"), say("standings-margin" if is_real else "deals")]
    rows = (
        [
            f"{place.rank}. {alias_name(place.sitter.alias, say)}",
            percent(place.share, say),
            number(place.margin, signed=True) if is_real else str(place.played),
        ]
        for place in places
    )
    return grid(say("standings"), head, rows)


def how_it_is_scored(tournament: Tournament, say: Translator) -> str:
    return say("standings-how-real" if tournament.has_real_cards else "standings-how")


def _by_hand(played: Played, say: Translator) -> list[Block]:
    """A grid for each hand of the deal: who held it, and what they made of it."""
    deals = [deal for _, deal in played]

    def row(table: LiveTable, deal: LiveDeal, seat: int) -> list[str]:
        sitter, name = deal.players[seat], seat_names(deal.players, say)[seat]
        who = say("standings-by-bot", name=name) if sitter and sitter.is_covered else name
        points = number(deal.worth[seat], signed=True)
        return [
            f"{who}, {table_name(table, say)}",
            points,
            percent(share_in(deal, seat, deals), say),
        ]

    head = [say("player"), say("standings-margin"), say("standings-share")]
    return [
        grid(say("standings-hand", number=seat + 1), head, (row(*each, seat) for each in played))
        for seat in range(len(deals[0].players))
    ]


def deals_compared(
    school: School,
    tournament: Tournament,
    say: Translator,
    more: Callable[[Played], list[Block]] = lambda played: [],
) -> list[Block]:
    """How each deal went at each table, once nobody is playing its round any longer."""
    blocks: list[Block] = []
    played_at = tables.in_tournament(school.db, tournament.id)
    one_of_each_round = {table.round: table for table in played_at}
    hidden = {each.round for each in one_of_each_round.values() if is_under_wraps(school, each)}
    for (round_number, deal_number), at_each in same_deals(school.db, played_at).items():
        played = sorted(at_each, key=lambda each: (not each[0].number, each[0].number))
        if round_number not in hidden:
            title = say(
                "deal-title", game=say("round-number", round=round_number), deal=deal_number
            )
            hands: Block = {"type": "columns", "blocks": _by_hand(played, say)}
            blocks.append(folded(title, hands, *more(played)))
    how = prose(say("standings-hands-how"), style="aside")
    return [heading(say("tournament-deals")), how, *blocks] if blocks else []
