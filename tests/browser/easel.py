"""A page that draws scenes with the widget's own JavaScript and CSS, with no Python behind."""

import json
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from widgets.frontend import assets

# Font families, and the mean width of a bold letter in ems. Where the machine lacks them, the
# letters of its own font are spaced to the same width.
FONTS = {
    "wide": ('"DejaVu Sans", Verdana, sans-serif', 0.585),
    "narrow": ('Roboto, "Liberation Sans", Arial, sans-serif', 0.47),
}
# The feedback floats over a page that scrolls, which hides nothing for good.
PAGE = """<!DOCTYPE html><meta charset="utf-8"><style>{styles}</style><style id="font"></style>
<style>body {{ margin: 0; }} .kk .kk-body .kk-dock.kk-dock {{ position: static; }}</style><body>"""
FAULTS = Path(__file__).with_name("faults.js")
SCRIPTS = {f"/{path.name}": path for path in (FAULTS, FAULTS.with_name("easel.js"), assets.BUNDLE)}


class _Files(BaseHTTPRequestHandler):
    def do_GET(self):
        script = SCRIPTS.get(self.path)
        text = script.read_text("utf-8") if script else PAGE.format(styles=assets.styles())
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript" if script else "text/html")
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, format, *values):
        pass


@cache
def _address():
    """A real server, because WebKit's driver cannot answer a page's requests."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Files)
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


class Easel:
    def __init__(self, browser, width=360, font="wide", **options):
        size = {"width": width, "height": 640 if width < 600 else 720}
        self.page = browser.new_page(viewport=size, **{"reduced_motion": "reduce"} | options)
        self.page.goto(_address())
        self.page.evaluate("async () => { window.easel = await import('./easel.js'); }")
        self.page.evaluate("font => easel.setFont(...font)", FONTS[font])

    def __enter__(self):
        return self

    def __exit__(self, *raised):
        self.page.close()

    def draw(self, scene, sheet=""):
        self.page.evaluate(
            "([scene, sheet]) => easel.draw(JSON.parse(scene), sheet)", [json.dumps(scene), sheet]
        )
        return self.page

    def update(self, scene):
        """Shows the scene as the one that follows, whereas `draw` starts a new page."""
        self.page.evaluate("scene => easel.view.show(JSON.parse(scene))", json.dumps(scene))
        return self.page

    def sent(self):
        """The taps since the last call, each as its command and value."""
        return [(tap["do"], tap.get("value")) for tap in self.page.evaluate("easel.sent.splice(0)")]

    def faults(self, scenes):
        """The first example of each kind of fault in each place, from scenes by their names."""
        found = self.page.evaluate(
            "scenes => JSON.parse(scenes).map(easel.faultsOf)", json.dumps(list(scenes.values()))
        )
        first = {}
        for name, faults in zip(scenes, found, strict=True):
            for kind, place, text in faults:
                first.setdefault((kind, place), f"{text!r} at {name}")
        return first
