"""Start a correction of a language, or a new language, and check it."""

import argparse

from fifteens_widget.engine import FifteensError
from fifteens_widget.engine.errors import quoted
from fifteens_widget.text.languages import LOCALES, TAG, own_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tag", help="the language’s tag, such as fr, pl or pt-BR")


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.text.compiling import read_catalogue
    from fifteens_widget.text.upkeep import faults, missing, updated

    tag = args.tag.strip().lower().replace("_", "-")
    if not TAG.fullmatch(tag) or tag == "en":
        raise FifteensError(
            f"{quoted(args.tag)} is not the tag of a language other than English, such as pl."
        )
    own, ours = own_folder() / f"{tag}.po", LOCALES / f"{tag}.po"
    try:
        if not own.exists():  # A teacher's own work is never written over.
            own.parent.mkdir(parents=True, exist_ok=True)
            own.write_text(updated(tag, ours if ours.exists() else None), "utf-8")
        catalogue = read_catalogue(own)
    except (OSError, ValueError) as error:
        raise FifteensError(str(error)) from error
    print(f"Edit {own}, then start Fifteens again.")
    if not ours.exists():
        print(f"Messages still in English: {len(missing(catalogue))}")
    if found := sorted(faults(catalogue)):
        raise FifteensError("\n".join(found))
