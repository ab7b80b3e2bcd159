"""A class under macOS's usual limit of open files."""

import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from fifteens_widget.classroom import capacity
from tests.harness.classroom import classroom

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="It has no such limit.")]


def fill(room, seats):
    """Every pupil loads a page at the same moment, twice, holding a browser's six connections."""
    pupils = [room.pupil(f"Pupil {number:02}") for number in range(seats)]
    with ExitStack() as held, ThreadPoolExecutor(seats) as threads:
        for _ in range(6 * seats):
            held.enter_context(socket.create_connection(("127.0.0.1", room.port)))
        for _ in range(2):
            lines = list(threads.map(lambda pupil: pupil.open("/counter.ipynb"), pupils))
            assert all(threads.map(lambda line: line.widgets(), lines))
        assert "Too many open files" not in room.server.output
        return room.server.process.num_fds()


def test_a_low_limit_is_raised(tmp_path, class_notebooks):
    options = ("--notebooks", class_notebooks, "--seats", "14")
    with classroom(tmp_path / "records.sqlite", *options, ulimit="-S -n 256") as room:
        assert "with 14 seats" in room.server.output
        assert 256 < fill(room, 14) < capacity.FILES_FOR_THE_REST + 14 * capacity.FILES_FOR_A_SEAT


def test_a_limit_that_cannot_be_raised_means_fewer_seats_and_says_why(tmp_path, class_notebooks):
    options = ("--notebooks", class_notebooks, "--seats", "30")
    with classroom(tmp_path / "records.sqlite", *options, ulimit="-n 256") as room:
        seats = int(
            room.server.wait_for(r"Offering (\d+) of the 30 seats, because .* 256 files")[1]
        )
        fill(room, seats)
        refusal = room.stranger().post("/join", code=room.code, name="Late")
        assert "The class is full" in refusal.text
