"""Subtraction as taking away, as a gap, and as the card that has left a pile."""

from dataclasses import replace
from functools import partial

from ...engine.cards import HIGHEST_RANK
from ...pictures.sums import BLANK, Bond, CardRow, Difference, numeral_cards
from ...text import phrase
from .arithmetic import missing
from .brief import Brief
from .marking import Fact, Help, Task
from .questions import NumberQuestion, NumberTask
from .slips import Diagnosis, of_missing, of_size, recognised
from .wording import THE_PILE, added, in_turn, taken_text


def take_away(brief: Brief) -> Task:
    whole = whole_for(brief)
    parts = range(1, min(whole, 10))
    crossing = [part for part in parts if part > whole % 10] or parts
    part = brief.rng.choice(brief.by_level(parts[:5], parts[1:], crossing))
    part, rest = brief.fact or (part, whole - part)
    whole = part + rest
    ones = whole % 10
    steps = [(whole, ones), (whole - ones, part - ones)] if whole > 10 and 0 < ones < part else []
    views = brief.by_level("frames", "line", "bond")
    asked = NumberQuestion(
        prompt=phrase("Take {part} away from {whole}. How many are left?", part=part, whole=whole),
        equation=f"{whole} − {part} = {BLANK}",
        answer=rest,
        parts=(part, rest),
        worked=in_turn([taken_text(*step) for step in steps or [(whole, part)]]),
        help=Help(
            phrase("Will there be more than {whole}, or fewer?", whole=whole),
            phrase("Count what is not crossed out."),
            [Difference(whole, part, views="frames")],
            phrase("Count back {part} from {whole}.", part=part, whole=whole),
        ),
        support=[Difference(whole, part, views=views, show_answer=False)],
        solved=[Difference(whole, part, views="frames line bond")],
        diagnose=partial(of_difference, whole, part),
    )
    task = NumberTask(asked)
    task.printed_prompt = task.instruction = phrase("How many are left?")
    return task


def find_gap(brief: Brief) -> Task:
    whole = whole_for(brief)
    rest = brief.rng.choice(range(1, whole)[brief.by_level(slice(4), slice(1, 7), slice(1, 9))])
    part, rest = brief.fact or (whole - rest, rest)
    whole = part + rest
    gap = partial(Difference, whole, part, up=True)

    def diagnose(given: float) -> Diagnosis:
        slip = of_difference(whole, part, given)
        is_about_digits = slip.id in ("added-instead", "smaller-from-larger")
        return slip if is_about_digits else of_missing([part], whole, given)

    prompt = phrase("How far is it from {part} up to {whole}?", part=part, whole=whole)
    asked = replace(
        missing(prompt, [part], rest),
        equation=f"{whole} − {part} = {BLANK}",
        support=[gap(views=brief.by_level("line bar", "line", "bar"), show_answer=False)],
        solved=[gap(views="line bar")],
        diagnose=diagnose,
    )
    task = NumberTask(asked)
    task.printed_prompt = task.instruction = phrase("Count up from the smaller number.")
    return task


def card_left(brief: Brief) -> Task:
    *staying, gone = brief.parts(brief.by_level(2, 3, 4))
    whole, have = sum(staying) + gone, sum(staying)

    def diagnose(given: float) -> Diagnosis:
        if given == whole + have:
            return of_difference(whole, have, given)
        return of_missing(staying, whole, given)

    prompt = phrase("The pile made {whole}. Which card has gone?", whole=whole)
    asked = replace(
        missing(prompt, staying, gone),
        equation=f"{whole} − {BLANK} = {added(staying) if len(staying) < 4 else have}",
        given=[CardRow((*numeral_cards(staying), None), THE_PILE)],
        support=[Bond(whole, (have, None))] if brief.level == 1 else [],
        diagnose=diagnose,
    )
    return NumberTask(asked)


def whole_for(brief: Brief) -> int:
    """The game's total, if a card can show it, or from level 2 a number a little under it."""
    total = min(max(brief.bonds.target or 15, 5), HIGHEST_RANK)
    return total if brief.level == 1 else brief.rng.randint(max(total - 4, 4), total)


def fits_a_card(fact: Fact) -> bool:
    return sum(fact) <= HIGHEST_RANK


def of_difference(whole: int, part: int, given: float) -> Diagnosis:
    """For a wrong answer to whole − part = □."""
    crossed = Difference(whole, part, views="frames")
    if given == whole + part:
        text = phrase("Taking away leaves fewer than {whole}.", whole=whole)
        return recognised("added-instead", text, crossed)
    if given == whole - part + 1:
        text = phrase("The first hop from {start} lands on {next}.", start=whole, next=whole - 1)
        hops = Difference(whole, part, views="line", ones=True)
        return recognised("counted-back-start", text, hops)
    if given == 10 * (whole // 10 - part // 10) + abs(whole % 10 - part % 10):
        text = phrase("Take all {part} away, with some from the full ten.", part=part)
        return recognised("smaller-from-larger", text, crossed)
    return of_size(given, whole - part, crossed)
