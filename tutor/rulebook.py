"""The numbered rules and the basis of each. Their wording is in the locale files."""

from typing import NamedTuple

from tutor.messages import Message
from tutor.pidro import Rules
from tutor.preferenssi import House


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

    def under(self, house: Rules | House | None) -> Message:
        """Its wording, with these house rules' numbers and choices."""
        rules = house or (Rules() if self.game == "pidro" else House())
        facts = {name: value for name, value in vars(rules).items() if name != "name"}
        return Message(f"rule-{self.id}", bonus=bool(facts.get("clean_all_pass_bonus")), **facts)

    def applies(self, house: Rules | House) -> bool:
        """Pidro's two rule sets each lack some of the other's rules."""
        if not isinstance(house, Rules):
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
