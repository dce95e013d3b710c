"""Messages into Finnish, Swedish or English. The only importer of Fluent."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from tutor.core.cards import SYMBOLS, Card
from tutor.core.messages import Fact, Message, Text

LANGUAGE_NAMES = {"fi": "Suomi", "sv": "Svenska", "en": "English"}
LANGUAGES = tuple(LANGUAGE_NAMES)
DEFAULT_LANGUAGE = "fi"
MINUS = "−"
_PLAYERS = ("you", "left", "across", "right", "us", "them")
# Joins the items of a list on their way through Fluent, which passes only text and numbers.
_ITEM = "\x1f"
# Names of cards, suits and calls are written small, and any of them may begin a sentence.
_SENTENCE_START = re.compile(r"^\w|(?<=[.!?] )\w")


def number(value: int, *, signed: bool = False) -> str:
    """With a true minus sign, and with `signed` a plus."""
    return format(value, "+" if signed and value else "").replace("-", MINUS)


class Translator:
    """One language. Call it with a message, a lesson's text, or a key and its facts."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Fluent's own selectors fall back silently, so suits and ranks are looked up by key.
        functions = {
            "SUIT": self.suit,
            "CARD": self.card,
            "CARDS": lambda cards, form="": self.cards(cards.split(_ITEM), form),
            "NAME": self.inflected_name,
            "BID": self.bid,
            "LIST": lambda items: self.listed(items.split(_ITEM)),
        }
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)  # type: ignore[arg-type]
        for file in (files(__name__) / "locales" / language).iterdir():
            self._bundle.add_resource(FluentResource(file.read_text("utf-8")))

    def __reduce__(self) -> tuple[object, ...]:
        """For `pickle`: another process has its own."""
        return words, (self.language,)

    def __call__(self, text: Text | str, /, **facts: Fact) -> str:
        """Sentences or a label, with capitals."""
        if isinstance(text, str):
            text = Message(text, **facts)
        if not isinstance(text, Message):
            return text.get(self.language) or next(iter(text.values()))
        sentences = self.phrase(text.key, **text.facts)
        return _SENTENCE_START.sub(lambda start: start[0].upper(), sentences)

    def phrase(self, key: str, /, **facts: Fact) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        arguments = {name: self._argument(fact) for name, fact in facts.items()}
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors}")
        return str(text)

    def _argument(self, fact: Fact) -> str | int:
        if isinstance(fact, bool):
            return "yes" if fact else "no"
        if isinstance(fact, int):
            return fact if 0 <= fact < 1000 else number(fact)
        if isinstance(fact, str):
            return str(fact)
        if isinstance(fact, Message):
            return self.phrase(fact.key, **fact.facts)
        return _ITEM.join(str(self._argument(item)) for item in fact)

    def suit(self, suit: str, form: str = "name") -> str:
        return self.phrase(f"suit-{suit}-{form}")

    def card(self, code: str, form: str = "") -> str:
        """A `form` is a grammatical case, as named in the Finnish cases.ftl."""
        card = Card(code)
        rank = Message(f"rank-{card.rank}-{form}" if form else f"rank-{card.rank}")
        return self.phrase("card", suit=card.suit, rank=rank)

    def cards(self, codes: Sequence[str], form: str = "") -> str:
        held = [Card(code) for code in codes]
        if form:
            return self.listed([self.card(card, form) for card in held])
        if len(held) > 1 and len({card.suit for card in held}) == 1:
            ranks = [Message(f"rank-{card.rank}") for card in held]
            return self.phrase(
                "cards-of-a-suit", suit=held[0].suit, ranks=ranks, cards=self._each(held)
            )
        return self._each(held)

    def _each(self, held: Sequence[Card]) -> str:
        return self.listed([self.phrase("the-card", card=card) for card in held])

    def inflected_name(self, name: str, form: str) -> str:
        """Only the tutor's own players have forms. Any other name stays as it is, after a noun."""
        for player in _PLAYERS:
            if self.phrase(f"name-{player}").lower() == str(name).lower():
                return self.phrase(f"name-{player}-{form}")
        return self.phrase(f"name-other-{form}", name=str(name))

    def listed(self, items: Sequence[str]) -> str:
        if len(items) == 1:
            return items[0]
        return self.phrase("list-and", first=", ".join(items[:-1]), last=items[-1])

    def bid(self, call: str) -> str:
        """A call of either game as it is said aloud."""
        if call.isdecimal():
            return call
        if call in SYMBOLS:
            return self.suit(call)
        if call[-1] in SYMBOLS:
            return self.phrase("bid-suit", tricks=int(call[:-1]), suit=call[-1])
        if call.endswith("NT") and call != "10NT":
            return self.phrase("bid-no-trump", tricks=int(call[:-2]))
        return self.phrase(f"call-{call}")


@cache
def words(language: str = DEFAULT_LANGUAGE) -> Translator:
    if language not in LANGUAGES:
        raise ValueError(f"The language must be one of {', '.join(LANGUAGES)}, not {language!r}.")
    return Translator(language)


def alphabetical(name: str) -> str:
    """A sort key. Å, ä and ö come last and in that order, as in Finnish and Swedish."""
    return name.lower().translate(str.maketrans("åäöé", "{|}e"))
