"""Reports on pupils' work, whether it was handed in or is in a class's records."""

from .class_report import ClassReport, class_report
from .counting import Answer
from .periods import EVER, Period
from .pupil_report import PupilReport, pupil_report
from .spreadsheet import answers_csv
from .work import Handed, Work

__all__ = [
    "EVER",
    "Answer",
    "ClassReport",
    "Handed",
    "Period",
    "PupilReport",
    "Work",
    "answers_csv",
    "class_report",
    "pupil_report",
]
