"""The room as it is now: who is doing what, and where to send them all."""

from typing import ClassVar, Literal, TypedDict

from fifteens_widget.analysis import solve
from fifteens_widget.classroom.room import HERE_SECONDS
from fifteens_widget.classroom.teacher import sending
from fifteens_widget.classroom.teacher.desk import Option, Tab
from fifteens_widget.classroom.teacher.pupil_cards import PupilCard, pupil_cards
from fifteens_widget.classroom.teacher.wrong_answers import put_on_board
from fifteens_widget.engine import GAMES
from fifteens_widget.engine.duels import DUELS
from fifteens_widget.protocol import Command
from fifteens_widget.teaching.checks import can_be_checked
from fifteens_widget.text import joined, nearest_tag, phrase

_TO_DEAL = {name: rules.title for games in (GAMES, DUELS) for name, rules in games.items()}


class LiveView(TypedDict):
    """`sent_to` is where latecomers go, if anywhere. `checked` are the pages that have a check."""

    pupils: list[PupilCard]
    seats: int
    sent_to: str
    pages: list[Option]
    checked: list[str]
    games: list[Option]
    lang: str
    read_aloud: bool


class LiveTab(Tab[LiveView]):
    """Sending is answered with a sentence to show."""

    def describe(self) -> LiveView:
        room, library = self.room, self.desk.library
        call = room.groups.call_to_all()
        return {
            "pupils": pupil_cards(room, library),
            "seats": room.size,
            "sent_to": sending.title_of(call.address, library) if call else "",
            "pages": [{"value": name, "label": library.label(name)} for name in library.to_send],
            "checked": [lesson.file for lesson in library.lessons if can_be_checked(lesson)],
            "games": [{"value": name, "label": title} for name, title in _TO_DEAL.items()],
            "lang": room.lang or "",
            "read_aloud": room.read_aloud,
        }

    def _send(self, *, page: str, phase: Literal["", "before", "after"] = "") -> str:
        library = self.desk.library
        address = sending.address_of_page(library, page)
        if phase:
            address = sending.address_of_check(self.room, library, page, phase)
        self.room.groups.send(address)
        return phrase("Sent everyone to “{page}”.", page=sending.title_of(address, library))

    def _deal(self, *, game: str, deal: str = "", link: str = "") -> str:
        if game in DUELS:
            self.room.groups.send(sending.address_of_duel(game, deal))
            return phrase("Sent everyone to “{page}”.", page=DUELS[game].title)
        dealt, address = sending.chosen_game(game, deal, link)
        is_hopeless = solve(dealt).winnable is False
        self.room.groups.send(address)
        said = phrase("Everyone has {deal}.", deal=sending.title_of(address, self.desk.library))
        warning = phrase("This deal cannot be won, however it is played.") if is_hopeless else ""
        return joined([said, warning])

    def _take_back(self) -> None:
        self.room.groups.send(None)

    def _free_seats(self) -> None:
        self.room.vacate(*(self.room.seats.keys() - self.room.seen_within(HERE_SECONDS).keys()))

    def _set_up(self, *, lang: str, read_aloud: bool) -> None:
        self.room.set_up(nearest_tag(lang), read_aloud)

    def _show(self, *, attempt: int) -> bool:
        put_on_board(self.room, attempt)
        return True

    commands: ClassVar = {
        "send": Command(_send, keyed=False),
        "deal": Command(_deal, keyed=False),
        "take-back": Command(_take_back, keyed=False),
        "free-seats": Command(_free_seats, keyed=False),
        "set-up": Command(_set_up, keyed=False),
        "show": Command(_show, keyed=False),
    }
