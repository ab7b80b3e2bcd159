"""Print a repository's links: to Binder, and to the static app on GitHub Pages."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "repository",
        nargs="?",
        metavar="REPO_URL",
        help="the address of a public copy of this project (default: this folder's git remote)",
    )


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.hosting.binder import binder_links, git_remote, pages_address
    from fifteens_widget.hosting.notebooks import START_PAGE
    from fifteens_widget.hosting.site.bridge import lab_page

    repository = git_remote() if args.repository is None else args.repository
    links = binder_links(repository)
    print(f"Play:        {links.play}")
    print(f"Lessons:     {links.lessons}")
    print(f"JupyterLab:  {links.lab}")
    print(f"Badge:       {links.badge}")
    if site := pages_address(repository):
        print("\nWith no server, once the Pages workflow has run:")
        print(f"App:         {site}")
        print(f"Course:      {site}#lessons")
        print(f"Teachers:    {site}#teach")
        print(f"Notebooks:   {site}{lab_page(START_PAGE)}")
