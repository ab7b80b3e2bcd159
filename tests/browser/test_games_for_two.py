import re

from playwright.sync_api import expect

from fifteens_widget import Duel
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession
from tests.browser.playing import card_button, centre, tool
from tests.harness import axe_violations, open_page, pseudo, views


def visit(page, query):
    """Each load has a new session, as on a server."""
    places = tuple({"id": name, "href": name} for name in ("play", "lessons", "practice"))

    def session_for(asked):
        return TableSession.for_page(Visit(asked, is_whole=True, places=places))

    views.serve(page, session_for, "table/main.js", "table/styles/main.css", delay=0)
    page.goto(f"http://localhost/?{query}")
    page.locator(".fd-duel [data-card]").first.wait_for()
    views.settle(page)
    return page.locator(".fd-duel")


def said(duel):
    return duel.locator("[role=status]")


def test_two_children_play_pile_duel_to_its_end_on_a_phone_through_a_reload(new_page):
    page, twin = new_page("phone", reduced_motion="reduce"), Duel("pile-duel", 47)
    duel = visit(page, "game=pile-duel&deal=47&show_sum=0")
    while not twin.is_over:
        expect(duel.locator(".ft-sign[data-turn]")).to_have_text(("Sun", "Moon")[twin.player])
        card = twin.computer_move(("exact", "easy")[twin.player])
        card_button(duel, card).tap()
        if len(twin.moves) == 3:
            views.settle(page)
            page.reload()
        if twin.pile:
            is_fifteen = sum(each.rank for each in (*twin.pile, card)) == 15
            tool(duel, "Fifteen!" if is_fifteen else "Not yet").tap()
        twin.play(card)
        views.settle(page)
    expect(said(duel)).to_contain_text("Sun won!")


def test_a_child_beats_the_robot_on_a_tablet_by_drag_key_and_tap(new_page):
    page, twin = new_page("tablet"), Duel("three-to-fifteen", 1)
    duel = visit(page, "game=three-to-fifteen&deal=1&against=easy")
    assert axe_violations(page, ".fd-host") == []
    while not twin.is_over:
        expect(duel.locator("[data-card]")).to_have_count(9 - len(twin.moves))
        card = twin.hint().card
        if not twin.moves:
            page.mouse.move(*centre(card_button(duel, card)))
            page.mouse.down()
            page.mouse.move(*centre(duel.locator(".fd-side").first), steps=3)
            page.mouse.up()
        elif len(twin.moves) == 2:
            page.keyboard.press(str(card.rank))
        else:
            card_button(duel, card).tap()
        twin.play(card)
        if not twin.is_over:
            twin.play(twin.computer_move("easy"))
    expect(said(duel)).to_contain_text("You won!")


def test_no_word_is_left_in_english_or_clipped(new_page):
    page = new_page("phone")
    duel = visit(page, f"game=pile-duel&deal=47&show_sum=0&lang={pseudo.TAG}")
    faults = pseudo.faults(page)
    for key in "h47n3y":
        page.keyboard.press(key)
        views.settle(page)
        faults += pseudo.faults(page)
    for name in ("How to play", "Menu"):
        tool(duel, pseudo.translation(name)).click()
        faults += pseudo.faults(page)
        page.keyboard.press("Escape")
    tool(duel, pseudo.translation("Menu")).click()
    tool(page, pseudo.translation("Choose players")).click()
    assert {*faults, *pseudo.faults(page)} == set()


def test_the_served_picker_leads_there_and_back_and_both_games_wait(page, server):
    def choose(game):
        page.get_by_role("button", name=re.compile("choose a game")).click()
        page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{game}")).last.click()

    card_button(open_page(page, server.url + "?deal=1"), "5D").click()
    choose("Three to fifteen")
    duel = page.locator(".fd-duel")
    card_button(duel, "5H").click()
    expect(said(duel)).to_contain_text("Moon to play")
    expect(page).to_have_url(re.compile("game=three-to-fifteen"))
    choose("Fifteens")
    expect(page.get_by_role("button", name="Pile, 5, 10 to go")).to_be_visible()
    choose("Three to fifteen")
    expect(said(duel)).to_contain_text("Moon to play")
