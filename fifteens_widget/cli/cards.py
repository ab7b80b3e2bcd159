"""Write a deck of numeral cards to cut out, as a PDF."""

import argparse

from fifteens_widget.cli._printing import add_print_options, save_pdf

_NAME = "cards.pdf"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_print_options(parser, _NAME)
    parser.add_argument(
        "--up-to", type=int, metavar="N", help="number cards from 1 to N, at most 20, and no courts"
    )


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.printing import cards_pdf

    save_pdf(cards_pdf(paper=args.paper, lang=args.lang, up_to=args.up_to), args.output, _NAME)
