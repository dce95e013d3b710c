"""A learning platform for the tests: scorm-again as its runtime, and a store for each pupil."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from threading import Thread
from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

RUNTIME = Path(__file__).parents[2] / ".ci/node_modules/scorm-again/dist/scorm12.min.js"
PACKAGE = "/pluginfile.php/31/mod_scorm/content/1/"
# As in Moodle's list of file types, which has no .mjs or .wasm.
TYPES = {
    ".html": "text/html",
    ".js": "application/x-javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".png": "image/png",
}
PLAYER = Path(__file__).with_name("player.html").read_text("utf-8")


class Platform(ThreadingHTTPServer):
    def __init__(self, package):
        super().__init__(("127.0.0.1", 0), _Handler)
        with ZipFile(package) as archive:
            self.files = {PACKAGE + name: archive.read(name) for name in archive.namelist()}
        self.files["/runtime.js"] = RUNTIME.read_bytes()
        self.kept, self.finished, self.is_down = {}, [], False
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def mark(self, pupil):
        kept = self.kept.get(pupil, {})
        return kept.get("cmi.core.lesson_status"), kept.get("cmi.core.score.raw")


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *told):
        pass

    @property
    def pupil(self):
        return parse_qs(urlsplit(self.path).query)["pupil"][0]

    def answer(self, status, kind="text/plain", content=b""):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(content)

    def do_GET(self):
        path = urlsplit(self.path).path
        if path == "/":
            page = PLAYER.replace("PUPIL", self.pupil).replace("LAUNCH", f"{PACKAGE}index.html")
            page = page.replace("KEPT", json.dumps(self.server.kept.get(self.pupil, {})))
            self.answer(200, "text/html", page.encode())
        elif path in self.server.files:
            kind = TYPES.get(PurePosixPath(path).suffix, "document/unknown")
            self.answer(200, kind, self.server.files[path])
        else:
            self.answer(404)

    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.is_down:
            return self.answer(503)
        self.server.kept.setdefault(self.pupil, {}).update(sent["news"])
        if sent["call"] == "LMSFinish":
            self.server.finished.append(self.pupil)
        return self.answer(200)


@contextmanager
def platform_with(package):
    with Platform(package) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def in_frame(visitor):
    """From now on the visitor acts in the page's frame, and the page itself is `outer`."""
    visitor.outer = getattr(visitor, "outer", visitor.page)
    visitor.page = FramedPage(visitor.outer)
    visitor.page.wait_for_selector(".kk[data-revision]")
    visitor.status = visitor.page.get_by_role("status")
    return visitor


class FramedPage:
    """A frame, with what only its page has."""

    def __init__(self, outer):
        self._frame = outer.wait_for_selector("iframe").content_frame()
        self.context, self.keyboard = outer.context, outer.keyboard

    def __getattr__(self, name):
        return getattr(self._frame, name)
