"""Games of nothing but pairs, for two totals that no built-in game has."""

from ...engine import Grid, Rules, Total
from ...text import phrase_for

FIVES = Rules(
    title=phrase_for("game", "Fives"),
    layout=Grid(2, 3),
    direct=[Total(5, size=2)],
    ranks=range(1, 5),
    refill="at once",
)
TWENTIES = Rules(
    title=phrase_for("game", "Twenties"),
    layout=Grid(4, 5),
    direct=[Total(20, size=2)],
    ranks=range(1, 20),
    refill="at once",
)
