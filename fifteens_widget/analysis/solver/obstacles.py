"""Why no deal of some rules can ever be won. Each reason is a proof, put for a teacher."""

from collections.abc import Iterator, Sequence
from math import gcd

from ...engine import Columns, Pyramid, RankSet, Rules
from ...engine.words import a_rank, rank_span
from ...text import Text, capitalised, count_word, listed, phrase, plural
from .splitting import can_be_split


def why_unwinnable(rules: Rules) -> Text | None:
    """None does not promise a win: it says only that counting shows nothing against one."""
    if reason := next(_by_counting(rules), None):
        return reason
    if can_be_split(rules, tuple(rules.ranks) * rules.copies) is False:
        return phrase("However the cards are shared out into sets, some are always left over.")
    return None


def ranks_in_no_set(rules: Rules) -> list[int]:
    return _left_out(rules, _every_set(rules))


def _by_counting(rules: Rules) -> Iterator[Text]:
    if strays := ranks_in_no_set(rules):
        yield capitalised(
            phrase("{rank} fits in no set, so it can never leave.", rank=_any_of(strays))
        )
    if strays := _left_out(rules, _sets_with_room(rules)):
        yield phrase(
            "The board never shows enough cards at once for {rank} to leave.", rank=_any_of(strays)
        )
    must_go = (len(rules.ranks) - len(rules.stays)) * rules.copies
    is_dealt_once = rules.refill == "never" and not rules.passes
    if is_dealt_once and not isinstance(rules.layout, Columns) and must_go > rules.layout.slots:
        yield plural(
            "Only {count} card is ever dealt, but {all} have to leave.",
            "Only {count} cards are ever dealt, but {all} have to leave.",
            rules.layout.slots,
            all=must_go,
        )
    for family in _families(_every_set(rules)):
        yield from _by_arithmetic(rules, family)


def _by_arithmetic(rules: Rules, sets: list[RankSet]) -> Iterator[Text]:
    ranks = sorted({rank for each in sets for rank in each})
    if set(ranks) & set(rules.stays):
        return
    count, total = len(ranks) * rules.copies, sum(ranks) * rules.copies
    sums, sizes = {sum(each) for each in sets}, {len(each) for each in sets}
    # Translators: this begins a sentence, such as "The 52 cards add up to 364".
    cards = plural("The {count} card", "The {count} cards", count)
    if len(ranks) < len(rules.ranks):
        cards = phrase("{cards} ({ranks})", cards=cards, ranks=rank_span(ranks, "and"))
    target, size = min(sums), gcd(*sizes)
    values = {"cards": cards, "sum": total, "total": target}
    if len(sums) == 1 and total % target:
        division = f"{total} = {total // target} × {target} + {total % target}"
        yield phrase(
            "{cards} add up to {sum}, which is not a multiple of {total}: {division}.",
            division=division,
            **values,
        )
    if count % size:  # Never pairs: each rank has four cards.
        yield phrase(
            "{cards} cannot be shared into sets of {size}: {left} would be left over.",
            size=count_word(size),
            left=count % size,
            **values,
        )
    if len(sums) == len(sizes) == 1 and total != count // size * target:
        yield plural(
            "{cards} would make {count} set of {total}, but they add up to {sum}.",
            "{cards} would make {count} sets of {total}, which is {all} in all, "
            "but they add up to {sum}.",
            count // size,
            all=count // size * target,
            **values,
        )


def _every_set(rules: Rules) -> list[RankSet]:
    return [*rules.direct_sets.values(), *rules.pile_sets.values()]


def _sets_with_room(rules: Rules) -> list[RankSet]:
    layout = rules.layout
    free = (layout.rows if isinstance(layout, Pyramid) else layout.slots) + 2 * bool(rules.passes)
    fills_behind = rules.refill == "at once"
    return [
        *(ranks for ranks in rules.direct_sets.values() if len(ranks) <= free),
        *(ranks for ranks in rules.pile_sets.values() if len(ranks) <= free or fills_behind),
    ]


def _left_out(rules: Rules, sets: list[RankSet]) -> list[int]:
    return sorted(set(rules.ranks).difference(rules.stays, *sets))


def _families(sets: list[RankSet]) -> list[list[RankSet]]:
    """The sets, in groups that have no rank in common."""
    groups: list[set[int]] = []
    for ranks in map(set, sets):
        joined = ranks.union(*(group for group in groups if group & ranks))
        groups = [*(group for group in groups if not group & ranks), joined]
    return [[each for each in sets if each[0] in group] for group in sorted(groups, key=min)]


def _any_of(ranks: Sequence[int]) -> Text:
    if len(ranks) > 4:
        return phrase("a card from {ranks}", ranks=rank_span(ranks))
    return listed(map(a_rank, ranks), "or")
