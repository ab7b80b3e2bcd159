from playwright.sync_api import expect

from tests.browser.playing import card_button
from tests.harness import open_page


def test_the_exact_robot_answers_a_corner_with_the_middle(page, host):
    duel = open_page(page, host.url + "?game=three-to-fifteen&against=exact").locator(".fd-duel")
    card_button(duel, "2H").click()
    expect(duel.locator("[role=status]")).to_contain_text("Robot played 5. Your turn.")
