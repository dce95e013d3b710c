"""Each game's coach. A game that has none gets one that says little."""

from typing import cast

from tutor.coach import pidro, preferenssi
from tutor.coach.game_coach import GameCoach
from tutor.core.deal import Deal

_COACHES = (pidro.COACH, preferenssi.COACH)


def coach_for(game: str) -> GameCoach[Deal]:
    coach = next((each for each in _COACHES if each.game == game), None)
    # The lookup by name makes sure that a coach meets only its own game's deals.
    return cast(GameCoach[Deal], coach or GameCoach(game))
