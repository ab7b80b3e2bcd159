"""One build gives way to the next."""

import io
import json
import os
import shutil
import time
import zipfile

from playwright.sync_api import expect

from fifteens_widget import Game, solve
from fifteens_widget.hosting.site.build import site_files
from fifteens_widget.hosting.site.folder import RECORD, write_site
from tests.browser.playing import expect_position, play, tool, win
from tests.harness import open_page
from tests.harness.site import static_host, wait_until_kept

BUILD = "document.querySelector('meta[name=fifteens-build]').content"
# Gives the state in which a new service worker ends up.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""
ASK_AS_RELEASED = """() => new Promise((resolve) => {
  navigator.serviceWorker.onmessage = ({ data }) => resolve(data);
  navigator.serviceWorker.controller.postMessage("build?");
})"""


def publish(folder, runtime, archives, number):
    """A build whose package differs from every other's."""
    package = io.BytesIO(archives.package)
    with zipfile.ZipFile(package, "a") as archive:
        archive.writestr("fifteens_widget/release.txt", str(number))
    write_site(folder, site_files(runtime, archives._replace(package=package.getvalue())))
    later = time.time() + 10 * number  # A host knows a file's age only to the second.
    for name in ("index.html", "service-worker.js"):
        os.utime(folder / name, (later, later))


def test_an_update_keeps_the_statistics_and_the_game(new_page, site, runtime, archives, tmp_path):
    page = new_page(reduced_motion="reduce")
    folder = shutil.copytree(site, tmp_path / "site")
    with static_host(folder) as host:
        win(open_page(page, host.url + "?game=nines&deal=47"), "game=nines&deal=47")
        wait_until_kept(page)
        game = Game("nines", 47)
        tool(page, "Restart").click()
        play(page, game, solve(game).moves[0])
        first = page.evaluate(BUILD)

        publish(folder, runtime, archives, 1)
        host.requests.clear()
        open_page(page, page.url)
        assert page.evaluate(BUILD) == first
        page.evaluate(UPDATE)
        expect(page.get_by_text("A new version is ready.")).to_be_visible()
        fetched = {path.split("/")[-1].split("-")[0] for path in host.requests if "assets" in path}
        assert fetched == {"fifteens", "worker"}

    with page.expect_navigation():
        tool(page, "Update").click()
    expect_position(page, game)
    assert page.evaluate(BUILD) != first
    tool(page, "Statistics").click()
    for figure in ("Played", "Won"):
        pair = page.get_by_role("dialog").locator(f"div:has(> dt:text-is('{figure}'))")
        expect(pair.locator("dd")).to_have_text("1")


def test_a_half_published_build_never_takes_over(new_page, site, runtime, archives, tmp_path):
    page = new_page(allow=["404", "integrity"])
    folder = shutil.copytree(site, tmp_path / "site")
    with static_host(folder) as host:
        wait_until_kept(open_page(page, host.url + "?deal=1"))
        first = page.evaluate(BUILD)

        publish(folder, runtime, archives, 1)
        next(folder.glob("assets/fifteens-*.zip")).write_bytes(archives.package)
        assert page.evaluate(UPDATE) == "redundant"
        publish(folder, runtime, archives, 2)
        shutil.copyfile(site / "index.html", folder / "index.html")
        assert page.evaluate(UPDATE) == "redundant"
        expect_position(open_page(page, page.url), Game(deal=1))
        assert page.evaluate(BUILD) == first

        page.evaluate("caches.open('another site')")
        for number in (3, 4):
            publish(folder, runtime, archives, number)
            assert page.evaluate(UPDATE) == "activated"
    names = page.evaluate("caches.keys()")
    assert len(names) == 3
    assert "another site" in names
    kept = page.evaluate("async name => (await (await caches.open(name)).keys()).length", names[-1])
    unneeded = ["credits.txt", "service-worker.js"]
    files = json.loads((folder / RECORD).read_text())["files"]
    assert kept == len([name for name in files if name not in unneeded and "words-" not in name])


def test_a_page_of_the_first_release_learns_of_the_new_build(page, host):
    wait_until_kept(open_page(page, host.url))
    assert page.evaluate(ASK_AS_RELEASED) == {"build": page.evaluate(BUILD)}
