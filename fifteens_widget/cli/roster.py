"""Add a class list, from a CSV, Excel or text file, to the records of `fifteens class`.

It prints each pupil that it read, one a line. Those already in the class are not added again.
"""

import argparse
import sys
from pathlib import Path

from fifteens_widget.cli._options import add_records_option
from fifteens_widget.engine import FifteensError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the class list, or - for standard input")
    parser.add_argument(
        "--name", metavar="CLASS", help="the class to add to or start (default: the last one used)"
    )
    add_records_option(parser)
    parser.add_argument(
        "--swap", action="store_true", help="if surnames have been taken for first names"
    )
    parser.add_argument("--dry-run", action="store_true", help="print the names, and add nobody")


def run(args: argparse.Namespace) -> None:
    import sqlite3
    from contextlib import closing

    from fifteens_widget.classroom.records.database import default_path
    from fifteens_widget.classroom.records.register import Records
    from fifteens_widget.classroom.roster.naming import entries
    from fifteens_widget.classroom.roster.reading import read_list

    found = read_list(_content(args.file), swapped=args.swap)
    for row in found.skipped:
        print(f"Not taken for a pupil: {row!r}", file=sys.stderr)
    if args.dry_run:
        print(*(entry.name for entry in entries(found.people, [])), sep="\n")
        return
    try:
        with closing(Records(args.records or default_path())) as records:
            before = records.classes()
            group = records.open_class(args.name)
            listed = entries(found.people, [pupil.name for pupil in records.pupils(group)])
            added = records.add_pupils(group, [each.name for each in listed if not each.known_as])
    except sqlite3.OperationalError as error:
        raise FifteensError(f"The records cannot be written ({error}).") from error
    new = iter(added)
    print(*(entry.known_as or next(new).name for entry in listed), sep="\n")
    where = group.name if group in before else f"a new class, {group.name}"
    print(
        f"Added {len(added)} to {where}; {len(listed) - len(added)} already in it.", file=sys.stderr
    )


def _content(name: str) -> bytes:
    from fifteens_widget.classroom.roster.cells import LARGEST_FILE

    if name == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FifteensError(f"The class list {name} cannot be read: {error.strerror}.") from None
