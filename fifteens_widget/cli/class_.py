"""Serve the game and the lessons to a room, with a live view for the teacher.

This is the only command that other devices on the network can reach.
"""

import argparse

from fifteens_widget.cli._options import (
    add_notebooks_option,
    add_records_option,
    add_server_options,
)

_MOST_SEATS = 100


def _seats(text: str) -> int:
    if not (text.strip().isdecimal() and 1 <= int(text) <= _MOST_SEATS):
        raise argparse.ArgumentTypeError(f"give a number from 1 to {_MOST_SEATS}, not {text!r}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--name", help="the class to open or start (default: the last one used)")
    parser.add_argument(
        "--seats", type=_seats, default=35, help="how many pupils may be in at once (default 35)"
    )
    parser.add_argument(
        "--ip", default="0.0.0.0", help="the address to listen on (default: every network)"
    )
    add_records_option(parser)
    parser.add_argument("--lang", help="the language of the pages (default: English)")
    add_server_options(parser, port=8015)
    add_notebooks_option(parser)


def run(args: argparse.Namespace) -> None:
    from contextlib import closing

    from fifteens_widget.classroom.capacity import make_room_for
    from fifteens_widget.classroom.class_server import ClassServer
    from fifteens_widget.classroom.records.database import default_path, sole_use
    from fifteens_widget.classroom.records.register import Records
    from fifteens_widget.classroom.room import Room
    from fifteens_widget.printing.options import read_language
    from fifteens_widget.text import speaking

    language = read_language(args.lang)
    seats, why_fewer = make_room_for(args.seats)
    if why_fewer:
        print(why_fewer)
    with closing(Records(args.records or default_path())) as records, sole_use(records.path):
        known = records.classes()
        with speaking(language):  # A first class is given its name now.
            group = records.open_class(args.name)
        if known and group not in known:
            others = ", ".join(each.name for each in known)
            print(f"No class was called {group.name}, so it is a new one. The others: {others}.")
        room = Room(records, group, seats, lang=args.lang and language.tag)
        server = ClassServer(room, notebooks=args.notebooks)
        server.serve(args.ip, args.port, open_browser=not args.no_browser)
