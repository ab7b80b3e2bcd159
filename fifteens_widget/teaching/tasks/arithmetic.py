"""Tasks that are answered with a number: missing parts, totals, and ways to add."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...engine.words import sum_text
from ...pictures.sums import BLANK, Bars, Block, CardRow, Sum, numeral_cards
from ...text import joined, listed, phrase
from . import slips
from .brief import Brief
from .marking import Help, Task
from .questions import NumberQuestion, NumberTask
from .wording import THE_PILE, added, figure, in_turn, stated, step_by_step


def missing_part(brief: Brief) -> Task:
    *known, part = brief.parts(brief.by_level(2, 2, 3))
    whole = sum(known) + part
    first, last = added([BLANK, *known]), added([*known, BLANK])
    is_hidden_first, equation = brief.rng.choice(
        brief.by_level(
            [(False, f"{last} = {whole}")],
            [(True, f"{whole} = {first}"), (False, f"{whole} = {last}")],
            [(True, f"{first} = {whole}"), (False, f"{whole} = {last}")],
        )
    )
    prompt = phrase("They make {whole}. What is the hidden number?", whole=whole)
    support = Sum(*known, target=whole, views=brief.by_level("frames", "bar", ""))
    asked = replace(missing(prompt, known, part), equation=equation, support=[support])
    if max(known) <= max(brief.bonds.rules.possible_ranks):
        cards = numeral_cards(known)
        row = CardRow((None, *cards) if is_hidden_first else (*cards, None))
        asked = replace(asked, given=[row])
    return NumberTask(asked)


def how_many_more(brief: Brief) -> Task:
    *known, part = brief.parts(brief.by_level(2, 3, 4))
    whole = sum(known) + part
    asked = replace(
        missing(phrase("How many more to make {whole}?", whole=whole), known, part),
        given=[CardRow(numeral_cards(known), THE_PILE)],
        support=[Sum(*known, target=whole, views=brief.by_level("frames", "line", ""))],
    )
    return NumberTask(asked)


def predict_total(brief: Brief) -> Task:
    parts = brief.fact or some_cards(brief, brief.by_level(2, 3, 4))
    return NumberTask(_total_of_cards(phrase("What do these cards make?"), parts))


def balance(brief: Brief) -> Task:
    left = brief.pair()
    whole = sum(left)
    others = [n for n in range(1, whole) if n not in left] or [left[0]]
    near = sorted(others, key=lambda n: abs(n - left[1]))
    known = brief.rng.choice(near[: brief.by_level(2, 4, 8)])
    step = phrase("What goes with {known} to make {whole}?", known=known, whole=whole)
    sides = {"left": sum_text(left), "right": sum_text([whole - known, known])}
    asked = NumberQuestion(
        prompt=phrase("Make both sides the same."),
        equation=f"{added(left)} = {BLANK} + {known}",
        answer=whole - known,
        parts=left,
        worked=phrase("{left}, and {right} too.", **sides),
        help=Help(
            phrase("What does {sum} make?", sum=added(left)),
            phrase("Both bars must be the same length."),
            [slips.both_sides(left, known)],
            step,
        ),
        support=[slips.both_sides(left, known)] if brief.level == 1 else [],
        given=[Sum(*left, views="cards")],
        solved=[slips.both_sides(left, known, solved=True)],
        diagnose=partial(slips.of_balance, left, known),
    )
    return NumberTask(asked)


def bridge_ten(brief: Brief) -> Task:
    first = brief.rng.choice(brief.by_level([9], [9, 8], [8, 7]))
    first, second = brief.fact or (first, brief.rng.randint(12 - first, first - 1))
    moved, rest = 10 - first, first + second - 10
    asked = replace(
        _total_of_cards(phrase("Make 10 first. What is the total?"), (first, second)),
        worked=in_turn([sum_text([first, moved]), sum_text([10, rest])]),
        help=Help(
            phrase("How many does {number} need to make 10?", number=first),
            phrase("Watch {moved} move over to fill the ten.", moved=moved),
            [Sum(first, second, views="frames")],
            phrase(
                "Now there is a full 10, and {part} take away {moved}.", part=second, moved=moved
            ),
        ),
        support=[Sum(first, second, views="frames", apart=True)],
    )
    if brief.level == 1:
        asked = replace(
            asked,
            prompt=phrase("Fill the ten. How many are left over?"),
            equation=f"{first} + {second} = 10 + {BLANK}",
            answer=rest,
            diagnose=partial(slips.of_bridge, first, second),
        )
    return NumberTask(asked)


def near_double(brief: Brief) -> Task:
    small = brief.rng.choice(brief.by_level([3, 4, 5], [5, 6, 7], [6, 7, 8]))
    parts = brief.fact or ((small + 1, small) if brief.level == 3 else (small, small + 1))
    small = min(parts)
    double = sum_text([small, small])
    prompt = phrase("{fact}. Use it to help!", fact=double)
    asked = replace(
        _total_of_cards(prompt if brief.level < 3 else phrase("Use a double."), parts),
        worked=phrase("{double}, and 1 more makes {total}.", double=double, total=sum(parts)),
        help=Help(
            phrase("How much bigger is {big} than {small}?", big=small + 1, small=small),
            phrase("Can you see the double, and one more?"),
            [Sum(small, small, 1, views="bar", show_total=False)],
            phrase("{double}, now add 1 more.", double=double),
        ),
        support=[Sum(*parts, views="frames", apart=True)],
        diagnose=partial(slips.of_near_double, parts),
    )
    task = NumberTask(asked)
    task.instruction = prompt if brief.level < 3 else ""
    return task


def count_sets(brief: Brief) -> Task:
    target = brief.bonds.target
    ranks = brief.bonds.gather(brief.rng, brief.by_level([2, 3], [2, 3, 3], [2, 2, 3, 3]))
    whole = sum(ranks)
    count = whole // target
    told = phrase("These cards total {total}.", total=whole) if brief.level < 3 else None

    def times(sets: float) -> str:
        return f"{figure(sets)} × {target} = {figure(sets * target)}"

    def diagnose(given: float) -> slips.Diagnosis:
        text = joined([stated(times(given)), phrase("Is that what the cards total?")])
        return slips.Diagnosis("too-big" if given > count else "too-small", text)

    asked = NumberQuestion(
        prompt=joined(
            [told, phrase("How many sets of {target} will clear them all?", target=target)]
        ),
        answer=count,
        worked=phrase("{sum}, however you group the cards.", sum=times(count)),
        help=Help(
            phrase(
                "Each set takes {target} off the total. How often can that happen?", target=target
            ),
            phrase("How many times does {target} fit?", target=target),
            [Bars(((Block(whole),), (Block(target, 0), Block(whole - target, known=False))))],
            phrase(
                "Count up to {total} like this: {once}, {twice}…",
                total=whole,
                once=target,
                twice=2 * target,
            ),
        ),
        given=[CardRow(numeral_cards(ranks))],
        diagnose=diagnose,
    )
    return NumberTask(asked)


def some_cards(brief: Brief, size: int) -> tuple[int, ...]:
    """Ranks whose total is near the target, so that it cannot be guessed."""
    bonds = brief.bonds
    draws = [tuple(brief.rng.choices(bonds.ranks, k=size)) for _ in range(40)]
    highest = max(bonds.target + 3, size + 3)
    return next((d for d in draws if bonds.target - 5 <= sum(d) <= highest), min(draws, key=sum))


def missing(prompt: str, known: Sequence[int], part: int) -> NumberQuestion:
    have = sum(known)
    numbers = {"have": have, "part": part, "whole": have + part}
    question = phrase("How far is it from {part} up to {whole}?", part=have, whole=have + part)
    worked = phrase("{have} and {part} more make {whole}.", **numbers)
    step = phrase("Count on from {have}, and stop at {whole}.", **numbers)
    if len(known) > 1:
        question = phrase("What do {numbers} make?", numbers=listed(known))
        worked = in_turn([sum_text(known), sum_text([have, part])])
    rings = Sum(*known, target=have + part, views="frames line")
    return NumberQuestion(
        prompt=prompt,
        answer=part,
        parts=(*known, part),
        worked=worked,
        help=Help(question, phrase("Count the empty rings."), [rings], step),
        solved=[Sum(*known, part, target=have + part, views="cards frames bar")],
        diagnose=partial(slips.of_missing, known, have + part),
    )


def total(prompt: str, parts: Sequence[int]) -> NumberQuestion:
    *first, last = parts
    return NumberQuestion(
        prompt=prompt,
        answer=sum(parts),
        parts=parts,
        worked=step_by_step(parts),
        help=Help(
            phrase("Can you count on from the biggest number?"),
            phrase("A full frame holds 10."),
            [Sum(*parts, views="frames")],
            phrase("Start at {start}, then add {number}.", start=sum(first), number=last),
        ),
        solved=[Sum(*parts, views="cards frames line")],
        diagnose=partial(slips.of_total, parts),
    )


def _total_of_cards(prompt: str, parts: Sequence[int]) -> NumberQuestion:
    equation = f"{added(parts)} = {BLANK}"
    return replace(total(prompt, parts), equation=equation, given=[Sum(*parts, views="cards")])
