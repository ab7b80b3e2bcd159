"""Sums told as stories about animals who collect things."""

from dataclasses import replace

from ...pictures.sums import Sum
from ...text import joined, phrase, plural
from .arithmetic import missing, some_cards, total
from .brief import Brief
from .marking import Task
from .questions import NumberTask

_OPENINGS = {
    # Translators: any small things that children know, and the same in “They need…”.
    "shells": phrase("There are shells on the beach."),
    # Translators: any small things that children know, and the same in “They need…”.
    "conkers": phrase("There are conkers in the park."),
    # Translators: any small things that children know, and the same in “They need…”.
    "acorns": phrase("There are acorns in the wood."),
    # Translators: any small things that children know, and the same in “They need…”.
    "buttons": phrase("There are buttons in a tin."),
    # Translators: any small things that children know, and the same in “They need…”.
    "feathers": phrase("There are feathers by the pond."),
}


def story(brief: Brief) -> Task:
    things = brief.rng.choice(list(_OPENINGS))
    finders = brief.rng.sample(range(len(_finds(0))), 3)
    parts = brief.bonds.pick(brief.rng, 3) if brief.level > 1 else some_cards(brief, 3)
    *known, last = parts = parts if len(parts) <= 3 else (*parts[:2], sum(parts[2:]))
    finds = [_finds(part)[finder] for finder, part in zip(finders, parts, strict=False)]
    if brief.level == 1:
        asked = total(joined([_OPENINGS[things], *finds, phrase("How many altogether?")]), parts)
        picture = Sum(*parts, views="bar", show_total=False)
    else:
        told = [_needs(sum(parts))[things], *finds[:-1], phrase("How many more do they need?")]
        asked = missing(joined(told), known, last)
        picture = Sum(*known, target=sum(parts), views="bar" if brief.level == 2 else "")
    return NumberTask(replace(asked, support=[picture]))


def _finds(count: int) -> tuple[str, ...]:
    """Each has a sentence of its own, so that a language chooses the name and the verb agrees."""
    return (
        # Translators: any name that suits a story in your language. Keep the six different.
        phrase("Fox finds\xa0{count}.", count=count),
        # Translators: any name that suits a story in your language. Keep the six different.
        phrase("Owl finds\xa0{count}.", count=count),
        # Translators: any name that suits a story in your language. Keep the six different.
        phrase("Mole finds\xa0{count}.", count=count),
        # Translators: any name that suits a story in your language. Keep the six different.
        phrase("Otter finds\xa0{count}.", count=count),
        # Translators: any name that suits a story in your language. Keep the six different.
        phrase("Hare finds\xa0{count}.", count=count),
        # Translators: any name that suits a story in your language. Keep the six different.
        phrase("Frog finds\xa0{count}.", count=count),
    )


def _needs(count: int) -> dict[str, str]:
    return {
        "shells": plural("They need {count} shell.", "They need {count} shells.", count),
        "conkers": plural("They need {count} conker.", "They need {count} conkers.", count),
        "acorns": plural("They need {count} acorn.", "They need {count} acorns.", count),
        "buttons": plural("They need {count} button.", "They need {count} buttons.", count),
        "feathers": plural("They need {count} feather.", "They need {count} feathers.", count),
    }
