"""Tasks that are answered with a number: missing parts, totals, and ways to add."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...engine.words import listed, sum_text
from ...pictures.sums import BLANK, CardRow, Sum, numeral_cards
from . import slips
from .brief import Brief
from .marking import Help, Task
from .questions import NumberQuestion, NumberTask

_COLLECTIONS = (
    ("shells", "on the beach"),
    ("conkers", "in the park"),
    ("acorns", "in the wood"),
    ("buttons", "in a tin"),
    ("feathers", "by the pond"),
)
_NAMES = ("Fox", "Owl", "Mole", "Otter", "Hare", "Frog")


def added(parts: Sequence[object]) -> str:
    return " + ".join(map(str, parts))


def step_by_step(parts: Sequence[int]) -> str:
    """As in "4 + 5 = 9. Then 9 + 6 = 15." Equals signs are never chained."""
    steps = [sum_text([sum(parts[:n]), parts[n]]) for n in range(1, len(parts))]
    return ". Then ".join(steps or [str(parts[0])]) + "."


def missing_part(brief: Brief) -> Task:
    *known, part = brief.parts(brief.by_level(2, 2, 3))
    whole = sum(known) + part
    forms = brief.by_level(
        [f"{added([*known, BLANK])} = {whole}"],
        [f"{whole} = {added([BLANK, *known])}", f"{whole} = {added([*known, BLANK])}"],
        [f"{added([BLANK, *known])} = {whole}", f"{whole} = {added([*known, BLANK])}"],
    )
    asked = replace(
        _missing(f"They make {whole}. What is the hidden number?", known, part),
        equation=(equation := brief.rng.choice(forms)),
        support=[Sum(*known, target=whole, views=brief.by_level("frames", "bar", ""))],
    )
    if max(known) <= 13:
        cards = numeral_cards(known)
        hidden_first = f"{BLANK} +" in equation
        asked = replace(asked, given=[CardRow((None, *cards) if hidden_first else (*cards, None))])
    return _about(asked, (*known, part))


def how_many_more(brief: Brief) -> Task:
    *known, part = brief.parts(brief.by_level(2, 3, 4))
    whole = sum(known) + part
    asked = replace(
        _missing(f"How many more to make {whole}?", known, part),
        given=[CardRow(numeral_cards(known), "The pile")],
        support=[Sum(*known, target=whole, views=brief.by_level("frames", "line", ""))],
    )
    return _about(asked, (*known, part))


def predict_total(brief: Brief) -> Task:
    parts = brief.fact or some_cards(brief, brief.by_level(2, 3, 4))
    asked = replace(
        _total("What do these cards make?", parts),
        equation=f"{added(parts)} = {BLANK}",
        given=[Sum(*parts, views="cards")],
    )
    return _about(asked, parts)


def balance(brief: Brief) -> Task:
    left = brief.pair()
    whole = sum(left)
    others = [n for n in range(1, whole) if n not in left] or [left[0]]
    near = sorted(others, key=lambda n: abs(n - left[1]))
    known = brief.rng.choice(near[: brief.by_level(2, 4, 8)])
    asked = NumberQuestion(
        prompt="Make both sides the same.",
        equation=f"{added(left)} = {BLANK} + {known}",
        answer=whole - known,
        worked=f"{sum_text(left)}, and {sum_text([whole - known, known])} too.",
        help=Help(
            f"What does {added(left)} make?",
            "Both bars must be the same length.",
            [slips.both_sides(left, known)],
            f"{sum_text(left)}. What goes with {known} to make {whole}?",
        ),
        support=[slips.both_sides(left, known)] if brief.level == 1 else [],
        given=[Sum(*left, views="cards")],
        solved=[slips.both_sides(left, known, solved=True)],
        diagnose=partial(slips.of_balance, left, known),
    )
    return _about(asked, left)


def bridge_ten(brief: Brief) -> Task:
    first = brief.rng.choice(brief.by_level([9], [9, 8], [8, 7]))
    first, second = brief.fact or (first, brief.rng.randint(12 - first, first - 1))
    moved, total = 10 - first, first + second
    rest = total - 10
    asked = replace(
        _total("Make 10 first. What is the total?", (first, second)),
        equation=f"{first} + {second} = {BLANK}",
        worked=f"{first} + {moved} = 10, with {rest} left. 10 + {rest} = {total}.",
        help=Help(
            f"How many does {first} need to make 10?",
            f"Watch {moved} move over to fill the ten.",
            [Sum(first, second, views="frames")],
            f"Now there is a full 10, and {second} take away {moved}.",
        ),
        given=[Sum(first, second, views="cards")],
        support=[Sum(first, second, views="frames", apart=True)],
    )
    if brief.level == 1:
        asked = replace(
            asked,
            prompt="Fill the ten. How many are left over?",
            equation=f"{first} + {second} = 10 + {BLANK}",
            answer=rest,
            diagnose=partial(slips.of_bridge, first, second),
        )
    return _about(asked, (first, second))


def near_double(brief: Brief) -> Task:
    small = brief.rng.choice(brief.by_level([3, 4, 5], [5, 6, 7], [6, 7, 8]))
    parts = brief.fact or ((small + 1, small) if brief.level == 3 else (small, small + 1))
    small = min(parts)
    double = sum_text([small, small])
    asked = replace(
        _total(f"{double}. Use it to help!" if brief.level < 3 else "Use a double.", parts),
        equation=f"{added(parts)} = {BLANK}",
        worked=f"{double}, and 1 more makes {sum(parts)}.",
        help=Help(
            f"How much bigger is {small + 1} than {small}?",
            "Can you see the double, and one more?",
            [Sum(small, small, 1, views="bar", show_total=False)],
            f"{double}. Now add 1 more.",
        ),
        given=[Sum(*parts, views="cards")],
        support=[Sum(*parts, views="frames", apart=True)],
    )
    return _about(asked, parts)


def story(brief: Brief) -> Task:
    things, place = brief.rng.choice(_COLLECTIONS)
    names = brief.rng.sample(_NAMES, 3)
    parts = brief.bonds.pick(brief.rng, 3) if brief.level > 1 else some_cards(brief, 3)
    *known, last = parts = parts if len(parts) <= 3 else (*parts[:2], sum(parts[2:]))
    finds = [
        f"{name} finds\N{NO-BREAK SPACE}{part}." for name, part in zip(names, parts, strict=False)
    ]
    if brief.level == 1:
        prompt = f"There are {things} {place}. {' '.join(finds)} How many altogether?"
        asked = _total(prompt, parts)
        asked = replace(asked, support=[Sum(*parts, views="bar", show_total=False)])
    else:
        start = f"They need {sum(parts)} {things}. {' '.join(finds[:-1])}"
        asked = _missing(f"{start} How many more do they need?", known, last)
        view = "bar" if brief.level == 2 else ""
        asked = replace(asked, support=[Sum(*known, target=sum(parts), views=view)])
    return _about(asked, parts)


def count_sets(brief: Brief) -> Task:
    target = brief.bonds.target
    ranks = brief.bonds.gather(brief.rng, brief.by_level([2, 3], [2, 3, 3], [2, 2, 3, 3]))
    count = sum(ranks) // target
    total = f"These cards total {sum(ranks)}. " if brief.level < 3 else ""
    asked = NumberQuestion(
        prompt=f"{total}How many sets of {target} will clear them all?",
        answer=count,
        worked=f"{count} × {target} = {sum(ranks)}, however you group the cards.",
        help=Help(
            f"Each set takes {target} off the total. How often can that happen?",
            f"How many {target}s fit?",
            [slips.whole_and_one_part(sum(ranks), target)],
            f"Count up to {sum(ranks)} like this: {target}, {2 * target}…",
        ),
        given=[CardRow(numeral_cards(ranks))],
        diagnose=lambda given: slips.Diagnosis(
            f"{given:g} × {target} = {given * target:g}. Is that what the cards total?"
        ),
    )
    return NumberTask(asked)


def some_cards(brief: Brief, size: int) -> tuple[int, ...]:
    """Ranks whose total is near the target, so that it cannot be guessed."""
    bonds = brief.bonds
    draws = [tuple(brief.rng.choices(bonds.ranks, k=size)) for _ in range(40)]
    highest = max(bonds.target + 3, size + 3)
    return next((d for d in draws if bonds.target - 5 <= sum(d) <= highest), min(draws, key=sum))


def _missing(prompt: str, known: Sequence[int], part: int) -> NumberQuestion:
    have = sum(known)
    whole = have + part
    so_far = f"{sum_text(known)}. " if len(known) > 1 else ""
    return NumberQuestion(
        prompt=prompt,
        answer=part,
        worked=f"{so_far}{'Then ' * bool(so_far)}{have} and {part} more make {whole}.",
        help=Help(
            f"What do {listed(map(str, known))} make?"
            if so_far
            else f"You have {have}. How many more to get to {whole}?",
            "Count the empty rings.",
            [Sum(*known, target=whole, views="frames line")],
            f"{so_far}Count on from {have}. Say {have + 1} first, and stop at {whole}.",
        ),
        solved=[Sum(*known, part, target=whole, views="cards frames bar")],
        diagnose=partial(slips.of_missing, known, whole),
    )


def _total(prompt: str, parts: Sequence[int]) -> NumberQuestion:
    *first, last = parts
    return NumberQuestion(
        prompt=prompt,
        answer=sum(parts),
        worked=step_by_step(parts),
        help=Help(
            "Which number is biggest? Can you count on from it?",
            "A full frame holds 10.",
            [Sum(*parts, views="frames")],
            f"{step_by_step(first) if first[1:] else f'Start at {first[0]}.'} Now add {last}.",
        ),
        solved=[Sum(*parts, views="cards frames line")],
        diagnose=partial(slips.of_total, parts),
    )


def _about(asked: NumberQuestion, parts: Sequence[int]) -> Task:
    task = NumberTask(asked)
    task.fact = (parts[0], parts[1]) if len(parts) == 2 else None
    return task
