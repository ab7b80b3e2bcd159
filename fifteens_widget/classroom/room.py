"""What is true only while the server runs: who has a seat, and where the class has been sent."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from fifteens_widget.classroom.records import Records, SchoolClass

# A tablet that has gone to sleep keeps its seat for this long.
SEAT_KEPT_SECONDS = 15 * 60
# Browsers slow a hidden tab's timers, so a shorter silence means nothing.
HERE_SECONDS = 15


@dataclass
class Seat:
    """One visitor's place, with the kernels of their pages, oldest first."""

    last_seen: float = 0
    notebook: str = ""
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
    ) -> None:
        self.records = records
        self.group = group
        self.size = size
        self.seats: dict[int, Seat] = {}
        self.teachers_seat = Seat()
        self.destination = ""
        self.destination_title = ""
        self._orders = 0
        self._clock = clock

    @property
    def is_full(self) -> bool:
        return sum(map(self._is_kept, self.seats.values())) >= self.size

    def seat(self, pupil_id: int) -> Seat | None:
        """The pupil's seat, which they have just been seen in; None if there is no room."""
        seat = self.seats.get(pupil_id)
        if not (seat and self._is_kept(seat)) and self.is_full:
            return None
        seat = self.seats.setdefault(pupil_id, Seat())
        seat.last_seen = self._clock()
        return seat

    def vacate(self, *pupil_ids: int) -> list[str]:
        """Free these pupils' seats, and return the kernels that should now be ended."""
        seats = [self.seats.pop(pupil_id, Seat()) for pupil_id in pupil_ids]
        return [kernel_id for seat in seats for kernel_id in seat.kernel_ids]

    def whereabouts(self) -> dict[int, str]:
        """The notebook that each pupil who is here has open."""
        recently = self._clock() - HERE_SECONDS
        return {key: seat.notebook for key, seat in self.seats.items() if seat.last_seen > recently}

    def send_to(self, destination: str, title: str) -> None:
        """Send everyone to an address once, latecomers too. They may then go where they like."""
        self.destination, self.destination_title = destination, title
        self._orders += 1

    def is_called(self, seat: Seat) -> bool:
        return bool(self.destination) and seat.orders_followed < self._orders

    def answer_call(self, seat: Seat) -> str:
        seat.orders_followed = self._orders
        return self.destination

    def _is_kept(self, seat: Seat) -> bool:
        return seat.last_seen > self._clock() - SEAT_KEPT_SECONDS
