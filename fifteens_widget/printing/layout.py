"""Which questions go on which side of a sheet. Units are mm.

It is planned for the narrower and the shorter of the papers, so both get the same questions.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..teaching import SKILLS, Task, skill_label
from ..text import ENGLISH, phrase, said, speaking
from .document import BODY, HEADING, MARGIN, Document
from .figures import Arranged, arrange
from .options import PAPERS
from .sheet_contents import Subject, questions_for

GAP = 3.5
PADDING = 3.0
BADGE = 8.0
WRITING_LINE = 9.0

_ROOM_TO_JOIN = 5.0
_COST_OF_A_CUT = 25.0
_SHRINKING = (1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7)
_WIDTH = min(width for width, _ in PAPERS.values()) - 2 * MARGIN
_HEIGHT = min(height for _, height in PAPERS.values()) - 2 * MARGIN


@dataclass(frozen=True)
class Question:
    """A task in its box. `prompt` is empty where the section's instruction says it all."""

    task: Task
    prompt: list[str]
    picture: Arranged

    @property
    def asks_why(self) -> bool:
        return self.task.answered_by == "explaining"

    @property
    def _clearance(self) -> float:
        """Round the picture: more where the pupil draws lines between cards."""
        return _ROOM_TO_JOIN if self.task.answered_by == "joining" else 1

    @property
    def picture_top(self) -> float:
        return PADDING + len(self.prompt) * BODY.leading + 1.5 * bool(self.prompt) + self._clearance

    @property
    def height(self) -> float:
        below = self._clearance + WRITING_LINE * self.asks_why + PADDING
        return self.picture_top + self.picture.figure.height + below


Row = tuple[Question, ...]


@dataclass(frozen=True)
class Section:
    """The questions on one skill."""

    skill: str
    instruction: list[str]
    across: int
    rows: tuple[Row, ...]

    @property
    def title(self) -> str:
        return skill_label(self.skill) if self.skill in SKILLS else phrase("From the lesson")

    def cut(self, start: int, end: int | None = None) -> "Section":
        return replace(self, rows=self.rows[start:end])

    def shrunk(self, scale: float) -> "Section":
        rows = (
            tuple(replace(q, picture=q.picture.shrunk(scale)) for q in row) for row in self.rows
        )
        return replace(self, rows=tuple(rows))

    @property
    def heading_height(self) -> float:
        return HEADING.leading + len(self.instruction) * BODY.leading + 3.5

    @property
    def height(self) -> float:
        return self.heading_height + sum(height_of(row) + GAP for row in self.rows)


Sides = list[list[Section]]


def height_of(row: Row) -> float:
    return max(question.height for question in row)


def plan(ruler: Document, lesson: Subject, level: int, seed: int) -> Sides:
    """Every language has the questions that fit in English, with smaller pictures if need be."""
    groups = [questions_for(lesson, skill, level, seed) for skill in lesson.skills]
    groups += [list(lesson.own_questions)] * bool(lesson.own_questions)
    with speaking(ENGLISH):
        sections = _as_many_as_fit([_section(ruler, tasks) for tasks in groups])
    if ruler.lang != ENGLISH.tag:
        pairs = zip(groups, sections, strict=True)
        sections = [_section(ruler, tasks).cut(0, len(english.rows)) for tasks, english in pairs]
    if len(flowed := _flowed(sections)) > 1:
        for scale in _SHRINKING:
            sides = max(_ways_to_turn([each.shrunk(scale) for each in sections]), key=_merit)
            if spare_room(sides) >= 0:
                return sides
    return flowed


def _as_many_as_fit(sections: list[Section]) -> list[Section]:
    """All of an author's own questions, and a row of each skill in turn while there is room."""
    shown = [each.cut(0, 1) if each.skill in SKILLS else each for each in sections]
    for count in range(2, max(len(section.rows) for section in sections) + 1):
        for index, section in enumerate(sections):
            more = [*shown[:index], section.cut(0, count), *shown[index + 1 :]]
            fits = (spare_room(sides) >= 0 for sides in _ways_to_turn(more))
            if count > len(shown[index].rows) and any(fits):
                shown = more
    return shown


def _ways_to_turn(sections: list[Section]) -> Iterator[Sides]:
    """The page can be turned after any row. A section that is cut repeats its heading."""
    for index, section in enumerate(sections):
        before, after = sections[:index], sections[index + 1 :]
        for cut in range(1, len(section.rows)):
            yield [[*before, section.cut(0, cut)], [section.cut(cut), *after]]
        if after:
            yield [[*before, section], after]


def _flowed(sections: list[Section]) -> Sides:
    """Each side filled before the next is begun, for a lesson that needs one, or more than two."""
    sides: Sides = [[]]
    for section in sections:
        start = 0
        for end in range(1, len(section.rows) + 1):
            if spare_room([*sides[:-1], [*sides[-1], section.cut(start, end)]]) < 0:
                sides[-1] += [section.cut(start, end - 1)] * (end - 1 > start)
                sides, start = [*filter(None, sides), []], end - 1
        sides[-1].append(section.cut(start))
    return sides


def header_of(side: int) -> float:
    """The room above the first question."""
    return 9.0 if side else 24.0


def spare_room(sides: Sides) -> float:
    """On the fullest side."""
    return min(
        _HEIGHT - header_of(index) - sum(section.height for section in side)
        for index, side in enumerate(sides)
    )


def _merit(sides: Sides) -> tuple[bool, float]:
    """It must fit; then the sides should be even, and sections whole."""
    (front, back), spare = sides, spare_room(sides)
    return spare >= 0, spare - _COST_OF_A_CUT * (front[-1].skill == back[0].skill)


def _section(ruler: Document, tasks: list[Task]) -> Section:
    skill = tasks[0].skill
    across = 1 if len(tasks) == 1 or tasks[0].answered_by == "listing" else 2
    width = (_WIDTH - GAP * (across - 1)) / across - 2 * PADDING
    is_shared = skill in SKILLS and len({said(task.printed_prompt) for task in tasks}) == 1
    questions = [
        Question(
            task,
            [] if is_shared else _lines(ruler, task.printed_prompt, width - BADGE / 2),
            arrange(task, width),
        )
        for task in tasks
    ]
    # A generated question that would be alone in its row is not needed.
    count = len(tasks) - len(tasks) % across if skill in SKILLS else len(tasks)
    rows = tuple(tuple(questions[at : at + across]) for at in range(0, count, across))
    instruction = _lines(ruler, tasks[0].instruction, _WIDTH) if is_shared else []
    return Section(skill, instruction, across, rows)


def _lines(ruler: Document, text: str, width: float) -> list[str]:
    """No line starts with a number: "7." there would look like the number of a question."""
    return ruler.lines_of(re.sub(r" (?=\d+[.?,])", "\xa0", said(text)), width, BODY)
