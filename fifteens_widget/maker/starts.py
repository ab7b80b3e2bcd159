"""The games that the form offers to start from."""

from functools import cache
from importlib.resources import files

from ..engine import GAMES, Rules
from ..engine.formats import from_toml

EXAMPLES = ("make-12", "make-20-with-three", "four-of-a-kind", "never-over-15")


@cache
def starting_points() -> dict[str, Rules]:
    """The example files, then the built-in games."""
    folder = files(__package__) / "examples"
    return {name: from_toml((folder / f"{name}.toml").read_bytes()) for name in EXAMPLES} | GAMES
