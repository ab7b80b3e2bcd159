import csv
import io
from contextlib import closing

import openpyxl
from playwright.sync_api import expect

from fifteens_widget.classroom.records.logbook import write_event
from fifteens_widget.classroom.records.register import Records
from fifteens_widget.teaching import make_task
from tests.harness import axe_violations, pseudo
from tests.harness.classroom import classroom
from tests.printing.reading import texts_of
from tests.worked_class import ANSWERS


def write_class(path):
    with closing(Records(path)) as records:
        pupils = records.add_pupils(records.open_class("Oak"), ANSWERS)
        with records.writing() as database:
            for pupil in pupils:
                for event in ANSWERS[pupil.name]:
                    task = make_task(event["skill"])
                    asked = {"question": task.question, "answer": "24", "source": task.source}
                    write_event(database, pupil.id, event | asked, event["at"])
                play = {"type": "play", "game": "nines", "what": "set"}
                write_event(database, pupil.id, play, ANSWERS["Ada"][0]["at"])


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).first.click()
    return started.value.path().read_bytes()


def test_from_the_grid_to_a_group_a_pupil_and_their_files(tmp_path, class_notebooks, new_page):
    write_class(path := tmp_path / "records.sqlite")
    with classroom(path, "--notebooks", class_notebooks, "--seats", "1") as room:
        page = new_page("tablet")
        page.goto(room.teacher_url)
        page.get_by_role("button", name="Reports").click()
        page.get_by_label("Period").select_option("dates")
        page.get_by_label("From", exact=True).fill("2020-03-02")
        page.get_by_label("To", exact=True).fill("2020-03-10")
        ada = page.get_by_role("row", name="Ada")
        expect(ada).to_have_text("Ada9/140✓Secure4/5·Not enough yet1/2!Shaky2/5")
        assert axe_violations(page) == []
        rows = [*csv.DictReader(io.StringIO(download(page, "Answers CSV").decode("utf-8-sig")))]
        assert len(rows) == 14 + 9 + 8
        assert "Find the hidden part" in texts_of(download(page, "Worksheet"))[0]
        page.get_by_role("button", name="Send", exact=True).first.click()
        expect(page.get_by_role("button", name="Sent", exact=True)).to_have_count(1)

        page.get_by_label("Hide names").check()
        expect(page.get_by_role("row", name="Pupil 4")).to_be_visible()
        assert "Ada" not in page.locator("main").inner_text()
        page.get_by_label("Hide names").uncheck()

        ada.get_by_role("button").click()
        expect(page.get_by_role("heading", name="Ada")).to_be_focused()
        expect(page.get_by_role("region", name="Slips")).to_contain_text("3 times")
        assert axe_violations(page) == []
        (home,) = texts_of(download(page, "Report for home"))
        assert "9/14" in home
        book = openpyxl.load_workbook(io.BytesIO(download(page, "Excel workbook")))
        assert [*book["Play"].values][1:] == [("Ada", 0, 0, 1, 0, 0, 0)]
        page.get_by_role("button", name="Show on the whiteboard").first.click()
        expect(page.get_by_text("Someone’s answer: 24")).to_be_visible()

        page.set_viewport_size({"width": 390, "height": 800})
        page.goto(f"{room.url}teacher?tab=reports&lang={pseudo.TAG}")
        page.locator("[name=period]").select_option("all")
        expect(page.locator("#checks")).to_be_visible()
        assert pseudo.faults(page) == []
        page.locator("#grid [data-pupil]").first.click()
        expect(page.locator("#answers")).to_be_visible()
        assert pseudo.faults(page) == []
        page.close()
