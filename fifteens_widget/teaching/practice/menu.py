"""What Practice shows around its task: the menu, and how a round stands."""

from collections import Counter
from typing import TypedDict

from ...engine import Rules
from ...engine.words import sum_text
from ...text import phrase
from ..tasks.marking import PICTURE
from ..tasks.skills import bonds_of, skill_label
from .achievement import Mark, Progress
from .round import FACTS, MIXED, Round, is_under_way, length_of
from .topics import games_by_total, skills_by_topic

_TITLES = {MIXED: phrase("Mix it up"), FACTS: phrase("Tricky sums")}


class Tile(TypedDict):
    """A subject to choose."""

    id: str
    label: str
    stars: int
    is_under_way: bool


class Shelf(TypedDict):
    """A topic's skills."""

    title: str
    tiles: list[Tile]


class Target(TypedDict):
    """A total to make, and the game that makes it."""

    game: str
    total: int
    title: str | None
    """Only a teacher's own game has one."""
    stars: int


class Menu(TypedDict):
    """`stars` counts those of every total."""

    stars: int
    targets: list[Target]
    starters: list[Tile]
    shelves: list[Shelf]
    facts: list[str]


class RoundView(TypedDict):
    """`level` and `stars` are None in a round of several skills."""

    subject: str
    title: str
    level: int | None
    stars: int | None
    stars_won: int
    length: int
    place: int
    marks: list[Mark]
    is_return: bool
    is_finished: bool
    can_skip: bool
    can_repeat: bool
    missed: list[str]


def menu_of(rules: Rules, games: list[Rules], progress: Progress) -> Menu:
    def tile(subject: str) -> Tile:
        bookmark = progress.bookmarks.get((rules.id, subject))
        return {
            "id": subject,
            "label": _title(subject),
            "stars": progress.standing(rules.id, subject).stars,
            "is_under_way": bookmark is not None and is_under_way(bookmark),
        }

    stars: Counter[str] = Counter()
    for (game, _), standing in progress.standings.items():
        stars[game] += standing.stars
    return {
        "stars": stars.total(),
        "targets": [
            {
                "game": game.id,
                "total": bonds_of(game).target,
                "title": None if game in games_by_total().values() else game.title,
                "stars": stars[game.id],
            }
            for game in games
        ],
        "starters": [tile(MIXED), tile(FACTS)] if progress.facts else [tile(MIXED)],
        "shelves": [
            {"title": topic.title, "tiles": [tile(skill.id) for skill in skills]}
            for topic, skills in skills_by_topic(rules)
        ],
        "facts": [f"{first} + {second}" for first, second in progress.facts],
    }


def view_of(round_: Round) -> RoundView:
    bookmark, standing, task = round_.bookmark, round_.standing, round_.task
    slips = sum(not attempt.right for attempt in task.attempts)
    return {
        "subject": round_.subject,
        "title": _title(round_.subject),
        "level": standing.level if standing else None,
        "stars": standing.stars if standing else None,
        "stars_won": bookmark.stars_won,
        "length": length_of(bookmark),
        "place": bookmark.place,
        "marks": bookmark.marks,
        "is_return": bookmark.fact is not None,
        "is_finished": round_.is_finished,
        "can_skip": not task.done and (task.rung >= PICTURE or slips > 1),
        "can_repeat": round_.subject != FACTS or bool(round_.progress.facts),
        "missed": [sum_text(fact) for fact in bookmark.missed],
    }


def _title(subject: str) -> str:
    return _TITLES.get(subject) or skill_label(subject)
