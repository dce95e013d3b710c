"""The numbered rules and the basis of each. Their wording is in the locale files."""

from typing import NamedTuple

from tutor.core.messages import Message
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules


class Rule(NamedTuple):
    game: str
    number: str
    basis: str

    @property
    def id(self) -> str:
        return f"{self.game}-{self.number}"

    @property
    def text(self) -> Message:
        return self.under(None)

    def under(self, house: PidroRules | PreferenssiRules | None) -> Message:
        """Its wording, with these house rules' numbers and choices."""
        rules = house or (PidroRules() if self.game == "pidro" else PreferenssiRules())
        facts = {name: value for name, value in vars(rules).items() if name != "name"}
        return Message(f"rule-{self.id}", bonus=bool(facts.get("clean_all_pass_bonus")), **facts)

    def applies(self, house: PidroRules | PreferenssiRules) -> bool:
        """Pidro's two rule sets each lack some of the other's rules."""
        if not isinstance(house, PidroRules):
            return True
        return self.number not in (("6", "7", "12") if house.tournament else ("t1", "t2", "t3"))


def _numbered(game: str, count: int, **bases: tuple[int, ...]) -> list[Rule]:
    basis = {number: name for name, numbers in bases.items() for number in numbers}
    return [Rule(game, str(number), basis.get(number, "text")) for number in range(1, count + 1)]


RULES = {
    rule.id: rule
    for rule in (
        *_numbered("pidro", 22, practice=(2, 5, 9, 14, 16, 18, 22), reading=(7,)),
        *(Rule("pidro", number, "practice") for number in ("t1", "t2", "t3")),
        *_numbered(
            "preferenssi",
            37,
            practice=(2, 4, 5, 6, 11, 13, 17, 19, 23, 25, 28, 30, 31, 34),
            reading=(8, 10, 27),
            corrected=(16, 22, 36),
        ),
    )
}

# The rule that begins each section of the book.
SECTIONS = {
    "pidro-1": "dealing",
    "pidro-4": "bidding",
    "pidro-11": "trumps",
    "pidro-15": "play",
    "pidro-19": "scoring",
    "pidro-t1": "tournament",
    "preferenssi-1": "dealing",
    "preferenssi-3": "auction",
    "preferenssi-9": "declaring",
    "preferenssi-14": "play",
    "preferenssi-20": "scoring",
    "preferenssi-30": "ending",
}
# The evident slips of the Preferenssi rule text, each with the rule that puts it right.
SLIPS = {
    "lowest-bid": "preferenssi-3",
    "highest-card": "preferenssi-16",
    "per-trick": "preferenssi-22",
    "vo-twice": "preferenssi-35",
    "seventy": "preferenssi-36",
}
# The glossary: each term, and the rule to read about it.
TERMS = {
    "pidro": {
        **{"pair": 2, "dealer": 2, "deal": 3, "pidro-bid": 4, "pass": 5, "bidding-round": 5},
        **{"forced-bid": 8, "pidro-trump": 11, "pidro": 11, "extra-cards": 12, "sell": 13},
        **{"trick": 15, "out": 17, "point-card": 19, "fail": 20, "page-words": 15},
    },
    "preferenssi": {
        **{"talon": 9, "dealer": 2, "forehand": 2, "no-trump": 3, "preferenssi": 4, "auction": 5},
        **{"pass": 5, "hold": 7, "declarer": 9, "discard": 9, "whist": 12, "walkover": 12},
        **{"must-follow": 15, "must-trump": 15, "must-beat": 15, "trick": 16, "trump": 16},
        **{"misere": 17, "no-talon": 11, "all-pass": 18, "value": 20, "pulja": 20, "keko": 21},
        **{"whists": 22, "sides": 35, "consolation": 25, "aid": 31, "share": 33},
    },
}
