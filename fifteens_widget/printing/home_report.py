"""One page about a pupil's work, for their family. It compares them with nobody."""

from collections.abc import Sequence

from ..engine import FifteensError
from ..teaching.reports import EVER, Period, PupilReport
from ..teaching.reports.periods import written
from ..teaching.reports.standing import Standing
from ..text import joined, phrase, phrase_for, plural, speaking
from .document import BODY, HEADING, MARGIN, SMALL, TITLE, Box, Document
from .options import read_language, read_paper

MOST_SKILLS = 7
MOST_FACTS = 10
MOST_SLIPS = 2

_PADDING = 4.0
_GAP = 5.0
_FIGURE = TITLE._replace(size=17)


def home_reports_pdf(
    reports: Sequence[PupilReport],
    class_name: str,
    period: Period,
    *,
    paper: str = "a4",
    lang: str | None = None,
) -> bytes:
    """A page for each report."""
    if not reports:
        raise FifteensError(phrase("No answers yet."))
    with speaking(language := read_language(lang)):
        title = phrase("Report for home")
        document = Document(read_paper(paper), title, language.tag)
        first = None if period.first == EVER.first else _dated(period.first)
        dates = joined(dict.fromkeys([first, _dated(period.as_of)]), " – ")
        about = joined([title, class_name if document.can_write(class_name) else "", dates], " · ")
        for report in reports:
            document.new_page(phrase("Fifteens"))
            _Page(document, report).write(about)
    return document.to_bytes()


class _Page:
    """Each part is cut to a length at which all of them fit on the shorter paper."""

    def __init__(self, document: Document, report: PupilReport) -> None:
        self._document, self._report, self._top = document, report, MARGIN
        self._width = document.right - document.left

    def write(self, about: str) -> None:
        document, name = self._document, self._report["name"]
        if document.can_write(name):
            document.write(name, document.left, MARGIN, TITLE)
        else:  # The teacher writes in a name whose letters the font lacks.
            document.line((document.left, MARGIN + 9), (document.left + 80, MARGIN + 9))
        document.write(about, document.left, MARGIN + TITLE.leading + 1, BODY)
        self._top += 21
        self._figures()
        self._skills()
        self._section(phrase("Sums to practise together"), self._facts())
        self._section(phrase("Slips"), self._slips())
        self._section(phrase("Before and after"), self._check())
        advice = phrase(
            "A few minutes on most days helps most. Play a game together, and ask how each "
            "answer was found."
        )
        self._section(phrase("At home"), document.lines_of(advice, self._width, BODY))
        self._room_for_a_note()

    def _figures(self) -> None:
        document, report, play = self._document, self._report, self._report["play"]
        figures = {
            phrase("Right answers"): f"{report['right']}/{report['tried']}",
            phrase("Sets made"): str(play["sets"]),
            phrase("Games won"): f"{play['won']}/{play['games']}",
        }
        for box, (label, figure) in zip(self._boxes(3, 20), figures.items(), strict=True):
            room = box.width - _PADDING
            document.write(figure, box.middle, box.y + 3, _FIGURE, "centre", within=room)
            document.write(label, box.middle, box.y + 12.5, SMALL, "centre", within=room)

    def _skills(self) -> None:
        lists = {
            phrase("Going well"): self._labels("secure"),
            phrase("Working on"): self._labels("shaky", "not-enough"),
        }
        document, lines = self._document, max(map(len, lists.values()))
        height = 2 * _PADDING + HEADING.leading + 1 + lines * (BODY.leading + 0.6)
        for box, (title, labels) in zip(self._boxes(2, height), lists.items(), strict=True):
            left, top, room = box.x + _PADDING, box.y + _PADDING, box.width - 2 * _PADDING
            document.write(title, left, top, HEADING, within=room)
            for place, label in enumerate(labels):
                below = HEADING.leading + 1 + place * (BODY.leading + 0.6)
                document.write(label, left, top + below, BODY, within=room)

    def _labels(self, *standings: Standing) -> list[str]:
        recent = (mark for mark in self._report["skills"] if mark["is_recent"])
        marks = sorted(recent, key=lambda mark: -mark["questions"])
        labels = [mark["label"] for each in standings for mark in marks if mark["standing"] == each]
        if len(labels) > MOST_SKILLS:
            rest = len(labels) - MOST_SKILLS + 1
            labels[MOST_SKILLS - 1 :] = [plural("and {count} more", "and {count} more", rest)]
        return labels or ["–"]

    def _facts(self) -> list[str]:
        shaky = [fact for fact in self._report["facts"] if fact["standing"] == "shaky"]
        shaky.sort(key=lambda fact: fact["unaided"] - fact["questions"])
        pairs = sorted((fact["first"], fact["second"]) for fact in shaky[:MOST_FACTS])
        sums = [f"{first} + {second} = {first + second}" for first, second in pairs]
        return ["        ".join(sums[at : at + 5]) for at in range(0, len(sums), 5)]

    def _slips(self) -> list[str]:
        lines: list[str] = []
        for slip in self._report["slips"][:MOST_SLIPS]:
            lines.append(slip["label"])
            for example in slip["examples"][:1]:
                given = phrase("Answer given: {answer}", answer=example["answer"])
                words = joined([example["question"], given], " · ")
                if self._document.can_write(words):
                    wrapped = self._document.lines_of(words, self._width - 8, BODY)
                    lines += [f"     {line}" for line in wrapped[:2]]
        return lines

    def _check(self) -> list[str]:
        for check in self._report["checks"]:
            if check["paired"] and self._document.can_write(check["label"]):
                before, after = (
                    phrase("{part} of {whole}", part=score["right"], whole=score["questions"])
                    for score in (check["before"], check["after"])
                )
                change = phrase("{before} before, {after} after", before=before, after=after)
                return [joined([check["label"], change], " · ")]
        return []

    def _room_for_a_note(self) -> None:
        document = self._document
        height = min(45.0, document.height - MARGIN - 4 - self._top)
        if height > 14:
            (box,) = self._boxes(1, height)
            note = phrase_for("report", "From the teacher")
            document.write(note, box.x + _PADDING, box.y + _PADDING, SMALL)

    def _section(self, title: str, lines: list[str]) -> None:
        if lines:
            document = self._document
            document.write(title, document.left, self._top, HEADING)
            self._top += HEADING.leading + 1
            for line in lines:
                document.write(line, document.left, self._top, BODY)
                self._top += BODY.leading + 0.6
            self._top += _GAP

    def _boxes(self, across: int, height: float) -> list[Box]:
        step, left = (self._width + _GAP) / across, self._document.left
        boxes = [Box(left + n * step, self._top, step - _GAP, height) for n in range(across)]
        for box in boxes:
            self._document.outline(box)
        self._top += height + _GAP + 1
        return boxes


def _dated(ordinal: int) -> str:
    year, month, day = written(ordinal).split("-")
    return phrase_for("date", "{year}-{month}-{day}", year=year, month=month, day=day)
