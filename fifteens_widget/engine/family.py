"""The ten games that come with the package."""

import re

from ..text import joined, phrase, phrase_for
from .cards import ACE, COURTS
from .duels import duel_named
from .errors import UnknownGameError, did_you_mean, quoted
from .layouts import Columns, Grid, Pyramid
from .patterns import OneOfEach, SameRank, Total
from .rules import Rules, built_in

LOW = range(1, 10)
HIGH = range(10, 14)

_FAMILY = {
    "fifteens": Rules(
        title=phrase_for("game", "Fifteens"),
        practises=phrase_for("practises", "Adding to 15"),
        layout=Grid(4, 4),
        direct=[Total(15, LOW, size=2)],
        pile=[Total(15, LOW), OneOfEach(HIGH)],
    ),
    "nines": Rules(
        title=phrase_for("game", "Nines"),
        practises=phrase_for("practises", "Pairs to 9"),
        layout=Grid(3, 3),
        direct=[Total(9, LOW, size=(1, 2)), OneOfEach(HIGH)],
        refill="at once",
        foundations=True,
    ),
    "tens": Rules(
        title=phrase_for("game", "Tens"),
        practises=phrase_for("practises", "Pairs to 10"),
        layout=Grid(3, 5, slots=13),
        direct=[Total(10, LOW, size=2)],
        pile=[SameRank(4, HIGH)],
        pile_refuses="misfits",
    ),
    "elevens": Rules(
        title=phrase_for("game", "Elevens"),
        practises=phrase_for("practises", "Pairs to 11"),
        layout=Grid(3, 3),
        direct=[Total(11, range(1, 11), size=2)],
        pile=[OneOfEach(COURTS)],
        pile_refuses="misfits",
        refill="at once",
    ),
    "thirteens": Rules(
        title=phrase_for("game", "Thirteens"),
        practises=phrase_for("practises", "Pairs to 13"),
        layout=Grid(2, 5),
        direct=[Total(13, size=(1, 2))],
        refill="at once",
    ),
    "eighteens": Rules(
        title=phrase_for("game", "Eighteens"),
        practises=phrase_for("practises", "Three numbers to 18"),
        layout=Grid(3, 4),
        decks=2,
        direct=[SameRank(1, [ACE])],
        pile=[Total(18, range(2, 11), size=3, different=True, with_court=True)],
        pile_refuses="misfits",
    ),
    "block-ten": Rules(
        title=phrase_for("game", "Block Ten"),
        practises=phrase_for("practises", "Pairs to 10, and matching"),
        layout=Grid(3, 3),
        direct=[Total(10, LOW, size=2), SameRank(2, COURTS)],
        refill="at once",
        stays=[10],
    ),
    "simple-pairs": Rules(
        title=phrase_for("game", "Simple Pairs"),
        practises=phrase_for("practises", "Matching numbers"),
        layout=Grid(3, 3),
        direct=[SameRank(2)],
        refill="at once",
    ),
    "fourteen-out": Rules(
        title=phrase_for("game", "Fourteen Out"),
        practises=phrase_for("practises", "Pairs to 14, and planning"),
        layout=Columns(12),
        direct=[Total(14, size=2)],
        refill="never",
    ),
    "pyramid": Rules(
        title=phrase_for("game", "Pyramid"),
        practises=phrase_for("practises", "Pairs to 13, and planning"),
        layout=Pyramid(7),
        direct=[Total(13, size=(1, 2))],
        refill="never",
        passes=3,
    ),
}

GAMES = {name: built_in(name, rules) for name, rules in _FAMILY.items()}


def find_rules(game: str | Rules) -> Rules:
    """The rules with this name, in any case and with spaces or hyphens."""
    if isinstance(game, Rules):
        return game
    if not isinstance(game, str):
        # Most often a deal number or a whole Game, put where the game's name goes.
        raise UnknownGameError(
            f'A game is a name such as "fifteens", or Rules, not {type(game).__name__}. '
            "A deal number goes after it."
        )
    name = re.sub(r"[\s_-]+", "-", game.strip().lower())
    if duel := duel_named(name):
        raise UnknownGameError(phrase("{game} is for two, and is no solitaire.", game=duel.title))
    if name not in GAMES:
        unknown = phrase("There is no game called {given}.", given=quoted(game))
        known = phrase("The games are {names}.", names=", ".join(GAMES))
        raise UnknownGameError(joined([unknown, did_you_mean(name, GAMES), " ", known], ""))
    return GAMES[name]
