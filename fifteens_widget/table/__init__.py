"""The table without a screen: a command comes in, a snapshot goes out."""

from .settings import Controls, Host, Link, Settings
from .table_session import Session

__all__ = ["Controls", "Host", "Link", "Session", "Settings"]
