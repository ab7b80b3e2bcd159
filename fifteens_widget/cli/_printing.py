"""What the commands that write a PDF have in common."""

import argparse
import sys
from pathlib import Path

from fifteens_widget.engine import FifteensError


def add_print_options(parser: argparse.ArgumentParser, default_name: str) -> None:
    parser.add_argument("--paper", default="a4", help="A4 (the default) or Letter")
    parser.add_argument("--lang", help="the language to print in (default: English)")
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        help=f"a file, a folder, or - for standard output (default: {default_name})",
    )


def save_pdf(content: bytes, output: str | None, default_name: str) -> None:
    """An earlier PDF of that name is replaced. Any other file is left alone."""
    if output == "-":
        sys.stdout.buffer.write(content)
        return
    path = Path(output or default_name)
    try:
        if path.is_dir():
            path /= default_name
        if path.suffix.lower() != ".pdf" and path.is_file() and not _is_pdf_or_empty(path):
            raise FifteensError(f"{path} is already there, and is not a PDF. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        is_locked = isinstance(error, PermissionError)
        advice = " If it is open in another program, close it there." * is_locked
        raise FifteensError(f"{path} cannot be written: {error.strerror}.{advice}") from None
    print(f"Wrote {path}")


def _is_pdf_or_empty(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"%PDF", b"")
