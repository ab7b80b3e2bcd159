"""Numbers to ten, for a child who cannot read: seeing how many, and splitting a number."""

from collections.abc import Callable

from ...engine.words import sum_text
from ...pictures.sums import BLANK, Bond, Dice, Equation, Frames, Picture, dice_for
from ...text import phrase, plural
from .brief import Brief
from .marking import Help, Task
from .questions import ChoiceQuestion, ChoiceTask
from .slips import Diagnosis, of_size, recognised
from .wording import cheered, stated


def see_number(brief: Brief) -> Task:
    count = brief.rng.choice(brief.by_level(range(2, 6), range(5, 11), range(4, 11)))
    parts = dice_for(count).faces
    if brief.level == 3:
        first = brief.rng.randint(max(1, count - 6), min(6, count - 1))
        parts = (first, count - first)
    shown = Frames((count,)) if brief.level == 2 else Dice(parts)

    fact = sum_text(parts) if parts[1:] else str(count)
    choices = _choices(brief, count)
    asked = ChoiceQuestion(
        prompt=phrase("How many dots?"),
        options={str(n): str(n) for n in choices},
        right=[str(count)],
        worked=stated(fact)
        if parts[1:]
        else plural("Here is {count}.", "Here are {count}.", count),
        reply=cheered(fact),
        help=Help(phrase("Can you see a small group first?"), "", (), phrase("Count the dots.")),
        wrong=_diagnosed(choices, count, lambda given: of_size(given, count)),
        given=[shown, Equation(f"= {BLANK}")],
        solved=[Frames(parts) if brief.level == 2 else shown, Equation(fact)],
    )
    task = ChoiceTask(asked)
    task.answered_by = "filling"
    return task


def split_number(brief: Brief) -> Task:
    whole = brief.rng.choice(brief.by_level([4, 5, 5], [5, 10, 10], range(6, 11)))
    known = brief.rng.randint(1, whole - 1)
    known, part = brief.fact or (known, whole - known)
    whole, has_dots = known + part, brief.level < 3
    rings = Frames((known,), whole)

    def diagnose(given: int) -> Diagnosis:
        if given == whole + known:
            text = phrase("The part must be smaller than {whole}.", whole=whole)
            return recognised("added-all", text, rings)
        return of_size(given, part, Frames((known, given), whole))

    choices = _choices(brief, part, tempting=whole + known)
    dots: dict[str, Picture] = {str(n): dice_for(n) for n in choices}
    asked = ChoiceQuestion(
        prompt=phrase("What goes with {known} to make {whole}?", known=known, whole=whole),
        options={str(n): str(n) for n in choices},
        pictures=dots if has_dots else {},
        right=[str(part)],
        worked=stated(sum_text([known, part])),
        reply=cheered(sum_text([known, part])),
        help=Help(
            phrase("How many more make {target}?", target=whole),
            phrase("Count the empty rings."),
            [rings],
            phrase("Count on from {have}, and stop at {whole}.", have=known, whole=whole),
        ),
        wrong=_diagnosed(choices, part, diagnose),
        given=[Bond(whole, (known, None), has_dots)],
        solved=[Bond(whole, (known, part), has_dots), Frames((known, part), whole)],
    )
    task = ChoiceTask(asked, printed_prompt=phrase("Write the missing part."))
    task.fact, task.equation, task.answered_by = (
        (known, part),
        f"{known} + {BLANK} = {whole}",
        "filling",
    )
    return task


def _choices(brief: Brief, answer: int, tempting: int = 0) -> list[int]:
    """Three or four numbers to ten, in order, with the answer in any place among them."""
    count = brief.by_level(3, 3, 4)
    lowest = brief.rng.randint(max(1, answer - count + 1), min(answer, 11 - count))
    run = list(range(lowest, lowest + count))
    return [*run[:-1], tempting] if answer < run[-1] < tempting <= 10 else run


def _diagnosed(
    choices: list[int], answer: int, diagnose: Callable[[int], Diagnosis]
) -> dict[str, Diagnosis]:
    return {str(given): diagnose(given) for given in choices if given != answer}
