"""Export, import, reset, and storage that is blocked, full, damaged or newer."""

import json

import pytest
from playwright.sync_api import expect

from fifteens_widget import Game
from tests.browser.keeping import (
    SAMPLE,
    figures,
    from_menu,
    play_on,
    played_and_won,
    sample_texts,
    start_with,
    stored,
    visit,
)
from tests.browser.playing import expect_position, tool

BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
# Whatever the layout, put Reset just where "Erase everything" will appear.
OVER_ERASE = """(button, { x, y }) =>
  Object.assign(button.style, { position: "fixed", left: `${x}px`, top: `${y}px` })"""
# Plain http has no `navigator.storage`.
PERSIST = """answer => Object.defineProperty(navigator, "storage", {
  value: answer === undefined ? answer : { persist: () => (window.wasAsked = true) && answer },
})"""
SAMPLE_FIGURES = {
    "Played": "14",
    "Won": "8",
    "Win rate": "57%",
    "Streak": "2",
    "Best streak": "4",
    "Won without hint or undo": "3",
}


def sample_game():
    games = [json.loads(text) for name, text in sample_texts().items() if name.startswith("game:")]
    return Game.load(max(games, key=lambda game: game["at"])["save"])


def choose_file(page, content):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    from_menu(page, "Your progress").locator("input[type=file]").set_input_files(file)


def export(page):
    with page.expect_download() as download:
        from_menu(page, "Your progress").get_by_role("button", name="Export").click()
    return download.value.path().read_bytes()


def changed_sample(change):
    sample = json.loads(SAMPLE.read_text())
    change(sample, sample["documents"])
    return json.dumps(sample).encode()


def test_the_frozen_format_is_read_from_storage(page, server):
    start_with(page, sample_texts())
    expect_position(visit(page, server.url), sample_game())
    assert figures(page) == SAMPLE_FIGURES
    assert page.get_by_role("timer").inner_text() >= "0:42"


def test_export_reset_and_import_cover_everything_of_ours(page, server):
    lesson = '{"version":2,"title":"Zoë’s ♥"}'
    start_with(page, sample_texts() | {"lesson:one": lesson, "practice": '{"version":1}'})
    visit(page, server.url)
    others = {"not-ours": "1", "fifteens@pupil:settings": "2"}
    page.evaluate("others => Object.assign(localStorage, others)", others)
    exported = export(page)

    tool(page, "Reset").click()
    tool(page, "Cancel").click()
    assert figures(page) == SAMPLE_FIGURES
    from_menu(page, "Your progress").get_by_role("button", name="Reset").click()
    tool(page, "Erase everything").click()
    assert played_and_won(page) == (0, 0)
    expect(page.get_by_role("timer")).to_have_count(0)
    ours = ("fifteens:game", "fifteens-told")
    assert {key: text for key, text in stored(page).items() if not key.startswith(ours)} == others

    choose_file(page, exported)
    tool(page, "Replace my progress").click()
    assert figures(page) == SAMPLE_FIGURES
    expect_position(page, sample_game())
    assert stored(page)["fifteens:lesson:one"] == lesson


def test_a_double_tap_on_reset_erases_nothing_and_a_reset_can_be_undone(new_page, server):
    page = new_page("phone")
    texts = sample_texts() | {"lesson:one": '{"version":2}', "practice": '{"version":1}'}
    start_with(page, texts)
    reset = from_menu(visit(page, server.url), "Your progress").get_by_role("button", name="Reset")
    reset.click()
    expect(page.get_by_role("dialog")).to_contain_text("lesson progress and Practice stars")
    erase = tool(page, "Erase everything").bounding_box()
    tool(page, "Cancel").click()
    from_menu(page, "Your progress")
    reset.evaluate(OVER_ERASE, erase)
    reset.click(trial=True)
    page.mouse.dblclick(erase["x"] + 20, erase["y"] + 20)
    expect(tool(page, "Erase everything")).to_be_visible()
    assert "fifteens:practice" in stored(page)

    tool(page, "Erase everything").click()
    assert played_and_won(page) == (0, 0)
    play_on(visit(page, server.url + "?deal=2"), Game(deal=2), 1)
    from_menu(page, "Your progress").get_by_role("button", name="Undo the reset").click()
    assert played_and_won(page) == (15, 8)
    assert stored(page).keys() >= {f"fifteens:{name}" for name in texts}


@pytest.mark.parametrize("browser_says", ["true", "false", "undefined"])
def test_a_browser_that_may_erase_our_storage_is_mentioned_once(page, server, browser_says):
    page.add_init_script(f"({PERSIST})({browser_says})")
    start_with(page, sample_texts())
    expect_position(visit(page, server.url), sample_game())
    if browser_says != "true":
        with page.expect_download() as download:
            tool(page, "Export a copy").click()
        assert "results:nines" in json.loads(download.value.path().read_text())["documents"]
        page.reload()
    assert figures(page) == SAMPLE_FIGURES
    expect(page.get_by_text("may erase")).to_have_count(0)
    assert page.evaluate("window.wasAsked") == (None if browser_says == "undefined" else True)


def test_the_frozen_file_is_imported_however_notepad_saved_it(page, server):
    visit(page, server.url)
    text = "\ufeff" + SAMPLE.read_text().replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-16-le"):
        choose_file(page, text.encode(encoding))
        tool(page, "Replace my progress").click()
        expect(page.get_by_role("dialog")).to_contain_text("1 item could not be read")
        assert figures(page) == SAMPLE_FIGURES


def test_a_bad_import_changes_nothing(page, server):
    def spoil_a_move(_, documents):
        game = next(iter(documents.values()))
        game["save"] = game["save"].replace('"p0"', '"p99"')

    bad_files = [
        (b"", "not a file that Fifteens exported"),
        (b"\x89PNG\r\n", "not a file that Fifteens exported"),
        (b"null", "not a file that Fifteens exported"),
        (b" " * 5_000_001, "5 MB at most"),
        (SAMPLE.read_bytes()[:900], "not complete JSON"),
        (changed_sample(lambda file, _: file.update(version=2)), "newer release"),
        (changed_sample(lambda file, _: file.pop("documents")), "part of it is missing"),
        (changed_sample(lambda _, d: d["settings"].update(version=2)), "newer release"),
        (changed_sample(lambda _, d: d["settings"].update(table={"face": 3})), "settings"),
        (changed_sample(lambda _, d: d["results:nines"].update(recent=[7])), "results:nines"),
        (changed_sample(spoil_a_move), "move 1"),
    ]
    play_on(visit(page, server.url + "?deal=2"), Game(deal=2), 1)
    assert played_and_won(page) == (1, 0)
    before = stored(page)
    for content, cause in bad_files:
        choose_file(page, content)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(cause)
        assert stored(page) == before


def test_blocked_storage_still_lets_one_play(page, server):
    page.add_init_script(BLOCK)
    expect(visit(page, server.url + "?deal=1").get_by_role("alert")).to_contain_text("blocked")
    play_on(page, Game(deal=1), 3)
    expect(page.get_by_text("Nothing is being kept", exact=True)).to_be_visible()
    assert played_and_won(page) == (1, 0)
    assert "results:fifteens" in json.loads(export(page))["documents"]


def test_full_storage_loses_nothing_and_catches_up_when_there_is_room(page, server):
    game = Game(deal=2)
    visit(page, server.url + "?deal=2")
    page.wait_for_function("localStorage.length > 0")
    page.evaluate(FILL)
    before = stored(page)
    play_on(page, game, 2)
    warning = page.get_by_text("Nothing is being kept", exact=True)
    expect(warning).to_be_visible()
    choose_file(page, SAMPLE.read_bytes())
    tool(page, "Replace my progress").click()
    expect(page.get_by_role("dialog")).to_contain_text("no room for the file")
    assert stored(page) == before
    assert played_and_won(page) == (1, 0)

    page.evaluate("localStorage.removeItem(0)")
    play_on(page, game, 1)
    expect(warning).to_be_hidden()
    page.reload()
    expect_position(page, game)
    assert played_and_won(page) == (1, 0)


def wrong_inside(text):
    """Still JSON of our version. Only Python can fault the game and the settings."""
    wrong = {"save": '{"format": "fifteens-game", "version": 2}', "table": {"face": 3}, "days": []}
    return json.dumps({key: wrong.get(key, value) for key, value in json.loads(text).items()})


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace('"version": 1', '"version": 2'),
        wrong_inside,
    ],
    ids=["newer", "wrong inside"],
)
def test_what_cannot_be_read_is_set_aside_and_exported(page, server, spoil):
    texts = {
        name: spoil(text)
        for name, text in sample_texts().items()
        if name == "settings" or '"rules": "fifteens"' in text or name == "results:fifteens"
    }
    start_with(page, texts)
    expect(visit(page, server.url + "?deal=1").get_by_role("alert")).to_contain_text("set aside")
    play_on(page, Game(deal=1), 1)
    assert played_and_won(page) == (1, 0)
    page.reload()
    assert {item["name"]: item["text"] for item in json.loads(export(page))["set_aside"]} == texts


def test_pupils_who_share_a_browser_keep_their_games_apart(page, serve_cells):
    def page_of(pupil):
        set_pupil = f"from fifteens_widget.widgets.visit import admit; admit({pupil!r}, len)"
        return serve_cells(set_pupil, "from fifteens_widget import Table; Table.page()") + "?deal=1"

    game, first = Game(deal=1), page_of("a")
    play_on(visit(page, first), game, 2)
    assert played_and_won(page) == (1, 0)
    expect_position(visit(page, page_of("b")), Game(deal=1))
    from_menu(page, "Your progress").get_by_role("button", name="Reset").click()
    tool(page, "Erase everything").click()
    expect_position(visit(page, first), game)
