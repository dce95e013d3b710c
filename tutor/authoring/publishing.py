"""A git checkout as Binder will see it. Nothing here changes the repository or calls a host."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from tutor.authoring.review import own_lessons
from tutor.core.messages import InputError
from tutor.formats.files import decode

BINDER = "https://mybinder.org"
LESSONS = Path("notebooks/lessons")
OWN_NOTEBOOKS = Path("notebooks/own")


def public_address(remote: str) -> str:
    """A remote, or GitHub's OWNER/REPO, as anyone could clone it: with no name or password."""
    remote = remote.strip()
    if "://" not in remote:
        if scp := re.fullmatch(r"(?:[^/]*@)?([\w.-]{2,}):(.+)", remote):
            remote = f"ssh://{scp[1]}/{scp[2]}"
        elif re.fullmatch(r"[\w-]+/[\w.-]+", remote):
            remote = f"https://github.com/{remote}"
        elif re.match(r"[\w-]+(\.[\w-]+)+/", remote):
            remote = f"https://{remote}"
    try:
        parts = urlsplit(remote)
        host, port, path = parts.hostname or "", parts.port, parts.path.strip("/")
    except ValueError as error:
        raise InputError("publish-bad-repo") from error
    # A host with no dot is an ssh alias or a local name, and an @ here is part of a password.
    known = parts.scheme in ("https", "http", "ssh", "git+ssh", "git")
    if not (known and "." in host and re.fullmatch(r"[\w.~%+/-]+", path)):
        raise InputError("publish-bad-repo")
    if hosted := re.fullmatch(r"(?:www\.|ssh\.|altssh\.)?(git(?:hub|lab)\.com)", host):
        # An address copied from the browser may go on to a branch or a file.
        names = path.split("/-/")[0].split("/")[: 2 if hosted[1] == "github.com" else None]
        if len(names) < 2:
            raise InputError("publish-bad-repo")
        return f"https://{hosted[1]}/{'/'.join(names).removesuffix('.git')}"
    if parts.scheme.startswith("http"):
        return f"{parts.scheme}://{host}{f':{port}' if port else ''}/{path}"
    return f"https://{host}/{path}"


def launch_address(repository: str, ref: str) -> str:
    """`repository` is a public address."""
    parts = urlsplit(repository)
    spec = {
        "github.com": f"gh{parts.path}",
        "gitlab.com": f"gl/{quote(parts.path[1:], safe='')}",
    }.get(parts.netloc, f"git/{quote(repository, safe='')}")
    return f"{BINDER}/v2/{spec}/{quote(ref, safe='')}"


def _git(folder: Path, *arguments: str) -> str | None:
    """None if git says no."""
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except OSError as error:
        raise InputError("publish-no-git") from error
    return None if done.returncode else done.stdout.decode(errors="replace").strip()


@dataclass(frozen=True)
class Checkout:
    """The git working copy that a lesson is published from."""

    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Checkout":
        root = _git(folder, "rev-parse", "--show-toplevel")
        if not root or not all(Path(root, n).exists() for n in ("binder", "notebooks/app.ipynb")):
            raise InputError("publish-no-checkout")
        return cls(Path(root))

    @property
    def commit(self) -> str | None:
        return _git(self.root, "rev-parse", "--verify", "HEAD")

    @property
    def branch(self) -> str | None:
        return _git(self.root, "symbolic-ref", "--short", "HEAD")

    def remotes(self) -> dict[str, str]:
        """The public ones' addresses by name, with the one that the branch follows first."""
        followed = _git(self.root, "config", f"branch.{self.branch}.remote")
        names = (_git(self.root, "remote") or "").split()
        found = {}
        for name in sorted(names, key=lambda name: (name != followed, name != "origin")):
            url = _git(self.root, "remote", "get-url", name) or ""
            # Without a colon it is a folder, however much it looks like OWNER/REPO.
            if ":" in url:
                try:
                    found[name] = public_address(url)
                except InputError:
                    continue
        return found

    def is_committed(self, path: Path) -> bool:
        changes = _git(self.root, "status", "--porcelain", "--ignored", "-uall", "--", str(path))
        return changes == ""

    def is_pushed(self, remote: str) -> bool:
        """As far as the last push or fetch showed."""
        return bool(_git(self.root, "for-each-ref", "--contains=HEAD", f"refs/remotes/{remote}/"))

    def shelve(self, lesson_id: str, text: str) -> Path:
        """Puts a lesson where the app finds it."""
        path = LESSONS / f"{lesson_id}.toml"
        target = self.root / path
        for other in target.parent.glob("*.toml"):
            if other != target and lesson_id in own_lessons([other]):
                twin = (LESSONS / other.name).as_posix()
                raise InputError("publish-twin", other=twin, file=path.as_posix())
        self.write(path, text)
        return path

    def holds(self, file: Path) -> Path | None:
        """The file's path from the root, if it is in this checkout."""
        file, root = file.resolve(), self.root.resolve()
        return file.relative_to(root) if file.is_relative_to(root) else None

    def write(self, path: Path, text: str) -> None:
        """It replaces only what git can bring back."""
        target = self.root / path
        try:
            if target.exists():
                if decode(target.read_bytes()).splitlines() == text.splitlines():
                    return
                if not self.is_committed(path):
                    raise InputError("publish-would-lose", file=path.as_posix())
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(text.encode())
        except OSError as error:
            raise InputError("publish-unwritable", file=path.as_posix()) from error
