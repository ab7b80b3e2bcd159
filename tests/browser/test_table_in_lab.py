from playwright.sync_api import expect

from tests.browser.playing import card_button, pile_button, win
from tests.harness import axe_violations

SET_UP = "from fifteens_widget import Game, Table\ngame = Game(deal=1)\ntable = Table(game)\ntable"


def test_a_deal_is_won_and_python_sees_it(page, lab):
    lab.run(page, SET_UP, "print('status:', table.status, len(game.position.cleared))")
    card_button(page, "7H").wait_for()
    assert axe_violations(page, ".fifteens-frame") == []
    win(page, "deal=1")
    lab.run_cell(page, 1)
    expect(page.get_by_text("status: won 16")).to_be_attached()


def test_views_agree_tables_do_not_interfere_and_all_survive_a_reload(page, lab):
    boxed = "from ipywidgets import VBox\nVBox([table, Table(Game(deal=1))])"
    lab.run(page, SET_UP, boxed, "game.to_pile('5♦')")
    first, second, other = (page.locator(".fifteens-frame").nth(n) for n in range(3))
    card_button(second, "3H").click()
    for _ in ("before the reload", "after it"):
        for view in (first, second):
            expect(pile_button(view)).to_have_accessible_name("Pile, 5 + 3 = 8, 7 to go")
        expect(pile_button(other)).to_have_accessible_name("Pile, empty")
        lab.reload(page)
    card_button(first, "7H").click()
    expect(pile_button(second)).to_have_accessible_name("Pile, empty")


def test_lab_leaves_the_keys_alone_and_lends_its_theme(page, lab):
    lab.run(page, SET_UP)
    cells = page.locator(".jp-Cell")
    card_button(page, "2D").focus()
    count = cells.count()
    for key in ("a", "b", "d", "d", "m", "x", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(pile_button(page)).to_have_accessible_name("Pile, 7, 8 to go")
    assert cells.count() == count
    expect(page.locator(".fifteens")).to_have_attribute("data-theme", "light")
    lab.command(page, "apputils:change-theme", theme="JupyterLab Dark")
    expect(page.locator(".fifteens")).to_have_attribute("data-theme", "dark")
    lab.command(page, "apputils:change-theme", theme="JupyterLab Light")
