"""Write a lesson's worksheet as a PDF: two sides of questions, then the answers."""

import argparse

from fifteens_widget.cli._printing import add_print_options, save_pdf


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lesson",
        required=True,
        help="its number (1 to 7, or 10 to 13), its title, or a notebook of your own",
    )
    parser.add_argument("--level", default="2", help="1, 2 (the default) or 3, the hardest")
    parser.add_argument("--seed", default="1", help="another seed gives other questions")
    add_print_options(parser, "lesson-4-level-2-sheet-1.pdf, or the like")


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.printing.lesson_sheet import sheet_about
    from fifteens_widget.printing.options import read_level, read_seed
    from fifteens_widget.printing.sheet_contents import subject_of

    lesson, level, seed = subject_of(args.lesson), read_level(args.level), read_seed(args.seed)
    sheet = sheet_about(lesson, level, seed, args.paper, args.lang)
    save_pdf(sheet, args.output, f"lesson-{lesson.id}-level-{level}-sheet-{seed}.pdf")
