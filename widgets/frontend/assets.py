"""The JavaScript modules and style sheets as the single texts that anywidget takes."""

import json
import re
from graphlib import TopologicalSorter
from pathlib import Path

FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'from "\./(.+)";')

# A widget's module has no address, so it cannot import its neighbours. This gives each one a
# blob address, in order, which needs neither Node nor a server that serves files.
# They are awaited in `render`, since anywidget gives up on a module that takes 2 s to load.
_LOADER = """
const addresses = {};
for (const [name, source] of MODULES) {
  const linked = source.replace(/from "\\.\\/(.+)";/g, (_, other) => `from "${addresses[other]}";`);
  addresses[name] = URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
}
const loading = import(addresses["main.js"]);
export default { render: async (widget) => (await loading).default.render(widget) };
"""


def script() -> str:
    sources = {path.name: path.read_text("utf-8") for path in sorted(FOLDER.glob("js/*.js"))}
    order = TopologicalSorter({name: _IMPORT.findall(source) for name, source in sources.items()})
    modules = [(name, sources[name]) for name in order.static_order()]
    return f"const MODULES = {json.dumps(modules)};{_LOADER}"


def styles() -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(FOLDER.glob("css/*.css")))
