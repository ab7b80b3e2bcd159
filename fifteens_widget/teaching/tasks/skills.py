"""The skills, and making a task for one from a level and a seed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from ...engine import FifteensError, Rules, find_rules
from ...engine.errors import did_you_mean, quoted
from ...text import phrase
from . import (
    arithmetic,
    clearing,
    counters,
    first_numbers,
    listing,
    magic,
    picking,
    piles,
    rescue,
    stories,
    subtraction,
    tactics,
    teens,
)
from .bonds import Bonds
from .brief import Brief
from .fact_family import fact_family
from .marking import Fact, Task

LEVELS = (1, 2, 3)
LARGEST_ADDEND = 25


def _has_sums(bonds: Bonds) -> bool:
    return bool(bonds.sums)


def _has_pairs(bonds: Bonds) -> bool:
    return any(len(ranks) == 2 for ranks in bonds.sums)


def _has_longer_sums(bonds: Bonds) -> bool:
    return any(len(ranks) > 2 for ranks in bonds.sums)


def _adds_on_a_pile(bonds: Bonds) -> bool:
    return any(ranks in bonds.sums for ranks in bonds.rules.pile_sets.values())


def _has_a_trap(bonds: Bonds) -> bool:
    return _has_longer_sums(bonds) and bool(clearing.any_trap(bonds))


def _any_game(_bonds: Bonds) -> bool:
    return True


def _any_fact(_fact: Fact) -> bool:
    return True


def _two_cards(fact: Fact) -> bool:
    return max(fact) <= 13


@dataclass(frozen=True)
class Skill:
    """Something to practise, and the generator of its tasks."""

    id: str
    label: str
    generate: Callable[[Brief], Task]
    needs: Callable[[Bonds], bool] = _has_sums
    accepts: Callable[[Fact], bool] | None = None

    @property
    def takes_fact(self) -> bool:
        return self.accepts is not None

    def fits(self, rules: str | Rules) -> bool:
        return self.needs(bonds_of(rules))


_SKILLS = (
    Skill("fill-frame", phrase("Fill the frame"), counters.fill_frame, accepts=_any_fact),
    Skill(
        "missing-part", phrase("Find the hidden part"), arithmetic.missing_part, accepts=_any_fact
    ),
    Skill("make-pair", phrase("Make a pair"), picking.make_pair, _has_pairs),
    Skill("every-pair", phrase("Find every pair"), listing.every_pair, _has_pairs),
    Skill(
        "bridge-ten",
        phrase("Make ten first"),
        arithmetic.bridge_ten,
        _any_game,
        lambda fact: max(fact) < 10 < sum(fact),
    ),
    Skill(
        "near-double",
        phrase("Use a double"),
        arithmetic.near_double,
        _any_game,
        lambda fact: abs(fact[0] - fact[1]) == 1 and _two_cards(fact),
    ),
    Skill("predict-total", phrase("Find the total"), arithmetic.predict_total, accepts=_two_cards),
    Skill("spot-ten", phrase("Spot a ten"), picking.spot_ten, _any_game),
    Skill("make-total", phrase("Make the total"), picking.make_total, _has_longer_sums),
    Skill("story", phrase("Solve a story"), stories.story),
    Skill("compare-total", phrase("Under, exact or over"), piles.compare_total),
    Skill("how-many-more", phrase("How many more"), arithmetic.how_many_more, accepts=_two_cards),
    Skill("close-gap", phrase("Close the gap"), picking.close_gap),
    Skill("balance", phrase("Balance both sides"), arithmetic.balance, accepts=_two_cards),
    Skill(
        "high-set",
        phrase("Find the high set"),
        picking.high_set,
        lambda bonds: bool(bonds.high_set),
    ),
    Skill("sort-pile", phrase("Alive, clears or stuck"), piles.sort_pile, _adds_on_a_pile),
    Skill("rescue-pile", phrase("Rescue a pile"), rescue.rescue_pile, _adds_on_a_pile),
    Skill("every-way", phrase("Find every way"), listing.every_way, _has_longer_sums),
    Skill("magic-square", phrase("The magic square"), magic.magic_square, _any_game),
    Skill("clear-board", phrase("Clear a board"), clearing.clear_board),
    Skill("endgame", phrase("Plan an endgame"), clearing.endgame, _has_a_trap),
    Skill("count-sets", phrase("Count the sets"), arithmetic.count_sets),
    Skill("see-number", phrase("See how many"), first_numbers.see_number, _any_game),
    Skill(
        "split-number",
        phrase("Split a number"),
        first_numbers.split_number,
        _any_game,
        lambda fact: sum(fact) <= 10,
    ),
    Skill(
        "take-away", phrase("Take away"), subtraction.take_away, _any_game, subtraction.fits_a_card
    ),
    Skill(
        "find-gap",
        phrase("Count up the gap"),
        subtraction.find_gap,
        _any_game,
        subtraction.fits_a_card,
    ),
    Skill(
        "fact-family",
        phrase("Four facts"),
        fact_family,
        _any_game,
        lambda fact: fact[0] != fact[1] and subtraction.fits_a_card(fact),
    ),
    Skill("card-left", phrase("Which card has gone?"), subtraction.card_left),
    Skill(
        "teen-number", phrase("Ten and some more"), teens.teen_number, _any_game, teens.is_a_teen
    ),
    Skill(
        "make-twenty",
        phrase("From ten to twenty"),
        teens.make_twenty,
        _any_game,
        teens.makes_twenty,
    ),
    Skill("win-or-block", phrase("Win or block"), tactics.win_or_block, _any_game),
    Skill("find-fork", phrase("Find a fork"), tactics.find_fork, _any_game),
)

SKILLS = {skill.id: skill for skill in _SKILLS}

_ADDING_SKILLS = _SKILLS[: list(SKILLS).index("see-number")]
"""A seed picks among these to ask about a fact, so one more would change what every seed gives."""


def skill_label(skill: str) -> str:
    """A name for people. A lesson's own questions have the skill "question"."""
    if skill == Task.skill:
        return phrase("Question")
    return SKILLS[skill].label if skill in SKILLS else skill.replace("-", " ").capitalize()


def skills_for(rules: str | Rules) -> list[Skill]:
    return [skill for skill in _SKILLS if skill.fits(rules)]


def make_task(
    skill: str,
    level: int = 1,
    seed: int = 1,
    *,
    rules: str | Rules = "fifteens",
    fact: Fact | None = None,
) -> Task:
    """Equal arguments give the same task. `fact` fixes the two numbers that it is about."""
    found, bonds = _find_skill(skill), bonds_of(rules)
    if type(level) is not int or level not in LEVELS:
        raise FifteensError(f"A level is 1, 2 or 3, not {quoted(level)}.")
    if type(seed) is not int or abs(seed) >= 10**20:
        raise FifteensError(f"A seed is a whole number of 20 digits at most, not {quoted(seed)}.")
    if fact is not None:
        first, second = bonds.spelt(_checked_fact(fact))
        fact = first, second
        if not found.accepts or not found.accepts(fact):
            raise FifteensError(f"“{found.label}” cannot be asked about {fact[0]} + {fact[1]}.")
    elif not found.needs(bonds):
        others = ", ".join(each.id for each in skills_for(rules))
        raise FifteensError(f"{bonds.rules.title} has no “{found.id}” tasks. It has {others}.")
    task = found.generate(Brief(bonds, level, Random(f"{found.id} {level} {seed}"), fact))
    task.skill, task.level, task.title = found.id, level, found.label
    task.source = {"skill": found.id, "level": level, "seed": seed, "rules": bonds.name}
    if fact:
        task.source["fact"] = [*map(int, fact)]
    if found.needs(bonds) and not task.is_the_only_one:
        task.successor = lambda: _different_from(task, seed, rules)
    return task


def task_for_fact(
    fact: Fact, seed: int = 1, *, level: int = 1, rules: str | Rules = "fifteens"
) -> Task:
    """A task about this addition fact. The seed decides how it is asked."""
    fact = _checked_fact(fact)
    skills = [skill.id for skill in _ADDING_SKILLS if skill.accepts and skill.accepts(fact)]
    return make_task(Random(f"{fact} {seed}").choice(skills), level, seed, rules=rules, fact=fact)


def bonds_of(rules: str | Rules) -> Bonds:
    return _bonds_of(find_rules(rules))


@lru_cache(maxsize=16)
def _bonds_of(rules: Rules) -> Bonds:
    return Bonds(rules)


def _different_from(task: Task, seed: int, rules: str | Rules) -> Task:
    """The next seed that changes the task, if one soon does."""
    for step in range(1, 12):
        other = make_task(task.skill, task.level, seed % 10**19 + step, rules=rules)
        if other.gist() != task.gist():
            break
    return other


def _find_skill(skill: str) -> Skill:
    name = "-".join(str(skill).lower().replace("_", " ").split())
    if name not in SKILLS:
        raise FifteensError(
            f"There is no skill called {quoted(skill)}.{did_you_mean(name, SKILLS)} "
            f"The skills are {', '.join(SKILLS)}."
        )
    return SKILLS[name]


def _checked_fact(fact: object) -> Fact:
    match fact:
        case (int(first), int(second)) if 1 <= min(fact) <= max(fact) <= LARGEST_ADDEND:
            return first, second
    raise FifteensError(
        f"A fact is two whole numbers from 1 to {LARGEST_ADDEND}, such as (9, 6), "
        f"not {quoted(fact)}."
    )
