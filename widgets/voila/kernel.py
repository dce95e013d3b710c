"""A learner's kernel: ipykernel without the debugger and completer that nobody here can use."""

import sys

if __name__ == "__main__":
    for unused in "debugpy", "jedi":
        sys.modules[unused] = None  # type: ignore[assignment]
    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
