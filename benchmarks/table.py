"""From a tap to the frame that paints the kernel's answer, and how soon silence is noticed."""

import statistics
import time

from playwright.sync_api import Page

from fifteens_widget import Game, solve
from tests import harness

TARGET_MS = 40
SILENCE_TARGET_S = 5
DEALS = (1, 2, 3)

# The canvas notes which snapshot it has just painted, so its next change is the kernel's answer.
_TIME_TAPS = """() => {
  const canvas = document.querySelector("canvas");
  let [tappedAt, painted] = [0, canvas.dataset.painted];
  window.times = [];
  document.addEventListener("pointerup", (event) => { tappedAt = event.timeStamp }, true);
  new MutationObserver(() => {
    if (canvas.dataset.painted !== painted) times.push(performance.now() - tappedAt);
    painted = canvas.dataset.painted;
  }).observe(canvas, { attributeFilter: ["data-painted"] });
}"""


def time_a_win(page: Page, deal: int) -> list[float]:
    game = Game(deal=deal)
    page.locator("canvas[data-moving=false]").wait_for()
    page.evaluate(_TIME_TAPS)
    for made, move in enumerate(solve(game).moves, 1):
        for slot in move.sources:
            page.click(f"[data-target=slot-{slot}]")
        if page.locator("[data-card][aria-pressed=true]").count():
            page.click("[data-target=pile]")
        page.wait_for_function("made => times.length >= made", arg=made)
    times: list[float] = page.evaluate("times")
    return times


def time_silence(page: Page, server: harness.Running) -> float:
    kernel = server.kernel_of(page)
    kernel.suspend()
    start = time.monotonic()
    page.get_by_text("not answering").wait_for()
    kernel.resume()
    return time.monotonic() - start


def main() -> None:
    times, silences = [], []
    with harness.fifteens() as server, harness.chromium() as browser:
        for deal in DEALS:
            page = browser.new_page(**harness.DEVICES["laptop"])
            times += time_a_win(harness.open_page(page, f"{server.url}?deal={deal}"), deal)
            silences.append(time_silence(page, server))
            page.close()
    print(
        f"tap to painted result: median {statistics.median(times):.0f} ms, 95th percentile "
        f"{statistics.quantiles(times, n=20)[-1]:.0f} ms, {len(times)} moves "
        f"(target: median under {TARGET_MS} ms)"
    )
    print(f"silence noticed within {max(silences):.1f} s (target: {SILENCE_TARGET_S} s)")


if __name__ == "__main__":
    main()
