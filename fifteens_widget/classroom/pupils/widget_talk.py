"""Which messages a pupil's browser may send to its kernel."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

PROTOCOL = "v1.kernel.websocket.jupyter.org"
LARGEST_MESSAGE = 1024 * 1024


def is_allowed(frame: bytes | str) -> bool:
    """True for talk with the widgets that the page already has, and for nothing else.

    Voilà itself refuses to run code, but lets a browser create any widget and set any of a
    widget's traits, its JavaScript included.
    """
    if not isinstance(frame, bytes) or int.from_bytes(frame[:8], "little") > len(frame) // 8:
        return False
    try:
        channel, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(frame)
        kind = json.loads(header)["msg_type"]
        return channel in ("shell", "control") and _is_widget_talk(kind, json.loads(content))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


def _is_widget_talk(kind: str, content: dict[str, Any]) -> bool:
    if kind == "comm_open":
        return bool(content["target_name"] == "jupyter.widget.control")
    if kind != "comm_msg":
        return kind in ("kernel_info_request", "comm_info_request", "comm_close")
    data = content["data"]
    if data["method"] != "update":
        return data["method"] in ("custom", "request_state", "request_states")
    names = [*data["state"], *(path[0] for path in data.get("buffer_paths", ()))]
    return not any(name.startswith("_") for name in names)
