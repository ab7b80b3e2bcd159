import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest

from fifteens_widget.cli import main
from fifteens_widget.hosting import HostingError
from fifteens_widget.hosting.binder import binder_links, pages_address
from tests.harness import ROOT


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        ("https://github.com/owner/cards", "gh/owner/cards/HEAD"),
        (" https://www.GitHub.com/owner/cards.git/ ", "gh/owner/cards/HEAD"),
        ("github.com/owner/cards", "gh/owner/cards/HEAD"),
        ("git@github.com:owner/cards.git", "gh/owner/cards/HEAD"),
        ("ssh://git@github.com:22/owner/cards.git", "gh/owner/cards/HEAD"),
        ("https://github.com/owner/cards/tree/year/3", "gh/owner/cards/year%2F3"),
        ("https://gitlab.com/school/maths/cards", "gl/school%2Fmaths%2Fcards/HEAD"),
        ("https://me:secret@git.example/a.git", "git/https%3A%2F%2Fgit.example%2Fa.git/HEAD"),
    ],
)
def test_addresses_as_people_copy_them(address, spec):
    assert binder_links(address).play.startswith(f"https://mybinder.org/v2/{spec}?urlpath=")


@pytest.mark.parametrize(
    "address",
    ["", "/srv/a.git", "../a", "file:///srv/a", r"C:\a", "https://github.com/owner", "http://[x"],
)
def test_what_binder_cannot_reach_is_refused(address):
    with pytest.raises(HostingError, match="fifteens links https://"):
        binder_links(address)


def test_links_uses_the_git_remote(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    subprocess.run(["git", "init", "-q"], check=True)
    assert main(["links"]) == 1
    assert "no git remote" in capsys.readouterr().err
    subprocess.run(["git", "remote", "add", "home", "git@github.com:owner/cards"], check=True)
    assert main(["links"]) == 0
    printed = capsys.readouterr().out
    assert binder_links("github.com/owner/cards").badge in printed
    assert "https://owner.github.io/cards/jupyter/lab/?path=start.ipynb\n" in printed


@pytest.mark.parametrize(
    ("repository", "site"),
    [
        ("git@github.com:Owner/Cards.git", "https://owner.github.io/Cards/"),
        ("github.com/owner/cards/tree/main", "https://owner.github.io/cards/"),
        ("https://github.com/Owner/owner.github.io", "https://owner.github.io/"),
        ("https://gitlab.com/owner/cards", None),
    ],
)
def test_the_static_app_is_where_github_pages_puts_it(repository, site):
    assert pages_address(repository) == site


def test_each_link_names_a_notebook_that_exists():
    links = binder_links("github.com/owner/cards")
    for link in (links.play, links.lessons, links.lab):
        (urlpath,) = parse_qs(urlsplit(link).query)["urlpath"]
        assert (ROOT / urlpath.split("/", 2)[2]).is_file()


def test_binder_installs_the_package_after_copying_the_repository():
    result = subprocess.run(
        [sys.executable, "-m", "repo2docker", "--no-build", "--user-id=1000", "--user-name=u", "."],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    recipe = result.stdout
    copied = recipe.index("src/ ${REPO_DIR}/")
    installed = recipe.index('-r "binder/requirements.txt"')
    assert copied < installed < recipe.index("binder/postBuild")
    assert "py-2d3-2e12" in recipe  # "py-3.12", as repo2docker escapes it.
