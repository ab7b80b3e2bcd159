"""What can be printed. The files come from routes of their own."""

from typing import TypedDict

from fifteens_widget.classroom.teacher.desk import Option, Tab
from fifteens_widget.engine import GAMES
from fifteens_widget.engine.duels import DUELS
from fifteens_widget.printing.desk_mat import fits_a_mat

_MATS = {name: rules.title for name, rules in GAMES.items() if fits_a_mat(rules)} | {
    name: rules.title for name, rules in DUELS.items()
}


class PrintView(TypedDict):
    """The lessons that have a worksheet, and the games that have a mat."""

    sheets: list[Option]
    mats: list[Option]


class PrintTab(Tab[PrintView]):
    """It takes no commands."""

    def describe(self) -> PrintView:
        library = self.desk.library
        return {
            "sheets": [
                {"value": v, "label": library.label(n)} for v, n in library.to_print.items()
            ],
            "mats": [{"value": name, "label": title} for name, title in _MATS.items()],
        }
