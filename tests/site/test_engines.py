"""A game won and a lesson finished, served and static, in each engine.

Screenshots are left in the folder that FIFTEENS_SHOTS names, if it is set.
"""

import os
import shutil
import time
from pathlib import Path

import pytest

from fifteens_widget import Game, solve
from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.hosting.site.build import build_site
from tests import harness
from tests.harness import engines, wait_until
from tests.harness.site import static_host

pytestmark = pytest.mark.slow

LESSON = """
from fifteens_widget.kit import Lesson, Sum

lesson = Lesson("A short one")
lesson.choice("Which two make 15?", ["7 and 7", "7 and 8"], "7 and 8")
lesson.number("What do 9 and 6 make?", 15, picture=Sum(9, 6, views="frames"))
lesson.play("Clear every card!", "4H 5S 6D 7C 8H", board=(1, 5))
lesson
"""
# Where a finger would land on the control of this name, once there is nothing in its way.
PLACE_OF = """(pattern) => {
  for (const control of document.querySelectorAll("button, a[href]")) {
    const name = control.getAttribute("aria-label") ?? control.textContent.trim();
    if (!new RegExp(pattern).test(name) || control.matches("[aria-disabled=true]")) continue;
    const box = control.getBoundingClientRect();
    const place = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (control.contains(document.elementFromPoint(...place))) return place;
  }
}"""
CARDS = "() => [...document.querySelectorAll('[data-card]')].map((card) => card.dataset.card)"
IS_WAITING = "() => Boolean(document.querySelector('[data-card][aria-pressed=true]'))"
SAYS = "(words) => document.body.innerText.includes(words)"
HAS = "(selector) => Boolean(document.querySelector(selector))"


@pytest.fixture(scope="module")
def hosts(tmp_path_factory):
    folder, site = (tmp_path_factory.mktemp(name) for name in ("notebooks", "site"))
    shutil.copy(bundled_notebooks() / "play.ipynb", folder)
    harness.write_notebook(folder / "short.ipynb", LESSON)
    build_site(site, notebooks=folder)
    with harness.fifteens("--notebooks", folder) as server, static_host(site) as host:
        yield {"served": server.url, "static": host.url}


@pytest.fixture(params=["webkit", "firefox", "slow-chromium"])
def engine(request):
    if request.param == "slow-chromium":
        yield engines.SlowChromium(request.getfixturevalue("page"), times=6)
    else:
        with getattr(engines, request.param)() as real:
            yield real


def tap(engine, name):
    engine.click(*wait_until(lambda: engine.run(PLACE_OF, name), f"a control called {name}"))


def expect(engine, question, about):
    wait_until(lambda: engine.run(question, about), about)


def win(engine, game):
    for move in solve(game).moves:
        for source in move.sources:
            tap(engine, f"^{game.position.free_card(source).name}")
        if move.kind == "pile" and engine.run(IS_WAITING):
            tap(engine, "^Pile")
        game.play(move)
        wanted = [card.id for card in game.board if card]
        wait_until(lambda wanted=wanted: engine.run(CARDS) == wanted, f"the cards {wanted}")


@pytest.mark.parametrize("host", ["served", "static"])
def test_a_game_is_won_and_a_lesson_finished(engine, hosts, host, request):
    def photograph(name):
        if folder := os.environ.get("FIFTEENS_SHOTS"):
            time.sleep(1)  # For the cards to land.
            Path(folder, f"{request.node.callspec.id}-{name}.png").write_bytes(engine.screenshot())

    try:
        engine.go(hosts[host] + "?game=nines&deal=47")
        expect(engine, HAS, ".fifteens-table:not([data-resuming]) [data-card]")
        photograph("1-dealt")
        win(engine, Game("nines", 47))
        expect(engine, SAYS, "won")
        photograph("2-won")

        engine.go(hosts[host] + "?lesson=short")
        expect(engine, HAS, ".fl-lesson[data-ready]")
        for name in ("^7 and 8", "^Next$"):
            tap(engine, name)
        expect(engine, SAYS, "Step 2 of 3")
        for name in ("^1$", "^5$"):
            tap(engine, name)
        photograph("3-typed")
        for name in ("^Check$", "^Next$"):
            tap(engine, name)
        expect(engine, SAYS, "Clear every card!")
        win(engine, Game.from_cards("fifteens", "4H 5S 6D 7C 8H"))
        tap(engine, "^Next$")
        expect(engine, SAYS, "You finished the lesson")
    finally:
        photograph("4-last")
