"""Practice beside the table, in the static app's one page."""

from playwright.sync_api import expect

from tests.browser.playing import tool
from tests.browser.test_practice_page import HIDDEN_PART, choose, expect_stars
from tests.harness import open_page
from tests.site.answering import answer_and_go_on


def win_a_star(page, host):
    choose(open_page(page, host.url + "#practice"), HIDDEN_PART)
    answer_and_go_on(page, 3)
    page.go_back()
    expect_stars(page, HIDDEN_PART, 1)
    page.get_by_role("link", name="Play").click()


def test_the_tables_reset_erases_the_stars(page, host):
    win_a_star(page, host)
    for name in ("Menu", "Your progress", "Reset", "Erase everything"):
        tool(page, name).click()
    page.go_back()
    expect_stars(page, HIDDEN_PART, 0)


def test_blocked_storage_is_said_and_stars_last_for_the_visit(page, host):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    win_a_star(page, host)
    expect(page.get_by_role("alert").filter(has_text="Nothing is being kept")).to_be_visible()
    page.get_by_role("link", name="Practice").click()
    expect_stars(page, HIDDEN_PART, 1)
