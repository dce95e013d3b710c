"""Which messages from a page may reach its kernel."""

import json
import time
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

LONGEST_MESSAGE = 3_500_000
MESSAGES_A_SECOND = 40
BURST = 200


def _allowed(kind: str, content: dict[str, Any]) -> bool:
    """Asking for the widget's state, and talking to it. No code, no new widgets, no set traits."""
    if kind == "comm_open":
        return bool(content["target_name"] == "jupyter.widget.control")
    if kind == "comm_msg":
        return content["data"]["method"] in ("custom", "request_state", "request_states")
    return kind in ("kernel_info_request", "comm_info_request")


class Gate:
    """Decides which of a page's messages reach its kernel."""

    def __init__(self) -> None:
        self.allowance, self.checked = float(BURST), time.monotonic()

    def admits(self, message: str | bytes) -> bool:
        now = time.monotonic()
        self.allowance = min(BURST, self.allowance + (now - self.checked) * MESSAGES_A_SECOND)
        self.checked = now
        if self.allowance < 1 or len(message) > LONGEST_MESSAGE:
            return False
        # A large message costs as much as many small ones.
        self.allowance -= 1 + len(message) // 50_000
        try:
            if isinstance(message, str):
                parsed = json.loads(message)
                channel, header, content = parsed["channel"], parsed["header"], parsed["content"]
            else:
                if int.from_bytes(message[:8], "little") > 6:
                    return False
                channel, parts = deserialize_msg_from_ws_v1(message)  # type: ignore[no-untyped-call]
                header, content = json.loads(parts[0]), json.loads(parts[3])
            return channel == "shell" and _allowed(header["msg_type"], content)
        except (ValueError, LookupError, TypeError, RecursionError):
            return False
