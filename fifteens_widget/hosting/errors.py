"""The error that hosting reports to the person at the keyboard."""

from fifteens_widget.engine import FifteensError


class HostingError(FifteensError):
    """Something outside the program, such as a port or a folder, is not as it needs to be."""
