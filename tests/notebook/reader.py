"""Reading and running the notebooks in this process, so that a test can look at their values."""

import ast
import re

import matplotlib
import nbformat

from widgets.voila.folders import NOTEBOOKS

NAMES = sorted(path.stem for path in NOTEBOOKS.glob("en/*.ipynb"))
matplotlib.use("agg")


def cells(name, language="en"):
    return nbformat.read(NOTEBOOKS / language / f"{name}.ipynb", 4).cells


def code(name, language="en"):
    return [cell.source if cell.cell_type == "code" else None for cell in cells(name, language)]


def text(name, language="en"):
    return "\n\n".join(c.source for c in cells(name, language) if c.cell_type == "markdown")


def fenced(markdown, kind="python"):
    return re.findall(rf"```{kind}\n(.*?)```", markdown, re.DOTALL)


def run(source, names):
    """The value of its last expression, as a cell shows it."""
    *body, last = ast.parse(source).body
    exec(compile(ast.Module(body, []), "<cell>", "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
    exec(compile(ast.Module([last], []), "<cell>", "exec"), names)
    return None


def run_all(name):
    """The notebook's names at its end, and all that it showed."""
    shown = []
    names = {"display": lambda *values: shown.extend(values)}
    for source in filter(None, code(name)):
        shown.append(run(source.replace("plt.show()", "plt.close()"), names))
    return names, shown


def tap(widget, do, value="", **fields):
    intent = {"do": do, "value": value, "fields": fields, "revision": widget.session.revision}
    widget._handle_custom_msg(intent, [])
