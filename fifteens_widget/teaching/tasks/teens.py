"""Teen numbers as ten and some more, and bonds to twenty from bonds to ten."""

from dataclasses import replace

from ...engine.cards import as_numerals
from ...engine.words import sum_text
from ...pictures.sums import BLANK, Bond, Sum
from ...text import phrase
from .arithmetic import missing, total
from .brief import Brief
from .marking import Fact, Task
from .questions import NumberTask
from .slips import Diagnosis, of_missing, of_size


def teen_number(brief: Brief) -> Task:
    ones = min(brief.fact) if brief.fact else brief.rng.randint(1, 9)
    whole, frames = 10 + ones, Sum(10, ones, views="frames")
    prompt = phrase("Ten and some more. What is the missing number?")

    def diagnose(given: float) -> Diagnosis:
        if given in (100 + ones, 10 * ones + 1):
            text = phrase("Write 1 for the full ten, then the ones.")
            return Diagnosis("digits-swapped", text, [frames])
        return of_size(given, whole, frames)

    if brief.level == 1:
        asked = replace(
            total(prompt, (10, ones)),
            equation=f"10 + {ones} = {BLANK}",
            support=[frames],
            diagnose=diagnose,
        )
    elif brief.level == 2 or brief.rng.random() < 0.5:
        asked = replace(
            missing(prompt, [10], ones),
            equation=f"{whole} = 10 + {BLANK}",
            support=[Bond(whole, (10, None))] if brief.level == 2 else [],
        )
    else:
        asked = replace(missing(prompt, [ones], 10), equation=f"{whole} = {BLANK} + {ones}")
    return NumberTask(replace(asked, solved=[Sum(10, ones, views="frames bond")]))


def make_twenty(brief: Brief) -> Task:
    ones = brief.rng.randint(1, 9)
    is_teen_known = brief.level == 1 or (brief.level == 3 and brief.rng.random() < 0.5)
    drawn = (10 + ones, 10 - ones) if is_teen_known else (ones, 20 - ones)
    known, part = as_numerals(brief.fact or drawn)
    ten = sum_text([known % 10, part % 10])
    plain = phrase("How many more to make {whole}?", whole=20)
    prompt = phrase("{fact}. Use it to help!", fact=ten) if brief.level < 3 else plain
    rings = Sum(known, target=20, views="frames")

    def diagnose(given: float) -> Diagnosis:
        if abs(given - part) == 10 and given != known + 20:
            text = phrase("{sum}, but we need 20.", sum=sum_text([known, int(given)]))
            return Diagnosis("too-big" if given > part else "too-small", text, [rings])
        return of_missing([known], 20, given)

    asked = missing(prompt, [known], part)
    asked = replace(
        asked,
        equation=f"{known} + {BLANK} = 20",
        worked=phrase("{easy_sum}, so {sum}.", easy_sum=ten, sum=sum_text([known, part])),
        help=asked.help._replace(
            question=phrase("How many does {number} need to make 10?", number=known % 10)
        ),
        support=[Sum(known, target=20, views=brief.by_level("frames", "frames", "bond"))],
        solved=[Sum(known, part, target=20, views="cards frames bond")],
        diagnose=diagnose,
    )
    return NumberTask(asked)


def is_a_teen(fact: Fact) -> bool:
    return min(fact) < max(fact) == 10


def makes_twenty(fact: Fact) -> bool:
    return sum(fact) == 20 and fact[0] != 10
