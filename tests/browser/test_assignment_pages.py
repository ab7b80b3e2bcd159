"""The two pages under Voilà, and their views on a phone in another language."""

from playwright.sync_api import expect

from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.teaching.assignments import Assignment, AssignmentSession, Item, TeachSession
from fifteens_widget.teaching.lessons import lessons_in
from fifteens_widget.widgets.visit import served_visit
from tests.assignments.tabs import Child
from tests.harness import axe_violations, open_page, pseudo
from tests.harness.views import settle, show
from tests.site.answering import answer

ITEMS = (
    Item("skill", "missing-part", count=1),
    Item("check", "03-the-pile"),
    Item("game", "nines"),
)
ASSIGNMENT = Assignment("Week 3", ITEMS)
A_FILE = """(text) => {
  const dropped = new DataTransfer();
  dropped.items.add(new File([text], "Ana.txt"));
  return dropped;
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_work_is_set_done_and_read_on_a_server(page, server):
    open_page(page, server.url + "teach.ipynb")
    press(page, "Skill")
    page.get_by_role("combobox", name="Skill").select_option("missing-part")
    expect(page.locator(".fa-slip")).to_contain_text("Find the hidden part")
    link = page.get_by_role("textbox", name="Link", exact=True).input_value()
    assert link.startswith(server.url + "assignment.ipynb?assignment=1")
    page.evaluate("() => { window.print = () => { window.hasPrinted = true; }; }")
    press(page, "Print slips")
    page.wait_for_function("window.hasPrinted")
    page.emulate_media(media="print")
    expect(page.locator(".fa-slip:visible")).to_have_count(4)
    page.emulate_media(media="screen")

    open_page(page, link.replace("assignment.ipynb", ""))
    page.get_by_role("button", name="Find the hidden part").click()
    answer(page)
    page.go_back()
    press(page, "Hand in")
    page.get_by_label("Your first name").fill("Ana")
    press(page, "Next")
    open_page(page, page.get_by_role("textbox", name="Link", exact=True).input_value())
    expect(page.get_by_role("region", name="Handed in")).to_contain_text("Ana1 of 6 1 of 1 right")
    expect(page).to_have_url(server.url + "teach.ipynb")


def test_both_pages_are_translated_and_accessible_and_fit_a_phone(new_page):
    lessons, faults = lessons_in(bundled_notebooks()), []

    def look(page, once_there):
        expect(page.locator(once_there).first).to_be_visible()
        settle(page)
        faults.extend([*pseudo.faults(page), *axe_violations(page)])

    def opened(session, folder):
        files = (f"assignments/{folder}/main.{kind}" for kind in ("js", "css"))
        return show(new_page("phone", reduced_motion="reduce"), session, *files)

    teach = TeachSession(served_visit(f"lang={pseudo.TAG}"), lessons)
    teach.editor.assignment = ASSIGNMENT
    page = opened(teach, "teach")
    look(page, ".fa-slip")
    page.locator("[data-half=hand-ins]").click()
    link = Child(ASSIGNMENT).open(0).answer("-+").link("Ana")
    page.dispatch_event("#fa-intake", "drop", {"dataTransfer": page.evaluate_handle(A_FILE, link)})
    look(page, "#fa-table")

    child = AssignmentSession(ASSIGNMENT, served_visit(f"lang={pseudo.TAG}"), lessons)
    page = opened(child, "child")
    page.locator("[data-item='2']").click()
    look(page, "[data-card]")
    page.locator("[data-act=list]").click()
    look(page, ".fa-tile")
    page.locator("[data-act=hand-in]").click()
    page.locator("dialog input").fill("Ana")
    page.keyboard.press("Enter")
    look(page, ".fa-code img")
    assert "\n".join(faults) == ""
