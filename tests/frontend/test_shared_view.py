"""The link, the storage and the UI kit, under the smallest view that uses them."""

import itertools
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from fifteens_widget.frontend import bundle
from fifteens_widget.protocol import Visit
from fifteens_widget.text import ENGLISH
from tests.protocol.tally import Tally

PAGE = f"<!doctype html><style>{bundle.styles('ui/styles/main.css')}</style><main></main>"
OPEN = """async ([snapshot, catalogue]) => {
  for (const name of ["link/screen", "ui/buttons", "ui/dom", "ui/keys"]) {
    Object.assign(window, await import(`/${name}.js`));
  }
  const { screen } = await import("/link/screen.js");
  const events = new EventTarget();
  const model = {
    get: (name) => (name === "snapshot" ? snapshot : catalogue),
    on: (name, listener) => events.addEventListener(name, listener),
    off: (name, listener) => events.removeEventListener(name, listener),
    async send(command) {
      if (window.isCut) return;
      if (command.do === "ping") return events.dispatchEvent(new Event("msg:custom"));
      snapshot = await handle(command);
      events.dispatchEvent(new Event("change:snapshot"));
    },
  };
  screen(({ line, host, frame, signal }) => {
    const add = (n) => line.send({ do: "add", number_added: n });
    const words = { title: "Sure?", consequence: "All goes.", yes: "Erase", no: "Keep" };
    const draw = () => fill(host,
      button(line.snapshot.numbers.includes(0) ? "Danger" : "Check", () => add(0)),
      ...[1, 2, 3].map((n) => button(`Add ${n}`, () => add(n))),
      button("Reset", () => frame.dialog.confirm(words, () => {})),
      element("output", {}, `${line.snapshot.numbers} in ${line.snapshot.presses}`),
    );
    frame.onKey(({ key }) => digitOf(key) !== null && add(digitOf(key)));
    line.onChange(draw, signal);
    draw();
  }).render({ model, el: document.querySelector("main") });
}"""


@pytest.fixture
def open_tab(page):
    def serve(route):
        path = urlsplit(route.request.url).path
        is_script = path.endswith(".js")
        route.fulfill(
            **{"path": bundle.ROOT / path[1:]}
            if is_script
            else {"body": PAGE, "content_type": "text/html"}
        )

    def open_one(kept=None):
        tab, session = page.context.new_page(), Tally(Visit(is_whole=True))
        tab.expose_function("handle", lambda command: session.handle(command))
        tab.goto("http://localhost/")
        if kept:
            tab.evaluate("text => localStorage.setItem('fifteens:tally', text)", kept)
        tab.evaluate(OPEN, [session.snapshot(), ENGLISH.views])
        return tab

    page.context.route("**/*", serve)
    return open_one


def press(tab, name):
    tab.get_by_role("button", name=name).click()


def shown(tab):
    return expect(tab.locator("output"))


def test_two_tabs_merge_and_a_third_finds_it_all(open_tab):
    first, second = open_tab(), open_tab()
    for tab, number in zip(itertools.cycle([first, second]), "123"):
        press(tab, f"Add {number}")
    shown(first).to_have_text("1,2,3 in 2")
    shown(second).to_have_text("1,2,3 in 1")
    shown(open_tab()).to_have_text("1,2,3 in 0")


def test_what_cannot_be_read_is_set_aside_and_work_goes_on(open_tab):
    tab = open_tab("{broken")
    expect(tab.get_by_role("alert")).to_contain_text("set aside")
    press(tab, "Add 1")
    tab.wait_for_function("localStorage.getItem('fifteens:tally')?.includes('[1]')")
    assert tab.evaluate("localStorage.getItem('fifteens:aside:1:tally')") == "{broken"


def test_silence_is_said_once_and_taps_into_it_are_not_played_later(open_tab):
    tab = open_tab()
    tab.evaluate("window.isCut = true")
    expect(tab.get_by_role("alert")).to_contain_text("not answering")
    press(tab, "Add 1")
    tab.evaluate("window.isCut = false")
    expect(tab.get_by_role("alert")).to_have_count(0)
    press(tab, "Add 2")
    shown(tab).to_have_text("2 in 1")


def test_a_command_lost_in_a_short_break_is_sent_again(open_tab):
    tab = open_tab()
    tab.evaluate("""() => {
      window.isCut = true;
      document.querySelectorAll("button")[1].click();
      window.isCut = false;
    }""")
    shown(tab).to_have_text("1 in 1")


def test_a_second_tap_spares_what_has_just_arrived_but_not_what_stayed(open_tab):
    tab = open_tab()
    # Held, so that the test does not depend on how fast this machine taps.
    tab.evaluate("""() => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e6); };
    }""")
    tab.mouse.click(20, 20)
    expect(tab.get_by_role("button", name="Danger")).to_be_visible()
    tab.mouse.click(20, 20)
    tab.get_by_role("button", name="Add 1").dblclick()
    shown(tab).to_have_text("0,1 in 3")


def test_keys_work_before_tab_in_any_script_and_not_behind_a_dialog(open_tab):
    tab = open_tab()
    for key in "\u0663\uff14":
        tab.dispatch_event("body", "keydown", {"key": key})
    shown(tab).to_have_text("3,4 in 2")
    press(tab, "Reset")
    for key in ["5", *["Tab"] * 5, *["Shift+Tab"] * 7]:
        tab.keyboard.press(key)
        assert tab.evaluate("document.querySelector('dialog').contains(document.activeElement)")
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("dialog")).to_have_count(0)
    expect(tab.get_by_role("button", name="Reset")).to_be_focused()
    shown(tab).to_have_text("3,4 in 2")


def test_a_shortcut_is_found_on_any_layout(open_tab):
    keys = [("\u044f", "KeyZ"), ("\u03b8", "KeyU"), ("Z", "KeyY"), (";", "KeyQ"), ("Tab", "Tab")]
    letters = open_tab().evaluate("keys => keys.map(([key, code]) => letterOf({key, code}))", keys)
    assert letters == ["z", "u", "z", None, None]
