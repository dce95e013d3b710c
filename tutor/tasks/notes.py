"""Whose a pasted code is, by the text around it: a list, a chat, or a run of e-mails."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from tutor.classroom.digits import Found
from tutor.classroom.results import PupilReport
from tutor.tasks.homework_codes import HomeworkReport

LONGEST_NOTE = 120
_MOST_NAME_WORDS, _LONGEST_LINE = 4, 300
Report = PupilReport | HomeworkReport
# What a message that brings a code says besides its sender's name.
_CHAT = (
    "moi moikka moro hei heippa terve huomenta ope opettaja tässä täs tää tämä tuossa on mun minun "
    "se ja koodi koodini koodit koodin läksy läksyt läksyn kotitehtävä kotitehtävän kiitos nimi "
    "hej hejsan här det den är och kod koden koder läxa läxan läxkod tack lärare namn "
    "hi hello here this is the and code codes homework thanks teacher name "
    "varsågod kt kk eilen tänään igår idag yesterday today"
)
_FILLER = frozenset(_CHAT.split())
# Min and My are names too.
_MY_CODE = re.compile(r"\b(?:min|my) (?=kod|läx|code|homework)", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_TIME = (
    r"(?:klo |kl\.? )?\d{1,4}(?:[.:/-]\d{1,4})+\.?(?: ?(?:[AP]M|[EF]M|[AI]P\.)(?!\w))?(?: EES?T)?"
)
_MONTH = r"(?:jan|feb|mar|apr|ma[jy]|jun|jul|aug|sep|o[ck]t|nov|dec|[a-zä]+kuuta|[a-zä]+k\.)"
_STAMP = re.compile(rf"(?<![\w.:/-])(?:{_TIME}|\d{{1,2}}\.? {_MONTH}(?!\w)\.?)", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"^\s*\d{1,3}(?:[.)](?!\d)|[\t;,])")
_CHAT_SENDER = re.compile(
    rf"\W{{0,3}}?(?:\[(?:{_TIME},? ?){{1,2}}\]|{_TIME},? {_TIME} [-–])\s*([^:]*):?(.*)",
    re.IGNORECASE,
)
_MAIL_SENDER = re.compile(r"[\s*]*(?:lähettäjä|från|avsändare|from)[:\t]\s*([^<]*)", re.IGNORECASE)
_RECIPIENT = re.compile(r"^[ >*]*(?:vastaanottaja|till|mottagare|to)[:\t]([^<\n]*)", re.I | re.M)
# The other lines of a message's head, and what a reply quotes.
_NO_NAME = re.compile(
    r"\s*(?:>|(?:vastaanottajat?|lähetetty|aihe|till|mottagare|skickat|ämne|to|sent|date|subject)[:\t])"
    r"|.*\b(?:kirjoitti|skrev|wrote)\b",
    re.IGNORECASE,
)
# With a capital T it may as well be an initial.
_SIGNATURE = re.compile(
    r"[\s.,!]*(?:t[.:]|T:|"
    r"(?i:(?:\w+ ){0,2}(?:terv|terveisin|hälsn|hälsning|hälsningar|mvh|regards)\b[.,:]?))(.*)"
)
_AROUND = " /.,;:!|=>-–—*•\"'"


class Note(NamedTuple):
    """`is_doubtful` if the name could as well be the line on the code's other side."""

    name: str = ""
    remark: str = ""
    is_doubtful: bool = False


def name_words(name: str) -> frozenset[str]:
    """Order, letter case and punctuation make no other name."""
    return frozenset(_WORD.findall(name.casefold())) - _FILLER


def _tidy(text: str) -> str:
    """Nothing, if it is only a greeting or a time."""
    printable = "".join(c if c.isprintable() else " " for c in text)
    tidy = " ".join(printable.split()).strip(_AROUND)
    if not name_words(_MY_CODE.sub("", _STAMP.sub(" ", tidy))):
        return ""
    return tidy if len(tidy) <= LONGEST_NOTE else tidy[: LONGEST_NOTE - 1] + "…"


def _as_name(text: str) -> str:
    """Without a time, and the greetings at its ends."""
    name = _MY_CODE.sub("", _STAMP.sub(" ", _tidy(_ROW_NUMBER.sub("", text))))
    words = list(_WORD.finditer(name))
    telling = [place for place, word in enumerate(words) if word[0].casefold() not in _FILLER]
    if not telling:
        return ""
    first, last = telling[0], telling[-1]
    start = words[first].start() if first else 0
    end = words[last].end() if words[last + 1 :] else len(name)
    return _tidy(name[start:end])


def _is_capitalised(name: str) -> bool:
    """Whether it is written as a name is, and not as a sentence."""
    words = _WORD.findall(name)
    return 0 < len(words) <= _MOST_NAME_WORDS and not any(word[0].islower() for word in words)


@dataclass
class _Setting:
    """The text on a code's own line, and the whole lines between it and its neighbours."""

    before: str = ""
    after: str = ""
    above: list[str] = field(default_factory=list)
    below: list[str] = field(default_factory=list)


def _settings(text: str, found: Sequence[Found[Report]]) -> list[_Setting]:
    edges = [0, *(edge for code in found for edge in (code.start, code.end)), len(text)]
    between = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    gaps = [[line[:_LONGEST_LINE] for line in each.split("\n")] for each in between]
    gaps[0], gaps[-1] = ["", *gaps[0]], [*gaps[-1], ""]
    settings = [
        _Setting(before[-1], after[0], before[1:-1], after[1:-1])
        for before, after in pairwise(gaps)
    ]
    # Between two codes of one line, a text is the later one's if the line begins with a name.
    names_first = False
    for place, setting in enumerate(settings):
        if gaps[place][1:]:
            names_first = bool(_tidy(setting.before))
        elif names_first:
            earlier = settings[place - 1]
            earlier.after, setting.before = "", _tidy(setting.before) or earlier.before
        else:
            setting.before = ""
    return settings


def _on_its_line(setting: _Setting) -> Note:
    if chat := _CHAT_SENDER.match(setting.before):
        return Note(_tidy(chat[1]), _tidy(f"{chat[2]} {setting.after}"))
    if signed := _SIGNATURE.match(setting.after):
        return Note(_as_name(signed[1]), _tidy(setting.before))
    before, _, said = _STAMP.sub(" ", setting.before).partition(":")
    if name := _as_name(before):
        return Note(name, _tidy(f"{said} {setting.after}"))
    return Note(_as_name(f"{said} {setting.after}"))


def _sender(lines: Sequence[str]) -> str:
    for line in reversed(lines):
        if header := _MAIL_SENDER.match(line) or _CHAT_SENDER.match(line):
            return _tidy(header[1])
    return ""


def _signature(lines: Sequence[str]) -> str:
    written = [line for line in lines if line.strip()]
    for place, line in enumerate(written):
        if _sender([line]) or _NO_NAME.match(line):
            break
        if signed := _SIGNATURE.match(line):
            return _as_name(signed[1]) or _as_name("".join(written[place + 1 : place + 2]))
    return ""


def _in_messages(settings: Sequence[_Setting], notes: list[Note], text: str) -> None:
    """A sender or a signature says more than a sentence beside the code, but less than a name.

    Replies may quote the teacher's own message, so one who is written to is no sender.
    """
    recipients = {name_words(each) for each in _RECIPIENT.findall(text)}
    for place, (setting, note) in enumerate(zip(settings, notes, strict=True)):
        names = _sender(setting.above), _signature(setting.below)
        name = next((each for each in names if each and name_words(each) not in recipients), "")
        if not name or _sender([setting.before]):
            continue
        said = f"{note.name} {note.remark}".strip()
        if name_words(said) <= name_words(name):
            notes[place] = Note(name)
        elif _is_capitalised(note.name):
            notes[place] = Note(note.name, f"{note.remark} {name}".strip())
        else:
            notes[place] = Note(name, said)


def _nearest(lines: Sequence[str]) -> tuple[str, bool]:
    """The nearest line that could be a name, and whether no empty line comes before it."""
    found, is_adjacent = [], True
    for line in lines:
        if _SIGNATURE.match(line) or _sender([line]):
            break
        name = "" if _NO_NAME.match(line) else _as_name(line)
        # A class, such as 8 A, is not one.
        if re.search(r"[^\W\d]{2}", name):
            found.append((name, is_adjacent))
        is_adjacent &= bool(line.strip())
    return next(iter([each for each in found if _is_capitalised(each[0])] + found), ("", False))


def _on_nearby_lines(settings: Sequence[_Setting], notes: list[Note]) -> None:
    """Names stand on the side where most of the bare codes have one, so a title is nobody's."""
    bare = [place for place, note in enumerate(notes) if not note.name]
    above = [_nearest(settings[place].above[::-1]) for place in bare]
    below = [_nearest(settings[place].below) for place in bare]

    def fit(side: Sequence[tuple[str, bool]]) -> tuple[int, int]:
        return sum(bool(name) for name, _ in side), sum(is_adjacent for _, is_adjacent in side)

    if 2 * max(fit(above), fit(below))[0] <= len(bare):
        return
    for place, (upper, _), (lower, _) in zip(bare, above, below, strict=True):
        if fit(above) != fit(below):
            notes[place] = Note(upper if fit(above) > fit(below) else lower)
        elif bare[1:]:
            notes[place] = Note("", " / ".join(filter(None, [upper, lower])), is_doubtful=True)
        else:
            notes[place] = Note(upper, lower)


def notes_beside(text: str, found: Sequence[Found[Report]]) -> list[Note]:
    settings = _settings(text, found)
    notes = [_on_its_line(each) for each in settings]
    _in_messages(settings, notes, text)
    _on_nearby_lines(settings, notes)
    return notes
