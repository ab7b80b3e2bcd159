"""The lessons under a real JupyterHub, where Voilà is a server extension as it is on Binder."""

import json
import os
import re
import secrets
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fifteens_widget.hosting.copies import copy_notebooks
from fifteens_widget.hosting.templates import TEMPLATES
from tests.harness import ROOT, free_port, kernel_id, open_page, pseudo, running
from tests.hosting.client import Client

USERS = ("ada", "ben")
PASSWORD = secrets.token_hex(8)
LESSON = "01-pairs-to-nine.ipynb"


@pytest.fixture
def hub(tmp_path):
    # An editable install copies the template only once, and this test is of today's.
    shutil.copytree(TEMPLATES, tmp_path / "data/nbconvert/templates/fifteens")
    for user in USERS:
        copy_notebooks(tmp_path / user)
        (tmp_path / user / ".jupyter").mkdir()
        shutil.copy(ROOT / "binder/voila.json", tmp_path / user / ".jupyter")  # As on Binder.
    url = f"http://127.0.0.1:{free_port()}/"
    config = {
        "JupyterHub": {
            "bind_url": url,
            "hub_bind_url": f"http://127.0.0.1:{free_port()}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "ConfigurableHTTPProxy": {
            "api_url": f"http://127.0.0.1:{free_port()}",
            "command": [str(ROOT / "node_modules/.bin/configurable-http-proxy")],
        },
        "Authenticator": {"allowed_users": USERS},
        "DummyAuthenticator": {"password": PASSWORD},
        "SimpleLocalProcessSpawner": {"home_dir_template": str(tmp_path / "{username}")},
        "Spawner": {
            "args": ["--allow-root"],
            "http_timeout": 120,
            "environment": {
                "JUPYTER_PATH": str(tmp_path / "data"),
                "FIFTEENS_LOCALES": os.environ["FIFTEENS_LOCALES"],
            },
            "default_url": "/voila/render/course.ipynb",
        },
    }
    (tmp_path / "hub.json").write_text(json.dumps(config))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = [sys.executable, "-m", "jupyterhub", "-f", tmp_path / "hub.json"]
    with running(command, env={"PATH": path}, ready="JupyterHub is now running"):
        yield url


def test_two_users_each_get_the_lessons_and_the_game(hub, new_page):
    pages = {}
    for user in USERS:
        page = pages[user] = new_page("tablet")
        page.goto(hub + "hub/login")
        page.get_by_label("Username").fill(user)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.locator(f"main:not([aria-busy]) a[href$='{LESSON}']").first.click()
        page.wait_for_url(f"{hub}user/{user}/voila/render/{LESSON}")
        page.locator("main:not([aria-busy])").get_by_text("Pairs to nine").first.wait_for()

    ada, ben = pages.values()
    assert kernel_id(ada) != kernel_id(ben)
    stranger = Client(hub).get(f"user/ada/voila/render/{LESSON}", allow_redirects=False)
    assert stranger.status_code == 302

    ada.goto(f"{hub}user/ada/voila/render/play.ipynb?lesson=3&view=page&lang={pseudo.TAG}")
    ada.locator("main:not([aria-busy]) .page-code").first.wait_for()
    expect(ada).to_have_url(re.compile("03-the-pile.ipynb"))
    expect(ada.locator("html")).to_have_attribute("lang", pseudo.TAG)

    open_page(ben, f"{hub}user/ben/voila/render/play.ipynb?deal=1")
    ben.get_by_role("button", name=re.compile("^jack of diamonds")).tap()
    expect(ben.get_by_role("button", name="Undo", exact=True)).to_be_enabled()
    for page in pages.values():
        page.close()
