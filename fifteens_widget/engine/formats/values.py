"""The values in a rule file, read as people write them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from ...text import joined, listed, phrase, read_number
from ..cards import RANKS, is_court, parse_rank, rank_label
from ..errors import RulesError, did_you_mean, quoted
from ..layouts import Columns, Grid, Layout, Pyramid
from ..patterns import RankSet, checked_ranks, checked_sizes
from ..words import a_rank

LONGEST_VALUE = 200

_THROUGH = re.compile(r" ?(?:[-\u2010-\u2015−]|\.{2,3}|\bto\b) ?")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_GRID = re.compile(r"(\d+) ?(?:[x×*]|by) ?(\d+)(?: grid| board)?(?:,? (?:with )?(\d+) slots?)?")
_COLUMNS = re.compile(r"(\d+) ?columns?")
_PYRAMID = re.compile(r"pyramid(?: of)?(?: (\d+)(?: rows)?)?")


def read_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or _is_huge(value):
        raise RulesError(
            phrase(
                'Write some text in quotes, such as "Twelves", not {given}.', given=quoted(value)
            )
        )
    return str(value)


def read_whole_number(value: object) -> int:
    number = 0 if _plain(value) == "no" else read_number(value)
    if not isinstance(number, int):
        raise RulesError(phrase("{given} is not a whole number.", given=quoted(value)))
    return number


def read_flag(value: object) -> bool:
    if (word := _plain(value)) not in _FLAGS:
        raise _write_instead(value, "true", "false")
    return _FLAGS[word]


def read_choice(value: object, choices: Sequence[str]) -> str:
    word = re.sub(r"[_-]", " ", _plain(value))
    if word not in choices:
        allowed = listed(map(quoted, choices), "or")
        wrong = phrase("It is {choices}, not {given}.", choices=allowed, given=quoted(value))
        raise RulesError(joined([wrong, did_you_mean(word, choices)], ""))
    return word


def read_sizes(value: object) -> tuple[tuple[int, int] | None, ...]:
    """Read 3, "2-3", "2 or 4", [2, 4] or "any", as the fewest and most of each unbroken run."""
    if not isinstance(value, list) and _plain(value) == "any":
        return (None,)
    sizes: set[int] = set()
    for part in _parts(value, between=r"\b(?:or|and)\b") or [""]:
        ends = part.split("-")
        if len(ends) > 2 or not all(ends):
            raise RulesError(
                phrase(
                    'Write a number of cards, such as 3 or "2-3", not {given}.', given=quoted(value)
                )
            )
        fewest, most = checked_sizes(read_whole_number(ends[0]), read_whole_number(ends[-1]))
        sizes.update(range(fewest, most + 1))
    return tuple((run[0], run[-1]) for run in _runs(sizes))


def read_ranks(value: object, every: RankSet = RANKS) -> RankSet:
    """Read "1-9", "ace to 9", "10 J Q K" or [10, "J"]. "all" is `every`."""
    return checked_ranks(_ranks_named(value, every))


def read_each_rank(value: object) -> RankSet:
    """As `read_ranks`, where a rank named twice would be meant as two cards."""
    ranks = _ranks_named(value)
    if twice := next((rank for rank in ranks if ranks.count(rank) > 1), None):
        raise RulesError(
            phrase(
                "This names {rank} twice, but the set is one card of each rank.", rank=a_rank(twice)
            )
        )
    return checked_ranks(ranks)


def _ranks_named(value: object, every: RankSet = RANKS) -> list[int]:
    ranks: list[int] = []
    parts = _parts(value, between=r"\band\b")
    if parts == ["all"]:
        return list(every)
    for part in parts:
        first, dash, last = part.partition("-")
        low, high = _read_rank(first or part), _read_rank(last or part if dash else first)
        if low > high:
            raise RulesError(
                phrase(
                    "{given} runs backwards. The ace is 1 and the king is 13.", given=quoted(part)
                )
            )
        ranks += range(low, high + 1)
    return ranks


def _parts(value: object, between: str) -> list[str]:
    """The items of a list, or of a text that lists them. A run is one item, written "1-9"."""
    items = map(_plain, value if isinstance(value, list) else [value])
    texts = (_THROUGH.sub("-", re.sub(between, ",", item)) for item in items)
    return [part for text in texts for part in re.findall(r"[^\s,;،]+", text)]


def _runs(numbers: Iterable[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if not runs or runs[-1][-1] != number - 1:
            runs.append([])
        runs[-1].append(number)
    return runs


def _read_rank(word: str) -> int:
    return parse_rank(word.removesuffix("s") or word)


def ranks_text(ranks: Sequence[int]) -> str:
    """As in "1-6, 8, 10-K"."""
    runs = [[rank_label(r) if is_court(r) else str(r) for r in run] for run in _runs(ranks)]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)


def read_board(value: object) -> Layout:
    words = _plain(value)
    if match := _GRID.fullmatch(words):
        if match[3] and not int(match[3]):  # To `Grid`, 0 means all of them.
            raise RulesError(phrase("A board has at least one slot."))
        return Grid(int(match[1]), int(match[2]), int(match[3] or 0))
    if match := _COLUMNS.fullmatch(words):
        return Columns(int(match[1]))
    if match := _PYRAMID.fullmatch(words):
        return Pyramid(int(match[1] or 7))
    raise _write_instead(value, '"3x4"', '"12 columns"', '"pyramid of 7 rows"')


def board_text(layout: Layout) -> str:
    if isinstance(layout, Columns):
        return f"{layout.slots} columns"
    if isinstance(layout, Pyramid):
        return f"pyramid of {layout.rows} rows"
    is_full = layout.slots == layout.rows * layout.columns
    return f"{layout.rows}x{layout.columns}{'' if is_full else f' with {layout.slots} slots'}"


def _write_instead(value: object, *examples: str) -> RulesError:
    return RulesError(
        phrase(
            "Write {examples}, not {given}.", examples=listed(examples, "or"), given=quoted(value)
        )
    )


def _plain(value: object) -> str:
    """In lower case, with single spaces, and with full-width letters made ordinary."""
    if not isinstance(value, str | int | float) or _is_huge(value):
        raise RulesError(phrase("Write a number or a few words, not {given}.", given=quoted(value)))
    return " ".join(unicodedata.normalize("NFKC", str(value)).lower().split())


def _is_huge(value: str | float) -> bool:
    return len(value) > LONGEST_VALUE if isinstance(value, str) else abs(value) > 10**9
