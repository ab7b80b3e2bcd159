"""What a stranger and a pupil cannot do, tried on our own server on loopback."""

import json
import re
from dataclasses import replace
from urllib.parse import quote

import pytest
import websocket

from fifteens_widget import Game, solve
from fifteens_widget.classroom.pupils.guess_limit import GUESSES
from fifteens_widget.engine import GAMES
from fifteens_widget.protocol import Address
from tests.harness import is_running, wait_until, write_notebook
from tests.harness.classroom import classroom

pytestmark = pytest.mark.slow

SEATS = 3
PRIVATE = "private-words"


@pytest.fixture(scope="module")
def _room(class_notebooks, tmp_path_factory):
    for name in ("notes.txt", "notes.js", "notes.toml"):
        (class_notebooks / name).write_text(f'title = "{PRIVATE}"\n')
    records = tmp_path_factory.mktemp("records") / "records.sqlite"
    with classroom(records, "--notebooks", class_notebooks, "--seats", str(SEATS)) as room:
        yield room


@pytest.fixture
def room(_room, request):
    """The one server, with a new and empty class."""
    teacher = _room.teacher()
    for command in ("add-class", "open-class"):
        teacher.do(command, "records", name=f"Class {id(request)}")
    state = teacher.view("records")
    _room.code = state["code"]
    yield _room
    teacher.do("delete-class", "records", id=state["id"])


def counter_of(line):
    return next(each for each in line.widgets().items() if "count" in each[1])


def lesson_of(line):
    return next(key for key, state in line.widgets().items() if "snapshot" in state)


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


def test_without_the_code_nobody_is_given_a_kernel(room):
    spare = wait_until(lambda: next(iter(room.server.kernels()), None), "a spare kernel")
    stranger = room.stranger()
    assert stranger.post("/join", code=wrong(room.code), name="Ada").status == 403
    for class_id in range(1, 50):
        stranger.cookies[f"fifteens-pupil-{class_id}"] = "made-up"
    for path in ("/", "/play.ipynb?deal=1", "/short-lesson.ipynb"):
        reply = stranger.get(path)
        assert (reply.status, reply.body) == (302, b"")
        assert reply.headers["Location"].startswith("/join")
    assert room.code not in stranger.get("/join").text
    assert stranger.post("/api/kernels").status == 404
    assert stranger.get(f"/api/kernels/{spare}").status == 404
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        stranger.connect(spare)


def test_wrong_guesses_are_limited_for_that_device_alone(room):
    guesser = room.stranger("127.0.0.2")
    for _ in range(GUESSES):
        assert guesser.post("/join", code=wrong(room.code), name="Ada").status == 403
    refusal = guesser.post("/join", code=room.code, name="Ada")
    assert refusal.status == 429
    assert "Too many tries" in refusal.text
    assert room.pupil("Ben").get("/class/news").status == 200


def test_a_pupil_cannot_run_code_or_change_a_widgets_code(room, tmp_path):
    line = room.pupil("Ada").open("/counter.ipynb")
    widget_id, before = counter_of(line)
    count = len(line.widgets())
    marker = tmp_path / "ran"
    code = f"open({str(marker)!r}, 'w').close()"
    line.send("execute_request", {"code": code, "silent": False})
    update = {"method": "update", "state": {"_esm": "alert(1)"}}
    line.send("comm_msg", {"comm_id": widget_id, "data": update})
    layout = {
        **{f"_{part}_module": "@jupyter-widgets/base" for part in ("model", "view")},
        **{f"_{part}_module_version": "2.0.0" for part in ("model", "view")},
        "_model_name": "LayoutModel",
        "_view_name": "LayoutView",
    }
    opening = {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": layout}}
    line.send("comm_open", opening, {"version": "2.1.0"})
    line.send("shutdown_request", {"restart": True})
    line.socket.send("not a message")
    line.tell(widget_id, {})  # Messages are handled in order, so the rest are over when this is.
    assert counter_of(line)[1] == before | {"count": 1}
    assert len(line.widgets()) == count
    assert not marker.exists()


def test_the_teachers_routes_are_closed_to_pupils(room):
    ada = room.pupil("Ada")
    for caller in (ada, room.stranger()):
        files = ("/answers.csv", "/games.csv", "/worksheet.pdf?lesson=1&level=1&seed=1")
        files += ("/records.xlsx", "/skills.csv", "/play.csv", "/home.pdf", "/group.pdf")
        files += ("/backup.sqlite", "/sign-in-cards.pdf")
        for path in ("", "?key=", f"?key={room.code}", "/state", "/projector/state", *files):
            reply = caller.get(f"/teacher{path}")
            assert reply.status == 403
            assert room.code not in reply.text
        for action in ("send", "deal", "new-code", "open-class", "delete-class"):
            assert caller.do(action, name="Mine").status == 403
    assert ada.get("/make-a-game.ipynb").status == 403
    assert room.teacher().get("/make-a-game.ipynb").status == 200


def test_another_site_cannot_press_the_teachers_buttons(room):
    teacher = room.teacher()
    assert teacher.request("POST", "/teacher/state", '{"do": "new-code"}').status == 403
    assert teacher.view()["code"] == room.code


def test_a_pupil_cannot_reach_anothers_kernel(room):
    adas = room.pupil("Ada").open("/counter.ipynb")
    ben = room.pupil("Ben")
    assert ben.get(f"/api/kernels/{adas.kernel_id}").status == 404
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        ben.connect(adas.kernel_id)
    ben.post(f"/voila/api/shutdown/{adas.kernel_id}")
    assert counter_of(adas)[1]["count"] == 0
    assert "Ada" not in ben.get("/counter.ipynb").text


def test_a_pupil_cannot_fetch_files(room, class_notebooks):
    ada = room.pupil("Ada")
    script = class_notebooks / "notes.js"
    climb = "../" * 20 + str(script).lstrip("/")
    paths = [
        *("/notes.txt", "/files/notes.txt", "/voila/files/notes.js", "/voila/tree"),
        *("/voila/api/contents/notes.txt", "/api/contents", "/voila/render/play.ipynb"),
        f"/voila/labextensions/{script}",
        f"/voila/labextensions/{climb}",
        f"/voila/labextensions/{quote(climb, safe='')}",
        "/voila/labextensions/a%00.js",
        "/class/classroom/records/version-1/released.sql",
        f"/..%2F{class_notebooks.name}%2Fplay.ipynb",
    ]
    assert {path: ada.get(path).status for path in paths} == dict.fromkeys(paths, 404)
    for name in ("game", "rules"):
        line = ada.open(f"/?{name}={class_notebooks / 'notes.toml'}")
        assert PRIVATE not in json.dumps(line.widgets())


def test_a_full_class_says_so_and_those_in_it_carry_on(room):
    pupils = [room.pupil(f"Pupil {number}") for number in range(SEATS)]
    line = pupils[0].open("/counter.ipynb")
    refusal = room.stranger().post("/join", code=room.code, name="Late")
    assert refusal.status == 503
    assert "The class is full" in refusal.text
    line.tell(counter_of(line)[0], {})
    assert counter_of(line)[1]["count"] == 1
    assert pupils[-1].get("/counter.ipynb").status == 200


def test_a_pupil_holds_one_kernel_however_many_pages_they_open(room):
    ada = room.pupil("Ada")
    first = ada.open("/counter.ipynb")
    process = room.server.kernels()[first.kernel_id]
    second = ada.open("/counter.ipynb")
    assert not is_running(process)
    process = room.server.kernels()[second.kernel_id]
    second.close()
    assert not is_running(process)


@pytest.mark.parametrize(
    ("name", "words"), [("A" * 25, "24 letters or fewer"), (" \u202e\t", "Please type a name")]
)
def test_an_unusable_name_is_refused_clearly(room, name, words):
    reply = room.stranger().post("/join", code=room.code, name=name)
    assert reply.status == 400
    assert words in reply.text
    assert room.teacher().view()["pupils"] == []


@pytest.mark.parametrize(
    ("asked", "given"),
    [("/play.ipynb?deal=5", "/play.ipynb?deal=5"), ("//example.test", "/"), ("/\\a.ipynb", "/")],
)
def test_joining_leads_only_to_our_own_pages(room, asked, given):
    spaced = f" {room.code[:3]}-{room.code[3:]} "
    reply = room.stranger().post("/join", code=spaced, name="Ada", next=asked)
    assert reply.headers["Location"] == given


def test_a_deleted_pupil_is_out_at_once(room):
    ada, teacher = room.pupil("Ada"), room.teacher()
    line = ada.open("/counter.ipynb")
    process = room.server.kernels()[line.kernel_id]
    (pupil,) = teacher.view("pupils")["pupils"]
    key = pupil["alias"]
    assert teacher.do("delete", "pupils", pupil=pupil["id"]).status == 200
    assert not is_running(process)
    assert ada.get("/").headers["Location"] == "/join"
    assert key in re.search('data-deleted="(.*?)"', ada.get("/join").text)[1]


def test_a_new_code_shuts_out_the_old_one_but_not_its_pupils(room):
    ada = room.pupil("Ada")
    room.teacher().do("new-code", "records")
    assert room.stranger().post("/join", code=room.code, name="Ben").status == 403
    assert ada.get("/counter.ipynb").status == 200


def test_the_teachers_own_mistakes_are_explained(room):
    teacher = room.teacher()
    for action, fields, words in [
        ("deal", {"game": "nines", "deal": "zero"}, "deal"),
        ("deal", {"game": "", "link": "my game"}, "Paste the whole link"),
        ("send", {"page": "../other.ipynb"}, "no such lesson"),
        ("delete-class", {"id": 10**30}, "no such class"),
        ("open-class", {"name": "Yaer 3"}, "no such class"),
        ("open-class", {"name": "A" * 99}, "too long"),
        ("open-class", {"name": 7}, "not understood"),
    ]:
        tab = "live" if action in ("deal", "send") else "records"
        assert words in teacher.do(action, tab, **fields).json()["parts"][tab]["problem"]


def test_the_class_can_be_given_a_winnable_deal_of_the_teachers_own_game(room):
    ours = replace(GAMES["thirteens"], title="Ours", layout=GAMES["fifteens"].layout)
    query = Address().playing(ours).query()
    reply = room.teacher().do("deal", game="", link=f" {room.url}?{query} ")
    deal = reply.json()["answer"]["value"].removeprefix("Everyone has Ours, deal ").rstrip(".")
    assert room.pupil("Ada").get("/").headers["Location"] == f"/play.ipynb?{query}&deal={deal}"


def test_only_the_teacher_is_offered_the_form_for_making_a_game(room):
    def links_for(caller):
        line = caller.open("/play.ipynb")
        (table,) = (state for state in line.widgets().values() if "snapshot" in state)
        line.close()
        return [place["id"] for place in table["snapshot"]["page"]["places"]]

    assert "maker" not in links_for(room.pupil("Ada"))
    assert "maker" in links_for(room.teacher())


def test_a_second_tap_on_join_makes_no_second_pupil(room):
    for number in range(SEATS - 1):
        room.pupil(f"Pupil {number}")
    tablet = room.stranger()
    before_any_answer = dict(tablet.cookies)
    for has_the_cookie in (False, False, True):
        tablet.cookies = tablet.cookies if has_the_cookie else dict(before_any_answer)
        assert tablet.post("/join", code=room.code, name="Ada").status == 303
    assert [pupil["name"] for pupil in room.teacher().view()["pupils"]][SEATS - 1 :] == ["Ada"]
    assert ">Ada<" in tablet.get("/counter.ipynb").text


def test_an_older_tab_gives_way_once_the_newer_has_loaded(room):
    ada = room.pupil("Ada")
    first = ada.open("/counter.ipynb")
    assert first.advice() == "stay"
    second = ada.open("/counter.ipynb")
    assert [first.advice(), second.advice(), first.advice()] == ["stay", "stay", "give-way"]
    second.close()
    assert first.advice() == "reload"


def test_no_kernel_has_the_records_or_can_answer_for_another(room):
    ada, ben = room.pupil("Ada").open("/short-lesson.ipynb"), room.pupil("Ben")
    ben = ben.open("/counter.ipynb")
    ada.tell(lesson_of(ada), {"do": "check", "answer": "24", "to": ["task"], "pupil": "Ben"})
    ada.widgets()
    tried = {pupil["name"]: pupil["tried"] for pupil in room.teacher().view()["pupils"]}
    assert tried == {"Ada": 1, "Ben": 0}
    kernel = room.server.kernels()[ada.kernel_id]
    assert not any("records" in file.path for file in kernel.open_files())


def test_the_makers_links_keep_their_game(room):
    reply = room.stranger().get("/join?game=nines&deal=47&code=1")
    assert 'name="next" value="/?game=nines&amp;deal=47"' in reply.text
    link = f"{room.url}join?game=nines&deal=47"
    said = room.teacher().do("deal", game="", link=link).json()["answer"]["value"]
    assert said.startswith("Everyone has Nines, deal 47.")


def test_the_teacher_is_warned_of_a_deal_that_cannot_be_won(room):
    deals = {solve(Game("nines", deal)).winnable: deal for deal in range(1, 60)}
    for is_winnable in (True, False):
        reply = room.teacher().do("deal", game="nines", deal=str(deals[is_winnable]))
        assert ("cannot be won" in reply.json()["answer"]["value"]) != is_winnable


def test_only_a_served_notebook_is_run_for_a_worksheet(room, tmp_path):
    other = write_notebook(tmp_path / "other.ipynb", f"open({str(tmp_path / 'ran')!r}, 'w')")
    reply = room.teacher().get(f"/teacher/worksheet.pdf?lesson={other}&level=1&seed=1")
    assert reply.status == 400
    assert not (tmp_path / "ran").exists()
