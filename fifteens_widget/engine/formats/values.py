"""The values in a rule file, read as people write them."""

import re
import unicodedata
from collections.abc import Sequence

from ..cards import JACK, parse_rank, rank_label
from ..errors import RulesError, did_you_mean, quoted
from ..layouts import Columns, Grid, Layout, Pyramid
from ..patterns import RankSet, checked_ranks
from ..words import count_word, listed

LONGEST_VALUE = 200

_THROUGH = re.compile(r" ?(?:[-\u2010-\u2015−]|\.{2,3}|\bto\b) ?")
_NUMBER_WORDS = {count_word(count): count for count in range(11)}
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_GRID = re.compile(r"(\d+) ?(?:[x×*]|by) ?(\d+)(?: grid| board)?(?:,? (?:with )?(\d+) slots?)?")
_COLUMNS = re.compile(r"(\d+) ?columns?")
_PYRAMID = re.compile(r"pyramid(?: of)?(?: (\d+)(?: rows)?)?")


def read_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or _is_huge(value):
        raise RulesError(f'Write some text in quotes, such as "Twelves", not {quoted(value)}.')
    return str(value)


def read_number(value: object) -> int:
    word = _plain(value)
    if re.fullmatch(r"[+-]?[0-9]{1,9}(\.0*)?", word):
        return int(float(word))
    if word not in _NUMBER_WORDS:
        raise RulesError(f"{quoted(value)} is not a whole number.")
    return _NUMBER_WORDS[word]


def read_flag(value: object) -> bool:
    if (word := _plain(value)) not in _FLAGS:
        raise RulesError(f"Write true or false, not {quoted(value)}.")
    return _FLAGS[word]


def read_choice(value: object, choices: Sequence[str]) -> str:
    word = re.sub(r"[_-]", " ", _plain(value))
    if word not in choices:
        allowed = listed(map(quoted, choices), "or")
        raise RulesError(f"It is {allowed}, not {quoted(value)}.{did_you_mean(word, choices)}")
    return word


def read_size(value: object) -> tuple[int, int] | None:
    """Read 3, "2-3", "2 or 3" or "any"."""
    words = "-".join(map(_plain, value)) if isinstance(value, list) else _plain(value)
    if words == "any":
        return None
    ends = _THROUGH.split(words.replace(" or ", "-"))
    if len(ends) > 2 or not all(ends):
        raise RulesError(f'Write a number of cards, such as 3 or "2-3", not {quoted(value)}.')
    return read_number(ends[0]), read_number(ends[-1])


def read_ranks(value: object) -> RankSet:
    """Read "1-9", "ace to 9", "10 J Q K" or [10, "J"]."""
    words = " ".join(map(_plain, value)) if isinstance(value, list) else _plain(value)
    if words == "all":
        words = "a-k"
    ranks: list[int] = []
    for part in re.findall(r"[^\s,;]+", _THROUGH.sub("-", re.sub(r"\band\b", " ", words))):
        first, dash, last = part.partition("-")
        low, high = _read_rank(first or part), _read_rank(last or part if dash else first)
        if low > high:
            raise RulesError(f"{quoted(part)} runs backwards. The ace is 1 and the king is 13.")
        ranks += range(low, high + 1)
    return checked_ranks(ranks)


def _read_rank(word: str) -> int:
    return parse_rank(word.removesuffix("s") or word)


def ranks_text(ranks: Sequence[int]) -> str:
    """As in "1-6, 8, 10-K"."""
    runs: list[list[str]] = []
    for rank in ranks:
        if rank - 1 not in ranks:
            runs.append([])
        runs[-1].append(str(rank) if rank < JACK else rank_label(rank))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)


def read_board(value: object) -> Layout:
    words = _plain(value)
    if match := _GRID.fullmatch(words):
        return Grid(int(match[1]), int(match[2]), int(match[3] or 0))
    if match := _COLUMNS.fullmatch(words):
        return Columns(int(match[1]))
    if match := _PYRAMID.fullmatch(words):
        return Pyramid(int(match[1] or 7))
    raise RulesError(f'Write "3x4", "12 columns" or "pyramid of 7 rows", not {quoted(value)}.')


def board_text(layout: Layout) -> str:
    if isinstance(layout, Columns):
        return f"{layout.slots} columns"
    if isinstance(layout, Pyramid):
        return f"pyramid of {layout.rows} rows"
    is_full = layout.slots == layout.rows * layout.columns
    return f"{layout.rows}x{layout.columns}{'' if is_full else f' with {layout.slots} slots'}"


def _plain(value: object) -> str:
    """In lower case, with single spaces, and with full-width letters made ordinary."""
    if not isinstance(value, str | int | float) or _is_huge(value):
        raise RulesError(f"Write a number or a few words, not {quoted(value)}.")
    return " ".join(unicodedata.normalize("NFKC", str(value)).lower().split())


def _is_huge(value: str | float) -> bool:
    return len(value) > LONGEST_VALUE if isinstance(value, str) else abs(value) > 10**9
