"""The table without a screen: a command comes in, a snapshot goes out."""

from .settings import Controls, Host, Settings
from .table_session import TableSession

__all__ = ["Controls", "Host", "Settings", "TableSession"]
