"""A worksheet aimed at a small group's slips."""

from collections.abc import Sequence

from ..engine import FifteensError
from ..teaching import SKILLS, skill_label
from ..teaching.reports import Work
from ..teaching.reports.small_groups import aim_for
from ..teaching.tasks.bonds import rules_named
from ..text import phrase
from .lesson_sheet import sheet_about
from .options import read_level
from .sheet_contents import Subject


def group_sheet_pdf(
    members: Sequence[Work],
    skill: str,
    level: int | str,
    day: int,
    *,
    paper: str = "a4",
    lang: str | None = None,
) -> bytes:
    """It names no pupil and no slip, since the children read it."""
    if skill not in SKILLS or not members:
        raise FifteensError(phrase("No answers yet."))
    aim = aim_for(members, skill, day)
    subject = Subject(
        skill, skill_label(skill), "", rules_named(aim.rules), aim.skills, missed=aim.missed
    )
    return sheet_about(subject, read_level(level), day % 1000, paper, lang)
