"""The games that the form offers to start from, and the names that they lend."""

from dataclasses import replace
from functools import cache
from importlib.resources import files

from ..engine import GAMES, Rules
from ..engine.formats import from_toml
from ..text import phrase_for

EXAMPLES = ("make-12", "make-20-with-three", "four-of-a-kind", "never-over-15")

# The words in the example files, which are not searched for messages.
phrase_for("game", "Make 20 with three cards")
phrase_for("game", "Fifteens, four of a kind")
phrase_for("game", "Fifteens, never over 15")
phrase_for("practises", "Adding to 15, and matching")


@cache
def starting_points() -> dict[str, Rules]:
    """The example files, then the built-in games."""
    folder = files(__package__) / "examples"
    return {name: from_toml((folder / f"{name}.toml").read_bytes()) for name in EXAMPLES} | GAMES


def named_for_us(rules: Rules) -> Rules:
    """These rules with the words that nobody typed: a starting point's, or else "Make 17"."""
    unnamed = _unnamed(rules)
    return _by_play().get(unnamed, unnamed)


@cache
def _by_play() -> dict[Rules, Rules]:
    return {_unnamed(rules): rules for rules in starting_points().values()}


def _unnamed(rules: Rules) -> Rules:
    return replace(rules, title="", practises="")
