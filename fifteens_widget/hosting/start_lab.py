"""JupyterLab on a folder of our notebooks."""

from pathlib import Path

from jupyterlab.labapp import LabApp

from fifteens_widget.hosting.notebooks import START_PAGE


def open_lab(folder: Path, port: int, *, open_browser: bool) -> None:
    """Run JupyterLab in this process until it is stopped."""
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--port={port}",
            f"--LabApp.default_url=/lab/tree/{START_PAGE}",
            # Jupyter's refusal to run as root would stop anyone working in a container.
            "--allow-root",
            # These three would otherwise contact other hosts.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            *([] if open_browser else ["--no-browser"]),
        ]
    )
