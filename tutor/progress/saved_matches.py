"""Games against the bots, as saved progress holds them."""

from tutor.bots import LEVELS
from tutor.core.fields import Fields, as_text
from tutor.formats.records.positions import GAMES, rules_from
from tutor.formats.records.reading import read_moves
from tutor.play.match import AIDS, LAST_SEED, MOST_COPIES, MOST_DEALS, SEATS, Match
from tutor.ui.house_rules import setting_of

_LAST_SECOND = 10**10
_LARGEST_SCORE = 10**9


def dump_match(match: Match) -> dict[str, object]:
    return {
        "game": match.game,
        "seed": match.seed,
        "seat": match.seat,
        "level": match.level,
        **setting_of(match.rules),
        "aids": match.aids,
        "deals": match.deals,
        "copy": match.copy,
        "played": match.played,
        "standing": match.standing,
        "over": match.over,
    }


def load_match(fields: Fields) -> Match:
    game = fields.choice("game", GAMES)
    deals = (
        " ".join(read_moves(as_text(each, "deals"))) for each in fields.items("deals")[:MOST_DEALS]
    )
    return Match(
        game,
        fields.number("seed", 0, LAST_SEED),
        fields.number("seat", 0, SEATS[game] - 1),
        fields.choice("level", LEVELS),
        rules_from(game, fields),
        tuple(aid for aid in AIDS if aid in fields.items("aids")),
        tuple(deals) or ("",),
        fields.number("copy", 1, MOST_COPIES, 1),
        fields.number("played", 0, _LAST_SECOND, 0),
        fields.numbers("standing", -_LARGEST_SCORE, _LARGEST_SCORE, default=()),
        fields.flag("over"),
    )
