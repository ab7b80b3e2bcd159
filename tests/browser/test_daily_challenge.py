"""The daily challenge follows the player's own calendar."""

from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from fifteens_widget import Game
from fifteens_widget.engine import GAMES
from fifteens_widget.table.daily import daily_deal
from tests.browser.keeping import (
    close_sheet,
    expect_query,
    figures,
    from_menu,
    play_on,
    sample_texts,
    start_with,
    visit,
)
from tests.browser.playing import expect_position, status, tool
from tests.harness import axe_violations, pseudo

DIALOGS = ("Daily challenge", "Statistics", "Share this deal", "Your progress")
PI_DAY = date(2026, 3, 14)
AS_ON_PLAIN_HTTP = """
  delete Navigator.prototype.clipboard;
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
  addEventListener("copy", ({ target }) => {
    window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
  });
"""


def challenge(day):
    return Game("nines", daily_deal(GAMES["nines"], day))


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Kiritimati", 15), ("Pacific/Pago_Pago", 13)])
def test_one_instant_is_different_days(new_page, server, zone, day):
    page = new_page(timezone_id=zone)
    page.clock.set_system_time(datetime(2026, 3, 14, 10, 30, tzinfo=UTC))
    visit(page, server.url + "?game=nines&daily=today")
    expect_position(page, challenge(date(2026, 3, day)))
    expect(tool(page, f"Daily, {day} Mar")).to_be_visible()


def test_a_streak_across_midnight_and_its_result(new_page, server):
    page = new_page(timezone_id="America/New_York")
    page.add_init_script(AS_ON_PLAIN_HTTP)
    before_midnight = datetime(2026, 3, 15, 3, 50, tzinfo=UTC)
    page.clock.set_system_time(before_midnight)
    visit(page, server.url + "?game=nines")
    tool(page, "Daily challenge").click()
    tool(page, "Play today’s deal").click()
    expect_query(page, "?game=nines&daily=today")
    game = challenge(PI_DAY)
    play_on(page, game, 2)

    page.clock.set_system_time(before_midnight + timedelta(minutes=20))
    page.reload()
    expect_query(page, "?game=nines&daily=2026-03-14")
    play_on(page, game)
    expect(status(page)).to_contain_text("won")
    assert figures(page, "Daily challenge")["Day streak"] == "1"

    tool(page, "Daily challenge").click()
    tool(page, "Play today’s deal").click()
    game = challenge(PI_DAY + timedelta(1))
    expect_position(page, game)
    tool(page, "Hint").click()
    play_on(page, game)
    tool(page, "Share result").click()
    tool(page, "Copy result").click()
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    assert page.evaluate("copied").splitlines() == [
        "Nines daily challenge, 15 March 2026",
        "Won!",
        "⬜⬜⬜⬜⬜⭐🟩 2 days in a row",
        f"{server.url}?game=nines&daily=2026-03-15",
    ]

    page.clock.set_system_time(before_midnight + timedelta(days=3))
    assert figures(page, "Daily challenge") == {
        "Day streak": "0",
        "Best streak": "2",
        "Days won": "2",
    }


def test_the_calendar_plays_a_past_day_and_comes_back_to_it(page, server):
    page.clock.set_system_time(datetime(2026, 3, 2, 12, tzinfo=UTC))
    visit(page, server.url + "?game=nines")
    tool(page, "Daily challenge").click()
    expect(tool(page, "3 March, not played")).to_have_count(0)
    tool(page, "2 March, not played").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    game = challenge(date(2026, 2, 23))
    expect_position(page, game)
    play_on(page, game, 3)
    tool(page, "New deal").click()
    expect_query(page, "?game=nines")
    tool(page, "Daily challenge").click()
    tool(page, "Previous month").click()
    tool(page, "23 February, tried").click()
    expect_position(page, game)


def test_the_sheets_are_accessible_and_fit(new_page, server):
    page = new_page("phone", dark=True)
    page.clock.set_system_time(datetime(2026, 3, 14, 12, tzinfo=UTC))
    start_with(page, sample_texts())
    visit(page, server.url)
    assert axe_violations(page) == []
    for name in DIALOGS:
        body = from_menu(page, name).locator(".fu-dialog-body")
        assert body.evaluate("body => body.scrollWidth <= body.clientWidth")
        assert axe_violations(page) == []
        for button in body.get_by_role("button").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
        close_sheet(page)


@pytest.mark.parametrize("size", [(390, 720), (844, 390), (1024, 700)], ids=str)
def test_the_dialogs_are_translated_and_nothing_is_clipped(new_page, server, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    results = sample_texts()["results:fifteens"]
    start_with(page, sample_texts() | {f"results:{name}": results for name in GAMES})
    visit(page, f"{server.url}?lang={pseudo.TAG}")
    faults = []
    for name in (*DIALOGS, "Unfinished games"):
        for label in ("Menu", name):
            page.get_by_role("button", name=pseudo.translation(label), exact=True).last.click()
        dialog = page.get_by_role("dialog")
        expect(dialog).not_to_have_attribute("aria-label", pseudo.translation("Menu"))
        faults += pseudo.faults(page)
        if name == "Statistics" and size == (1024, 700):
            body = dialog.locator(".fu-dialog-body")
            assert body.evaluate("body => body.scrollHeight <= body.clientHeight")
        page.keyboard.press("Escape")
    assert "\n".join(faults) == ""
