"""One lesson from the teacher's side, with a real server and a pupil's real page."""

import re

from playwright.sync_api import expect

from fifteens_widget.classroom.records.logbook import Logbook
from fifteens_widget.classroom.teacher.desk import Desk
from fifteens_widget.classroom.teacher.teacher_session import TeacherSession
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import TaskSession, make_task
from fifteens_widget.teaching.checks import CheckSession
from tests.harness import axe_violations, pseudo, views
from tests.harness.classroom import classroom

SERVER_GONE = ["ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket|status of 40[34]"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_group_a_pause_and_the_whiteboard(class_notebooks, tmp_path, new_page):
    options = (tmp_path / "records.sqlite", "--notebooks", class_notebooks, "--seats", "2")
    teacher, page = new_page(allow=SERVER_GONE), new_page("tablet", allow=SERVER_GONE)
    with classroom(*options) as room:
        ada, ben = room.pupil("Ada"), room.pupil("Ben")
        assert any("lessons" in each.get("snapshot", ()) for each in ben.open().widgets().values())
        teacher.goto(room.teacher_url)
        press(teacher, "Groups")
        press(teacher, "New group")
        teacher.get_by_role("checkbox", name="Ada").check()
        press(teacher, "Save")
        expect(teacher.get_by_label("For", exact=True)).not_to_have_value("")
        press(teacher, "Lesson")
        expect(teacher.get_by_role("listitem", name="Item 1")).to_be_visible()
        press(teacher, "Send")
        expect(teacher.get_by_text("Sent to Group 1.")).to_be_visible()

    with classroom(*options) as room:
        cookies = [{"name": n, "value": v, "url": room.url} for n, v in ada.cookies.items()]
        page.context.add_cookies(cookies)
        page.goto(room.url)
        expect(page).to_have_url(re.compile(r"/assignment\.ipynb"))
        page.get_by_role("button", name="Short lesson").click()
        page.get_by_label("Your answer").fill("24")

        teacher.goto(room.teacher_url)
        press(teacher, "Pause screens")
        cover = page.get_by_role("alertdialog", name="Look at your teacher")
        expect(cover).to_be_visible()
        for key in ("Escape", "Escape", "7", "Enter"):
            page.keyboard.press(key)
        expect(cover).to_be_visible()
        press(teacher, "Resume screens")
        expect(cover).to_have_count(0)
        expect(page.get_by_label("Your answer")).to_have_value("24")
        press(page, "Check")

        press(teacher, "Show on the whiteboard")
        expect(teacher.locator(".fk-discussed b")).to_have_text("24")
        assert "Ada" not in teacher.locator("body").inner_text()
        teacher.get_by_label("Your answer").fill("6")
        press(teacher, "Check")
        expect(teacher.locator(".ft-task")).to_have_attribute("data-done", "")
        for each in (teacher, page):
            each.close()


def test_the_tabs_in_another_language(empty_room, page):
    room = empty_room
    ada = room.records.add_pupil(room.group, "Ada").id
    room.seat(ada)
    room.groups.make("7", [ada])
    logbook = Logbook(room.records.path)
    task = TaskSession(make_task("missing-part"), visit=Visit(sink=lambda e: logbook.add(ada, e)))
    task.receive({"do": "check", "answer": "24"})
    logbook.close()
    desk = Desk(Visit(f"lang={pseudo.TAG}", is_whole=True), room, bundled_notebooks())
    page.set_viewport_size({"width": 390, "height": 800})
    views.show(page, TeacherSession(desk), "classroom/desk.js", "classroom/styles/teacher.css")
    for control in [
        "button[data-tab=live]",
        "button[data-tab=groups]",
        "button[data-tab=board]",
        "[data-do=lesson] button",
    ]:
        page.locator(control).click()
        views.settle(page)
        assert pseudo.faults(page) == []


def test_a_check_from_start_to_end(new_page):
    page, events = new_page("phone"), []

    def session_for(query):
        return CheckSession(Visit("check=4", is_whole=True, sink=events.append))

    views.serve(page, session_for, "check/main.js", "check/main.css", delay=0)
    page.goto("http://localhost/")
    page.get_by_label("Your answer").fill("99")
    assert axe_violations(page) == []
    press(page, "Next")
    page.get_by_role("button", name="Exact").click()
    expect(page.get_by_role("button", pressed=True)).to_have_text(re.compile("Exact"))
    page.reload()
    for number in range(2, 9):
        expect(page.get_by_text(f"Question {number} of 8")).to_be_visible()
        page.get_by_role("button", name="Skip").press("Enter")
    expect(page.get_by_role("img", name="Wrong answer")).to_have_count(8)
    assert axe_violations(page) == []
    assert [each["answer"] for each in events if each["type"] == "attempt"] == ["99", *"???????"]
