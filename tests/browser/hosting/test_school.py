"""A school's server as it is shipped: the service's command, behind real nginx."""

import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

import widgets.classroom
from tests.browser.image import free_ports
from tests.browser.servers import serving
from tests.waiting import eventually

DEPLOY = Path(widgets.classroom.__file__).with_name("deploy")
DOCS = Path(__file__).parents[3] / "docs"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, plain, secure, inner):
    """Only the ports and the certificate's folder differ from the shipped file."""
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", *certificate.split(), *files], cwd=folder, check=True)
    site = (
        (DEPLOY / "nginx.conf")
        .read_text("utf-8")
        .replace("listen 80", f"listen 127.0.0.1:{plain}")
        .replace("listen 443", f"listen 127.0.0.1:{secure}")
        .replace(":8866", f":{inner}")
        .replace("/etc/ssl/korttikoulu", str(folder))
    )
    temporary = " ".join(
        f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    whole = (
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {temporary}\n{site} }}"
    )
    (folder / "nginx.conf").write_text(whole)
    proxy = subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    try:
        assert eventually(lambda: is_listening(secure))
        yield
    finally:
        proxy.terminate()
        proxy.wait(30)


@contextmanager
def service(folder, url, port):
    """Yields the first teacher's link."""
    start = re.search("ExecStart=(.*)", (DEPLOY / "korttikoulu.service").read_text("utf-8"))[1]
    ours = {
        "https://kortit.school.example/": url,
        "8866": str(port),
        "/var/lib/korttikoulu": "data",
    }
    options = [ours.get(word, word) for word in shlex.split(start)[1:]]
    with serving([sys.executable, "-m", "tutor.cli", *options], folder):
        printed = re.findall(r"http\S+", (folder / "server.log").read_text("utf-8"))
        assert printed[0] == url
        yield printed[1]


@pytest.fixture
def address():
    return "about:blank"


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
@pytest.mark.parametrize("path", ["", "kortit/"])
def test_two_teachers_and_a_pupil_at_home_through_nginx_and_a_restore(visit, tmp_path, path):
    plain, secure, inner = free_ports(3)
    url = f"https://127.0.0.1:{secure}/{path}"

    def arrive(link, width=1280, **options):
        page, _, query = link.partition("?")
        return visit(f"{query}&lang=en", width, page, ignore_https_errors=True, **options)

    with nginx(tmp_path, plain, secure, inner):
        with service(tmp_path, url, inner) as link:
            first = arrive(link).choose("Classes").choose("Teachers of this server")
            first.fill("The teacher’s name or initials", "BL").choose("Make a link")
            hers = first.page.get_by_label("The teacher’s link").input_value()
            second = arrive(hers)
            code = re.search(r"\b\w{3}-\w{3}\b", second.page.inner_text("main"))[0]
            pupil = arrive(url, 360).tap(".kk-alias").fill("Your code, or the class’s", code)
            pupil.press("Enter").choose("Start").do("next")
            expect(second.choose("Now").page.locator("main")).to_contain_text(pupil.alias)
            expect(first.choose("Now").page.locator("main")).to_contain_text("Nobody has joined")
            for cookie in second.page.context.cookies():
                assert cookie["secure"] and cookie["httpOnly"] and cookie["path"] == f"/{path}"
            backup = re.search(r'python3 -c "(.*)"', (DOCS / "school.md").read_text("utf-8"))[1]
            subprocess.run(
                [sys.executable, "-c", backup, "data/classes.sqlite", "copy"], cwd=tmp_path
            )
        shutil.rmtree(tmp_path / "data")
        (tmp_path / "data").mkdir()
        (tmp_path / "copy").rename(tmp_path / "data" / "classes.sqlite")
        with service(tmp_path, url, inner):
            second = arrive(hers).choose("Now")
            expect(second.page.locator("main")).to_contain_text(pupil.alias)
            second.choose("Classes").page.get_by_role(
                "link", name="Close the teacher’s view"
            ).click()
            second.open(f"{url}teacher", "main")
            expect(second.page.locator("main")).to_contain_text("is closed in this browser")
