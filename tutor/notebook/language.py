"""The language of a notebook, for things that draw themselves and so cannot be told it."""

from pathlib import Path

from tutor.i18n import DEFAULT_LANGUAGE, LANGUAGES, Translator, words

_chosen: Translator | None = None


def speak(language: str | None) -> None:
    """Use this language from now on. With None, go back to the folder's."""
    global _chosen
    _chosen = None if language is None else words(language)


def notebook_translator(language: str | None = None) -> Translator:
    """A notebook in a folder named `en` speaks English, so translations share their code."""
    if language:
        return words(language)
    folder = Path.cwd().name
    return _chosen or words(folder if folder in LANGUAGES else DEFAULT_LANGUAGE)
