"""Write a mat for playing at a desk with the cut-out cards, as a PDF."""

import argparse

from fifteens_widget.cli._games import GAME_HELP, playable_rules
from fifteens_widget.cli._printing import add_print_options, save_pdf
from fifteens_widget.engine.duels import duel_named

_NAME = "mat.pdf"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default="fifteens", help=GAME_HELP)
    add_print_options(parser, _NAME)


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.printing import mat_pdf

    rules = duel_named(args.game) or playable_rules(args.game)
    save_pdf(mat_pdf(rules, paper=args.paper, lang=args.lang), args.output, _NAME)
