"""Looking at what a table has kept."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from fifteens_widget import solve
from tests.browser.playing import play
from tests.harness import open_page

SAMPLE = Path(__file__).parents[1] / "samples/progress-v1.json"


def visit(page, url):
    open_page(page, url)
    expect(page.locator("button[data-card]").first).to_be_visible()
    return page


def play_on(page, game, moves=None):
    """Make that many moves of a winning line, or all of them."""
    page.bring_to_front()  # A tab behind another gets one frame a second.
    for move in solve(game).moves[:moves]:
        play(page, game, move)


def from_menu(page, name):
    close_sheet(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name=name).click()
    return page.get_by_role("dialog")


def turn_on(page, setting):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name=setting).check()
    close_sheet(page)


def close_sheet(page):
    if page.get_by_role("dialog").count():
        page.get_by_role("button", name="Close").click()


def figures(page, sheet="Statistics"):
    dialog = from_menu(page, sheet)
    found = dict(zip(*(dialog.locator(tag).all_inner_texts() for tag in ("dt", "dd")), strict=True))
    close_sheet(page)
    return found


def played_and_won(page):
    found = figures(page)
    return int(found["Played"]), int(found["Won"])


def stored(page):
    return page.evaluate("({ ...localStorage })")


def wait_until_kept(page, part):
    page.wait_for_function("part => Object.values(localStorage).join().includes(part)", arg=part)


def start_with(page, texts):
    """Put these in the browser's storage before its first visit."""
    entries = {f"fifteens:{name}": text for name, text in texts.items()}
    page.add_init_script(
        f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(entries)})"
    )


def sample_texts():
    documents = json.loads(SAMPLE.read_text())["documents"]
    return {name: json.dumps(document) for name, document in documents.items()}


def expect_query(page, query):
    expect(page).to_have_url(re.compile(f"/{re.escape(query)}$"))
