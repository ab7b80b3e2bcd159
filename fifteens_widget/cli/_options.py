"""Options that the commands which start a server have in common."""

import argparse
from pathlib import Path


def port_number(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def add_server_options(parser: argparse.ArgumentParser, *, port: int) -> None:
    parser.add_argument(
        "--port",
        type=port_number,
        default=port,
        help=f"the port to try first (default {port}; 0 takes any free one)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def add_notebooks_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--notebooks",
        type=Path,
        metavar="FOLDER",
        help="serve your own copies of the notebooks, such as those from `fifteens lab`",
    )


def add_records_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--records",
        type=Path,
        metavar="FILE",
        help="the SQLite file of records (default: one in your user data folder)",
    )
