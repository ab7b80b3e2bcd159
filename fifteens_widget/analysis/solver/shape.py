"""What the structure of a game's rules says about how to search it."""

from ...engine import Grid, Rules
from .catalogue import catalogue_of


def is_layered(rules: Rules) -> bool:
    """Whether cards cover each other, so that it matters which of two equal cards is taken."""
    return not isinstance(rules.layout, Grid) or rules.passes > 0


def fills_behind_pile(rules: Rules) -> bool:
    """Whether a card put on the pile makes room for a new one at once."""
    return bool(rules.pile) and rules.refill == "at once"


def is_luck_only(rules: Rules) -> bool:
    """Whether the shuffle alone decides the game, for a player who takes whatever can go."""
    catalogue = catalogue_of(rules, merge_courts=False)
    if is_layered(rules) or catalogue.safe != catalogue.every:
        return False
    return not fills_behind_pile(rules) or pile_is_safe(rules)


def pile_is_safe(rules: Rules) -> bool:
    """Whether the pile gathers just one set, whose cards must all go and have no other way."""
    catalogue = catalogue_of(rules, merge_courts=False)
    only = catalogue.piled
    return (
        only.bit_count() == 1
        and bool(only & catalogue.safe & ~catalogue.direct)
        and not catalogue.keys[only.bit_length()] & ~catalogue.must_go
    )
