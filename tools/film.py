"""Film a lesson and the table for the README: `python -m tools.film`."""

import io
import time

from PIL import Image
from playwright.sync_api import Browser, Locator, Page

from fifteens_widget import Game
from fifteens_widget.protocol import Place, Visit
from fifteens_widget.table import TableSession
from fifteens_widget.teaching.lessons import LessonSession, load_lesson
from tests import harness
from tests.harness import views

FILM = harness.ROOT / "docs/images/film.gif"

_PLACES: tuple[Place, ...] = (
    {"id": "play", "href": "#"},
    {"id": "lessons", "href": "#"},
    {"id": "practice", "href": "#"},
)
_VISIT = Visit(is_whole=True, places=_PLACES)
_MOVING_SECONDS = 0.6

Shot = tuple[Image.Image, int]
"""A frame, and the milliseconds for which it shows."""


def main() -> None:
    with harness.chromium() as browser:
        shots = [*_lesson(browser), *_table(browser)]
    palette = _palette([frame for frame, _ in shots])
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame, _ in shots]
    durations = [duration for _, duration in shots]
    frames[0].save(FILM, save_all=True, append_images=frames[1:], duration=durations, loop=0)


def _palette(frames: list[Image.Image]) -> Image.Image:
    """One for the whole film, so that a frame need store only what has changed."""
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, height * number))
    return strip.quantize(255)


def _lesson(browser: Browser) -> list[Shot]:
    session = LessonSession(load_lesson(harness.ROOT / "notebooks/03-the-pile.ipynb"), _VISIT)
    page = views.show(_new_page(browser), session, "lesson/main.js", "lesson/main.css")
    shots = [_still(page, 1400)]
    for rank in "456":
        shots += _tap(page, page.get_by_role("button", name=f"{rank} of "))
    return [*shots, _still(page, 1200)]


def _table(browser: Browser) -> list[Shot]:
    session = TableSession(Game(deal=1), visit=_VISIT)
    page = views.show(_new_page(browser), session, "table/main.js", "table/styles/main.css")
    shots = [_still(page, 1200)]
    for card in ("7H", "5D", "3H", "9H", "AD", "5S"):
        shots += _tap(page, page.locator(f'[data-card="{card}"]'))
    return [*shots, _still(page, 1200)]


def _new_page(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 960, "height": 600})


def _tap(page: Page, button: Locator) -> list[Shot]:
    button.click()
    shots, start = [], time.monotonic()
    while (before := time.monotonic()) - start < _MOVING_SECONDS:
        shots.append((_frame(page), round(1000 * (time.monotonic() - before))))
    return [*shots, _still(page, 400)]


def _still(page: Page, milliseconds: int) -> Shot:
    page.wait_for_timeout(1500)  # For the deal, and anything else that is moving, to end.
    return _frame(page), milliseconds


def _frame(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


if __name__ == "__main__":
    main()
