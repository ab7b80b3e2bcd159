"""The static app on loopback: its size, its start-up, and a hint's time from press to answer."""

import gzip
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page

from fifteens_widget.engine import GAMES
from fifteens_widget.hosting.site.build import build_site
from fifteens_widget.text import languages
from tests import harness
from tests.harness.site import static_host, wait_until_kept

VISITS = 11
FIFTEENS_HINTS = 500
OTHER_HINTS = 100

_WATCH = """
window.Worker = class extends Worker {
  constructor(...words) { super(...words); window.python = this; }
};
new MutationObserver((_, observer) => {
  const usable = ".fifteens-table:not([data-resuming]) [data-card], [data-ready] .ft-prompt";
  if (!document.querySelector(usable)) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.playableAt = performance.now(); }));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
# Presses the real Hint button after each set that the coach clears, deal after deal.
_TIME_HINTS = """async ([game, count]) => {
  const snapshotAfter = (act) => new Promise((resolve) => {
    const heard = new AbortController();
    python.addEventListener("message", ({ data }) => {
      const snapshot = typeof data === "string" && JSON.parse(data).snapshot;
      if (snapshot) resolve(snapshot), heard.abort();
    }, { signal: heard.signal });
    act();
  });
  let [table, number, deal, times] = [null, 0, 0, []];
  const send = async (words) => {
    const command = { ...words, view: game, number: ++number, key: table?.key };
    const request = JSON.stringify({ id: 1, screen: "table", command });
    table = await snapshotAfter(() => python.postMessage(request));
  };
  while (times.length < count) {
    await send({ do: "new", game, deal: String(++deal) });
    while (table.status === "playing" && times.length < count) {
      const start = performance.now();
      await snapshotAfter(() => document.querySelector("[data-command=hint]").click());
      times.push(performance.now() - start);
      const sets = table.cleared.length;
      for (let step = 0; step < 80 && table.cleared.length === sets; step++) {
        await send({ do: "coach" });
      }
      if (table.cleared.length === sets) break;
    }
  }
  return times;
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = build_site(Path(folder))
        size = sum(len(gzip.compress(contents, 6)) for contents in files.values())
        print(f"size: {size / 1e6:.2f} MB with gzip (target: under 7.5 MB)")
        with static_host(Path(folder)) as host, harness.chromium() as browser:
            _time_visits(browser, host.url)
            _time_hints(browser, host.url)


def _time_visits(browser: Browser, url: str) -> None:
    first, later, lessons, abroad = [], [], [], []
    tag = languages()[-1]
    for _ in range(VISITS):
        page = _new_page(browser)
        lessons.append(_visit(page, url + "?lesson=03-the-pile")[1])
        page.context.close()
        page = _new_page(browser)
        abroad.append(_visit(page, f"{url}?lang={tag}")[1])
        page.context.close()
        page = _new_page(browser)
        first.append(_visit(page, url))
        wait_until_kept(page)
        page.context.set_offline(True)
        later.append(_visit(page, url))
        page.context.close()
    for name, visits in (("first visit", first), ("offline", later)):
        paint, playable = map(statistics.median, zip(*visits, strict=True))
        print(
            f"{name}: paints in {paint:.2f} s (target: 0.5 s), "
            f"playable in {playable:.2f} s (target: 3 s); medians of {VISITS}"
        )
    ratio = statistics.median(lessons) / statistics.median(playable for _, playable in first)
    print(f"a lesson's first step on a first visit: {ratio:.2f} times that (target: 1.25)")
    ratio = statistics.median(abroad) / statistics.median(playable for _, playable in first)
    print(f"a first visit in “{tag}”: {ratio:.2f} times one in English (target: 1.05)")


def _time_hints(browser: Browser, url: str) -> None:
    page = _new_page(browser)
    _visit(page, url)
    wait_until_kept(page)
    for game in GAMES:
        count = FIFTEENS_HINTS if game == "fifteens" else OTHER_HINTS
        times = page.evaluate(_TIME_HINTS, [game, count])
        slowest = statistics.quantiles(times, n=100, method="inclusive")[-1]
        print(
            f"hint in {game}: median {statistics.median(times):.0f} ms, "
            f"99th percentile {slowest:.0f} ms of {count} (target: under 200 ms)"
        )


def _new_page(browser: Browser) -> Page:
    page = browser.new_context(**harness.DEVICES["laptop"]).new_page()
    page.set_default_timeout(harness.TIMEOUT * 1000)
    page.add_init_script(_WATCH)
    return page


def _visit(page: Page, url: str) -> tuple[float, float]:
    """Seconds to the first paint, and to the frame with the cards in it."""
    page.goto(url)
    playable = page.wait_for_function("window.playableAt", polling=100).json_value()
    return page.evaluate(_FIRST_PAINT) / 1000, playable / 1000


if __name__ == "__main__":
    main()
