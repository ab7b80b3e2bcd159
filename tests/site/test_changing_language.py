"""The static app fetches a language only when it is chosen, and then keeps it."""

from playwright.sync_api import expect

from fifteens_widget import Game
from tests.browser import playing
from tests.harness import open_page, pseudo
from tests.harness.site import wait_until_kept


def test_a_language_is_fetched_when_chosen_in_the_middle_of_a_game(page, host):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    wait_until_kept(open_page(page, f"{host.url}?deal=1"))
    game = Game("fifteens", 1)
    playing.play(page, game, game.legal_moves()[0])
    assert not [url for url in fetched if "words-" in url]

    page.get_by_role("button", name="Language").click()
    page.locator(f"button[lang={pseudo.TAG}]").click()
    undo = playing.tool(page, pseudo.translation("Undo"))
    expect(undo).to_be_enabled()
    playing.expect_position(page, game)
    assert all(pseudo.TAG in url for url in fetched if "words-" in url)

    page.evaluate(_UNTIL_LANGUAGE_IS_KEPT)
    page.context.set_offline(True)
    page.reload()
    expect(undo).to_be_enabled()
    playing.expect_position(page, game)


_UNTIL_LANGUAGE_IS_KEPT = """() => new Promise(async function look(done) {
  const each = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
  const kept = (await Promise.all(each)).flat().filter(({ url }) => url.includes("words-"));
  if (kept.length === 2) done();
  else setTimeout(look, 50, done);
})"""
