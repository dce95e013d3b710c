import os
import shlex
import subprocess
from pathlib import Path

import pytest
import segno
from click.testing import CliRunner

from tutor.authoring.publishing import launch_address, public_address
from tutor.authoring.template import template
from tutor.cli import main
from tutor.core.messages import InputError
from tutor.i18n import LANGUAGES, words

LESSON = template("pidro", "x", words("en")).replace("own-x", "ours")
SHELVED = Path("notebooks/lessons/ours.toml")
APP = "urlpath=voila%2Frender%2Fnotebooks%2Fapp.ipynb%3F"


def git(*arguments):
    return subprocess.check_output(["git", *arguments], text=True).strip()


def publish(*arguments, status=0, **options):
    result = CliRunner().invoke(
        main, ["publish", "--lang", "en", *arguments], catch_exceptions=False, **options
    )
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """Its remote has a public address, but pushes go to a folder."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    root = tmp_path / "clone"
    for name in "binder/runtime.txt", "notebooks/app.ipynb":
        (root / name).parent.mkdir(parents=True)
        (root / name).touch()
    (root / "draft.toml").write_text(LESSON, "utf-8")
    monkeypatch.chdir(root)
    git("init", "-q", "--bare", tmp_path / "remote")
    git("init", "-q", "-b", "main")
    git("config", "user.name", "Teacher")
    git("config", "user.email", "teacher@example.org")
    git("remote", "add", "origin", "https://me:secret@github.com/school/cards.git")
    git("remote", "set-url", "--push", "origin", tmp_path / "remote")
    git("add", "binder", "notebooks")
    git("commit", "-qm", "Start")
    return root


def obey(output):
    for line in output.splitlines():
        if line.startswith("  git "):
            git(*shlex.split(line)[1:])


@pytest.mark.parametrize(
    ("remote", "spec"),
    [
        ("git@github.com:a/b.git", "gh/a/b"),
        ("ssh://git@ssh.github.com:443/a/b.git", "gh/a/b"),
        ("https://me:p@ss@GitHub.com/a/b/", "gh/a/b"),
        ("https://github.com/a/b/tree/main?token=x", "gh/a/b"),
        ("github.com/a/b", "gh/a/b"),
        ("a/b.c", "gh/a/b.c"),
        ("git@gitlab.com:a/b/c.git", "gl/a%2Fb%2Fc"),
        ("https://gitlab.com/a/b/-/tree/main", "gl/a%2Fb"),
        ("ssh://git@git.example.org:2222/a/b.git", "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb.git"),
        ("https://me:x@example.org:8443/b", "git/https%3A%2F%2Fexample.org%3A8443%2Fb"),
    ],
)
def test_a_remote_becomes_a_launch_address(remote, spec):
    assert launch_address(public_address(remote), "x/y") == f"https://mybinder.org/v2/{spec}/x%2Fy"


@pytest.mark.parametrize(
    "remote",
    [
        *("", "b", "/srv/b.git", "../b", "C:\\b", "file:///b", "work:a/b", "https://[/b"),
        *("https://github.com/a", "https://me.x:12/34@example.org/b", "https://example.org:x/b"),
    ],
)
def test_what_others_cannot_clone_is_refused(remote):
    with pytest.raises(InputError):
        public_address(remote)


@pytest.mark.parametrize("folder", [".", "binder"])
def test_typing_what_it_says_leads_to_a_pinned_link(clone, monkeypatch, folder):
    monkeypatch.chdir(folder)
    first = publish(str(clone / "draft.toml"))
    assert (clone / SHELVED).read_text("utf-8") == LESSON
    assert "not committed" in first
    assert f"/gh/school/cards/main?{APP}" in first
    assert git("ls-remote", clone.parent / "remote") == ""
    obey(first)
    second = publish(str(clone / "draft.toml"))
    launch = f"https://mybinder.org/v2/gh/school/cards/{git('rev-parse', 'HEAD')}"
    link = f"{launch}?{APP}lesson%3Dours%26lang%3Den"
    assert f"\n{link}\n" in second
    assert f"badge_logo.svg)]({link})" in second
    assert f"{launch}?urlpath=lab%2Ftree%2Fnotebooks%2Fen%2F0-index.ipynb" in second
    assert "The commit is pushed" in second
    assert "secret" not in first + second


def test_the_qr_code_is_the_learners_link(clone, capsys):
    output = publish()
    segno.make(output.splitlines()[1]).terminal(compact=True)
    assert capsys.readouterr().out in output


def test_a_commit_pushed_only_elsewhere_is_not_pushed(clone):
    git("update-ref", "refs/remotes/origin-old/main", "HEAD")
    output = publish()
    assert "is not pushed" in output
    obey(output)
    assert "The commit is pushed" in publish()


def test_repo_names_another_repository(clone):
    output = publish("--repo", "https://me:secret@gitlab.com/x/y")
    assert "/v2/gl/x%2Fy/" in output
    assert "cannot tell" in output
    assert "secret" not in output


def test_it_replaces_only_what_git_can_bring_back(clone):
    first = publish("draft.toml")
    changed = LESSON + "# Changed\n"
    assert "left alone" in publish("-", input=changed, status=2)
    assert SHELVED.read_text("utf-8") == LESSON
    obey(first)
    assert "not committed" in publish("-", input=changed)
    assert SHELVED.read_text("utf-8") == changed
    assert "not committed" in publish(str(SHELVED))


def test_an_ignored_file_is_not_taken_for_a_committed_one(clone):
    Path(".gitignore").write_text("lessons/\n")
    assert "not committed" in publish("draft.toml")
    publish("-", input=LESSON + "# Changed\n", status=2)


def test_a_second_file_with_the_same_id_is_refused(clone):
    SHELVED.parent.mkdir()
    SHELVED.with_name("twin.toml").write_text(LESSON, "utf-8")
    assert "twin.toml" in publish("draft.toml", status=2)


@pytest.mark.parametrize("lesson_id", ["pidro-tricks", "../ours"])
def test_a_faulty_lesson_is_not_written(clone, lesson_id):
    text = LESSON.replace('"ours"', f'"{lesson_id}"')
    result = CliRunner().invoke(main, ["publish", "-"], input=text, catch_exceptions=False)
    assert result.exit_code in (1, 2)
    assert git("status", "--porcelain", "notebooks") == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_without_a_public_remote_or_a_clone_it_says_so(clone, monkeypatch, language):
    git("remote", "set-url", "origin", "some/folder")
    assert "--repo" in publish("draft.toml", "--lang", language, status=2)
    assert not SHELVED.exists()
    monkeypatch.chdir(clone.parent)
    assert words(language)("publish-no-checkout") in publish("--lang", language, status=2)
