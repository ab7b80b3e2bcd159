import json
import re
import sys
import threading
import time

import pytest
from playwright.sync_api import expect

from tests import harness
from tests.harness import axe_violations, is_running, open_page, pseudo, wait_until, write_notebook
from tests.hosting.client import Client
from tests.hosting.counter import COUNTER

pytestmark = pytest.mark.slow

LESSON = """md:# Pairs & <i>sums</i>

Go to [the game](play.ipynb?game=nines) or read `code`.

> Ten and five make fifteen.

| cards | total |
|---|---|
| 7 + 8 | 15 |
"""


TABLE = "from fifteens_widget import Table; Table.page()"
STOCK = """
import ipywidgets as w
slider = w.IntSlider(4, description="Total")
names = w.Dropdown(options=["nines", "tens"], description="Game")
said = w.interactive_output(lambda n, game: print(game, n), {"n": slider, "game": names})
first = w.VBox([slider, names, w.Button(description="Go", icon="check", button_style="info")])
w.VBox([w.Tab([first, w.Label("Behind")], titles=["One", "Two"]), said])
"""
LOOKS = """() => [
  ".noUi-handle", ".noUi-target", ".widget-dropdown select", ".widget-button", ".widget-button i",
  ".widget-tab-contents", ".widget-tab .lm-TabBar-tab", ".widget-label",
].flatMap((selector) => {
  const style = getComputedStyle(document.querySelector(selector));
  const names = ["color", "backgroundColor", "borderTopColor", "fontSize", "fontFamily", "height"];
  return names.map((name) => `${selector} ${name} ${style[name]}`);
})"""


def tagged(path, *tags):
    notebook = json.loads(path.read_bytes())
    for cell, tag in zip(notebook["cells"], tags, strict=True):
        cell["metadata"]["tags"] = tag.split()
    path.write_text(json.dumps(notebook))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_notebook(
        folder / "play.ipynb",
        COUNTER,
        "print('query:', os.environ['QUERY_STRING'])",
        "md:[Lesson](lesson.ipynb)",
        title="Front door",
        fifteens={"full_page": True},
    )
    write_notebook(folder / "lesson.ipynb", LESSON, COUNTER)
    write_notebook(folder / "broken.ipynb", "1 / 0")
    write_notebook(
        folder / "python.ipynb",
        "import sys; print(sys.executable, [m for m in ('debugpy', 'jedi') if sys.modules.get(m)])",
        kernelspec={"name": "elsewhere", "display_name": "Elsewhere", "language": "python"},
    )
    write_notebook(folder / "stock.ipynb", STOCK)
    write_notebook(folder / "canvas.ipynb", "import ipycanvas; ipycanvas.Canvas()")
    write_notebook(folder / "table.ipynb", "md:Prose", TABLE)
    write_notebook(folder / "my own.ipynb", "from fifteens_widget.kit import *; Lesson('Mine');")
    cells = ("md:# For adults", "md:Press Run", "ran = ['step']", "ran += ['essay']", "print(*ran)")
    tagged(write_notebook(folder / "essay.ipynb", *cells), "teacher", "lab-only", "", "essay", "")
    (folder / "damaged.ipynb").write_text("{")
    with harness.fifteens("--notebooks", folder, "--base-url", "school/maths") as running:
        yield running


def count_once(page):
    page.get_by_role("button", name="Count 0").click()
    expect(page.get_by_role("button", name="Count 1")).to_be_visible()


def test_relative_links_work_both_ways_under_a_prefix(site, page):
    assert site.url.endswith("/school/maths/")
    open_page(page, site.url)
    expect(page).to_have_title("Front door")
    assert page.locator("main").bounding_box()["width"] == 1366
    count_once(page)
    page.get_by_role("link", name="Lesson").click()
    expect(page).to_have_title("Pairs & <i>sums</i>")
    page.get_by_role("link", name="the game").click()
    expect(page.get_by_text("query: game=nines")).to_be_visible()
    page.go_back()
    count_once(page)


@pytest.mark.parametrize("dark", [False, True])
def test_a_page_follows_the_colour_scheme_and_passes_axe(site, new_page, dark):
    page = open_page(new_page("phone", dark=dark), site.url + "lesson.ipynb")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", str(not dark).lower())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe_violations(page) == []


def test_the_query_stays_text_and_cannot_choose_a_template(site, page):
    query = "template=reveal&theme=x&a=%27)%3Bimport%20os%23\\"
    open_page(page, f"{site.url}?{query}")
    expect(page.get_by_text(f"query: {query}")).to_be_visible()


def test_kernels_are_lean_and_run_the_servers_python(site, page):
    open_page(page, site.url + "python.ipynb")
    expect(page.locator("main")).to_have_text(f"{sys.executable} []", use_inner_text=True)


@pytest.mark.parametrize("leave", ["close", "reload", "pagehide"])
def test_leaving_a_page_ends_its_kernel(site, new_page, leave):
    page = open_page(new_page(allow=["WebSocket|404"] if leave == "pagehide" else []), site.url)
    kernel = site.kernel_of(page)
    if leave == "pagehide":  # All that a tablet says.
        page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide'))")
    else:
        getattr(page, leave)()
    wait_until(lambda: not is_running(kernel), "the kernel to end", timeout=20)


def test_a_dead_kernel_is_announced_and_a_reload_mends_it(site, new_page):
    page = open_page(new_page(allow=["WebSocket|404"]), site.url + "lesson.ipynb")
    count_once(page)
    site.kernel_of(page).kill()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    page.get_by_role("button", name="Reload").click()
    count_once(page)


def test_a_stalled_kernel_and_a_busy_browser_only_delay_the_page(site, page):
    def stall(route):
        kernel = site.kernels()[re.search(r"kernels/([\w-]+)", route.request.url)[1]]
        kernel.suspend()
        threading.Timer(6, kernel.resume).start()
        route.continue_()

    page.route("**/api/kernels/*", stall, times=1)
    # The widget manager looks for a model every 100 ms; on a busy tablet a look comes very late.
    page.add_init_script(
        "const wait = setTimeout;"
        "window.setTimeout = (run, ms, ...rest) => wait(run, ms === 100 ? 12000 : ms, ...rest);"
    )
    open_page(page, site.url)
    expect(page.get_by_role("button", name="Count 0")).to_be_visible()
    count_once(page)


def test_added_delay_slows_the_round_trip(site, page):
    harness.delay_websockets(page, 600)
    open_page(page, site.url)
    start = time.monotonic()
    count_once(page)
    assert time.monotonic() - start >= 0.6


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("broken.ipynb", "This part of the page did not work"),
        ("damaged.ipynb", "damaged.ipynb is damaged"),
        ("missing.ipynb", "There is no page here"),
        ("voila/tree", "There is no page here"),
        ("?deal=" + "1" * 9000, "That address is too long"),
    ],
    ids=lambda value: value[:16],
)
def test_trouble_is_explained_without_a_traceback(site, new_page, path, words):
    page = open_page(new_page(allow=["status of (404|414|500)"]), site.url + path)
    expect(page.locator("main")).to_contain_text(words)
    assert "Traceback" not in page.content()
    assert "ZeroDivision" not in page.content()


def test_scripts_are_compressed_and_cached(site, page):
    responses = []
    page.on("response", lambda response: responses.append(response))
    open_page(page, site.url)
    scripts = [r for r in responses if r.url.startswith("http") and ".js" in r.url]
    assert scripts
    for script in scripts:
        assert script.headers["content-encoding"] == "gzip"
        assert "immutable" in script.headers["cache-control"]


def test_a_failing_cell_gives_the_terminal_its_traceback(site):
    Client(site.url).get("broken.ipynb")
    site.wait_for(r"(?s)broken.ipynb failed.*1 / 0.*ZeroDivisionError")


def test_an_essay_is_run_and_shown_only_when_read_as_one_page(site, page):
    open_page(page, site.url + "essay.ipynb")
    expect(page.locator("main")).to_have_text("step", use_inner_text=True)
    expect(page.get_by_role("navigation")).to_have_count(0)
    open_page(page, site.url + "essay.ipynb?view=page")
    shown = "For adults ran += ['essay'] step essay"
    expect(page.locator("main")).to_have_text(shown, use_inner_text=True)
    assert axe_violations(page) == []
    page.get_by_role("link", name="Play").click()
    expect(page).to_have_title("Front door")


def test_an_address_can_name_a_lesson(site):
    def ask(query):
        return Client(site.url).get(query, allow_redirects=False)

    assert ask("?lesson=my+own&view=page").headers["location"] == "my%20own.ipynb?view=page"
    missing = ask("play.ipynb?lesson=<b>")
    assert missing.status_code == 404
    assert re.search("no lesson called .&lt;b&gt;", missing.text)


def test_a_folder_without_practice_is_served_ours(site, page):
    open_page(page, site.url + "practice.ipynb")
    expect(page.get_by_role("button", name="Mix it up")).to_be_visible()


@pytest.mark.parametrize("path", ["damaged.ipynb", "broken.ipynb"])
def test_our_own_words_are_in_the_readers_language(site, new_page, path):
    page = new_page("phone", allow=["status of 500"])
    open_page(page, f"{site.url}{path}?lang={pseudo.TAG}")
    expect(page.locator("html")).to_have_attribute("lang", pseudo.TAG)
    assert [fault for fault in pseudo.faults(page) if path.split(".")[0] not in fault] == []


def test_stock_widgets_look_and_behave_as_in_lab(site, lab, new_page):
    page, in_lab = open_page(new_page(), site.url + "stock.ipynb"), new_page()
    lab.run(in_lab, STOCK)
    for theme in ("Dark", "Light"):
        page.emulate_media(color_scheme=theme.lower())
        lab.command(in_lab, "apputils:change-theme", theme=f"JupyterLab {theme}")
        in_lab.locator(f"body[data-jp-theme-name$={theme}] .noUi-handle").wait_for()
        assert set(page.evaluate(LOOKS)) ^ set(in_lab.evaluate(LOOKS)) == set()
    assert page.evaluate("document.fonts.load('900 1em \"Font Awesome 5 Free\"')")

    page.get_by_role("slider").press("ArrowRight")
    page.get_by_role("combobox").select_option("tens")
    expect(page.get_by_text("tens 5")).to_be_visible()
    page.get_by_text("Two").click()
    expect(page.get_by_text("Behind")).to_be_visible()
    expect(page.get_by_role("slider")).to_be_hidden()


def test_silence_is_said_once_by_a_screen_that_shares_its_page_with_prose(site, new_page):
    page = open_page(new_page(allow=["WebSocket|404"]), site.url + "table.ipynb")
    page.get_by_text("Prose").click()  # The table does not cover it.
    site.kernel_of(page).kill()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    page.wait_for_function("jupyterapp.widgetManager.kernel.isDisposed")
    page.wait_for_timeout(5000)  # The page itself would have spoken by now.
    expect(page.get_by_text("not answering")).to_have_count(1)


def test_pointing_at_a_canvas_whose_kernel_has_gone_throws_nothing(site, new_page):
    page = open_page(new_page(allow=["WebSocket|404"]), site.url + "canvas.ipynb")
    site.kernel_of(page).kill()
    page.wait_for_function("jupyterapp.widgetManager.kernel.isDisposed")
    page.locator("canvas").click()
