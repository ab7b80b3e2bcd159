"""Real servers and a real browser, started only for the tests that ask for them."""

import pytest

from fifteens_widget.text.languages import LOCALES_VARIABLE
from tests import harness
from tests.harness import pseudo

_SLOW_FIXTURES = {"browser", "server", "_scratch_server", "_lab", "runtime"}


def pytest_collection_modifyitems(items):
    for item in items:
        if _SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session", autouse=True)
def _pseudo_language(tmp_path_factory):
    """Every test, and every server that one starts, knows the language `pseudo.TAG`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            LOCALES_VARIABLE, str(pseudo.write_locales(tmp_path_factory.mktemp("locales")))
        )
        yield


@pytest.fixture(scope="session")
def browser():
    with harness.chromium() as chromium:
        yield chromium


@pytest.fixture
def new_page(browser):
    """Open pages that share nothing, and fail the test on a console error or outside request.

    `new_page("phone", dark=True, allow=["404"])`: `allow` lists patterns of expected problems,
    and other keywords go to Playwright's `new_context`. Motion is reduced unless they say
    otherwise, since painting it takes a third of a test's time.
    """
    visitors = []

    def open_one(device="laptop", *, dark=False, allow=(), **options):
        scheme = {"color_scheme": "dark" if dark else "light", "reduced_motion": "reduce"}
        visitor = harness.Visitor(browser.new_context(**harness.DEVICES[device] | scheme | options))
        visitor.allow(*allow)
        visitors.append(visitor)
        return visitor.context.new_page()

    yield open_one
    problems = [problem for visitor in visitors for problem in visitor.problems]
    for visitor in visitors:
        for page in visitor.context.pages:
            page.close()  # Unlike closing the context, this lets the page end its kernel.
        visitor.context.close()
    assert problems == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def server():
    """`fifteens`, serving the project's notebooks at `server.url`."""
    with harness.fifteens() as running:
        yield running


@pytest.fixture(scope="session")
def _scratch_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    harness.write_notebook(folder / "play.ipynb")
    with harness.fifteens("--notebooks", folder) as running:
        yield running, folder


@pytest.fixture
def serve_cells(_scratch_server):
    """Serve a notebook made of the given cells, and return its address."""
    running, folder = _scratch_server

    def serve(*cells, **metadata):
        path = folder / f"{len(list(folder.iterdir()))}.ipynb"
        return running.url + harness.write_notebook(path, *cells, **metadata).name

    return serve


@pytest.fixture(scope="session")
def _lab():
    with harness.jupyter_lab() as running:
        yield running


@pytest.fixture
def lab(_lab):
    """JupyterLab, whose kernels are ended after each test."""
    yield _lab
    _lab.end_sessions()
