"""What is written under the pile: a growing sum, or places ticking off."""

from collections.abc import Sequence
from typing import TypedDict

from ..engine import OneOfEach, Pattern, Position, SameRank, Total, pattern_for
from ..engine.cards import COURTS, rank_label
from ..engine.words import sum_text
from ..text import joined, listed, phrase, plural


class Tick(TypedDict):
    """A place for one card of a set."""

    label: str
    filled: bool


class Readout(TypedDict):
    """`text` and `note` stand side by side; `spoken` says it all, places included."""

    text: str
    note: str
    places: list[Tick]
    spoken: str


def pile_readout(position: Position, *, show_sum: bool) -> Readout:
    ranks = [card.rank for card in position.pile]
    pattern = pattern_for(position.rules.pile, ranks) if ranks else None
    text, note, places = "", "", _places(pattern, ranks)
    if isinstance(pattern, Total):
        text, note = _sum(pattern, pattern.numbers(ranks), show_sum)
    elif not places:
        text = joined(map(rank_label, ranks), ", ")
    wanted = [place["label"] for place in places if not place["filled"]]
    needs = phrase("Needs {ranks}", ranks=listed(wanted)) if wanted else ""
    spoken = joined([text, note, needs], ", ")
    return {"text": text, "note": note, "places": places, "spoken": spoken}


def _sum(pattern: Total, numbers: list[int], show_sum: bool) -> tuple[str, str]:
    if not numbers:
        return "", phrase("make {total}", total=pattern.total)
    if not show_sum:
        return " + ".join(map(str, numbers)), ""
    if (gap := pattern.total - sum(numbers)) < 0:
        return sum_text(numbers), plural("{count} over", "{count} over", -gap)
    return sum_text(numbers), plural("{count} to go", "{count} to go", gap) if gap else ""


def _places(pattern: Pattern | None, ranks: Sequence[int]) -> list[Tick]:
    if isinstance(pattern, OneOfEach):
        return [{"label": rank_label(rank), "filled": rank in ranks} for rank in pattern.ranks]
    if isinstance(pattern, SameRank):
        label, have = rank_label(ranks[0]), ranks.count(ranks[0])
        return [{"label": label, "filled": place < have} for place in range(pattern.size)]
    if isinstance(pattern, Total) and pattern.with_court:
        return [
            {
                "label": joined(map(rank_label, COURTS), "/"),
                "filled": len(pattern.numbers(ranks)) < len(ranks),
            }
        ]
    return []
