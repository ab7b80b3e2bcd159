"""Copy the notebooks to a working folder and open them in JupyterLab.

Notebooks that are already in the folder are never overwritten.
"""

import argparse
import shlex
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
    parser.add_argument(
        "--update",
        action="store_true",
        help="move copies from an older release into a subfolder, and copy the new ones",
    )
    add_server_options(parser, port=8888)


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.hosting.copies import copy_notebooks
    from fifteens_widget.hosting.start_lab import open_lab

    folder = args.folder.expanduser().resolve()
    copies = copy_notebooks(folder, update=args.update)
    print(f"Your notebooks are in {folder} ({len(copies.added)} newly copied).", flush=True)
    older = ", ".join(copies.older)
    if copies.set_aside_in:
        print(f"Your earlier {older}, with any edits, moved to {copies.set_aside_in}.", flush=True)
    elif older:
        print(
            f"These are from an older release, and still work: {older}.\n"
            f"To get the new ones, run: fifteens lab --update {shlex.quote(str(args.folder))}\n"
            "That moves yours, edits and all, into a subfolder. Nothing is deleted.",
            flush=True,
        )
    open_lab(folder, args.port, open_browser=not args.no_browser)
