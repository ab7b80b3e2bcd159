"""Small pieces of plain English that the engine's sentences share."""

from collections.abc import Iterable, Sequence

from .cards import ACE, COURTS, rank_label, rank_name

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def count_word(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """As in "4, 5 and 6"."""
    *rest, last = items
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capitalised(text)}."


def a_rank(rank: int) -> str:
    """As in "an ace", "an 8", "a king"."""
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"


def as_number(rank: int) -> str:
    """A rank inside a sum. A court card shows what it is worth."""
    return f"{rank_label(rank)} ({rank})" if rank in COURTS else str(rank)


def rank_span(ranks: Sequence[int], joiner: str = "or") -> str:
    """As in "2 to 10" for a long run, or "J, Q or K"."""
    if len(ranks) > 4 and ranks[-1] - ranks[0] + 1 == len(ranks):
        return f"{rank_name(ranks[0])} to {rank_name(ranks[-1])}"
    return listed(map(rank_label, ranks), joiner)


def sum_text(ranks: Sequence[int]) -> str:
    """As in "4 + 5 = 9". One number stands alone."""
    terms = " + ".join(map(str, ranks))
    return f"{terms} = {sum(ranks)}" if len(ranks) > 1 else terms
