"""A game named on the command line. Only here may a name be a file: never in an address."""

import sys
from pathlib import Path

from fifteens_widget.engine import GAMES, Rules, find_rules
from fifteens_widget.engine.formats import read_rules

GAME_HELP = "the game, or a rule file such as twelves.toml (default: fifteens)"


def is_rule_file(name: str) -> bool:
    return name not in GAMES and any(mark in name for mark in "./\\")


def rules_named(name: str) -> Rules:
    return read_rules(Path(name)) if is_rule_file(name) else find_rules(name)


def playable_rules(name: str) -> Rules:
    """The same, with a warning if no deal can be won."""
    from fifteens_widget.analysis.solver.obstacles import why_unwinnable

    rules = rules_named(name)
    if not rules.is_built_in and (reason := why_unwinnable(rules)):
        advice = "“fifteens rules” gives the nearest rules that can."
        print(f"fifteens: {rules.title} can never be won. {reason} {advice}", file=sys.stderr)
    return rules
