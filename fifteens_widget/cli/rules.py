"""Check a rule file, and print its rules and the link that plays it.

The exit status is 1 if the file is refused or no deal of it can be won.
"""

import argparse
import sys

from fifteens_widget.cli._games import rules_named


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", help="a rule file such as twelves.toml, or a built-in game")
    parser.add_argument("--toml", action="store_true", help="print the rules as a file, in full")


def run(args: argparse.Namespace) -> int:
    from fifteens_widget.analysis.solver.obstacles import why_unwinnable
    from fifteens_widget.engine import rules_in_brief
    from fifteens_widget.engine.formats import to_toml
    from fifteens_widget.maker import nearest_winnable
    from fifteens_widget.protocol import Address

    rules = rules_named(args.game)
    if args.toml:
        sys.stdout.buffer.write(to_toml(rules).encode())  # TOML is UTF-8, whatever the terminal is.
        return 0
    print(rules.title, *rules_in_brief(rules), sep="\n  ")
    reason = why_unwinnable(rules)
    if not reason:
        print(f"\nTo play it, end the page's address with ?{Address().playing(rules).query()}")
        return 0
    print(f"\nThis game can never be won. {reason}")
    if suggestions := nearest_winnable(rules):
        print("The nearest that can:", *(f"{each.change}." for each in suggestions), sep="\n  ")
    return 1
