"""One visit, then no server and a browser that has been closed and opened again."""

import pytest
from playwright.sync_api import expect

from fifteens_widget import Game, Grid, Rules, Total, solve
from fifteens_widget.analysis import next_winnable_deal
from fifteens_widget.engine import GAMES
from fifteens_widget.protocol import Address
from tests.browser.playing import expect_position, play, status, tool, win
from tests.harness import open_page
from tests.harness.site import browser_profile, static_host, wait_until_kept
from tests.site.answering import answer, answer_and_go_on

KINDS = ("elevens", "fourteen-out", "pyramid")  # A grid, columns and a pyramid.
TWELVES = Rules(
    title="<b>Dozens</b>",
    ranks=range(1, 10),
    layout=Grid(3, 3),
    direct=Total(12, size=2),
    pile=Total(12),
)


@pytest.fixture(scope="module")
def offline(browser, site, tmp_path_factory):
    """Opens an address of a site whose server has gone."""
    profile = tmp_path_factory.mktemp("profile")
    with static_host(site) as host, browser_profile(browser, profile) as visitor:
        page = open_page(visitor.context.pages[0], host.url)
        wait_until_kept(page)
        devtools = visitor.context.new_cdp_session(page)
        devtools.send("Network.clearBrowserCache")  # Only the service worker's copy is left.
        assert visitor.problems == []
    with browser_profile(browser, profile) as visitor:
        page = visitor.context.pages[0]
        page.emulate_media(reduced_motion="reduce")
        yield lambda address: open_page(page, host.url + address)
        assert visitor.problems == []


def expect_a_hint(page):
    tool(page, "Hint").click()
    expect(page.locator(".ft-notice")).to_have_attribute("data-event", "coach")


def test_a_hint_a_win_and_a_round_of_practice(offline):
    page = offline("?deal=2")
    expect_a_hint(page)
    expect(status(page)).to_contain_text(Game(deal=2).hint().question)
    win(page, "deal=2")

    page.get_by_role("link", name="Practice").click()
    page.get_by_role("button", name="Find the hidden part").click()
    answer(page, off_by=1)
    answer_and_go_on(page, 6)
    expect(page.get_by_role("heading", name="Round finished")).to_be_visible()
    expect(page.get_by_text("5 of 6 right first time. You won a star!")).to_be_visible()

    page.get_by_role("link", name="Play").click()
    expect(status(page)).to_contain_text("won")


def test_chromium_would_install_it(offline):
    page = offline("index.html?deal=1")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert devtools.send("Page.getAppManifest")["errors"] == []


@pytest.mark.parametrize("rules", [*map(GAMES.get, KINDS), TWELVES], ids=[*KINDS, "a teacher's"])
def test_every_kind_of_game_deals_hints_and_plays(offline, rules):
    deal = next_winnable_deal(rules, 3)
    page = offline(f"?{Address().playing(rules).query()}&deal={deal}")
    game = Game(rules, deal)
    expect(page.get_by_role("heading", level=1)).to_contain_text(rules.title)
    expect_position(page, game)
    expect_a_hint(page)
    for move in solve(game).moves[:3]:
        play(page, game, move)


def test_a_teachers_link_opens_practice_in_their_game(offline):
    page = offline(f"?{Address().playing(TWELVES).query()}#practice")
    expect(page.get_by_role("button", name=TWELVES.title, pressed=True)).to_be_visible()
    page.get_by_role("button", name="Find the hidden part").click()
    expect(page.locator(".ft-equation")).to_contain_text("= 12")
