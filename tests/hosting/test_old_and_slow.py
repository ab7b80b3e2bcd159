"""Old browsers and slow devices."""

import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import card_button, tool
from tests.harness import ROOT, open_page
from tests.hosting.counter import COUNTER

JUPYTER = Path(sys.prefix, "share/jupyter")
TABLE = "from fifteens_widget import Table; Table(deal=1)"

FORGET = """for (const [holder, name] of %s) {
  const object = globalThis[holder];
  Reflect.deleteProperty(holder === "Window" ? window : object ?? {}, name.replace("_static", ""));
  Reflect.deleteProperty(object?.prototype ?? {}, name);
}"""
# A widget's code takes three seconds to load.
LOAD_SLOWLY = """{
  const wait = "await new Promise((resolve) => setTimeout(resolve, 3000));";
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [wait, ...parts] : parts, options);
    }
  };
}"""
# The widget manager looks for a model every 100 ms. Here its second look comes after them all.
LOOK_LATE = """{
  const wait = setTimeout;
  window.setTimeout = (run, ms, ...rest) => {
    if (ms !== 100 || !new Error().stack.includes("get_model")) return wait(run, ms, ...rest);
    const look = () => wait(document.querySelector("style[id*=Table]") ? run : look, 2100);
    return look();
  };
}"""


def floor(script, *paths):
    command = ["node", ROOT / "tools/floor" / script, *paths]
    return subprocess.run(command, capture_output=True, text=True).stdout


def make_a_move(page):
    card_button(page, "JD").click()
    expect(tool(page, "Undo")).to_be_enabled()


@pytest.mark.parametrize(
    ("name", "source", "fault"),
    [
        ("a.css", "a { & b { color: red } }", "nesting"),
        ("a.css", "a { b { color: red } }", "nesting"),
        ("a.css", "a:has(b) { color: red }", ":has"),
        ("a.css", "a { --tall: 100dvh }", "dvh"),
        ("a.css", "a { height: 100vh; height: 100dvh }", None),
        ("a.css", "a { color: color-mix(in srgb, red, blue) }", "color-mix()"),
        ("a.css", "@media (width < 1px) { a { color: red } }", "a range"),
        ("a.css", "a { margin: 0 1px 0 2px }", "physical side"),
        ("a.css", "a { left: 0; /* physical: a canvas */ }", None),
        ("a.js", "AbortSignal.any([])", "AbortSignal.any"),
        ("a.js", "[].toSorted()", "toSorted"),
        ("a.js", "/(?<=a)b/", "look-behind"),
        ("a.js", "pen.roundRect?.(); [].at(-1)", None),
    ],
)
def test_the_check_knows_what_is_too_new(tmp_path, name, source, fault):
    (tmp_path / name).write_text(source)
    said = floor("check.js", tmp_path)
    assert fault in said if fault else said == ""


@pytest.mark.slow
def test_the_libraries_on_a_served_page_use_no_syntax_that_is_too_new():
    folders = ["anywidget", "ipycanvas", "@jupyter-widgets"]
    said = floor(
        "check.js",
        *(JUPYTER / "labextensions" / name for name in folders),
        JUPYTER / "voila/labextensions",
        JUPYTER / "voila/templates/base/static",
    )
    assert "AbortSignal.any" in said
    assert [word for word in ("look-behind", "static {}", "v flag", "using") if word in said] == []


def test_a_served_page_plays_without_all_that_old_browsers_lack(server, page):
    page.add_init_script(FORGET % floor("missing.js"))
    make_a_move(open_page(page, server.url + "?deal=1"))
    assert page.evaluate("'toSorted' in []") is False
    open_page(page, server.url + "03-the-pile.ipynb?view=page")
    expect(page.locator("main .fifteens").first).to_be_visible()


def test_an_older_browser_is_told_so(server, page):
    page.add_init_script("delete window.CSSLayerBlockRule")
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for Fifteens")
    expect(page.get_by_text("Safari 15.4")).to_be_visible()


def test_anyones_widget_may_load_slowly_on_a_served_page(serve_cells, page):
    page.add_init_script(LOAD_SLOWLY)
    open_page(page, serve_cells(COUNTER)).get_by_role("button", name="Count 0").click()
    expect(page.get_by_role("button", name="Count 1")).to_be_visible()


def test_a_screen_that_loads_slowly_in_lab_still_hears_python(lab, new_page):
    page = new_page(allow=["Failed to initialize model", "Exception handling comm msg"])
    page.add_init_script(LOAD_SLOWLY)
    lab.run(page, TABLE)
    make_a_move(page)
    expect(tool(page, "Redo")).to_be_disabled()
    tool(page, "Undo").click()
    expect(tool(page, "Redo")).to_be_enabled()


def test_a_screen_that_lab_gives_up_on_after_a_reload_comes_back(lab, new_page):
    page = new_page(allow=["model not found"])
    lab.run(page, TABLE)
    card_button(page, "JD").wait_for()
    page.add_init_script(LOOK_LATE)
    with page.expect_console_message(lambda message: "model not found" in message.text):
        lab.reload(page)
    make_a_move(page)
    expect(page.get_by_text("model not found")).to_have_count(0)
