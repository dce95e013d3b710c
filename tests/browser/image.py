"""What Binder builds, without Docker: a clone of the last commit and a clean environment."""

import os
import random
import socket
import subprocess
import venv
from dataclasses import dataclass
from pathlib import Path

from tutor.authoring.review import lesson_code
from tutor.formats.links import LONGEST_LINK, link_to

ROOT = Path(__file__).parents[2]


@dataclass
class Image:
    clone: Path
    programs: Path

    @classmethod
    def build(cls, folder):
        image = cls(folder / "clone", folder / "env" / "bin")
        subprocess.run(["git", "clone", "-q", ROOT, image.clone], check=True)
        venv.create(folder / "env", with_pip=True)
        image.run("pip", "install", "-q", "--no-compile", "-r", "binder/requirements.txt")
        image.run("binder/postBuild")
        image.run("korttikoulu", "new", folder / "ours.toml", "--lang", "en")
        return image

    @property
    def environment(self):
        """No PYTHONPATH, so that only the installed copy can be imported."""
        return {"PATH": f"{self.programs}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}

    def run(self, *command):
        return subprocess.check_output(
            command, cwd=self.clone, env=os.environ | self.environment, text=True, timeout=600
        )

    def install(self, *arguments):
        self.run("pip", "install", "-q", "--no-compile", "-c", "binder/constraints.txt", *arguments)

    def longest_link(self, address):
        """The lesson, with a comment of noise that fills the link."""
        text, noise = (self.clone.parent / "ours.toml").read_text("utf-8") + "# ", random.Random(1)
        while len(link := link_to(address, f"own={lesson_code(text)}")) < LONGEST_LINK:
            text += noise.choice("abcdefghijklmnopqrstuvwxyz")
        return link


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports
