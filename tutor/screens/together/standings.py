"""A tournament's standings and clock, for the projector and for each player."""

import time
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from tutor.classroom.results import alias_name
from tutor.i18n import Translator, number
from tutor.school.store.tournaments import Tournament
from tutor.school.together.standings import Place
from tutor.ui.blocks import grid
from tutor.ui.scene import GridBlock


def minutes_left(tournament: Tournament) -> int:
    return max(0, ceil((tournament.ends_at - time.time()) / 60))


def clock(tournament: Tournament, say: Translator) -> str:
    if tournament.is_over:
        return say("tournament-over")
    left = minutes_left(tournament)
    return say(
        "tournament-clock" if left else "tournament-time-up", round=tournament.round, count=left
    )


def percent(place: Place, say: Translator) -> str:
    return say("percent", count=int(100 * place.share + Fraction(1, 2)))


def standings_grid(tournament: Tournament, places: Sequence[Place], say: Translator) -> GridBlock:
    is_real = tournament.has_real_cards
    head = [say("player"), say("standings-share"), say("standings-margin" if is_real else "deals")]
    rows = (
        [
            f"{place.rank}. {alias_name(place.sitter.alias, say)}",
            percent(place, say),
            number(place.margin, signed=True) if is_real else str(place.played),
        ]
        for place in places
    )
    return grid(say("standings"), head, rows)


def how_it_is_scored(tournament: Tournament, say: Translator) -> str:
    return say("standings-how-real" if tournament.has_real_cards else "standings-how")
