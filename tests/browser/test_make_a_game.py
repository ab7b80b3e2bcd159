from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from fifteens_widget import Game, Grid, Rules, Total, read_rules, solve
from fifteens_widget.engine.formats import from_link, query_for
from tests import harness
from tests.browser.playing import card_button, play, status, tool
from tests.harness import axe_violations, open_page

TITLE = '<img src=x> & "Tens"'


def open_form(page, server):
    return open_page(page, f"{server.url}make-a-game.ipynb")


def verdict(page):
    return page.locator(".fm-verdict")


def test_a_teacher_makes_a_game_and_a_pupil_wins_it(new_page, server):
    page = open_form(new_page(), server)
    expect(verdict(page)).to_contain_text("1,000 deals")
    page.get_by_label("Total", exact=True).fill("11")
    expect(verdict(page)).to_contain_text("180, which is not a multiple of 11")
    tool(page, "Make 10 instead of 11").click()
    expect(page.get_by_label("Total", exact=True)).to_have_value("10")
    page.get_by_label("Title").fill(TITLE)
    expect(page.locator(".fm-sharing pre")).to_contain_text("<img src=x>")

    with page.expect_download() as download:
        tool(page, "Download the rule file").click()
    rules = read_rules(download.value.path())
    assert (rules.title, rules.pile[0].total, rules.layout) == (TITLE, 10, Grid(3, 3))
    preview = Game(rules, 1)
    play(page, preview, solve(preview).moves[0])

    link = page.get_by_label("Link on this server").input_value()
    page.get_by_label("Address of your static page").fill("school.example/cards/#top")
    static = page.get_by_label("Link on that page").input_value()
    assert static == f"https://school.example/cards/?{urlsplit(link).query}"
    assert from_link(static.partition("=")[2]) == rules
    tool(page, "QR code").first.click()
    expect(page.get_by_alt_text("The link as a QR code")).to_be_visible()

    open_page(page, page.url)
    expect(page.get_by_label("Title")).to_have_value(TITLE)

    pupil, game = open_page(new_page("tablet"), f"{link}&deal=1"), Game(rules, 1)
    expect(pupil.locator(".ft-header")).to_contain_text(TITLE)
    for move in solve(game).moves:
        play(pupil, game, move)
    expect(status(pupil)).to_contain_text("won")


@pytest.mark.parametrize(("device", "dark"), [("laptop", True), ("tablet", False)])
def test_files_refusals_and_access(new_page, server, device, dark):
    page = open_form(new_page(device, dark=dark), server)

    def upload(content):
        file = {"name": "game.toml", "mimeType": "text/plain", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)

    upload(b"totl = 9")
    expect(page.locator(".fm-problem")).to_contain_text("Did you mean “total”?")
    upload("TOTAL = 9\r\nCards = 1–9".encode("utf-16"))
    expect(page.get_by_label("Total", exact=True)).to_have_value("9")
    tool(page, "Fifteens, four of a kind").click()
    expect(page.get_by_label("How many", exact=True).last).to_have_value("4")
    assert axe_violations(page, ".fifteens-maker") == []
    page.get_by_label("Rows", exact=True).fill("9")
    expect(verdict(page)).to_contain_text("from 1 to 6")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_biggest_rules_do_not_hang_the_page(page, server):
    rules = Rules(layout=Grid(6, 6), decks=2, direct=Total(28, size=4), pile=Total(21))
    open_page(page, f"{server.url}?{query_for(rules)}&deal=1")
    game = Game(rules, 1)
    card_button(page, game.board[0]).click()
    expect(card_button(page, game.board[0])).to_have_attribute("aria-pressed", "true")
    said = status(page).inner_text()
    tool(page, "Hint").click()
    expect(status(page)).not_to_have_text(said)


def test_the_command_opens_a_rule_file(tmp_path):
    (tmp_path / "tens.toml").write_text("total = 10\ncards = 1-9")
    with harness.fifteens("--game", tmp_path / "tens.toml") as running:
        assert query_for(read_rules(tmp_path / "tens.toml")) in str(running.output)


def test_the_form_works_in_jupyterlab(page, lab):
    lab.open(page, "make-a-game.ipynb")
    lab.run_all(page)
    page.get_by_label("Total", exact=True).fill("")
    page.keyboard.type("15")
    expect(status(page)).to_contain_text("make 15")
