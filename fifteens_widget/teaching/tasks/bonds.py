"""What a game's rules ask a pupil to add, read from the rules themselves."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from random import Random

from ...engine import (
    GAMES,
    Card,
    Cards,
    FifteensError,
    Grid,
    OneOfEach,
    Pattern,
    Position,
    RankSet,
    Rules,
    Total,
    find_rules,
    parse_cards,
    tally,
)
from ...engine.cards import LONGEST_DECK_TEXT, as_numerals, parse_rank
from ...engine.formats import from_link, to_link
from ...pictures.sums import MOST_PARTS, numeral_cards

CardsLike = str | Iterable[int | str | Card]


class Bonds:
    """The target of a game and the sets that make it, on a plain table with every card free."""

    def __init__(self, game: str | Rules) -> None:
        rules = self._game = find_rules(game)
        self.rules = replace(
            rules,
            layout=Grid(6, 6),
            direct=[_numbers_only(pattern) for pattern in rules.direct],
            pile=[_numbers_only(pattern) for pattern in rules.pile],
            refill="never",
            passes=0,
            stays=(),
        )
        patterns = (*self.rules.pile, *self.rules.direct)
        totals = [pattern for pattern in patterns if isinstance(pattern, Total)]
        self.target = totals[0].total if totals else 0
        self.ranks = sorted({r for t in totals if t.total == self.target for r in t.ranks})
        self.high_set = next((p.members for p in patterns if isinstance(p, OneOfEach)), ())
        self.every_set = {**self.rules.direct_sets, **self.rules.pile_sets}

    @cached_property
    def name(self) -> str:
        """What a record calls the game: its id or, for a teacher's own, its link."""
        return self._game.id if self._game.is_built_in else to_link(self._game)

    @cached_property
    def sums(self) -> list[RankSet]:
        """Every set of two cards or more that leaves because it makes the target."""
        return sorted(s for s in self.every_set.values() if len(s) > 1 and self.adds_up(s))

    def sized(self, size: int) -> list[RankSet]:
        """The sums of this many cards or, if there are none, of the nearest number that has any."""
        nearest = min({len(ranks) for ranks in self.sums}, key=lambda n: (abs(n - size), n))
        return [ranks for ranks in self.sums if len(ranks) == nearest]

    def pick(self, rng: Random, size: int) -> tuple[int, ...]:
        """One sum of about this size, in any order."""
        ranks = rng.choice(self.sized(size))
        return tuple(rng.sample(ranks, len(ranks)))

    def spelt(self, ranks: Iterable[int]) -> tuple[int, ...]:
        """As this game's cards show them: in a deck of number cards, 12 is no queen."""
        return as_numerals(ranks) if self.rules.numbers else tuple(ranks)

    def read(self, cards: CardsLike, beside: Cards = ()) -> Cards:
        return tuple(map(self.rules.own, read_cards(cards, beside)))

    def leaves(self, ranks: Iterable[int]) -> bool:
        return tally.of_ranks(ranks) in self.every_set

    def adds_up(self, ranks: Sequence[int]) -> bool:
        """Whether these cards make the target, whatever else the rules ask of a set."""
        return sum(ranks) == self.target and set(ranks) <= set(self.ranks)

    def can_draw(self, ranks: Sequence[int]) -> bool:
        """Whether these cards can be pictured as a sum."""
        return len(ranks) <= MOST_PARTS and set(ranks) <= set(self.ranks)

    def only_sums(self, size: int | None = None) -> "Bonds":
        """For a prompt that asks for the target, perhaps with a given number of cards."""
        return self._with(ranks for ranks in self.sums if size in (None, len(ranks)))

    def among(self, ranks: Iterable[int]) -> "Bonds":
        """Only the sets on one board, which are far quicker to search."""
        return self._with(self.on_offer(ranks))

    def _with(self, sets: Iterable[RankSet]) -> "Bonds":
        fewer = copy(self)
        fewer.every_set = {tally.of_ranks(ranks): ranks for ranks in sets}
        vars(fewer).pop("sums", None)
        return fewer

    def on_offer(self, ranks: Iterable[int]) -> list[RankSet]:
        """The sets among these cards, fewest cards first."""
        held = tally.of_ranks(ranks)
        return sorted(
            (s for key, s in self.every_set.items() if tally.contains(held, key)), key=len
        )

    def split(self, ranks: Iterable[int]) -> list[RankSet] | None:
        """Sets that use up all these cards; None if there are none."""
        failed: set[int] = set()

        def search(left: tuple[int, ...]) -> list[RankSet] | None:
            if not left:
                return []
            if (key := tally.of_ranks(left)) not in failed:
                for first in self.on_offer(left):
                    if left[-1] in first and (rest := search(without(left, first))) is not None:
                        return [first, *rest]
                failed.add(key)
            return None

        return search(tuple(sorted(ranks)))

    def in_deck(self, ranks: Iterable[int]) -> bool:
        return max(Counter(ranks).values(), default=0) <= self.rules.copies

    def gather(self, rng: Random, sizes: Iterable[int]) -> list[int]:
        """The cards of one sum of each size, shuffled, as far as the deck allows."""
        ranks: list[int] = []
        for size in sizes:
            possible = [each for each in self.sized(size) if self.in_deck([*ranks, *each])]
            ranks += rng.choice(possible) if possible else ()
        rng.shuffle(ranks)
        return ranks

    def position(self, board: Cards, pile: Cards = ()) -> Position:
        return Position.dealt(self.rules, board)._replace(pile=pile)


def ways(total: int, cards: int, *, different: bool = False) -> list[RankSet]:
    """Every way to make `total` with that many cards from 1 to 9, in order. Order is ignored."""
    return sorted(Total(total, range(1, 10), size=cards, different=different).sets(4))


def rules_named(name: str) -> Rules:
    """The rules that `Bonds.name` stands for."""
    return GAMES[name] if name in GAMES else from_link(name)


def without(ranks: Iterable[int], taken: Iterable[int]) -> tuple[int, ...]:
    return tuple((Counter(ranks) - Counter(taken)).elements())


def cards_of(ranks: Iterable[int], among: Iterable[Card]) -> Cards:
    """One of these cards for each of these ranks."""
    free, found = list(among), []
    for rank in ranks:
        found.append(free.pop([card.rank for card in free].index(rank)))
    return tuple(found)


def ranks_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(card.rank for card in cards)


def read_cards(cards: CardsLike, beside: Cards = ()) -> Cards:
    """Read "4 5 K" or [4, 5, 13], choosing the suits, or whole cards such as "4H 5S"."""
    if isinstance(cards, str):
        words = re.split(r"[\s,;+]+", cards[: LONGEST_DECK_TEXT + 1].strip())
    elif isinstance(cards, Iterable):
        words = cards = [str(card) for card in cards]
    else:
        raise FifteensError('Cards are written like "4 5 6" or "4H 5S 6D".')
    if all(re.fullmatch(r"\d+|[atjqk]|", word.lower()) for word in words):
        return numeral_cards((parse_rank(word) for word in words if word), beside)
    return parse_cards(cards)


def on_board(rules: Rules, rows: int, columns: int, deck: Cards = ()) -> Rules:
    """The same game on a smaller board, less any rule that no card of a short deck is in."""

    def needed(patterns: Sequence[Pattern]) -> list[Pattern]:
        return [p for p in patterns if not deck or set(ranks_of(deck)) & set(p.members)]

    refill = rules.refill if isinstance(rules.layout, Grid) else "at once"
    direct, pile = needed(rules.direct), needed(rules.pile)
    return replace(
        rules, layout=Grid(rows, columns), direct=direct, pile=pile, refill=refill, passes=0
    )


def _numbers_only(pattern: Pattern) -> Pattern:
    return replace(pattern, with_court=False) if isinstance(pattern, Total) else pattern
