"""How many pupils this computer has open files and sockets for."""

import sys
from contextlib import suppress

# At their most, while the whole class changes page with six connections from each browser.
FILES_FOR_A_SEAT, FILES_FOR_THE_REST = 40, 96
SOCKETS_FOR_A_SEAT, SOCKETS_FOR_THE_REST = 13, 50
WINDOWS_SOCKETS = 512


def make_room_for(seats: int) -> tuple[int, str]:
    """Raise the limit of open files. Returns the seats that fit, and why if those are fewer."""
    if sys.platform == "win32":
        most = (WINDOWS_SOCKETS - SOCKETS_FOR_THE_REST) // SOCKETS_FOR_A_SEAT
        cause = f"Windows lets one server watch {WINDOWS_SOCKETS} connections"
        advice = "For more, run a second class with its own --records."
    else:
        files = _allow_files(FILES_FOR_THE_REST + FILES_FOR_A_SEAT * seats)
        most = max(1, (files - FILES_FOR_THE_REST) // FILES_FOR_A_SEAT)
        cause = f"this computer lets a program have {files} files open"
        advice = "For more, have its hard limit (`ulimit -Hn`) raised."
    if seats <= most:
        return seats, ""
    return most, f"Offering {most} of the {seats} seats, because {cause}. {advice}"


def _allow_files(needed: int) -> int:
    assert sys.platform != "win32"
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return needed
    # macOS calls its hard limit unlimited, and refuses anything over one of its own.
    for wanted in (2 * needed, needed):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return max(soft, allowed)
    return soft
