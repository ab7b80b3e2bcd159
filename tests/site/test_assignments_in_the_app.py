"""Work set, done and handed in with no server of ours."""

import csv
import re

from playwright.sync_api import expect

from tests.harness import open_page
from tests.harness.site import static_host, wait_until_kept
from tests.site.answering import answer, number_asked

OFF_BY_ONE = "Counts the starting number"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def set_work(page, url):
    open_page(page, url + "#lessons").get_by_role("link", name="For teachers").click()
    page.get_by_label("Title").fill("Week 3")
    for kind in ("Skill", "Lesson"):
        press(page, kind)
    page.get_by_role("combobox", name="Skill").select_option(label="Find the hidden part")
    page.get_by_role("combobox", name="How many").select_option("2")
    page.get_by_role("combobox", name="Lesson").select_option(label="The pile")
    expect(page.locator(".fa-slip")).to_contain_text(re.compile("Week 3.*2 questions.*The pile"))
    expect(page.get_by_alt_text("The link as a QR code")).to_be_visible()
    return page.get_by_role("textbox", name="Link", exact=True).input_value()


def do_sums(page, *errors):
    """Each of `errors` lists how far off the tries at one question are. Gives what was typed."""
    typed = []
    page.get_by_role("button", name="Find the hidden part").click()
    for tries in errors:
        for off_by in tries:
            typed.append(str(number_asked(page) + off_by))
            answer(page, off_by=off_by)
        press(page, "Next")
        expect(page.locator(".ft-note[data-tone=right]")).to_have_count(0)
    page.get_by_role("link", name="My list").first.click()
    return typed


def hand_in(page, name):
    press(page, "Hand in")
    page.get_by_label("Your first name").fill(name)
    press(page, "Next")
    expect(page.get_by_alt_text("The link as a QR code")).to_be_visible()
    return page.get_by_role("textbox", name="Link", exact=True).input_value()


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


def test_three_pupils_do_an_assignment_and_the_teacher_reads_what_they_typed(new_page, site):
    teacher, ana, ben = (
        new_page(device, service_workers="block", reduced_motion="reduce")
        for device in ("laptop", "tablet", "phone")
    )
    cy = new_page("tablet", allow=["ERR_CONNECTION_REFUSED"], reduced_motion="reduce")
    typed = {}
    with static_host(site) as host:
        link = set_work(teacher, host.url)
        typed["Ana"] = do_sums(open_page(ana, link + "."), [1, 0], [0])
        expect(ana.get_by_text("1 thing left to do")).to_be_visible()
        anas = hand_in(ana, "Ana")
        typed["=Ben<b>"] = do_sums(open_page(ben, link + "&utm_source=chat"), [1, 0])
        bens_first = hand_in(ben, "=Ben<b>")
        press(ben, "Close")
        typed["=Ben<b>"] += do_sums(ben, [1, 0])
        hand_in(ben, "=Ben<b>")
        bens_file = saved(ben, "Save a file")
        wait_until_kept(open_page(cy, link))

    typed["Cy"] = do_sums(open_page(cy, link), [0])
    teacher.goto(hand_in(cy, "Cy"))
    expect(teacher.get_by_text("1 hand-in added.")).to_be_visible()
    expect(teacher).to_have_url(host.url + "#teach")
    teacher.get_by_label("Paste links").fill(f"{anas[:90]}\n{anas[90:]}.\n{bens_first}\n{anas}")
    press(teacher, "Add")
    expect(teacher.get_by_text("2 hand-ins added.")).to_be_visible()
    teacher.locator("input[type=file]").set_input_files(bens_file)
    expect(teacher.get_by_text("1 hand-in replaced an earlier one.")).to_be_visible()

    rows = teacher.get_by_role("region", name="Handed in").locator("tbody tr")
    table = ["=Ben<b>Done 2 of 4 right", "AnaDone 2 of 3 right", "Cy1 of 2 1 of 1 right"]
    expect(rows).to_contain_text([f"{row}Not begun" for row in table])
    slips = teacher.get_by_role("region", name="Common slips").get_by_role("listitem")
    expect(slips).to_contain_text([re.compile(f"{OFF_BY_ONE}.*2 pupils.*3 times")])
    with saved(teacher, "Answers (CSV)").open(encoding="utf-8-sig", newline="") as file:
        answers = [*csv.DictReader(file)]
    assert [(row["Pupil"], row["Answer"]) for row in answers] == [
        (name.replace("=", "'="), each) for name in sorted(typed) for each in typed[name]
    ]
    assert "".join(row["Right"] for row in answers) == "0101" + "011" + "1"
    assert {row["Slip"] for row in answers if row["Right"] == "0"} == {OFF_BY_ONE}
    rows.get_by_role("button", name="Ana").click()
    listed = teacher.get_by_role("region", name="Latest answers").get_by_role("listitem")
    expect(listed.locator("b bdi")).to_have_text(typed["Ana"][::-1])
