"""The house rules that a file states around its table, by name or by label in any language."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from difflib import get_close_matches
from functools import cache

from tutor.core.house_rules import HouseRules, every_rule, with_house_rules
from tutor.core.messages import InputError, excerpt
from tutor.formats.sheets.boxes import STRIKE
from tutor.formats.sheets.layout import reading
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import REMARKS, meaning_of, plain
from tutor.games import GAMES
from tutor.games.pidro.rules import RULE_SETS, PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.games.preferenssi.clubs.conventions import CONVENTION, FINNISH, ClubRules
from tutor.i18n import LANGUAGES, Translator, words

Phrase = tuple[str, ...]
Kind = type[HouseRules]
RULE_SET = "rules"
_TOKEN = re.compile(r"(?:(?<!\w)[-−])?\d+(?:[.,/]\d+)*[^\W\d_]*|(?:[^\W\d_]|[\u0300-\u036f])+")
# These name a rule only with a number after them.
_SHORT_LABELS = {
    "pulja_target": "puljan koko,puljan tavoite,puljan raja,puljatavoite,puljaraja,pulja täynnä,"
    "pulja on täynnä,puljans storlek,puljan är full,puljamål,pulja size,pulja limit,pulja to,"
    "pulja is full at,pool size,pool target",
    "all_pass_trick": "tikin hinta,passin hinta,passitikki,pris per stick,trick price",
    "target": "voittoraja,pisteraja,poänggräns,points to win",
}
_STEMS = {"pulja_target": ("pulja", "pool"), "all_pass_trick": ("pass", "allpass")}
_GOALS = {"tavoite", "mal", "target"}
_HEADERS = (
    "rules,house rules,rule set,rules used,säännöt,kotisäännöt,käytetyt säännöt,regler,"
    "husregler,använda regler,convention"
)
_USUAL = "usual,the usual,standard,normal,default,none,finnish,tavalliset,normaalit,ei,vanliga,inga"
_VALUES = {
    "true": "yes,on,1,tosi,sant",
    "false": "no,off,0,epätosi,falskt",
    "school": "koulu,skola",
    "tournament": "turnaus,turnering",
    "finnish": "suomalainen,suomalaiset,finsk,finska",
    "sochi": "sotsi,sotši,sotshi,sotji,sotschi,sochinka",
    "leningrad": "leningradka,piter",
}
_ORDINARY_WORDS = (CONVENTION, "responsibility", "stalingrad")
_LONGEST_LABEL = 12
_LONGEST_VALUE = 60


def _phrase(text: str) -> Phrase:
    # Swedish sheets, and exports of version 1, may say pulla for pulja.
    text = re.sub("pulla", "pulja", text, flags=re.IGNORECASE)
    return tuple(plain(token) if token[0].isalpha() else token for token in _TOKEN.findall(text))


def _phrases(listed: str) -> list[Phrase]:
    return [_phrase(each) for each in listed.split(",") if each]


def _languages() -> Iterator[Translator]:
    return map(words, LANGUAGES)


@dataclass(frozen=True)
class _Lexicon:
    """The rule that each label means, and the value that each word for one means."""

    labels: dict[Phrase, str]
    short: dict[Phrase, str]
    values: dict[str, dict[Phrase, str]]
    headers: set[Phrase]
    openings: set[str]


def _lexicon(kind: Kind) -> _Lexicon:
    return _lexicons()[kind]


@cache
def _lexicons() -> dict[Kind, _Lexicon]:
    return {kind: _compiled(kind) for kind in (PidroRules, ClubRules)}


def _compiled(kind: Kind) -> _Lexicon:
    labels: dict[Phrase, str] = {}
    short: dict[Phrase, str] = {}
    choices = {each.name: each.metadata.get("values", ()) for each in fields(kind) if each.metadata}
    for name in choices:
        for label in name, name.replace("_", ""), *(say(f"house-{name}") for say in _languages()):
            labels[_phrase(label)] = name
        short |= dict.fromkeys(_phrases(_SHORT_LABELS.get(name, "")), name)
    values: dict[str, dict[Phrase, str]] = {}
    for name, listed in (choices | {RULE_SET: RULE_SETS}).items():
        for value in (str(each).lower() for each in listed):
            said = (value, *(say(f"value-{value}") for say in _languages()))
            spelt = [*map(_phrase, said), *_phrases(_VALUES.get(value, ""))]
            values.setdefault(name, {}).update(dict.fromkeys(spelt, value))
    openings = {label[0] for label in (*labels, *short)}
    return _Lexicon(labels, short, values, set(_phrases(_HEADERS)), openings)


def _longest(said: Phrase, start: int, known: dict[Phrase, str] | set[Phrase]) -> Phrase:
    lengths = range(_LONGEST_LABEL, 0, -1)
    return next((said[start : start + n] for n in lengths if said[start : start + n] in known), ())


def opens_rule(text: str) -> bool:
    said = _phrase(text)
    return any(
        _longest(said, 0, known)
        for lexicon in _lexicons().values()
        for known in (lexicon.labels, lexicon.short, lexicon.headers)
    )


def _labelled(said: Phrase, lexicon: _Lexicon) -> Iterator[tuple[str, str]]:
    """Each rule that the words name, with what follows as its value."""
    at = 0
    while at < len(said):
        label: Phrase = ()
        if said[at] in lexicon.openings:
            label = _longest(said, at, lexicon.labels) or _longest(said, at, lexicon.short)
        at += len(label) or 1
        following = said[at] if at < len(said) else ""
        # Two numbers are no value.
        if following.isdecimal() and "".join(said[at + 1 : at + 2]).isdecimal():
            following = " ".join(said[at : at + 2])
        if label in lexicon.labels:
            name = lexicon.labels[label]
            choices = lexicon.values.get(name, {})
            chosen = choices.get(_longest(said, at, choices))
            # A single word, such as “Stalingrad”, may be only a remark.
            if chosen or len(label) > 1 or name not in _ORDINARY_WORDS:
                yield name, chosen or following
        elif label and following[:1].isdecimal():
            yield lexicon.short[label], following


def _in_row(row: Row, kind: Kind, *, remark: bool) -> list[tuple[str, str]]:
    """A `remark` beside a deal may speak of anything, so only a rule's own label counts there."""
    lexicon, text = _lexicon(kind), " ".join(row.filled)
    said = _phrase(text.replace(STRIKE, ""))
    found = list(_labelled(said, lexicon))
    if len(said) in (2, 3) and not found and said[0] in _GOALS and said[1].isdecimal():
        found = [(kind.goal, said[1])]
    if found and STRIKE in text:
        raise InputError("sheet-struck", value=excerpt(text.replace(STRIKE, "")))
    _require_no_lookalike(row, kind, remark=remark)
    header = _longest(said, 0, lexicon.headers)
    rest = said[len(header) :]
    if kind.rule_sets:
        sets = lexicon.values[RULE_SET]
        if chosen := _longest(rest, 0, sets) if header else (said if said in sets else ()):
            return [(RULE_SET, sets[chosen]), *found]
    conventions = lexicon.values.get(CONVENTION, {})
    chosen = _longest(rest, 0, conventions) if header else said
    if not remark and conventions.get(chosen, FINNISH) != FINNISH:
        return [(CONVENTION, conventions[chosen]), *found]
    if found or remark:
        return found
    if header and rest:
        usual = _longest(rest, 0, set(_phrases(_USUAL)))
        if usual and rest[len(usual) :] in ((), *lexicon.headers):
            return [*every_rule(GAMES[kind.game].usual_rules).items()]
        raise _unknown(text, kind)
    return []


def _unknown(text: str, kind: Kind) -> InputError:
    known = [
        *(f"{RULE_SET}={each}" for each in kind.rule_sets),
        *every_rule(kind()),
    ]
    return InputError("house-unknown", value=excerpt(text), known=", ".join(known))


def _settings(row: Row, lexicon: _Lexicon) -> Iterator[tuple[str, str, str]]:
    """Each label, sign and value in the row that has the form of a rule."""
    cells = row.filled
    for cell, following in zip(cells, [*cells[1:], ""], strict=False):
        for part in re.split(r"[;\n]|,(?=\s*\w+\s*=)", cell):
            label, *rest = re.split(r"([=:]|\s(?=\d+$))", part.strip(), maxsplit=1)
            sign, value = rest or ("", "")
            value = value.strip() or following
            said = _phrase(value[:_LONGEST_VALUE])
            is_choice = any(said in choices for choices in lexicon.values.values())
            if sign == "=" or value[:1].isdecimal() or is_choice or (value and "_" in label):
                yield label.strip(), sign, value


def _require_no_lookalike(row: Row, kind: Kind, *, remark: bool) -> None:
    """What is nearly a rule must not pass for a title."""
    lexicon = _lexicon(kind)
    for label, sign, value in _settings(row, lexicon):
        said = _phrase(label)
        if not 0 < len(said) <= _LONGEST_LABEL or any(_labelled((*said, "1"), lexicon)):
            continue
        spelt = {" ".join(known): name for known, name in lexicon.labels.items()}
        if spelt.get(" ".join(said)) in _ORDINARY_WORDS:
            if sign == "=" and not any(_labelled(_phrase(f"{label} {value}"), lexicon)):
                with_house_rules(kind(), {spelt[" ".join(said)]: value})
            continue
        close = get_close_matches(" ".join(said), spelt, 1, 0.8)
        # “All-pass: 2” begins the names of several rules.
        if close and sum(each.startswith(" ".join(said)) for each in spelt) < 3:
            raise InputError("sheet-rule-misspelt", value=excerpt(label), meant=spelt[close[0]])
        if re.fullmatch(r"[a-z]+(_[a-z]+)+ (\d{1,3}|[a-z-]+)", f"{label.lower()} {value}"):
            raise _unknown(label, kind)
        is_set = not remark and sign == "=" and value.isdecimal()
        if is_set and said[0] not in REMARKS and not meaning_of(label):
            raise _unknown(label, kind)


def require_no_bare_rule(rows: list[Row], house: PreferenssiRules) -> None:
    """“Pulja 20” may be the size of the pulja, or the twentieth game."""
    for row in rows:
        text = " ".join(row.filled)
        said = _phrase(text)
        numbers = [word for word in said if word.isdecimal() and len(word) < 4]
        if len(numbers) != 1 or any(_labelled(said, _lexicon(ClubRules))):
            continue
        at = said.index(numbers[0])
        for name, stems in _STEMS.items():
            near = any(word.startswith(stems) for word in said[max(0, at - 2) : at + 3])
            if near and int(numbers[0]) != getattr(house, name):
                rule = f"{name}={numbers[0]}"
                raise InputError("sheet-rule-unclear", value=excerpt(text), rule=rule).at(
                    row.number
                )


def require_no_bare_convention(rows: list[Row], names: Sequence[str]) -> None:
    """“Leningrad, 3 May” may be the convention, or the place."""
    conventions = _lexicon(ClubRules).values[CONVENTION]
    for row in rows:
        text = " ".join(row.filled)
        for word in _phrase(text):
            named = conventions.get((word,), FINNISH)
            if named != FINNISH and word not in map(plain, names):
                rule = f"{CONVENTION}={named}"
                error = InputError("sheet-convention-unclear", value=excerpt(text), rule=rule)
                raise error.at(row.number)


def stated_rules(kind: Kind, around: list[Row], beside: list[Row]) -> dict[str, str]:
    """Checked values by name, with Pidro's rule set under `RULE_SET`."""
    stated: dict[str, str] = {}
    for rows, remark in (around, False), (beside, True):
        for row in rows:
            with reading(row):
                for name, value in _in_row(row, kind, remark=remark) if row.filled else ():
                    if name != RULE_SET:
                        with_house_rules(kind(), {name: value})
                    if stated.setdefault(name, value) != value:
                        raise InputError("sheet-rule-twice", field=name)
    return stated
