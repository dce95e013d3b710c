"""Result codes: one pupil's results in twenty characters. The format is in docs/homework.md."""

import re
from collections.abc import Iterator
from zlib import crc32

from tutor.classroom.digits import ANY_CASE, GAP, Found, number_in, written
from tutor.classroom.results import ALIASES, GameReport, PupilReport, ReportedMistake

VERSION = 2
_LENGTH, _CHECK_BITS, CODED_MISTAKES = 20, 19, 2
# The version, the alias, each game's numbers, and for each mistake a table test, a rule and a slip.
# Version 1 had no table tests, and always left those two bits at zero.
_WIDTHS = (3, 15, *(7, 3, 4, 4) * 2, *(1, 6, 6) * CODED_MISTAKES)
# Hides runs of zeros, which are hard to copy by hand.
_MASK = 0x9E3779B97F4A7C15F39CC0605
_WHOLE = re.compile(
    rf"(?<![A-Z0-9])KK{GAP}*((?:[A-Z0-9]{{5}}{GAP}{{0,3}}){{3}}[A-Z0-9]{{5}})(?![A-Z0-9])", ANY_CASE
)
_BROKEN = re.compile(
    r"(?<![A-Z0-9])[A-Z0-9]*(?:[-–][A-Z0-9]{1,12}){3,5}|KK[-–][A-Z0-9–-]*|KK[A-Z0-9]{12,}", ANY_CASE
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
    mistakes = (*result.mistakes, ReportedMistake(""), ReportedMistake(""))[:CODED_MISTAKES]
    for game, (rule, slip) in zip(result.games, mistakes, strict=True):
        numbers += [game.table_test, CODED_RULES.index(rule), SLIPS.index(slip)]
    payload = 0
    for number, width in zip(numbers, _WIDTHS, strict=True):
        payload = payload << width | min(number, 2**width - 1)
    whole = (payload << _CHECK_BITS | _check(payload)) ^ _MASK
    return written("KK", whole, _LENGTH)


def _decode(text: str) -> PupilReport | None:
    if (whole := number_in(text)) is None:
        return None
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


def find_codes(text: str) -> Iterator[Found[PupilReport]]:
    for found in _WHOLE.finditer(text):
        yield Found(*found.span(), _decode(found[1]))
    for found in _BROKEN.finditer(_WHOLE.sub(lambda code: " " * len(code[0]), text)):
        if found[0].upper().startswith("KK") or _LENGTH <= len(found[0]) <= _LENGTH + 10:
            yield Found(*found.span(), None)
