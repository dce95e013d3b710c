"""The pack, the sizes and the house rules."""

from dataclasses import dataclass, field

from tutor.core.cards import PACK as FULL_PACK
from tutor.core.house_rules import HouseRules
from tutor.core.messages import Fact

SEATS = 3
TRICKS = 10
TALON = 2
PACK = tuple(card for card in FULL_PACK if card.height >= 7)


@dataclass(frozen=True)
class PreferenssiRules(HouseRules):
    """Preferenssi's house rules."""

    game = "preferenssi"
    goal = "pulja_target"

    pulja_target: int = field(default=10, metadata={"least": 1})
    talon_shown: bool = field(default=False, metadata={"values": (False, True)})
    short_whister: str = field(default="capped", metadata={"values": ("capped", "own-half")})
    high_whister: str = field(default="second", metadata={"values": ("second", "both")})
    all_pass_trick: int = field(default=1, metadata={"least": 1})
    clean_all_pass_bonus: int = field(default=0, metadata={"least": 0})

    def lacks(self, rule_number: str) -> bool:
        return rule_number.startswith("c")

    def facts(self) -> dict[str, Fact]:
        return super().facts() | {"bonus": bool(self.clean_all_pass_bonus)}


def defenders_of(declarer: int, dealer: int | None = None) -> tuple[int, int]:
    """In the order in which they speak: the declarer's left first. A `dealer` is one of four."""
    players = SEATS if dealer is None else SEATS + 1
    others = [(declarer + step) % players for step in range(1, players)]
    first, second, *_ = (seat for seat in others if seat != dealer)
    return first, second
