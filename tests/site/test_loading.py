"""What the page shows while Python loads, when it cannot, and when it is slow to answer."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from fifteens_widget.hosting.site.archives import python_archives
from fifteens_widget.hosting.site.build import site_files
from fifteens_widget.hosting.site.folder import write_site
from tests.browser.playing import card_button, tool
from tests.harness import TIMEOUT, axe_violations, open_page
from tests.harness.site import static_host

WATCH_PROGRESS = """
window.progressSeen = [];
new MutationObserver((changes) => progressSeen.push(...changes.map(({ target }) => target.value)))
  .observe(document, { subtree: true, attributeFilter: ["value"] });
"""
# Messages wait in `held` while it is a list, as they would behind a long solve.
HOLD_MESSAGES = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  window.held ? held.push(() => post.call(this, message)) : post.call(this, message);
};
window.release = () => { const all = held; held = null; all.forEach((send) => send()); };
"""


def test_the_frame_is_there_before_any_script_runs(new_page, host):
    page = new_page("phone", java_script_enabled=False)
    page.goto(host.url)
    expect(page.get_by_role("heading", name="Fifteens")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()


def test_progress_follows_the_download_on_a_host_that_knows_no_wasm(page, site):
    page.add_init_script(WATCH_PROGRESS)
    with static_host(site, wasm_type="application/octet-stream") as host:
        open_page(page, host.url + "?deal=1")
        expect(card_button(page, "7H")).to_be_visible()
    seen = page.evaluate("progressSeen")
    assert seen == sorted(seen)
    assert len({value for value in seen if 0 < value < 75}) > 3
    assert axe_violations(page) == []


@pytest.mark.parametrize("missing", ["worker-", "views-", "glue-", ".wasm", "library-"])
def test_a_missing_file_is_reported(new_page, host, missing):
    page = new_page(allow=["404"], service_workers="block")
    host.missing = missing
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_trying_again_after_a_damaged_download_plays(new_page, site, tmp_path):
    page = new_page(dark=True)
    folder = shutil.copytree(site, tmp_path / "site")
    archive = next(folder.glob("assets/fifteens-*.zip"))
    whole = archive.read_bytes()
    archive.write_bytes(whole[:1000])
    os.utime(archive, (1e9, 1e9))
    with static_host(folder) as host:
        page.goto(host.url + "?deal=1")
        expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
        assert axe_violations(page) == []
        archive.write_bytes(whole)
        tool(page, "Try again").click()
        card_button(page, "7H").wait_for()


def test_an_old_browser_that_cannot_run_python_is_told_so(new_page, host):
    page = new_page(allow=["SyntaxError|Unexpected"], service_workers="block")
    page.add_init_script("delete String.prototype.isWellFormed")
    page.route(
        "**/worker-*.js", lambda route: route.fulfill(body=")", content_type="text/javascript")
    )
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("It needs Safari 16.4")


def test_a_page_opened_from_disk_says_that_it_needs_a_server(new_page, site):
    page = new_page(allow=["manifest", "ERR_FAILED"])
    page.goto((site / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("needs a web server")


def test_a_long_solve_is_waited_for_and_a_hang_is_not_final(page, host):
    page.add_init_script(HOLD_MESSAGES)
    page.clock.install()
    open_page(page, host.url + "?deal=1")
    page.evaluate("window.held = []")
    tool(page, "Hint").click()
    page.clock.run_for(20_000)
    expect(page.locator("body[data-thinking]")).to_be_attached()
    assert page.get_by_text("not answering").count() == 0

    page.clock.run_for(50_000)
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    page.evaluate("release()")
    expect(page.locator(".ft-notice")).to_have_attribute("data-event", "coach")
    expect(page.locator("body[data-thinking]")).not_to_be_attached()


def test_a_site_built_without_node_plays(page, runtime, tmp_path, monkeypatch):
    said = []
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        write_site(tmp_path, site_files(runtime, python_archives(runtime, {}, said.append)))
    assert "Node.js is not installed" in said[0]
    with static_host(tmp_path) as host:
        page.set_default_timeout(3 * TIMEOUT * 1000)  # It compiles all that it imports.
        expect(card_button(open_page(page, host.url + "?deal=1"), "7H")).to_be_visible()
