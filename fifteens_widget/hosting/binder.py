"""Links that open a public copy of this repository on mybinder.org, or on GitHub Pages."""

import re
import subprocess
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from fifteens_widget.hosting import HostingError

_BINDER = "https://mybinder.org"
_EXAMPLE = "`fifteens links https://github.com/OWNER/REPOSITORY`"
_SCP_STYLE = re.compile(r"[\w.-]+@(?P<host>[\w.-]+):/?(?P<path>.+)")


@dataclass(frozen=True)
class BinderLinks:
    """Where Binder opens the game, the course and JupyterLab."""

    play: str
    lessons: str
    lab: str

    @property
    def badge(self) -> str:
        return f"[![Play on Binder]({_BINDER}/badge_logo.svg)]({self.play})"


def binder_links(repository: str) -> BinderLinks:
    """Build the links from an HTTPS or SSH address, leaving out any password in it."""
    launch = f"{_BINDER}/v2/{_binder_spec(repository.strip())}?urlpath="
    return BinderLinks(
        play=launch + quote("voila/render/notebooks/play.ipynb", safe=""),
        lessons=launch + quote("voila/render/notebooks/course.ipynb", safe=""),
        lab=launch + quote("lab/tree/notebooks/start.ipynb", safe=""),
    )


def pages_address(repository: str) -> str | None:
    """Where the Pages workflow publishes the static app. None unless it is on GitHub."""
    host, path = _host_and_path(repository.strip())
    if host != "github.com" or "/" not in path:
        return None
    owner, name, *_ = map(quote, path.split("/"))
    home = f"{owner.lower()}.github.io"
    return f"https://{home}/" if name.lower() == home else f"https://{home}/{name}/"


def git_remote() -> str:
    """The address of the current folder's remote: `origin`, or else the first."""
    names = _git("remote").split()
    if not names:
        raise HostingError(f"This folder has no git remote. Name the repository: {_EXAMPLE}.")
    return _git("remote", "get-url", "origin" if "origin" in names else names[0])


def _git(*words: str) -> str:
    try:
        return subprocess.run(["git", *words], capture_output=True, text=True).stdout.strip()
    except FileNotFoundError:
        return ""


def _binder_spec(repository: str) -> str:
    host, path = _host_and_path(repository)
    if host == "github.com":
        parts = path.split("/")
        if len(parts) < 2:
            raise HostingError(f"That address names no repository. Try {_EXAMPLE}.")
        ref = "/".join(parts[3:]) if len(parts) > 3 and parts[2] == "tree" else "HEAD"
        return f"gh/{quote(parts[0])}/{quote(parts[1])}/{quote(ref, safe='')}"
    if host == "gitlab.com":
        project, _, ref = path.partition("/-/tree/")
        return f"gl/{quote(project, safe='')}/{quote(ref or 'HEAD', safe='')}"
    return f"git/{quote(f'https://{host}/{path}.git', safe='')}/HEAD"


def _host_and_path(repository: str) -> tuple[str, str]:
    if scp := _SCP_STYLE.fullmatch(repository):
        repository = f"ssh://{scp['host']}/{scp['path']}"
    elif "://" not in repository:
        repository = f"https://{repository}"
    not_public = HostingError(
        f"Binder needs the web address of a public repository, as in {_EXAMPLE}. "
        "A folder on this computer will not do."
    )
    try:
        address = urlsplit(repository)
        port = f":{address.port}" if address.port and address.scheme == "https" else ""
    except ValueError:
        raise not_public from None
    host = (address.hostname or "").removeprefix("www.")
    path = address.path.strip("/").removesuffix(".git")
    if address.scheme == "file" or not re.fullmatch(r"[\w-]+(\.[\w-]+)+", host) or not path:
        raise not_public
    return host + port, path
