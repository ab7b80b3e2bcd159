"""How often each player wins the graded deals, and how soon the static app deals one."""

import argparse
import statistics
import tempfile
from pathlib import Path

from benchmarks._timing import percentile, report
from fifteens_widget.analysis import GRADES, graded_deals, simulate
from fifteens_widget.hosting.site.build import build_site
from tests import harness
from tests.harness.site import static_host, wait_until_kept

# From a press of the real button to the frame that paints the new deal.
_TIME_DEALS = """async (count) => {
  const canvas = document.querySelector("canvas");
  const times = [];
  while (times.length < count) {
    const [start, before] = [performance.now(), canvas.dataset.painted];
    document.querySelector("[data-command=new]").click();
    while (canvas.dataset.painted === before) await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}"""


def win_rates(count: int) -> None:
    for grade in GRADES:
        deals = graded_deals(grade)[:count]
        players = ("random", "fewest", "coach")
        rates = (f"{p} {simulate('fifteens', p, deals, progress=False).rate:.1%}" for p in players)
        report(f"{grade}, {len(deals)} deals", ", ".join(rates))


def dealing_time(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        with static_host(Path(folder)) as host, harness.chromium() as browser:
            page = browser.new_page(**harness.DEVICES["laptop"])
            page.set_default_timeout(harness.TIMEOUT * 1000)
            page.goto(f"{host.url}?grade=fiendish")
            page.locator("canvas[data-moving=false]").wait_for()
            wait_until_kept(page)
            times = page.evaluate(_TIME_DEALS, count)
    figures = (
        f"median {statistics.median(times):.0f} ms, 99th percentile {percentile(times, 99):.0f} ms"
    )
    report(f"a graded deal in the static app, of {count}", figures, "under 200 ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="of each grade")
    count = parser.parse_args().deals
    win_rates(count)
    dealing_time(count)


if __name__ == "__main__":
    main()
