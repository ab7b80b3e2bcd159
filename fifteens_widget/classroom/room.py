"""What is true only while the server runs: who has a seat, and where the class has been sent."""

import asyncio
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from fifteens_widget.classroom.records.register import Records, SchoolClass

# A tablet that has gone to sleep keeps its seat for this long.
SEAT_KEPT_SECONDS = 15 * 60
# Browsers slow a hidden tab's timers, so a shorter silence means nothing.
HERE_SECONDS = 15
# Measuring a new game's win rate keeps a core busy, which a roomful of pupils cannot spare.
TEACHERS_NOTEBOOKS = ("make-a-game.ipynb", "teach.ipynb")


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
    orders_followed: int = 0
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
        self.lang = lang
        """For pages whose address names no language."""
        self.seats: dict[int, Seat] = {}
        self.teachers_seat = Seat()
        self.teacher_key = secrets.token_urlsafe(24)
        self.token_secret = secrets.token_bytes()
        self.teachers_turn = asyncio.Lock()
        self.join_addresses: list[str] = []
        self.kernels_to_end: list[str] = []
        self.is_saving = True
        """False once a write has not reached the disk, until one does."""
        self.destination = ""
        self.destination_title = ""
        self._orders = 0
        self._clock = clock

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
            self.send_to("", "")
            self.vacate(*self.seats)

    def send_to(self, destination: str, title: str) -> None:
        """Send everyone to an address once, latecomers too. They may then go where they like."""
        self.destination, self.destination_title = destination, title
        self._orders += 1

    def is_called(self, seat: Seat) -> bool:
        return bool(self.destination) and seat.orders_followed < self._orders

    def answer_call(self, seat: Seat) -> str:
        seat.orders_followed = self._orders
        return self.destination
