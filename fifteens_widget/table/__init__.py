"""The table without a screen: a command comes in, a snapshot goes out."""

from .session import Session
from .settings import Controls, Host, Link, Settings

__all__ = ["Controls", "Host", "Link", "Session", "Settings"]
