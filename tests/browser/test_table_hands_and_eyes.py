"""Quick fingers, other keyboards, zoom, forced colours and longer words."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from fifteens_widget import Game
from fifteens_widget.engine import GAMES
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession
from tests.browser.playing import card_button, centre, pile_button, show_table, status, tool
from tests.harness import pseudo, views

# The guard is held, so that no test depends on how fast this machine taps.
HOLD_GUARD = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e6); };
}"""
OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(":is(.ft-header, .ft-toolbar) :is(button, a)")]
    .filter((each) => each.checkVisibility());
  return parts.flatMap((one, at) => parts.slice(at + 1).filter((other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  }).map((other) => `${one.textContent} and ${other.textContent}`));
}"""
SCROLLS = "box => [box.scrollWidth > box.clientWidth, box.scrollHeight > box.clientHeight]"


def tap(page, *buttons):
    """Where each button is now, whatever is there when the finger comes down."""
    for place in [centre(button) for button in buttons]:
        page.mouse.click(*place)
        views.settle(page)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function(
        """() => {
          const [box, felt, canvas] = [".fifteens-frame", ".ft-felt", "canvas"]
            .map((selector) => document.querySelector(selector));
          const size = (name) => Math.round(100 * parseFloat(box.style.getPropertyValue(name)));
          return Math.abs(size("--fu-w") - innerWidth) < 20 && size("--fu-h") === innerHeight
            && Math.abs(canvas.width - felt.clientWidth) < 2
            && Math.abs(canvas.height - felt.clientHeight) < 2;
        }"""
    )


@pytest.mark.parametrize(
    ("name", "deck", "card"),
    [
        ("thirteens", "KH 2C 3C 4C 5C 6C 7C 8C 9C TC KS", "KH"),
        ("pyramid", " ".join(f"{r}{s}" for r in "A234567" for s in "CDHS") + " 8C KH KS", "KH"),
    ],
    ids=["a card that is dealt into the gap", "the talon's next card"],
)
def test_a_double_tap_spares_the_card_that_arrives(name, deck, card, page):
    game = show_table(page, Game.from_cards(name, deck)).game
    page.evaluate(HOLD_GUARD)
    tap(page, *[card_button(page, card)] * 2)
    assert len(game.moves) == 1
    expect(card_button(page, "KS")).to_be_visible()


def test_quick_taps_on_other_cards_the_pile_and_undo_all_count(page):
    game = show_table(page, Game.from_cards("fifteens", "6H 9S 6C 3D 6D")).game
    page.evaluate(HOLD_GUARD)
    pile, undo = pile_button(page), tool(page, "Undo")
    tap(page, card_button(page, "6H"), pile, card_button(page, "6C"), pile)
    assert len(game.pile) == 2
    tap(page, card_button(page, "3D"), pile)
    expect(status(page)).to_contain_text("Cleared")
    tap(page, undo, undo)
    assert len(game.pile) == 1


def test_a_double_tap_on_a_notice_does_not_take_its_next_offer(page):
    session = show_table(page, Game.from_cards("fifteens", "8H 5S 7S 9D"), guard=True)
    tap(page, card_button(page, "8H"), card_button(page, "5S"))
    page.evaluate(HOLD_GUARD)
    tap(page, *[tool(page, "Play it anyway")] * 2)
    assert len(session.game.pile) == 2


@pytest.mark.parametrize(("is_on_pile", "piled"), [(False, 0), (True, 2)])
def test_two_fingers_carry_a_card_each(is_on_pile, piled, new_page):
    page = new_page("tablet")
    game = show_table(page, Game.from_cards("fifteens", "4H 5S 6C")).game
    starts = [centre(card_button(page, card)) for card in ("4H", "5S")]
    x, y = centre(pile_button(page)) if is_on_pile else (40, 20)
    ends = [(x - 20, y), (x + 20, y)]
    touch = page.context.new_cdp_session(page)
    for kind, places in [("touchStart", starts), ("touchMove", ends), ("touchEnd", [])]:
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    views.settle(page)
    assert len(game.pile) == piled
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_shortcuts_work_before_tab_and_on_any_layout(page):
    game = show_table(page, Game(deal=1)).game
    page.keyboard.press("ArrowRight")
    page.keyboard.press("p")
    for key, code, is_control, piled in [
        ("\u0433", "KeyU", False, 0),
        ("\u03c1", "KeyR", False, 1),
        ("\u044f", "KeyZ", True, 0),
        ("\u03c5", "KeyY", True, 1),
    ]:
        page.dispatch_event("body", "keydown", {"key": key, "code": code, "ctrlKey": is_control})
        views.settle(page)
        assert len(game.pile) == piled


def test_focus_stays_in_the_place_of_a_card_that_has_gone(page):
    game = show_table(page, Game.from_cards("thirteens", "KH 2C 3C 4C 5C 6C 7C 8C 9C TC KS")).game
    card_button(page, "KH").focus()
    page.keyboard.down("Enter")
    expect(card_button(page, "KS")).to_be_focused()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    views.settle(page)
    assert len(game.moves) == 1
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Empty space")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(card_button(page, "2C")).to_be_focused()


@pytest.mark.parametrize("digits", ["\u0664\u0667", "\uff14\uff17"], ids=["Arabic", "wide"])
def test_a_deal_number_is_typed_in_any_digits_and_letters_there_are_no_shortcuts(digits, page):
    session = show_table(page, Game(deal=1))
    tool(page, "Deal 1").click()
    for key in ["h", "Backspace", *["Tab"] * 7, "Escape"]:
        page.keyboard.press(key)
    assert not session.help.hint
    expect(tool(page, "Deal 1")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.insert_text(digits)
    page.keyboard.press("Enter")
    expect(tool(page, "Deal 47")).to_be_focused()


def test_forced_colours_leave_the_felt_and_its_writing_alone(new_page):
    page = new_page(forced_colors="active", reduced_motion="reduce")
    show_table(page, Game.from_cards("fifteens", "KH TS JC QD"))
    card_button(page, "KH").click()
    ticked = Image.open(io.BytesIO(page.locator(".ft-place[data-filled]").screenshot()))
    assert max(ticked.convert("RGB").getcolors(10**6))[1] == (255, 201, 51)


@pytest.mark.parametrize(("width", "height"), [(844, 390), (683, 384), (640, 360)])
def test_a_low_window_holds_every_game_and_its_buttons(width, height, new_page):
    page = new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    session = show_table(page, Game(deal=1))
    for name in GAMES:
        session.start(Game(name, 1))
        views.publish(page, session)
        scrolls = page.locator(".fifteens-frame").evaluate(SCROLLS)
        assert (name, page.evaluate(OVERLAPS), scrolls) == (name, [], [False, False])
        assert [fault for fault in pseudo.faults(page) if fault.startswith("clipped")] == []


@pytest.mark.parametrize("name", ["fifteens", "fourteen-out", "pyramid"])
def test_at_400_percent_zoom_cards_fit_a_finger_and_the_table_scrolls(name, new_page):
    page = new_page(viewport={"width": 320, "height": 256})
    session = show_table(page, Game(name, 1))
    resize(page, 320, 256)
    assert page.locator("[data-card]").first.bounding_box()["width"] >= 40
    assert page.locator(".fifteens-frame").evaluate(SCROLLS) == [False, True]
    tool(page, "Hint").click()
    views.settle(page)
    assert session.help.hint


def test_a_longer_language_is_whole_and_unclipped(new_page):
    page = new_page(reduced_motion="reduce")
    session = show_table(page, Game(deal=1), query=f"lang={pseudo.TAG}")
    faults = set()

    def look(*commands):
        for command in commands:
            session.receive(command)
        views.publish(page, session)
        found = [*pseudo.faults(page), *page.evaluate(OVERLAPS)]
        faults.update(f"{page.viewport_size['width']}: {fault}" for fault in found)

    for size in [(360, 640), (844, 390), (820, 1180), (1024, 700), (1366, 768)]:
        resize(page, *size)
        for name in GAMES:
            session.start(Game(name, 47))
            look()
        session.start(Game(deal=1))
        look({"do": "hint"}, {"do": "hint"})
        look(*({"do": "pile", "card": card} for card in ("9H", "7H")))
        look({"do": "can-win"})
        menu = page.locator(".fu-tools > button").last
        menu.click()
        look()
        rows = page.locator(".ft-menu button").count()
        page.keyboard.press("Escape")
        for row in range(rows if size[0] in (360, 1024) else 0):
            menu.press("Enter")
            page.locator(".ft-menu button").nth(row).press("Enter")
            views.settle(page)
            look()
            page.keyboard.press("Escape")
    assert not faults, "\n".join(sorted(faults))


def test_a_table_that_is_drawn_before_it_is_shown_lays_its_cards_once(page):
    """Voilà does that, and a finger would miss a card that then moved."""
    page.add_init_script(
        "new MutationObserver(() => window.isOpen ||"
        " document.querySelector('main')?.toggleAttribute('hidden', true))"
        ".observe(document, { childList: true, subtree: true })"
    )
    session = TableSession(Game("nines", 47), visit=Visit(is_whole=True))
    views.show(page, session, "table/main.js", "table/styles/main.css")
    places = page.evaluate("""async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      document.querySelector("main").hidden = false;
      const places = new Set();
      for (let frame = 0; frame < 6; frame++) {
        await new Promise(requestAnimationFrame); // What the last frame painted.
        places.add(document.querySelector("[data-card]")?.getAttribute("style"));
      }
      return [...places].filter(Boolean);
    }""")
    assert len(places) == 1
