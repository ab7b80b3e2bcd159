"""What is true only while the server runs: who has a seat, and what their screens are to do."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fifteens_widget.classroom.records.groups import Call, Groups
from fifteens_widget.classroom.records.register import Records, SchoolClass
from fifteens_widget.protocol.events import Source

# A tablet that has gone to sleep keeps its seat for this long.
SEAT_KEPT_SECONDS = 15 * 60
# Browsers slow a hidden tab's timers, so a shorter silence means nothing.
HERE_SECONDS = 15
# Measuring a new game's win rate keeps a core busy, which a roomful of pupils cannot spare.
TEACHERS_NOTEBOOKS = ("make-a-game.ipynb", "teach.ipynb")


class Answer(NamedTuple):
    """A pupil's answer, with nothing that says whose."""

    source: Source | None
    question: str
    answer: str


@dataclass
class Seat:
    """One visitor's place, with the kernels of their pages, oldest first."""

    last_seen: float = 0
    notebook: str = ""
    opened: float = 0
    """When they asked for that notebook."""
    is_heard: bool = False
    """Its page has loaded, and has called in."""
    kernel_ids: list[str] = field(default_factory=list)
    call_answered: float | None = None
    set_up: tuple[str | None, bool] | None = None
    """The class's language and read-aloud, as they were when that notebook was opened."""
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)


class Room:
    """The class that is being taught."""

    def __init__(
        self,
        records: Records,
        group: SchoolClass,
        size: int,
        clock: Callable[[], float] = time.time,
        *,
        lang: str | None = None,
    ) -> None:
        self.records = records
        self.group = group
        self.size = size
        self.servers_lang = lang
        """From the command line. It is the teacher's too, until she chooses her own."""
        self.seats: dict[int, Seat] = {}
        self.teachers_seat = Seat()
        self.teacher_key = secrets.token_urlsafe(24)
        self.token_secret = secrets.token_bytes()
        self.teachers_turn = asyncio.Lock()
        self.join_addresses: list[str] = []
        self.kernels_to_end: list[str] = []
        self.is_saving = True
        """False once a write has not reached the disk, until one does."""
        self.is_paused = False
        self._is_lang_set = False
        self._on_board: deque[Answer] = deque(maxlen=1)
        self._clock = clock

    @property
    def groups(self) -> Groups:
        return Groups(self.records, self.group.id)

    @property
    def lang(self) -> str | None:
        """For pupils who have chosen none. The command line's counts until the teacher sets one."""
        stored: str | None = self._setting("lang")
        return stored if self._is_lang_set else self.servers_lang or stored

    @property
    def read_aloud(self) -> bool:
        return bool(self._setting("read_aloud"))

    @property
    def is_full(self) -> bool:
        return len(self.seen_within(SEAT_KEPT_SECONDS)) >= self.size

    def seen_within(self, seconds: float) -> dict[int, Seat]:
        recently = self._clock() - seconds
        seats = self.seats.copy()  # The teacher's view is worked out in another thread.
        return {pupil_id: seat for pupil_id, seat in seats.items() if seat.last_seen > recently}

    def seat(self, pupil_id: int) -> Seat | None:
        """The pupil's seat, which they have just been seen in; None if there is no room."""
        if self.is_full and pupil_id not in self.seen_within(SEAT_KEPT_SECONDS):
            return None
        seat = self.seats.setdefault(pupil_id, Seat())
        seat.last_seen = self._clock()
        return seat

    def vacate(self, *pupil_ids: int) -> None:
        for pupil_id in pupil_ids:
            self.kernels_to_end += self.seats.pop(pupil_id, Seat()).kernel_ids

    def change_to(self, group: SchoolClass) -> None:
        is_another, self.group = group.id != self.group.id, group
        if is_another:
            self.is_paused = False
            self._on_board.clear()
            self.vacate(*self.seats)

    def set_up(self, lang: str | None, read_aloud: bool) -> None:
        self.records.write(
            "INSERT INTO class_settings (class_id, lang, read_aloud) VALUES (?, ?, ?) "
            "ON CONFLICT (class_id) DO UPDATE "
            "SET (lang, read_aloud) = (excluded.lang, excluded.read_aloud)",
            *(self.group.id, lang, read_aloud),
        )
        self._is_lang_set = True

    def unanswered_call(self, pupil_id: int, seat: Seat) -> Call | None:
        """Each pupil is sent once, latecomers too. She may then go where she likes."""
        call = self.groups.call_for(pupil_id)
        answered = seat.call_answered or self.groups.last_answered(pupil_id)
        return call if call and call.sent != answered else None

    def show_on_board(self, source: Source | None, question: str, answer: str) -> None:
        """Leave an answer for the next whiteboard that looks."""
        self._on_board.append(Answer(source, question, answer))

    def take_from_board(self) -> Answer | None:
        try:
            return self._on_board.pop()
        except IndexError:
            return None

    def _setting(self, name: str) -> Any:
        rows = self.records.read("SELECT * FROM class_settings WHERE class_id = ?", self.group.id)
        return rows[0][name] if rows else None
