"""The most that the limits allow, in each of the directions that make a search hard."""

from fifteens_widget.engine import Columns, Grid, Pyramid, Rules, SameRank, Total

AWKWARD = {
    "many sets": Rules(title="A", layout=Grid(6, 6), decks=2, pile=[Total(22)]),
    "few sets showing": Rules(title="B", layout=Grid(2, 3), decks=2, pile=[Total(14)]),
    "fills behind": Rules(
        title="C", layout=Grid(2, 2), decks=2, pile=[Total(14, size=(1, 3))], refill="at once"
    ),
    "fours in columns": Rules(
        title="D", layout=Columns(13), decks=2, direct=[Total(28, size=4)], refill="never"
    ),
    "threes in a pyramid": Rules(
        title="E",
        layout=Pyramid(7),
        decks=2,
        direct=[Total(14, size=(2, 3))],
        refill="never",
        passes=3,
    ),
    "big grid with a waste": Rules(
        title="F", layout=Grid(6, 6), decks=2, direct=[Total(26, size=4)], refill="never", passes=3
    ),
    "one at a time": Rules(title="G", layout=Grid(1, 1), decks=2, direct=[SameRank(1)]),
}
