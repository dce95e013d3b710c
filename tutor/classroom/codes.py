"""Result codes: one pupil's results in twenty characters. The format is in docs/class.md."""

import re
from collections.abc import Iterator
from zlib import crc32

from tutor.classroom.results import ALIASES, GameReport, PupilReport, ReportedMistake
from tutor.core.messages import InputError

VERSION = 2
LONGEST_PASTE = 200_000
# Crockford's digits: no I, L, O or U, and the first three are read as the digits they resemble.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("ILO", "110")
_LENGTH, _CHECK_BITS, _MISTAKES = 20, 19, 2
# The version, the alias, each game's numbers, and for each mistake a table test, a rule and a slip.
# Version 1 had no table tests, and always left those two bits at zero.
_WIDTHS = (3, 15, *(7, 3, 4, 4) * 2, *(1, 6, 6) * _MISTAKES)
# Hides runs of zeros, which are hard to copy by hand.
_MASK = 0x9E3779B97F4A7C15F39CC0605
_GAP = r"[-‐‑–—− ]"
_WHOLE = re.compile(
    rf"(?<![A-Z0-9])KK{_GAP}*((?:[A-Z0-9]{{5}}{_GAP}{{0,3}}){{3}}[A-Z0-9]{{5}})(?![A-Z0-9])"
)
_BROKEN = re.compile(
    r"(?<![A-Z0-9])[A-Z0-9]*(?:[-–][A-Z0-9]{1,12}){3,5}|KK[-–][A-Z0-9–-]*|KK[A-Z0-9]{12,}"
)

# Codes hold places in these lists, so new names go only at their ends.
CODED_RULES = (
    "",
    *(f"pidro-{number}" for number in (*range(1, 23), "t1", "t2", "t3")),
    *(f"preferenssi-{number}" for number in range(1, 38)),
)
SLIPS = (
    *("", "value-is-tricks", "one-penalty", "pulja-times-tricks", "pulja-overtricks"),
    *("walkover-nothing", "whists-once", "passer-dropped", "consolation-forgotten"),
    *("consolation-denied", "fined-though-met", "whists-withheld", "fine-forgotten"),
    *("misere-whists", "all-pass-as-misere", "aid-forgotten", "aid-to-emptiest"),
    *("aid-without-ten", "least-not-subtracted", "pulja-counted", "divided-by-two"),
    *("divided-by-three", "ten-forgotten", "not-divided", "rounded-down", "own-share"),
    *("sides-swapped", "share-forgotten", "sign-flipped", "wrong-pair", "other-five-ignored"),
    *("king-or-queen", "two-to-winner", "tricks-counted", "defenders-nothing", "only-the-bid"),
    *("only-the-shortfall", "points-kept", "minus-forgotten"),
    *("dealer-forgotten", "step-forgotten", "clean-forgotten", "half-whist-whole", "conceded-once"),
    *("honours-forgotten", "sharing-forgotten", "full-responsibility", "not-doubled"),
    "pulja-doubled",
)


def _check(payload: int) -> int:
    return crc32(payload.to_bytes(11)) % (1 << _CHECK_BITS)


def encode(result: PupilReport) -> str:
    numbers = [VERSION, result.alias]
    for game in result.games:
        numbers += [
            game.tasks,
            *(0 if n is None else n + 1 for n in (game.exit, game.final)),
            game.drills,
        ]
    mistakes = (*result.mistakes, ReportedMistake(""), ReportedMistake(""))[:_MISTAKES]
    for game, (rule, slip) in zip(result.games, mistakes, strict=True):
        numbers += [game.table_test, CODED_RULES.index(rule), SLIPS.index(slip)]
    payload = 0
    for number, width in zip(numbers, _WIDTHS, strict=True):
        payload = payload << width | min(number, 2**width - 1)
    whole = (payload << _CHECK_BITS | _check(payload)) ^ _MASK
    text = "".join(_DIGITS[whole >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return "-".join(["KK", *re.findall(".....", text)])


def _decode(text: str) -> PupilReport | None:
    digits = re.sub(_GAP, "", text).translate(_LOOKALIKES)
    if "U" in digits:
        return None
    whole = sum(_DIGITS.index(c) << 5 * place for place, c in enumerate(digits[::-1]))
    payload, check = divmod(whole ^ _MASK, 1 << _CHECK_BITS)
    if check != _check(payload):
        return None
    numbers: list[int] = []
    for width in reversed(_WIDTHS):
        payload, number = divmod(payload, 2**width)
        numbers.insert(0, number)
    version, alias, *rest = numbers
    table_tests, rules, slips = rest[8::3], rest[9::3], rest[10::3]
    if (
        not 1 <= version <= VERSION
        or alias >= ALIASES
        or max(rules) >= len(CODED_RULES)
        or max(slips) >= len(SLIPS)
    ):
        return None
    games = tuple(
        GameReport(
            tasks,
            exit_quiz - 1 if exit_quiz else None,
            final - 1 if final else None,
            drills,
            passed,
        )
        for (tasks, exit_quiz, final, drills), passed in zip(
            (rest[:4], rest[4:8]), table_tests, strict=True
        )
    )
    return PupilReport(
        alias,
        games,
        tuple(
            ReportedMistake(CODED_RULES[r], SLIPS[s])
            for r, s in zip(rules, slips, strict=True)
            if r
        ),
    )


def find_codes(text: str) -> Iterator[PupilReport | tuple[int, str]]:
    """Each sound code's result. For a damaged one: its line, and the code as it was typed."""
    if len(text) > LONGEST_PASTE:
        raise InputError("text-too-long", limit=LONGEST_PASTE)
    for number, line in enumerate(text.upper().splitlines(), 1):
        for found in _WHOLE.finditer(line):
            yield _decode(found[1]) or (number, found[0])
        for damaged in _BROKEN.findall(_WHOLE.sub(" ", line)):
            if damaged.startswith("KK") or _LENGTH <= len(damaged) <= _LENGTH + 10:
                yield number, damaged
