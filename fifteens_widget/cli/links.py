"""Print the Binder links and badge for a repository."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "repository",
        nargs="?",
        metavar="REPO_URL",
        help="the address of a public copy of this project (default: this folder's git remote)",
    )


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.hosting.binder import binder_links, git_remote

    links = binder_links(git_remote() if args.repository is None else args.repository)
    print(f"Play:        {links.play}")
    print(f"Lessons:     {links.lessons}")
    print(f"JupyterLab:  {links.lab}")
    print(f"Badge:       {links.badge}")
