"""Work that a teacher sets in a link, and that a child hands back in another."""

from .assignment import Assignment, Item

__all__ = ["Assignment", "Item"]
