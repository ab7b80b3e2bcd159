from urllib.parse import urlsplit

from playwright.sync_api import expect

from fifteens_widget import Game, Grid, Rules, Total, read_rules, solve
from fifteens_widget.engine.formats import from_link
from fifteens_widget.protocol import Address
from tests import harness
from tests.browser.playing import card_button, play, status, tool
from tests.harness import axe_violations, open_page, pseudo

SEVENTEEN = "\u0661\u0667"  # In Arabic digits.
TITLE = '<img src=x> & "Tens"'


def open_form(page, server, query=""):
    return open_page(page, f"{server.url}make-a-game.ipynb{query}")


def total(page):
    return page.get_by_label("Total", exact=True)


def verdict(page):
    return page.locator(".fm-verdict")


def test_a_teacher_makes_a_game_and_a_pupil_wins_it(new_page, server):
    page = open_form(new_page(), server)
    expect(verdict(page)).to_contain_text("1,000 deals")
    total(page).fill("11")
    expect(verdict(page)).to_contain_text("180, which is not a multiple of 11")
    tool(page, "Make 10 instead of 11").click()
    expect(total(page)).to_have_value("10")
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
    expect(page.get_by_label("Link on that page")).to_have_value(static)

    pupil, game = open_page(new_page("tablet"), f"{link}&deal=1"), Game(rules, 1)
    expect(pupil.locator(".fu-header")).to_contain_text(TITLE)
    for move in solve(game).moves:
        play(pupil, game, move)
    expect(status(pupil)).to_contain_text("won")


def test_files_refusals_and_access(new_page, server):
    page = open_form(new_page(dark=True), server)

    def upload(content):
        file = {"name": "game.toml", "mimeType": "text/plain", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)

    upload(b"totl = 9")
    expect(page.locator(".fm-problem")).to_contain_text("Did you mean “total”?")
    upload("TOTAL = 9\r\nCards = 1–9".encode("utf-16"))
    expect(total(page)).to_have_value("9")
    tool(page, "Fifteens, four of a kind").click()
    expect(page.get_by_label("How many", exact=True).last).to_have_value("4")
    assert axe_violations(page, ".fifteens") == []
    page.get_by_label("Rows", exact=True).fill("9")
    expect(verdict(page)).to_contain_text("from 1 to 6")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_quick_fingers_lose_nothing(page, server):
    harness.delay_websockets(page, 300)
    open_form(page, server)
    deck = page.get_by_role("group", name="Cards in the deck")
    for name in ("10", "J, jack", "Q, queen"):
        deck.get_by_role("button", name=name, exact=True).click()
    page.get_by_label("More: Rows").dblclick()
    page.get_by_label("Title").press_sequentially("Our p, u and h game", delay=60)
    tool(page, "Make 20 with three cards").click()
    expect(total(page)).to_have_value("20")
    total(page).fill(SEVENTEEN)
    expect(page.get_by_label("Title")).to_have_attribute("placeholder", "Make 17")

    open_page(page, page.url)
    expect(total(page)).to_have_value(SEVENTEEN)
    tool(page, "Another game…").click()
    page.get_by_role("button", name="Our p, u and h game").click()
    expect(page.get_by_label("Rows", exact=True)).to_have_value("5")
    expect(deck.get_by_role("button", pressed=True)).to_have_count(12)
    page.get_by_label("Undo this change").click()
    expect(total(page)).to_have_value(SEVENTEEN)


def test_nothing_misses_the_catalogue_or_is_clipped(page, server):
    open_form(page, server, f"?game=tens&lang={pseudo.TAG}")
    for summary in page.locator(".fm-maker summary").all():
        summary.click()
    faults = set()
    for typed, kind in (("10", "good"), ("13", "hopeless"), ("99", "refused")):
        page.locator("[name=total]").fill(typed)
        expect(verdict(page)).to_have_attribute("data-verdict", kind)
        for width, height in ((390, 720), (1024, 700)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function("w => innerWidth === w", arg=width)
            page.evaluate(
                "new Promise((done) => setTimeout(() => requestAnimationFrame(done), 99))"
            )
            faults |= {(width, fault) for fault in pseudo.faults(page)}
    page.locator(".fm-starts button").nth(4).click()
    assert not [*sorted(faults), *pseudo.faults(page)]


def test_the_biggest_rules_do_not_hang_the_page(page, server):
    rules = Rules(layout=Grid(6, 6), decks=2, direct=Total(28, size=4), pile=Total(21))
    open_page(page, f"{server.url}?{Address().playing(rules).query()}&deal=1")
    game = Game(rules, 1)
    card_button(page, game.board[0]).click()
    expect(card_button(page, game.board[0])).to_have_attribute("aria-pressed", "true")
    said = status(page).inner_text()
    tool(page, "Hint").click()
    expect(status(page)).not_to_have_text(said)


def test_the_command_opens_a_rule_file(tmp_path):
    (tmp_path / "tens.toml").write_text("total = 10\ncards = 1-9")
    with harness.fifteens("--game", tmp_path / "tens.toml") as running:
        assert Address().playing(read_rules(tmp_path / "tens.toml")).query() in str(running.output)


def test_the_form_works_in_jupyterlab(page, lab):
    lab.open(page, "make-a-game.ipynb")
    lab.run_all(page)
    total(page).fill("")
    page.keyboard.type("15")
    expect(status(page)).to_contain_text("make 15")
