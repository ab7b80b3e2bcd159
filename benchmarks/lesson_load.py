"""How long each lesson takes to become usable, against the playable page."""

import statistics
import time

from playwright.sync_api import Browser

from fifteens_widget.teaching.lessons.course import STEPPED_LESSONS
from tests import harness

TARGET = 1.5
ROUNDS = 5
_GAME_IS_USABLE = "main:not([aria-busy]) button[data-card]"
# A lesson is ready once the kernel has answered it, so this includes restoring progress.
_LESSON_IS_USABLE = "main:not([aria-busy]) .fl-lesson[data-ready] .ft-prompt"


def seconds_until(browser: Browser, url: str, selector: str) -> float:
    """From asking for the page, with an empty cache."""
    page = browser.new_page(**harness.DEVICES["tablet"])
    page.goto(url, wait_until="commit")
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
    seconds = float(page.evaluate("performance.now()")) / 1000
    page.close()
    time.sleep(0.5)  # Let its kernel end before the next is timed.
    return seconds


def main() -> None:
    pages = {"play.ipynb": _GAME_IS_USABLE}
    pages |= {lesson.notebook: _LESSON_IS_USABLE for lesson in STEPPED_LESSONS}
    times: dict[str, list[float]] = {name: [] for name in pages}
    with harness.fifteens() as server, harness.chromium() as browser:
        seconds_until(browser, server.url, _GAME_IS_USABLE)  # The server's first page is slower.
        for _ in range(ROUNDS):
            for name, selector in pages.items():
                times[name].append(seconds_until(browser, server.url + name, selector))
    game = statistics.median(times.pop("play.ipynb"))
    print(f"playable page: {game:.2f} s, median of {ROUNDS}")
    for name, seconds in times.items():
        lesson = statistics.median(seconds)
        print(f"{name}: {lesson:.2f} s, {lesson / game:.2f} times (target: {TARGET} at most)")


if __name__ == "__main__":
    main()
