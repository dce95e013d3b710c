"""The registry of games. Each game's rules are in a folder of its own."""

from tutor.core.fields import Fields
from tutor.games.game import Game
from tutor.games.pidro.game import PidroGame
from tutor.games.preferenssi.game import PreferenssiGame
from tutor.games.rulebook import Rule

GAMES: dict[str, Game] = {}
# Every game's numbered rules, by id.
RULES: dict[str, Rule] = {}


def register(game: Game) -> None:
    GAMES[game.name] = game
    RULES.update({rule.id: rule for rule in game.rule_book.rules})


def game_in(fields: Fields) -> Game:
    """The one that the field `game` names."""
    return GAMES[fields.choice("game", GAMES)]


register(PidroGame())
register(PreferenssiGame())
