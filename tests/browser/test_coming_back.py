"""The first game, puzzles, graded deals, bests and team play, each once in a browser."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fifteens_widget import Game, solve
from fifteens_widget.analysis import graded_deals, puzzle
from fifteens_widget.analysis.coach.choices import options_in
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession
from tests.browser.keeping import close_sheet, from_menu, start_with, stored, turn_on
from tests.browser.playing import card_button, play, status, tool
from tests.harness import axe_violations, views

pytestmark = pytest.mark.slow

SAMPLE = Path(__file__).parents[1] / "samples/progress-challenges-v1.json"


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def open_table(page, query=""):
    """Returns the sessions of this load and of any that follow."""
    sessions = []

    def session_for(query):
        sessions.append(TableSession.for_page(Visit(query, is_whole=True)))
        return sessions[-1]

    views.serve(page, session_for, "table/main.js", "table/styles/main.css", delay=0)
    page.goto(f"http://localhost/?{query}")
    expect(page.locator("[data-card]").first).to_be_visible()
    return sessions


def expect_hand_on(page, card):
    page.wait_for_function(
        """card => {
          const hand = document.querySelector(".fu-hand")?.getBoundingClientRect();
          const { left, right, top, bottom } = card.getBoundingClientRect();
          const [x, y] = [hand?.left, hand?.top];
          return x > left && x < right && y > top && y < bottom;
        }""",
        arg=card_button(page, card).element_handle(),
    )


def test_a_first_visit_is_guided_by_a_hand_and_the_next_is_not(page):
    open_table(page)
    for card in ("7H", "8S", "4C"):
        expect_hand_on(page, card)
        card_button(page, card).click()
    expect_hand_on(page, "5D")
    tool(page, "Skip").click()
    expect(page.get_by_role("button", name=re.compile(r"^Deal \d"))).to_be_visible()
    views.settle(page)
    page.goto("http://localhost/?game=fifteens")
    expect(page.get_by_role("button", name=re.compile(r"^Deal \d"))).to_be_visible()
    assert "fifteens:results:fifteens" not in stored(page)


def test_a_puzzle_is_tried_solved_and_marked(page):
    open_table(page, "deal=1")
    second = from_menu(page, "Puzzles").get_by_role("button", name="Puzzle 2", exact=True)
    expect(second).to_be_visible()
    # axe takes the dialog for the background of the captions that it covers.
    assert [fault for fault in axe_violations(page) if "ft-caption" not in fault] == []
    second.click()
    expect(status(page)).to_contain_text("Only one first set")
    game = Game.from_cards(puzzle(2).rules, puzzle(2).cards)
    wrong = next(o for o in options_in(game.position).values() if o.ranks != puzzle(2).answer)
    for move in wrong.moves:
        play(page, game, move)
    expect(status(page)).to_contain_text("strands")
    page.reload()
    tool(page, "Try again").click()
    game.restart()
    for move in solve(game).moves:
        play(page, game, move)
    expect(status(page)).to_contain_text("won")
    tool(page, "Puzzles").click()
    expect(page.get_by_role("button", name="Puzzle 2, Solved", exact=True)).to_be_visible()
    assert json.loads(stored(page)["fifteens:puzzles"])["run"] == ".w"


def test_a_graded_win_beats_a_kept_best_and_is_reviewed_and_exported(page):
    documents = json.loads(SAMPLE.read_text())["documents"]
    start_with(page, {name: json.dumps(each) for name, each in documents.items()})
    deal = graded_deals("fiendish")[0]
    sessions = open_table(page, f"deal={deal}&grade=fiendish")
    views.settle(page)
    moves = solve(Game(deal=deal)).moves
    for move in moves:
        sessions[-1].game.play(move)
    views.publish(page, sessions[-1])
    expect(page.get_by_text(f"New best: {len(moves)} moves")).to_be_visible()
    tool(page, "Review").click()
    expect(page.get_by_role("heading", name="Your riskiest choice")).to_be_visible()
    row = from_menu(page, "Personal bests").get_by_role("row", name="Fiendish")
    expect(row.get_by_role("cell")).to_have_text(["2", str(len(moves))])
    with page.expect_download() as download:
        from_menu(page, "Your progress").get_by_role("button", name="Export").click()
    exported = json.loads(Path(download.value.path()).read_text())["documents"]
    assert exported["puzzles"] == documents["puzzles"]
    assert exported["results:fifteens"]["bests"]["fiendish"]["moves"] == len(moves)
    from_menu(page, "Graded deals").get_by_role("button", name="Gentle").click()
    expect(page).to_have_url(re.compile(r"\?grade=gentle$"))


def test_a_new_game_has_a_hand_and_a_team_sees_whose_turn_it_is(page):
    open_table(page, "game=nines&deal=47")
    expect(page.locator(".fu-hand svg")).to_be_visible()
    turn_on(page, "Two players take turns")
    close_sheet(page)
    expect(page.locator(".ft-sign[data-turn]")).to_have_text("Sun")
    game = Game("nines", 47)
    play(page, game, solve(game).moves[0])
    expect(page.locator(".ft-sign[data-turn]")).to_have_text("Moon")
    expect(page.locator(".fu-hand svg")).to_be_hidden()
