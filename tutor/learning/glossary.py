"""Finding a game's terms in sentences, and proving that a path introduces each before using it."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from tutor.core.messages import Message, Text
from tutor.games import RULES
from tutor.i18n import LANGUAGES, Translator, words
from tutor.learning.lessons.loading import Problem
from tutor.learning.lessons.model import Lesson, Options, Step, Watch


@dataclass(frozen=True)
class Term:
    """A glossary term: a pattern of its forms in each language, and what its picture shows."""

    name: str
    forms: dict[str, re.Pattern[str]]
    picture: str
    shown: tuple[str, ...]
    marked: tuple[str, ...]


@lru_cache(maxsize=8)
def terms_of(game: str) -> dict[str, Term]:
    path = files("tutor.learning") / "content" / "terms.toml"
    terms = {}
    for name, table in tomllib.loads(path.read_text("utf-8")).get(game, {}).items():
        forms = {
            language: re.compile(rf"(?<!\w)(?:{table[language]})(?!\w)", re.IGNORECASE)
            for language in LANGUAGES
        }
        picture, *shown = table["picture"].split()
        terms[name] = Term(name, forms, picture, tuple(shown), tuple(table["marked"].split()))
    return terms


def terms_in(text: str, game: str, language: str) -> Iterator[tuple[Term, str]]:
    """Each with the words as they stand. Of two that overlap, the longer is meant."""
    found = [
        (match, term)
        for term in terms_of(game).values()
        for match in term.forms[language].finditer(text)
    ]
    end = 0
    for match, term in sorted(found, key=lambda each: (each[0].start(), -each[0].end())):
        if match.start() >= end:
            end = match.end()
            yield term, match[0]


def _teaching_texts(step: Step) -> list[Text]:
    """What everyone who does the step reads."""
    texts = [step.text, step.done]
    if isinstance(step.task, Watch):
        texts += [moment.text for moment in step.task.moments]
    return [text for text in texts if text]


def _other_texts(step: Step) -> list[Text]:
    texts = [step.hint, step.reminder, *(trap.text for trap in step.traps)]
    if step.is_marked and step.rules and not step.reminder:
        texts.append(RULES[step.rules[0]].under(step.situation.house))
    if isinstance(step.task, Options):
        texts += [text for option in step.task.options for text in (option.text, option.why)]
    return [text for text in texts if text]


def _used(texts: list[Text], game: str, say: Translator) -> dict[str, str]:
    said = " ".join(map(say, texts)).replace("**", "")
    return {term.name: word for term, word in terms_in(said, game, say.language)}


def early_terms(path: Sequence[Lesson], *, whole: bool) -> dict[str, list[Problem]]:
    """By lesson: terms used before the step that introduces them, or not used in that step.

    A `whole` path must introduce every term. Otherwise those that it never does count as known.
    """
    problems: dict[str, list[Problem]] = {lesson.id: [] for lesson in path}
    due = {name for lesson in path for step in lesson.steps for name in step.introduces}
    if whole:
        due |= {name for lesson in path for name in terms_of(lesson.game)}
    for lesson in path:
        for number, step in enumerate(lesson.steps, 1):
            due -= set(step.introduces)
            for say in map(words, lesson.languages):
                taught = _used(_teaching_texts(step), lesson.game, say)
                used = _used(_other_texts(step), lesson.game, say) | taught
                faults = [
                    Message("proof-term-early", word=used[name]) for name in used if name in due
                ]
                faults += [
                    Message("proof-term-unused", word=say.phrase(f"term-{name}"))
                    for name in step.introduces
                    if name not in taught and name in terms_of(lesson.game)
                ]
                problems[lesson.id] += [Problem(number, fault) for fault in faults]
    return problems
