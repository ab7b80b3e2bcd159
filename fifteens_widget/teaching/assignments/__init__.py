"""Work that a teacher sets in a link, and that a child hands back in another."""

from .assignment import Assignment, Item
from .assignment_session import AssignmentSession
from .editor_session import EditorSession
from .hand_ins_session import HandInsSession
from .teach_session import TeachSession

__all__ = [
    "Assignment",
    "AssignmentSession",
    "EditorSession",
    "HandInsSession",
    "Item",
    "TeachSession",
]
