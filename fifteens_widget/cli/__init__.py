"""The `fifteens` command.

Each public module here is one subcommand: its docstring is the help, `add_arguments(parser)`
declares the options and `run(args)` does the work. All of them are imported on every call, so
they keep their heavy imports inside `run`.
"""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib.metadata import version

from fifteens_widget.engine import FifteensError

__all__ = ["main"]

_DEFAULT_COMMAND = "serve"
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, _DEFAULT_COMMAND)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name may have letters that its encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(words)
    try:
        return int(args.run(args) or 0)
    except FifteensError as error:
        print(f"fifteens: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has gone; stop Python's last flush complaining too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="fifteens",
        description="Fifteens solitaire and its relatives, with lessons. "
        "With no command it serves the game, and takes the options of `serve`, "
        "such as --port and --no-browser.",
    )
    parser.add_argument(
        "--version", action="version", version=f"fifteens {version('fifteens-widget')}"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(__path__):
        if found.name.startswith("_"):
            continue
        module = importlib.import_module(f"{__name__}.{found.name}")
        description = module.__doc__ or ""
        command = commands.add_parser(
            found.name.rstrip("_"),  # `class_.py` stands for a command that is a keyword.
            help=description.partition("\n")[0],
            description=description,
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
