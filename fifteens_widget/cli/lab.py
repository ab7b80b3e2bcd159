"""Copy the notebooks to a working folder and open them in JupyterLab.

Notebooks that are already in the folder are never overwritten.
"""

import argparse
from pathlib import Path

from fifteens_widget.cli._options import add_server_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("fifteens-notebooks"),
        help="the working folder (default: fifteens-notebooks)",
    )
    add_server_options(parser, port=8888)


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.hosting.notebooks import copy_notebooks
    from fifteens_widget.hosting.start_lab import open_lab

    folder = args.folder.expanduser().resolve()
    copies = copy_notebooks(folder)
    print(f"Your notebooks are in {folder} ({len(copies.added)} newly copied).", flush=True)
    if copies.kept:
        print(
            f"Kept your own {', '.join(copies.kept)}. Delete or rename one to get a fresh copy.",
            flush=True,
        )
    open_lab(folder, args.port, open_browser=not args.no_browser)
