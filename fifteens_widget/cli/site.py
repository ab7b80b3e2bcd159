"""Write the game, its lessons and Practice as a static site that works offline.

Put the folder on any web host. Python runs in each player's browser, through Pyodide, which is
fetched once with npm unless --pyodide names a copy.
"""

import argparse
import shlex
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier site"
    )
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="PATH",
        help="the npm package pyodide, as a folder or a .tgz file",
    )
    parser.add_argument(
        "--notebooks",
        type=Path,
        metavar="FOLDER",
        help="take the lessons from your own folder of notebooks",
    )
    parser.add_argument(
        "--lab",
        action="store_true",
        help="add JupyterLite, so that the notebooks themselves run with no server",
    )


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.hosting.site.build import build_site

    folder = args.folder.expanduser()
    files = build_site(
        folder,
        notebooks=args.notebooks and args.notebooks.expanduser(),
        pyodide=args.pyodide and args.pyodide.expanduser(),
        lab=args.lab,
    )
    size = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files ({size:.1f} MB) to {folder}.")
    print(f"To try it: python -m http.server --bind localhost -d {shlex.quote(str(folder))}")
