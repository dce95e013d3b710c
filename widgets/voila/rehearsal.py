"""Running a teacher's notebook from top to bottom, as its readers will."""

import subprocess
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from tutor.core.messages import InputError, Message, excerpt
from tutor.formats.files import decode
from widgets.voila.lab import OwnPython

SECONDS_A_CELL = 120


def read_notebook(content: bytes) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(decode(content), as_version=4)  # type: ignore[no-untyped-call]
        nbformat.validate(notebook)
    # nbformat lets whatever a damaged file causes come through.
    except Exception as error:
        raise InputError("publish-not-notebook") from error
    return notebook


def failure(notebook: NotebookNode, folder: Path) -> list[Message]:
    """Why the notebook did not reach its end, run in this folder. Empty if it did."""
    begun: list[int] = []
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=SECONDS_A_CELL,
        shutdown_kernel="immediate",
        resources={"metadata": {"path": str(folder)}},
        on_cell_start=lambda cell, cell_index: begun.append(cell_index),
    )
    client.create_kernel_manager().kernel_spec_manager = OwnPython()
    try:
        # A kernel writes its own log there, which tells a teacher nothing.
        client.execute(stderr=subprocess.DEVNULL)
    except CellTimeoutError:
        cause = Message("publish-cell-slow", count=SECONDS_A_CELL)
    except DeadKernelError:
        cause = Message("publish-cell-died")
    except CellExecutionError as error:
        shown = notebook.cells[begun[-1]].outputs[-1].get("traceback", ())
        # The tutor's own errors come as one sentence in place of a traceback.
        detail = shown[0] if len(shown) == 1 else f"{error.ename}: {error.evalue}"
        cause = Message("func-python-says", detail=detail)
    else:
        return []
    code = excerpt(notebook.cells[begun[-1]].source.strip().partition("\n")[0])
    return [Message("publish-cell-failed", cell=begun[-1] + 1, code=code), cause]
