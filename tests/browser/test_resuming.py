"""A served page comes back to its game, and counts it once."""

import re

from playwright.sync_api import expect

from fifteens_widget import Game, Grid, Rules, Total
from fifteens_widget.protocol import Address
from tests.browser.keeping import (
    expect_query,
    figures,
    from_menu,
    play_on,
    played_and_won,
    sample_texts,
    start_with,
    stored,
    turn_on,
    visit,
    wait_until_kept,
)
from tests.browser.playing import card_button, expect_position, status, tool
from tests.harness import delay_websockets

LOST_KERNEL = ["WebSocket", "404", "[Kk]ernel"]
NOTE_CARDS_SHOWN = """
  window.cardsShown = new Set();
  (function look() {
    for (const card of document.querySelectorAll("button[data-card]")) {
      const canvas = document.querySelector(".ft-felt canvas");
      if (canvas.checkVisibility({ visibilityProperty: true })) cardsShown.add(card.dataset.card);
    }
    requestAnimationFrame(look);
  })();
"""
# As if another tab, which had not yet seen this one's write, wrote over it at the same moment.
CROSS_THE_FIRST_RESULT = """
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (!key.includes("results:")) return setItem.call(this, key, text);
    Storage.prototype.setItem = setItem;
    const results = JSON.parse(text);
    results.recent[0] = { ...results.recent[0], id: "theirs", outcome: "won" };
    const newValue = JSON.stringify(results);
    this.setItem(key, newValue);
    queueMicrotask(() => dispatchEvent(new StorageEvent("storage", { key, newValue })));
  };
"""


def deal_on(page):
    return page.get_by_role("button", name=re.compile(r"^Deal \d")).inner_text().split()[1]


def choose_game(page, title):
    from_menu(page, "Choose a game").get_by_role("button", name=re.compile(f"^{title}")).click()


def deal_by_number(page, deal=None):
    dialog = from_menu(page, "Deal by number")
    if deal:
        dialog.get_by_role("textbox").fill(deal)
    dialog.get_by_role("button", name="Play").click()


def test_a_reload_and_a_killed_kernel_come_back_to_the_same_position(new_page, server):
    page, game = visit(new_page(allow=LOST_KERNEL), server.url + "?deal=1"), Game(deal=1)
    play_on(page, game, 5)
    tool(page, "Undo").click()
    game.undo()
    expect_position(page, game)
    page.reload()
    expect(status(page)).to_contain_text("Carry on")
    expect_position(page, game)
    tool(page, "Redo").click()
    game.redo()
    play_on(page, game, 3)
    wait_until_kept(page, '"moves":8')

    server.kernel_of(page).kill()
    tool(page, "Reload").click()
    expect(status(page)).to_contain_text("Carry on")
    expect_position(page, game)
    tool(page, "Restart").click()
    expect_position(page, Game(deal=1))
    assert played_and_won(page) == (1, 0)


def test_a_closed_tab_resumes_without_showing_the_servers_own_deal(page, server):
    game = Game("nines", 47)
    play_on(visit(page, server.url + "?game=nines&deal=47"), game, 2)
    turn_on(page, "Big numerals")
    wait_until_kept(page, "numerals")
    later = page.context.new_page()
    page.close()
    delay_websockets(later, 300)
    later.add_init_script(NOTE_CARDS_SHOWN)
    visit(later, server.url)
    expect_query(later, "?game=nines&deal=47")
    assert set(later.evaluate("[...cardsShown]")) <= {card.id for card in game.board}
    expect_position(later, game)
    later.get_by_role("button", name="Menu").click()
    expect(later.get_by_role("switch", name="Big numerals")).to_be_checked()


def test_another_deal_starts_and_the_old_one_is_neither_lost_nor_uncounted(page, server):
    first, second = Game(deal=1), Game(deal=2)
    play_on(visit(page, server.url + "?deal=1"), first, 4)
    expect_position(visit(page, server.url + "?deal=2"), second)
    play_on(page, second, 1)
    assert played_and_won(page) == (2, 0)
    expect_position(visit(page, server.url + "?DEAL=1&via=cy"), first)
    expect_query(page, "?game=fifteens&deal=1&via=cy")

    tool(page, "New deal").click()
    expect_query(page, "?via=cy")
    deal = deal_on(page)
    visit(page.context.new_page(), server.url + "?deal=3")
    page.reload()
    assert deal_on(page) == deal
    assert played_and_won(page) == (2, 0)


def test_a_game_counts_once_through_undo_reload_and_two_tabs(page, server):
    tabs = [
        visit(tab, server.url + "?game=nines&deal=47") for tab in (page, page.context.new_page())
    ]
    play_on(page, Game("nines", 47))
    for tab in tabs:
        expect(status(tab)).to_contain_text("won")
    tool(page, "Undo").click()
    expect(status(page)).not_to_contain_text("won")
    tool(page, "Redo").click()
    expect(status(page)).to_contain_text("won")
    page.reload()
    expect(status(page)).to_contain_text("won")
    assert figures(page) == {
        "Played": "1",
        "Won": "1",
        "Win rate": "100%",
        "Streak": "1",
        "Best streak": "1",
        "Won without hint or undo": "1",
    }


def test_two_tabs_keep_each_others_games_and_a_hint_survives_a_reload(page, server):
    first, second = Game("nines", 47), Game("nines", 91)
    other = visit(page.context.new_page(), server.url + "?game=nines&deal=91")
    play_on(visit(page, server.url + "?game=nines&deal=47"), first, 1)
    play_on(other, second, 1)
    tool(page, "Hint").click()
    expect(page.locator(".ft-notice")).to_have_attribute("data-event", "coach")
    page.reload()
    play_on(page, first)
    expect(status(page)).to_contain_text("won")
    found = figures(page)
    assert (found["Played"], found["Won"], found["Won without hint or undo"]) == ("2", "1", "0")
    other.reload()
    expect_position(other, second)


def test_a_result_that_another_tab_wrote_over_is_put_back(page, server):
    page.add_init_script(CROSS_THE_FIRST_RESULT)
    play_on(visit(page, server.url + "?deal=1"), Game(deal=1), 1)
    wait_until_kept(page, "theirs")
    assert played_and_won(page) == (2, 1)


def test_the_coachs_game_never_counts(page, server):
    play_on(visit(page, server.url + "?game=nines&deal=47"), Game("nines", 47), 1)
    assert played_and_won(page) == (1, 0)
    from_menu(page, "Watch the coach play")
    wait_until_kept(page, '"coach":true')
    page.reload()
    expect(page.get_by_text("will not count: the coach has played")).to_be_visible()
    assert played_and_won(page) == (0, 0)
    tool(page, "Start again by myself").click()
    expect(page.get_by_text("will not count")).to_have_count(0)
    play_on(page, Game("nines", 47), 1)
    assert played_and_won(page) == (1, 0)


def test_stopping_the_coach_before_it_plays_keeps_the_players_win(page, server):
    game = Game("nines", 47)
    visit(page, server.url + "?game=nines&deal=47")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Watch the coach play").evaluate(
        "button => { button.click(); document.querySelector('.ft-watching button').click(); }"
    )
    expect(page.get_by_text("If the coach plays, this game will not count")).to_be_visible()
    tool(page, "Stop").click()
    expect(page.get_by_text("will not count")).to_have_count(0)
    play_on(page, game)
    assert played_and_won(page) == (1, 1)
    deal_by_number(page)
    expect(page.get_by_text("will not count a second time")).to_be_visible()


def test_no_way_of_choosing_a_game_throws_moves_away_or_ends_the_streak(page, server):
    start_with(page, sample_texts())
    game = Game(deal=1)
    for move in ("p2", "p4", "p12"):
        game.play(move)
    expect_position(visit(page, server.url), game)
    choose_game(page, "Nines")
    expect(tool(page, "Daily, 14 Mar")).to_be_visible()
    deal_by_number(page)
    expect(status(page)).to_contain_text("Carry on")
    expect(tool(page, "Daily, 14 Mar")).to_be_visible()
    expect(from_menu(page, "Share this deal").get_by_role("textbox").first).to_have_value(
        server.url + "?game=nines&daily=2026-03-14"
    )
    dialog = from_menu(page, "Statistics")
    dialog.get_by_role("button", name="Fifteens").click()
    expect(dialog.locator("dd").nth(3)).to_have_text("2")

    choose_game(page, "Fifteens")
    expect_position(page, game)
    tool(page, "New deal").click()
    tool(page, "Return to last game").click()
    expect_position(page, game)
    tool(page, "New deal").click()
    expect_query(page, "")
    deal_by_number(page, "1")
    expect_position(page, game)
    from_menu(page, "Unfinished games").get_by_role("button", name="Dozens").click()
    expect(page.get_by_text("will not count: it began in a link")).to_be_visible()
    from_menu(page, "Unfinished games").get_by_role("button", name="Deal 1 · 3 moves").click()
    expect_position(page, game)


def test_an_older_tab_catches_up_and_never_overwrites(page, server):
    game = Game(deal=1)
    # As if it had slept through the other tab's writes.
    page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    play_on(visit(page, server.url + "?deal=1"), game, 2)
    newer = visit(page.context.new_page(), server.url + "?deal=1")
    play_on(newer, game, 3)
    wait_until_kept(newer, '"moves":5')
    page.bring_to_front()
    tool(page, "Hint").click()
    expect_position(page, game)
    play_on(page, game, 1)
    expect_position(newer, game)
    assert played_and_won(page) == (1, 0)


def test_a_position_of_a_teachers_game_is_shared_and_does_not_count(new_page, server):
    rules = Rules(title="<b>Dozens</b>", layout=Grid(3, 3), ranks=range(1, 10), pile=[Total(12)])
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    game = Game(rules, 5)
    play_on(
        visit(page, f"{server.url}?{Address().playing(rules).query()}&deal=5&token=private"),
        game,
        3,
    )
    expect(from_menu(page, "Statistics")).to_contain_text("<b>Dozens</b>")
    sheet = from_menu(page, "Share this deal")
    sheet.get_by_role("button", name="Copy position link").click()
    expect(sheet).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "private" not in link

    friend = visit(new_page("phone"), link)
    expect_position(friend, game)
    play_on(friend, game, 2)
    assert played_and_won(friend) == (0, 0)
    friend.reload()
    expect_position(friend, game)


def test_the_timer_and_sounds_are_off_until_asked_for(page, server):
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++")
    page.add_init_script("OscillatorNode.prototype.stop = () => {}")
    game = Game(deal=1)
    play_on(visit(page, server.url + "?deal=1"), game, 1)
    expect(page.get_by_role("timer")).to_have_count(0)
    assert page.evaluate("notes") == 0
    turn_on(page, "Timer")
    turn_on(page, "Sounds")
    expect(page.get_by_role("timer")).not_to_have_text(re.compile("0:0[01]"))
    page.reload()
    expect(status(page)).to_contain_text("Carry on")
    assert page.get_by_role("timer").inner_text() >= "0:02"
    play_on(page, game, 2)
    page.wait_for_function("notes > 0")


def test_a_notebook_remembers_only_when_asked_and_leaves_its_address_alone(page, lab):
    lab.run(page, "from fifteens_widget import Game, Table", "Table(Game(deal=1))")
    play_on(page, Game(deal=1), 1)
    assert not [key for key in stored(page) if key.startswith("fifteens")]

    cells = ("from fifteens_widget import Game, Table", "Table(Game(deal=1), remember=True)")
    game = Game(deal=1)
    lab.run(page, *cells)
    play_on(page, game, 4)
    wait_until_kept(page, '"moves":4')
    lab.run(page, *cells)
    expect(card_button(page, next(filter(None, game.board)))).to_be_visible()
    expect_position(page, game)
    assert "deal=" not in page.url
