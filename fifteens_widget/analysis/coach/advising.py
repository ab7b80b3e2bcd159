"""The player that never looks at a hidden card."""

from ...engine import Position
from ..solver.shape import is_layered
from .advice import Advice
from .choices import options_in, way_to_new_cards
from .grid_coach import advise_on_grid
from .layer_coach import advise_on_layers


def advise(position: Position) -> Advice | None:
    """What to do next; None if the game is won or there is no way on."""
    if position.is_won:
        return None
    position = as_a_player_knows_it(position)
    if options := options_in(position):
        choose = advise_on_layers if is_layered(position.rules) else advise_on_grid
        return choose(position, options)
    move = way_to_new_cards(position)
    return Advice(move) if move else None


def as_a_player_knows_it(position: Position) -> Position:
    """The face-down cards sorted, so that nothing after this can depend on their order."""
    shown = 1 if position.talon_top else 0
    return position._replace(talon=(*position.talon[:shown], *sorted(position.talon[shown:])))
