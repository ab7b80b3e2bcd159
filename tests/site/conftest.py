"""One real build of the static app, shared by these tests."""

import pytest

from fifteens_widget.hosting.notebooks import bundled_notebooks
from fifteens_widget.hosting.site.archives import python_archives
from fifteens_widget.hosting.site.build import site_files
from fifteens_widget.hosting.site.folder import write_site
from fifteens_widget.hosting.site.runtime import find_runtime
from fifteens_widget.hosting.site.site_lessons import lesson_files
from tests.harness.site import static_host


@pytest.fixture(scope="session")
def runtime():
    return find_runtime(None, print)


@pytest.fixture(scope="session")
def lessons():
    return lesson_files(bundled_notebooks(), pytest.fail)  # Ours need no Jupyter.


@pytest.fixture(scope="session")
def archives(runtime, lessons):
    return python_archives(runtime, lessons, pytest.fail)  # It speaks only if it cannot compile.


@pytest.fixture(scope="session")
def site(tmp_path_factory, runtime, archives):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, site_files(runtime, archives))
    return folder


@pytest.fixture
def host(site):
    with static_host(site) as running:
        yield running
