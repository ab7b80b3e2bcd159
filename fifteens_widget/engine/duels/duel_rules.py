"""The two games for two, as values."""

import re
from typing import NamedTuple

from ...text import joined, phrase, phrase_for
from ..cards import Card
from ..deals import shuffled_deck
from ..errors import UnknownGameError, did_you_mean, quoted
from ..patterns import Total
from ..position import Cards
from ..rules import Rules

TOTAL = 15
NUMBERS = range(1, 10)
FACE_UP = 9

# Translators: what two children are called in a game, after the emblems by their cards.
PLAYERS = (phrase_for("player", "Sun"), phrase_for("player", "Moon"))


class DuelRules(NamedTuple):
    """Two players take turns to move a face-up card, and race to make 15."""

    id: str
    title: str
    practises: str
    brief: tuple[str, ...]
    shares_pile: bool
    """Both add to one pile, from a shuffled deck. If not, each gathers a hand from 1 to 9."""
    rounds_to_win: int

    def deck(self, deal: int) -> Cards:
        if self.shares_pile:
            return shuffled_deck(Rules(ranks=NUMBERS, pile=[Total(TOTAL)]), deal)
        return tuple(Card(number, "H") for number in NUMBERS)


DUELS = {
    rules.id: rules
    for rules in (
        DuelRules(
            "three-to-fifteen",
            phrase_for("game", "Three to fifteen"),
            phrase_for("practises", "Three numbers to 15, and planning"),
            (
                phrase("The cards 1 to 9 lie face up. Take one each, in turn."),
                phrase("The first to hold any three cards that make 15 wins."),
                phrase("If the cards run out, it is a draw."),
            ),
            shares_pile=False,
            rounds_to_win=1,
        ),
        DuelRules(
            "pile-duel",
            phrase_for("game", "Pile duel"),
            phrase_for("practises", "How many more to 15"),
            (
                phrase("Take turns to put one card on the pile. It may never pass 15."),
                phrase("Make exactly 15 to win the pile. If no card fits, you lose it."),
                phrase("Then fill the gaps. Whoever lost the pile starts the next."),
                phrase("The first to four piles wins."),
            ),
            shares_pile=True,
            rounds_to_win=4,
        ),
    )
}


def duel_named(name: str | None) -> DuelRules | None:
    """In any case, and with spaces or hyphens."""
    return DUELS.get(re.sub(r"[\s_-]+", "-", (name or "").strip().lower()))


def find_duel(game: str | DuelRules) -> DuelRules:
    if isinstance(game, DuelRules):
        return game
    if not isinstance(game, str):
        raise UnknownGameError(
            f'A game for two is a name such as "pile-duel", not {type(game).__name__}.'
        )
    if rules := duel_named(game):
        return rules
    unknown = phrase("There is no game called {given}.", given=quoted(game))
    known = phrase("The games for two are {names}.", names=", ".join(DUELS))
    raise UnknownGameError(joined([unknown, did_you_mean(game, DUELS), " ", known], ""))
