import socket
from types import SimpleNamespace

import psutil

from fifteens_widget.classroom import network, throttle
from fifteens_widget.classroom.room import SEAT_KEPT_SECONDS, Room
from fifteens_widget.classroom.server import ClassServer


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now


def test_a_sleeping_tablet_keeps_its_seat_for_a_while(records):
    clock = Clock()
    room = Room(records, records.open_class(), 1, clock)
    seat = room.seat(1)
    clock.now += SEAT_KEPT_SECONDS - 1
    assert room.whereabouts() == {}
    assert room.seat(2) is None
    assert room.seat(1) is seat
    clock.now += SEAT_KEPT_SECONDS + 1
    assert room.seat(2)
    assert room.seat(1) is None


def test_each_pupil_is_sent_once_and_latecomers_too(records):
    room = Room(records, records.open_class(), 2)
    early = room.seat(1)
    assert not room.is_called(early)
    room.send_to("/lesson.ipynb", "Lesson")
    assert room.is_called(early)
    assert room.answer_call(early) == "/lesson.ipynb"
    assert not room.is_called(early)
    assert room.is_called(room.seat(2))


def test_the_wait_after_wrong_guesses_runs_out():
    clock = Clock()
    limit = throttle.Throttle(clock)
    for _ in range(throttle.GUESSES):
        assert limit.seconds_to_wait("tablet") == 0
        limit.note_miss("tablet")
    clock.now += 20
    assert limit.seconds_to_wait("tablet") == throttle.PERIOD_SECONDS - 20
    clock.now += throttle.PERIOD_SECONDS - 20
    assert limit.seconds_to_wait("tablet") == 0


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
