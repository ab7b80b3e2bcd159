"""Which questions go on which side of a sheet. Units are mm.

It is planned for the narrower and the shorter of the papers, so both get the same questions.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..teaching import LessonInfo, Task, skill_label
from .document import BODY, HEADING, MARGIN, Document
from .figures import Arranged, arrange, is_a_listing
from .options import PAPERS
from .questions import questions_for

GAP = 3.5
PADDING = 3.0
BADGE = 8.0
WRITING_LINE = 9.0
HEADERS = (24.0, 9.0)
"""The room above the first question, on each side."""

_ROOM_TO_JOIN = 5.0
_COST_OF_A_CUT = 25.0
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
        return "why" in self.task.printed_prompt.lower()

    @property
    def _clearance(self) -> float:
        """Round the picture: more where the pupil draws lines between cards."""
        return _ROOM_TO_JOIN if self.task.printed_prompt.startswith("Join") else 1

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

    title: str
    instruction: list[str]
    rows: tuple[Row, ...]

    @property
    def heading_height(self) -> float:
        return HEADING.leading + len(self.instruction) * BODY.leading + 3.5

    @property
    def height(self) -> float:
        return self.heading_height + sum(height_of(row) + GAP for row in self.rows)


Sides = tuple[list[Section], list[Section]]


def height_of(row: Row) -> float:
    return max(question.height for question in row)


def plan(ruler: Document, lesson: LessonInfo, level: int, seed: int) -> Sides:
    """Every skill in the lesson's order, with more rows of each in turn while there is room."""
    sections = [
        _section(ruler, skill, questions_for(lesson, skill, level, seed)) for skill in lesson.skills
    ]
    shown = [replace(section, rows=section.rows[:1]) for section in sections]
    for count in range(2, max(len(section.rows) for section in sections) + 1):
        for index, section in enumerate(sections):
            more = [
                *shown[:index],
                replace(section, rows=section.rows[:count]),
                *shown[index + 1 :],
            ]
            if any(_spare(sides) >= 0 for sides in _ways_to_turn(more)):
                shown = more
    return max(_ways_to_turn(shown), key=_merit)


def _ways_to_turn(sections: list[Section]) -> Iterator[Sides]:
    """The page can be turned after any row. A section that is cut repeats its heading."""
    for index, section in enumerate(sections):
        before, after = sections[:index], sections[index + 1 :]
        for cut in range(1, len(section.rows)):
            head, tail = (
                replace(section, rows=r) for r in (section.rows[:cut], section.rows[cut:])
            )
            yield [*before, head], [tail, *after]
        if after:
            yield [*before, section], after


def _spare(sides: Sides) -> float:
    """The room left on the fuller side."""
    return min(
        _HEIGHT - header - sum(section.height for section in side)
        for header, side in zip(HEADERS, sides, strict=True)
    )


def _merit(sides: Sides) -> tuple[bool, float]:
    """It must fit; then the sides should be even, and sections whole."""
    front, back = sides
    return _spare(sides) >= 0, _spare(sides) - _COST_OF_A_CUT * (front[-1].title == back[0].title)


def _section(ruler: Document, skill: str, tasks: list[Task]) -> Section:
    across = 1 if len(tasks) == 1 or is_a_listing(tasks[0]) else 2
    width = (_WIDTH - GAP * (across - 1)) / across - 2 * PADDING
    is_shared = len({task.printed_prompt for task in tasks}) == 1
    questions = [
        Question(
            task,
            [] if is_shared else _lines(ruler, task.printed_prompt, width - BADGE / 2),
            arrange(task, width),
        )
        for task in tasks
    ]
    rows = zip(*[iter(questions)] * across, strict=False)
    title = skill_label(skill)
    instruction = re.sub(rf"^{re.escape(title)}[.!] ?", "", tasks[0].printed_prompt)
    return Section(title, _lines(ruler, instruction, _WIDTH) if is_shared else [], tuple(rows))


def _lines(ruler: Document, text: str, width: float) -> list[str]:
    """No line starts with a number: "7." there would look like the number of a question."""
    return ruler.lines_of(re.sub(r" (?=\d+[.?,])", "\xa0", text), width, BODY)
