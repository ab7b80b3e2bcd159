"""No pupil becomes another or reads the list without the code, on our own server on loopback."""

import itertools
import json
import time

import pytest

from fifteens_widget.classroom.access import HOLDER_COOKIE, SITTING_SECONDS
from fifteens_widget.classroom.pupils import guess_limit
from fifteens_widget.classroom.records import database
from fifteens_widget.classroom.records.passwords import GUESSES
from tests.harness import pseudo
from tests.harness.classroom import classroom

pytestmark = pytest.mark.slow

NUMBERS = itertools.count(1)
PAGE = "/counter.ipynb"


class School:
    def __init__(self, room, path):
        self.room, self.path, self.teacher = room, path, room.teacher()

    def start_class(self, *names):
        self.name = f"Class {next(NUMBERS)}"
        self.teacher.do("add-class", "records", name=self.name)
        self.open(self.name)
        self.teacher.do("add", "pupils", names=names)

    def open(self, name):
        self.teacher.do("open-class", "records", name=name)
        self.code = self.teacher.view("records")["code"]

    def __getitem__(self, name):
        (found,) = (each for each in self.teacher.view("pupils")["pupils"] if each["name"] == name)
        with database.transaction(self.path) as records:
            (card,) = records.execute(
                "SELECT card FROM pupils WHERE id = ?", [found["id"]]
            ).fetchone()
        return found | {"key": found["alias"], "card": card, "tapped": " ".join(found["pictures"])}

    def tablet(self, name=None):
        tablet = self.room.stranger()
        if name:
            assert tablet.get(f"/join?card={self[name]['card']}").status == 303
        return tablet


@pytest.fixture(scope="module")
def _school(class_notebooks, tmp_path_factory):
    path = tmp_path_factory.mktemp("records") / "records.sqlite"
    with classroom(path, "--notebooks", class_notebooks, "--seats", "3") as room:
        yield School(room, path)


@pytest.fixture
def school(_school):
    _school.start_class("Adaeze", "Benedikt")
    return _school


def is_in(tablet, pupil):
    return tablet.send(f"/class/satchel/{pupil['key']}", b"[]").status == 200


def is_asked(tablet):
    reply = tablet.get("/none.ipynb")  # Whoever is let past the door gets a 404, and no kernel.
    return reply.status == 302 and reply.headers["Location"].startswith("/join")


def test_names_are_shown_only_after_the_code(school):
    stranger, ada = school.tablet(), school["Adaeze"]
    stranger.cookies["fifteens-code"] = school.code
    replies = [
        *map(stranger.get, ("/join", "/join/news", f"/join?pupil={ada['key']}", "/join?code=12")),
        stranger.post("/join", name="Ada", list=1),
        stranger.post("/join", pupil=ada["key"], pictures=ada["tapped"]),
        school.tablet("Benedikt").get("/join"),
    ]
    assert not any("Adaeze" in reply.text or reply.status == 303 for reply in replies)
    assert school.name in replies[0].text
    assert "Adaeze" in stranger.post("/join", code=school.code, list=1).text
    news = stranger.get("/join/news").json()
    school.teacher.do("new-code", "records")
    assert "Adaeze" not in stranger.get("/join").text
    assert stranger.get("/join/news").json()["door"] != news["door"]


def test_no_pupil_becomes_another(school):
    bens, ada, ben = school.tablet("Benedikt"), school["Adaeze"], school["Benedikt"]
    asking = bens.post("/join", code=school.code, name="adaeze")
    assert (asking.status, "Is this you?" in asking.text) == (200, True)
    assert bens.post("/join", pupil=ada["key"], pictures=ben["tapped"] + " sun").status == 403
    assert bens.get(f"/join?pupil={ada['key']}&pictures=x&carry={ada['key']}").status == 200
    assert bens.post("/join", card=ada["key"]).status == 403
    assert bens.post(f"/class/language/{ada['key']}", tag="en").status == 403
    assert ada["card"] not in bens.get(f"/join?pupil={ada['key']}").text
    assert (is_in(bens, ada), is_in(bens, ben)) == (False, True)
    bens.cookies[HOLDER_COOKIE] = f"{ada['key']}.{time.time():.0f}"
    assert is_asked(bens)
    assert bens.post("/join", name="Adaeze", new=1).status == 303
    assert (is_in(bens, ada), is_in(bens, school["Adaeze (2)"])) == (False, True)


def test_a_page_holds_her_own_documents_and_language_and_nobody_elses(school):
    adas, bens = school.tablet("Adaeze"), school.tablet("Benedikt")
    address = f"/class/satchel/{school['Adaeze']['key']}"
    secret = [{"name": "note", "text": "</script>hers" * 10_000, "replaces": []}]
    assert adas.send(address, json.dumps(secret).encode()).status == 200
    for bad in (b"{", b"[1]", b'[{"name": "a", "text": "\\ud800", "replaces": []}]'):
        assert adas.send(address, bad).status == 400
    adas.post(address.replace("satchel", "language"), tag=pseudo.TAG)
    pages = [tablet.get(PAGE).text for tablet in (school.tablet("Adaeze"), bens)]
    for own in ("\\u003c/script\\u003ehers", f'<html class="fu-page" lang="{pseudo.TAG}"'):
        assert [own in page for page in pages] == [True, False]


def test_pictures_lock_and_her_card_still_works(school):
    tablet, ada = school.room.stranger("127.0.0.2"), school["Adaeze"]
    wrong = " ".join(ada["pictures"][::-1])
    for tapped in [wrong] * GUESSES + [ada["tapped"]]:
        reply = tablet.post("/join", code=school.code, pupil=ada["key"], pictures=tapped)
        assert reply.status == 403
    assert "Use your card" in reply.text
    while_locked = tablet.get("/join/news").json()["locks"]
    assert is_in(school.tablet("Adaeze"), ada)
    assert not school["Adaeze"]["is_locked"]
    assert tablet.get("/join/news").json()["locks"] != while_locked
    for _ in range(guess_limit.GUESSES - GUESSES - 1):
        assert tablet.get("/join?card=0").status == 403
    assert tablet.get(f"/join?card={ada['card']}").status == 429
    assert tablet.send("/join/photo/2", bytes(4)).status == 429


def test_a_reset_or_signing_out_ends_the_old_ways_in(school):
    adas, ada = school.tablet("Adaeze"), school["Adaeze"]
    school.teacher.do("reset", "pupils", pupil=ada["id"])
    assert not is_in(adas, ada)
    assert adas.get(f"/join?card={ada['card']}").status == 403
    assert school["Adaeze"]["tapped"] != ada["tapped"]
    again = school.tablet("Adaeze")
    assert "Carry on as" not in again.post("/join", leave=1).text
    assert not is_in(again, ada)


def test_a_tablet_never_changes_child_without_asking(school):
    tablet, oak, ada = school.tablet("Adaeze"), school.name, school["Adaeze"]
    assert "Is this you?" in tablet.get(f"/join?card={school['Benedikt']['card']}").text
    assert not is_asked(tablet)
    school.start_class("Cyprian")
    assert tablet.post("/join", card=school["Cyprian"]["card"]).status == 303
    school.open(oak)
    assert is_asked(tablet)
    tablet.get(f"/join?carry={ada['key']}")
    assert not is_asked(tablet)
    tablet.cookies[HOLDER_COOKIE] = f"{ada['key']}.{time.time() - SITTING_SECONDS - 1:.0f}"
    assert is_asked(tablet)


def test_only_the_teacher_restores_and_a_pupil_then_carries_on(school):
    adas, ada = school.tablet("Adaeze"), school["Adaeze"]
    backup = school.teacher.get("/teacher/backup.sqlite").body
    assert adas.send("/teacher/restore", b"").status == 403
    school.teacher.do("delete", "pupils", pupil=ada["id"])
    for bad in (b"", backup[:-5000]):
        assert "not a whole" in school.teacher.send("/teacher/restore", bad).json()["problem"]
    assert is_asked(adas)
    assert school.teacher.send("/teacher/restore", backup).json() == {"problem": None}
    assert not is_asked(adas)


def test_records_that_cannot_be_written_are_no_server_error(school):
    with database.transaction(school.path) as records:
        records.execute("CREATE TRIGGER fail BEFORE INSERT ON sign_ins BEGIN DELETE FROM none; END")
    replies = [
        school.tablet().post("/join", code=school.code, name="Cy"),
        school.tablet().get(f"/join?card={school['Adaeze']['card']}"),
    ]
    with database.transaction(school.path) as records:
        records.execute("DROP TRIGGER fail")
    assert [(each.status, "not saved" in each.text) for each in replies] == [(503, True)] * 2
    assert not school.teacher.view()["is_saving"]
