"""What was typed into the search box, and the texts that it finds."""

import re
import unicodedata
from functools import lru_cache

from tutor.search.grammar import GRAMMARS

_WORD = re.compile(r"\bt\d\b|[^\W\d_]+|\d+|[♠♣♦♥]")
# The English article, which is not the ace.
_ARTICLE = re.compile(r"\b[Aa] (?=[a-z]{2})")
_RULE_WORD = re.compile(r"s[aä]{2}n[tn]\w*|regel\w*|rules?|nro?|no|numero|nummer|number")
_TOURNAMENT_RULE = re.compile(r"\b[Tt][ -](\d)\b")
_SHORTEST_BEGINNING = 4


def _words(text: str) -> list[str]:
    return _WORD.findall(_ARTICLE.sub("", unicodedata.normalize("NFC", text)).casefold())


def _bare(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


@lru_cache(maxsize=8192)
def _stems(word: str, language: str, bare: bool) -> frozenset[str]:
    stems = GRAMMARS[language].stems(word)
    return frozenset(map(_bare, stems)) if bare else stems


class _Sought:
    """One word. Typed without å, ä and ö, it finds words that have them too."""

    def __init__(self, word: str, language: str) -> None:
        self.language, self.grammar = language, GRAMMARS[language]
        self.bare = not re.search("[åäö]", word)
        own = self._stems(word)
        self.beginnings = tuple(stem for stem in own if len(stem) >= _SHORTEST_BEGINNING)
        self.stems = set(own)
        for group in map(str.split, self.grammar.alike.split(",")):
            if any(own & self._stems(each) for each in group):
                self.stems.update(*map(self._stems, group))

    def _stems(self, word: str) -> frozenset[str]:
        return _stems(word, self.language, self.bare)

    def finds(self, word: str) -> bool:
        """Another form of it, a word that its stem begins, or a part of a compound."""
        if self.stems & self._stems(word):
            return True
        if (_bare(word) if self.bare else word).startswith(self.beginnings):
            return True
        return any(self.finds(part) for parts in self.grammar.split(word) for part in parts)


class Query:
    """A search as it was typed, ready to match texts."""

    def __init__(self, typed: str) -> None:
        self.words = _words(_TOURNAMENT_RULE.sub(r"t\1", typed))
        rest = [word for word in self.words if not _RULE_WORD.fullmatch(word)]
        numbered = len(rest) == 1 and rest[0][-1].isdecimal()
        # "13" may be a rule's number or a number in a text. "Rule 13" is only the first.
        self.number = rest[0] if numbered else None
        if numbered and rest != self.words:
            self.words = []

    def finds(self, text: str, language: str) -> bool:
        """Whether the text has every word that was asked for."""
        written, grammar = _words(text), GRAMMARS[language]

        def has(word: str) -> bool:
            return any(map(_sought(word, language).finds, written))

        asked = [word for word in self.words if word not in grammar.fillers.split()] or self.words
        return bool(asked) and all(
            has(word) or any(has(head) and has(tail) for head, tail in grammar.split(word))
            for word in asked
        )


_sought = lru_cache(maxsize=256)(_Sought)
