import socket
from types import SimpleNamespace

import psutil
import pytest

from fifteens_widget.classroom import capacity, network
from fifteens_widget.classroom.class_server import ClassServer
from fifteens_widget.classroom.pupils import guess_limit, widget_talk
from fifteens_widget.classroom.room import HERE_SECONDS, SEAT_KEPT_SECONDS, Room


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now


def test_a_sleeping_tablet_keeps_its_seat_for_a_while(records):
    clock = Clock()
    room = Room(records, records.open_class(), 1, clock)
    seat = room.seat(1)
    clock.now += SEAT_KEPT_SECONDS - 1
    assert room.seen_within(HERE_SECONDS) == {}
    assert room.seat(2) is None
    assert room.seat(1) is seat
    clock.now += SEAT_KEPT_SECONDS + 1
    assert room.seat(2)
    assert room.seat(1) is None


def test_each_pupil_is_sent_once_and_latecomers_too(records):
    room = Room(records, records.open_class(), 2)
    early = room.seat(1)
    assert not room.unanswered_call(1, early)
    room.groups.send("/lesson.ipynb")
    address, early.call_answered = room.unanswered_call(1, early)
    assert address == "/lesson.ipynb"
    assert not room.unanswered_call(1, early)
    assert room.unanswered_call(2, room.seat(2))


def test_the_wait_after_wrong_guesses_runs_out():
    clock = Clock()
    limit = guess_limit.GuessLimit(clock)
    for _ in range(guess_limit.GUESSES):
        assert limit.seconds_to_wait("tablet") == 0
        limit.note_miss("tablet")
    clock.now += 20
    assert limit.seconds_to_wait("tablet") == guess_limit.PERIOD_SECONDS - 20
    clock.now += guess_limit.PERIOD_SECONDS - 20
    assert limit.seconds_to_wait("tablet") == 0


@pytest.mark.parametrize("frame", [b"", b"\xff" * 64, b"\x02" + b"\0" * 40, "{}"])
def test_malformed_frames_are_dropped(frame):
    assert not widget_talk.is_allowed(frame)


def test_windows_is_offered_the_seats_that_its_loop_can_watch(monkeypatch):
    monkeypatch.setattr(capacity, "sys", SimpleNamespace(platform="win32"))
    assert capacity.make_room_for(35) == (35, "")
    seats, why = capacity.make_room_for(100)
    assert seats * capacity.SOCKETS_FOR_A_SEAT < 512
    assert f"{seats} of the 100 seats, because Windows" in why


def test_the_greeting_says_who_can_reach_the_class_and_where(records, monkeypatch, capsys):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.9",
        "wlan0": "10.1.1.5",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network.hosts_for_pupils("0.0.0.0") == ["10.1.1.5", "172.17.0.1"]

    server = ClassServer(Room(records, records.open_class(), 35))  # Never started.
    server.ip, server.port = "0.0.0.0", 8015
    assert server.greet().startswith("http://localhost:8015/teacher?key=")
    greeting = capsys.readouterr().out
    assert "listening beyond this computer" in greeting
    assert "Pupils join at: http://10.1.1.5:8015/join" in greeting
