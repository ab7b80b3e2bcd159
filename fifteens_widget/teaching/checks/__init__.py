"""A check: a few questions with one try each, no help, and no marking until the end."""

from .check import Check, can_be_checked
from .check_session import CheckSession

__all__ = ["Check", "CheckSession", "can_be_checked"]
