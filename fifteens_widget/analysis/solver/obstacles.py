"""Why no deal of some rules can ever be won. Each reason is a proof, put for a teacher."""

from collections.abc import Iterator, Sequence
from math import gcd

from ...engine import Columns, Pyramid, RankSet, Rules
from ...engine.words import a_rank, count_word, listed, rank_span, sentence
from .splitting import can_be_split


def why_unwinnable(rules: Rules) -> str | None:
    """None does not promise a win: it says only that counting shows nothing against one."""
    if reason := next(_by_counting(rules), None):
        return reason
    if can_be_split(rules, tuple(rules.ranks) * rules.copies) is False:
        return "However the cards are shared out into sets, some are always left over."
    return None


def ranks_in_no_set(rules: Rules) -> list[int]:
    return _left_out(rules, _every_set(rules))


def _by_counting(rules: Rules) -> Iterator[str]:
    if strays := ranks_in_no_set(rules):
        yield sentence(f"{_any_of(strays)} fits in no set, so it can never leave")
    if strays := _left_out(rules, _sets_with_room(rules)):
        yield sentence(f"the board never shows enough cards at once for {_any_of(strays)} to leave")
    must_go = (len(rules.ranks) - len(rules.stays)) * rules.copies
    is_dealt_once = rules.refill == "never" and not rules.passes
    if is_dealt_once and not isinstance(rules.layout, Columns) and must_go > rules.layout.slots:
        yield f"Only {rules.layout.slots} cards are ever dealt, but {must_go} have to leave."
    for family in _families(_every_set(rules)):
        yield from _by_arithmetic(rules, family)


def _by_arithmetic(rules: Rules, sets: list[RankSet]) -> Iterator[str]:
    ranks = sorted({rank for each in sets for rank in each})
    if set(ranks) & set(rules.stays):
        return
    count, total = len(ranks) * rules.copies, sum(ranks) * rules.copies
    sums, sizes = {sum(each) for each in sets}, {len(each) for each in sets}
    which = "" if len(ranks) == len(rules.ranks) else f" ({rank_span(ranks, 'and')})"
    cards = f"The {count} cards{which}"
    if len(sums) == 1 and total % (target := min(sums)):
        yield (
            f"{cards} add up to {total}, which is not a multiple of {target}: "
            f"{total} = {total // target} × {target} + {total % target}."
        )
    if count % (size := gcd(*sizes)):
        groups = "pairs" if size == 2 else f"sets of {count_word(size)}"
        yield f"{cards} cannot be shared into {groups}: {count % size} would be left over."
    if len(sums) == len(sizes) == 1 and total != count // size * min(sums):
        yield (
            f"{cards} would make {count // size} sets of {min(sums)}, which is "
            f"{count // size * min(sums)} in all, but they add up to {total}."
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


def _any_of(ranks: Sequence[int]) -> str:
    if len(ranks) > 4:
        return f"a card from {rank_span(ranks)}"
    return listed(map(a_rank, ranks), "or")
