"""A teacher and pupils, in real browsers."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from fifteens_widget.printing import cards_pdf, mat_pdf, worksheet_pdf
from tests.harness import axe_violations, pseudo
from tests.harness.classroom import classroom

NAMES = ("<b>Zoë</b>", "=1+1", "李明")
SERVER_GONE = ["ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket|status of 40[34]"]


@pytest.fixture
def start(class_notebooks, tmp_path):
    def start_class(*arguments):
        records = tmp_path / "records.sqlite"
        return classroom(records, "--notebooks", class_notebooks, "--seats", "3", *arguments)

    return start_class


def join(page, room, name, path=""):
    page.goto(room.url + path)
    page.get_by_label("Class code").fill(room.code)
    page.get_by_label("First name or nickname").fill(name)
    page.get_by_role("button", name="Join").dblclick()
    page.wait_for_url(lambda url: "/join" not in url)
    return page


def answer(page, text):
    page.get_by_label("Your answer").fill(text)
    page.get_by_role("button", name="Check").click()


def card(teacher, name):
    return teacher.locator(".fk-pupil", has=teacher.get_by_role("heading", name=name, exact=True))


def download(teacher, name):
    with teacher.expect_download() as started:
        teacher.get_by_text(name, exact=True).click()
    return started.value.path().read_bytes()


def exported(content):
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    return [(row["Pupil"], row["Answer"], row["Right"]) for row in rows]


def test_a_teacher_and_three_pupils(start, new_page):
    with start() as room:
        teacher = new_page()
        teacher.goto(room.teacher_url)
        assert teacher.url == room.url + "teacher"
        teacher.get_by_label("Lesson", exact=True).select_option("short-lesson.ipynb")
        teacher.get_by_role("button", name="Send everyone").click()
        expect(teacher.get_by_text("Latecomers also go to")).to_be_visible()
        # This one is deleted below, perhaps while her tablet is saving.
        refusals = {NAMES[1]: ["403.*/class/satchel/"]}
        zoe, formula, ming = pupils = [
            join(new_page("tablet", allow=refusals.get(name, [])), room, name) for name in NAMES
        ]
        for name in NAMES:
            expect(card(teacher, name)).to_contain_text("Step 1/2")
        expect(card(teacher, NAMES[0])).to_contain_text("Short lesson")
        badge = zoe.get_by_text("You are <b>Zoë</b>.").bounding_box()
        assert badge["y"] + badge["height"] <= zoe.locator(".fu-header").bounding_box()["y"]

        answer(zoe, "24")
        expect(zoe.get_by_text("smaller than 15").first).to_be_visible()
        expect(card(teacher, NAMES[0])).to_contain_text("Adds the numbers in sight")
        answer(formula, "6")
        expect(card(teacher, NAMES[1])).to_contain_text("1 of 1 right")
        assert axe_violations(teacher) == []
        assert exported(room.teacher().get("/teacher/answers.csv").body) == [
            ("<b>Zoë</b>", "24", "0"),
            ("'=1+1", "6", "1"),
        ]

        teacher.get_by_label("Hide names").check()
        teacher.reload()
        expect(teacher.locator(".fk-pupil h3")).to_have_text(["Pupil 1", "Pupil 2", "Pupil 3"])
        assert "李明" not in teacher.content()
        teacher.get_by_label("Hide names").uncheck()

        teacher.get_by_label("Game", exact=True).select_option("nines")
        teacher.get_by_label("Deal", exact=True).fill("47")
        teacher.get_by_role("button", name="Give everyone this deal").click()
        for pupil in pupils:
            expect(pupil).to_have_url(re.compile(r"game=nines&deal=47"), timeout=60_000)
        expect(ming.locator("button[data-card]")).to_have_count(9, timeout=60_000)

        formula.evaluate("localStorage.setItem(fifteensSatchel.keys()[0], 'not yet sent')")
        teacher.locator("button[data-tab=pupils]").click()
        teacher.get_by_role("button", name=NAMES[1]).click()
        teacher.get_by_role("button", name="Delete pupil").click()
        asking = teacher.get_by_role("dialog", name="Delete =1+1?")
        asking.get_by_role("button", name="Delete").click()
        formula.wait_for_url(re.compile("/join"))
        formula.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('@'))")
        for page in (teacher, *pupils):
            page.close()


def test_killing_the_server_loses_no_marked_answer(start, new_page):
    page = new_page("tablet", allow=SERVER_GONE)
    with start() as room:
        join(page, room, "Ada", "short-lesson.ipynb")
        answer(page, "24")
        expect(page.get_by_text("smaller than 15").first).to_be_visible()
        for process in [room.server.process, *room.server.process.children(recursive=True)]:
            process.kill()
        expect(page.get_by_text("not answering")).to_be_visible()
    with start("--port", str(room.port)) as again:
        assert again.code == room.code
        teacher = again.teacher()
        assert exported(teacher.get("/teacher/answers.csv").body) == [("Ada", "24", "0")]
        # The page comes back by itself, as the same pupil.
        expect(page.get_by_text("not answering")).to_have_count(0)
        answer(page, "6")
        expect(page.get_by_role("button", name="Another one")).to_be_visible()
        assert exported(teacher.get("/teacher/answers.csv").body)[1:] == [("Ada", "6", "1")]


def test_the_join_pages(start, new_page):
    with start() as room:
        page = new_page("phone", dark=True, allow=["status of 400"])
        page.goto(f"{room.url}join?code={room.code}&next=/counter.ipynb")
        page.get_by_label("First name or nickname").fill("A" * 40)
        page.get_by_role("button", name="Join").click()
        expect(page.get_by_role("alert")).to_contain_text("too long")
        assert axe_violations(page) == []
        page.get_by_label("First name or nickname").fill("Ada")
        page.get_by_role("button", name="Join").click()
        page.get_by_role("link", name="Not you?").click()
        expect(page.get_by_role("link", name="Carry on as Ada")).to_be_visible()

        teacher = new_page(dark=True)
        teacher.goto(room.teacher_url)
        expect(card(teacher, "Ada")).to_be_visible()
        assert axe_violations(teacher) == []
        teacher.set_viewport_size({"width": 1024, "height": 768})
        teacher.goto(room.url + "teacher/projector")
        expect(teacher.locator("main")).to_contain_text(f"127.0.0.1:{room.port}/join")
        expect(teacher.locator(".fk-code")).to_have_text(room.code)
        assert teacher.get_by_alt_text("QR code").evaluate("image => image.naturalWidth") > 0
        expect(teacher.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
        assert axe_violations(teacher) == []
        teacher.get_by_role("button", name="Language").click()
        teacher.get_by_role("button", name="Français").click()
        expect(teacher.locator("main")).to_contain_text("Code de la classe")
        teacher.close()
        page.close()


def test_the_teacher_prints_from_the_view(start, new_page, class_notebooks):
    page = new_page(locale="en-US")
    with start() as room:
        page.goto(room.teacher_url)
        page.get_by_role("button", name="Print").click()
        page.get_by_label("Worksheet for").select_option("4")
        page.get_by_label("Level").select_option("3")
        page.get_by_label("Sheet no.").fill("5")
        expect(page.get_by_label("Paper")).to_have_value("Letter")
        sheet = worksheet_pdf(4, seed=5, level=3, paper="letter")
        assert download(page, "Worksheet with answers") == sheet
        assert download(page, "Cut-out cards") == cards_pdf(paper="letter")
        page.get_by_label("Mat for").select_option("nines")
        assert download(page, "Desk mat") == mat_pdf("nines", paper="letter")
        page.get_by_label("Worksheet for").select_option(label="Short lesson")
        own = worksheet_pdf(class_notebooks / "short-lesson.ipynb", seed=5, level=3, paper="letter")
        assert download(page, "Worksheet with answers") == own
        refusal = room.teacher().get("/teacher/worksheet.pdf?lesson=9&level=1&seed=1")
        assert refusal.status == 400
        assert "with no sheet" in refusal.text
        page.close()


def test_a_second_tab_takes_over_and_the_first_says_so(start, new_page):
    page = new_page(allow=SERVER_GONE)  # The older tab looks for its kernel before it gives way.
    with start() as room:
        join(page, room, "Ada", "short-lesson.ipynb")
        answer(page, "24")
        second = page.context.new_page()
        second.goto(page.url)
        second.locator(".ft-task").wait_for()
        expect(page.get_by_role("heading", name="You have another tab open")).to_be_visible()
        page.get_by_role("link", name="Carry on here").click()
        answer(page, "6")
        expect(page.get_by_role("button", name="Another one")).to_be_visible()
        expect(second.get_by_role("link", name="Carry on here")).to_be_visible()
        recorded = exported(room.teacher().get("/teacher/answers.csv").body)
        assert recorded == [("Ada", "24", "0"), ("Ada", "6", "1")]
        page.close()


def test_the_teachers_pages_say_once_that_the_server_has_gone(start, new_page):
    teacher = new_page(allow=SERVER_GONE)
    projector = teacher.context.new_page()
    with start() as room:
        teacher.goto(room.teacher_url)
        projector.goto(room.url + "teacher/projector")
        expect(projector.get_by_text("No pupils are in.")).to_be_visible()
    for page in (teacher, projector):
        expect(page.get_by_role("alert")).to_have_text([re.compile("not answering")])
    expect(projector.get_by_text("No pupils are in.")).to_have_count(0)
    with teacher.expect_event("requestfailed", lambda request: request.url == teacher.url):
        teacher.get_by_role("button", name="Reload").click()
    expect(teacher.get_by_role("heading", name="Pupils", exact=True)).to_be_visible()
    with start("--port", str(room.port)):
        expect(teacher.get_by_text("open the link that")).to_be_visible()


def test_a_class_in_another_language(start, new_page):
    users_own = re.compile("Short lesson|short-lesson|Counter|: Ada$")

    def faults(page):
        return [fault for fault in pseudo.faults(page) if not users_own.search(fault)]

    with start("--lang", pseudo.TAG) as room:
        pupil, teacher = new_page("phone", allow=["status of 403"]), new_page()
        teacher.goto(room.teacher_url)
        teacher.locator("[name=page]").select_option("short-lesson.ipynb")
        teacher.locator("[data-do=send] button").first.click()
        expect(teacher.locator("[data-tone=good]")).to_be_visible()
        pupil.goto(room.url)
        pupil.locator("[name=name]").fill("Ada")
        for code in (f"{(int(room.code) + 1) % 10**6:06}", room.code):
            assert faults(pupil) == []
            pupil.locator("[name=code]").fill(code)
            with pupil.expect_navigation():
                pupil.locator("form button").click()
        pupil.locator(".ft-task input").fill("24")
        pupil.locator("[data-do=check]").click()
        expect(teacher.locator(".fk-slip")).to_be_visible()
        assert faults(pupil) == []
        teacher.locator("button[data-tab=pupils]").click()
        teacher.locator(".fk-roll button").click()
        assert faults(teacher) == []
        teacher.keyboard.press("Escape")
        teacher.locator("button[data-tab=records]").click()
        teacher.locator("[data-delete]").click()
        for width, kind in ((1280, "wide"), (390, "narrow")):
            teacher.set_viewport_size({"width": width, "height": 720})
            expect(teacher.locator("[data-width]").first).to_have_attribute("data-width", kind)
            assert faults(teacher) == []
        teacher.goto(room.url + "teacher/projector")
        expect(teacher.locator(".fk-code")).to_be_visible()
        assert faults(teacher) == []
        pupil.goto(room.url + "join")
        pupil.locator("[name=leave]").click()
        pupil.locator(".fk-names a:not(main:has([name=leave]) *)").click()
        expect(pupil.locator(".fk-keys")).to_be_visible()
        assert faults(pupil) == []
        for path in ("join", "class/elsewhere"):
            pupil.goto(room.url + path)
            assert faults(pupil) == []
        teacher.close()
