"""Hands as people type or paste them."""

import re

from tutor.core.cards import Card, Cards, normalise
from tutor.core.messages import InputError, excerpt

LONGEST = 1000
_RANK = r"10|[2-9TJQKA]"
_RANKS = rf"(?:{_RANK}|[\s,;:–—-])*"
_PBN_SUITS, _SUIT_SIGNS = "SHDC", "[♠♣♦♥♤♧♢♡]"
_NORDIC_RANKS = str.maketrans("EÄDR", "AAQQ")


def _cards(suit: str, ranks: str) -> list[Card]:
    return [Card(rank + suit) for rank in re.findall(_RANK, ranks)]


def _in_letters(typed: str) -> str:
    """Where no letter is a suit, Swedish and Finnish cards' letters are ranks."""
    text = re.sub(r"^\s*[^\W\d]{2,}\s*:", "", typed).upper()
    if re.search(_SUIT_SIGNS, text) or text.count(".") == len(_PBN_SUITS) - 1:
        text = text.replace("KN", "J").translate(_NORDIC_RANKS)
        is_doubtful = re.search("[SCH]", text)
    else:
        # In “S AKD8 H A87” the D may be a queen.
        is_doubtful = re.match(r"\s*[SCDH].*[AK]D.*\s[SCDH]", text)
    if is_doubtful:
        raise InputError("hand-unreadable", value=excerpt(typed))
    return normalise(text)


def _hand(typed: str) -> Cards:
    text = _in_letters(typed)
    if text.count(".") == len(_PBN_SUITS) - 1 and re.fullmatch(_RANKS, text.replace(".", "")):
        suits = list(zip(_PBN_SUITS, text.split("."), strict=True))
    elif re.fullmatch(rf"(?:[SCDH]{_RANKS})*", text):
        suits = re.findall(rf"([SCDH])({_RANKS})", text)
    elif re.fullmatch(rf"(?:{_RANKS}[SCDH])*[\s,;]*", text):
        suits = [(suit, ranks) for ranks, suit in re.findall(rf"({_RANKS})([SCDH])", text)]
    else:
        raise InputError("hand-unreadable", value=excerpt(typed))
    return tuple(card for suit, ranks in suits for card in _cards(suit, ranks))


def _is_a_diagram(hands: list[Cards]) -> bool:
    """Whether the lines are the suits of one hand."""
    suits = [suit for hand in hands for suit in {card.suit for card in hand}]
    return len(hands) > 2 and len(set(suits)) == len(suits) == sum(map(bool, hands)) > 1


def read_typed_hands(text: str) -> list[Cards]:
    """One hand a line, or a whole PBN deal. A dash is a hand that is not known."""
    if len(text) > LONGEST:
        raise InputError("text-too-long", limit=LONGEST)
    deal = re.search(r"\b[NESW]:\s*([^\"\]\n]*\.[^\"\]\n]*)", text, re.IGNORECASE)
    parts = deal[1].split() if deal else [line for line in text.splitlines() if line.strip()]
    if len(parts) == 1 and parts[0].count(".") >= len(_PBN_SUITS):
        parts = parts[0].split()
    hands = [() if part.strip() in ("-", "?", "–") else _hand(part) for part in parts]
    return [sum(hands, ())] if _is_a_diagram(hands) else hands
