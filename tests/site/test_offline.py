"""One visit, then no server and a browser that has been closed and opened again."""

import pytest
from playwright.sync_api import expect

from tests.harness import open_page
from tests.harness.site import browser_profile, static_host, wait_until_kept


@pytest.fixture(scope="module")
def offline(browser, site, tmp_path_factory):
    """A page, and the address of a site whose server has gone."""
    profile = tmp_path_factory.mktemp("profile")
    with static_host(site) as host, browser_profile(browser, profile) as visitor:
        page = open_page(visitor.context.pages[0], host.url)
        wait_until_kept(page)
        devtools = visitor.context.new_cdp_session(page)
        devtools.send("Network.clearBrowserCache")  # Only the service worker's copy is left.
        assert visitor.problems == []
    with browser_profile(browser, profile) as visitor:
        yield visitor.context.pages[0], host.url
        assert visitor.problems == []


def test_chromium_would_install_it(offline):
    page, url = offline
    open_page(page, url + "index.html?deal=1")
    expect(page.get_by_role("button", name="7 of hearts")).to_be_visible()
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert devtools.send("Page.getAppManifest")["errors"] == []
