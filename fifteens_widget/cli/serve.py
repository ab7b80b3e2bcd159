"""Serve the game and the lessons on this computer (the default command)."""

import argparse

from fifteens_widget.cli._games import GAME_HELP, playable_rules
from fifteens_widget.cli._options import add_notebooks_option, add_server_options
from fifteens_widget.protocol import Address


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_options(parser, port=8866)
    add_notebooks_option(parser)
    parser.add_argument("--game", "--rules", metavar="GAME", help=GAME_HELP)
    parser.add_argument("--lang", help="the language to open in (default: English)")
    parser.add_argument(
        "--base-url", default="/", metavar="PREFIX", help="a URL prefix, for use behind a proxy"
    )


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.hosting.voila.standalone import Server

    address = Address()
    if args.lang:
        from fifteens_widget.printing.options import read_language

        address = Address(lang=read_language(args.lang).tag)
    if args.game:
        address = address.playing(playable_rules(args.game))
    server = Server(notebooks=args.notebooks, base_url=args.base_url)
    server.opening_query = f"?{address.query()}".removesuffix("?")
    server.serve("localhost", args.port, open_browser=not args.no_browser)
