"""What there is to practise: the totals, and the skills in groups from easy to hard."""

from functools import cache
from typing import NamedTuple

from ...engine import GAMES, Rules
from ...text import phrase
from ..tasks.pair_games import FIVES, TWENTIES
from ..tasks.skills import Skill, bonds_of, skills_for


class Topic(NamedTuple):
    """Skills that belong together."""

    title: str
    skills: tuple[str, ...]


TOPICS = (
    Topic(
        phrase("Five, ten and twenty"), ("see-number", "split-number", "teen-number", "make-twenty")
    ),
    Topic(phrase("Pairs"), ("fill-frame", "missing-part", "make-pair", "every-pair")),
    Topic(phrase("Clever adding"), ("predict-total", "bridge-ten", "near-double", "spot-ten")),
    Topic(phrase("Mind the gap"), ("how-many-more", "close-gap", "compare-total", "balance")),
    Topic(phrase("Taking away"), ("take-away", "find-gap", "fact-family", "card-left")),
    Topic(phrase("Sets and piles"), ("make-total", "high-set", "sort-pile", "rescue-pile")),
    Topic(phrase("Stories and lists"), ("story", "every-way", "count-sets")),
    Topic(phrase("Puzzles"), ("clear-board", "magic-square", "endgame")),
    Topic(phrase("Three to fifteen"), ("win-or-block", "find-fork")),
)

LONG_SKILLS = {"fact-family", "every-pair", "every-way", "magic-square", "clear-board", "endgame"}
"""One of these tasks takes as long as several of the others."""

_FIRST_SKILLS = ("fill-frame", "missing-part", "make-pair", "predict-total")


@cache
def games_by_total() -> dict[int, Rules]:
    """One game of ours for each total, smallest first."""
    games: dict[int, Rules] = {}
    for rules in (*GAMES.values(), FIVES, TWENTIES):
        if (bonds := bonds_of(rules)).sums:
            games.setdefault(bonds.target, rules)
    return dict(sorted(games.items()))


def skills_by_topic(rules: Rules) -> list[tuple[Topic, list[Skill]]]:
    fitting = {skill.id: skill for skill in skills_for(rules)}
    groups = [(topic, [fitting[id_] for id_ in topic.skills if id_ in fitting]) for topic in TOPICS]
    return [(topic, skills) for topic, skills in groups if skills]


def skills_to_mix(rules: Rules, tried: set[str]) -> list[str]:
    """The first few skills, and any other short one that the pupil has met."""
    wanted = {*_FIRST_SKILLS, *tried} - LONG_SKILLS
    return [skill.id for skill in skills_for(rules) if skill.id in wanted]
