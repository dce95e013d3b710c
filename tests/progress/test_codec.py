"""Saved progress is untrusted: it opens whole, or is refused with its cause."""

import json
from random import Random

import pytest

from tests.learner import Learner, changed
from tests.progress.test_samples import sample
from tutor.core.messages import InputError
from tutor.i18n import LANGUAGES, words
from tutor.progress.codec import dump, load

SAVED = {
    version: json.loads(sample(name))
    for version, name in enumerate(("progress.json", "progress-2.json"), 1)
}
JUNK = (None, -1, 10**30, 1.5, True, "", "x", "pidro", [], [[]], ["x"], {}, {"x": {}})


def paths(value, path=()):
    inner = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, each in inner:
        yield (*path, key)
        yield from paths(each, (*path, key))


@pytest.mark.parametrize(
    ("path", "value", "cause", "field"),
    [
        (("alias",), -1, "bad-number", "alias"),
        (("language",), "la", "bad-choice", "language"),
        (("matches",), "many", "not-a-list", "matches"),
        (("matches", 0, "seat"), 4, "bad-number", "seat"),
        (("matches", 0, "seed"), None, "field-missing", "seed"),
        (("skills", "pidro-score", "streak"), 4, "bad-number", "streak"),
        (("skills", "pidro-score"), [], "not-a-table", "skills"),
        (("kept", "pidro", "correcting"), 900, "bad-number", "correcting"),
    ],
)
def test_a_fault_is_refused_by_its_field_in_every_language(path, value, cause, field):
    with pytest.raises(InputError) as refused:
        load(json.dumps(changed(SAVED[2], path, value)))
    message = refused.value.message
    assert (message.key, message.facts["field"]) == (cause, field)
    assert all(field in words(language)(message) for language in LANGUAGES)


@pytest.mark.parametrize("version", SAVED)
def test_junk_in_any_field_is_refused_or_leaves_progress_that_works(version):
    chance, opened = Random(version), 0
    for path in chance.sample(list(paths(SAVED[version])), 120):
        text = json.dumps(changed(SAVED[version], path, chance.choice(JUNK)))
        try:
            progress = load(text)
        except InputError as error:
            assert words("fi")(error.message)
            continue
        opened += 1
        assert load(dump(progress)) == progress
        links = [f"quiz={name}" for name in progress.quizzes if name in path]
        links += [f"drill={name}" for name in progress.skills if name in path]
        for link in "mine=progress", "games=pidro", "keep=pidro", *links:
            assert Learner(link, text).scene["title"]
    assert 0 < opened < 120
