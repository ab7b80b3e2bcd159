"""Words for the ids in the records. An id that this release does not know stands for itself."""

from pathlib import Path

from fifteens_widget.engine import GAMES
from fifteens_widget.teaching import LESSONS, SLIPS

_PAGES = {
    "play": "The game",
    "course": "The list of lessons",
    "make-a-game": "Make a game",
    **{Path(lesson.notebook).stem: f"{lesson.number}. {lesson.title}" for lesson in LESSONS},
}
_STRATEGIES = {
    None: "played by pupils",
    "random": "any set",
    "most": "most cards",
    "fewest": "fewest cards",
    "coach": "the coach",
}


def page_label(name: str) -> str:
    """For a notebook's file name, or a lesson's id."""
    stem = name.removesuffix(".ipynb")
    return _PAGES.get(stem) or stem.replace("-", " ").capitalize()


def slip_label(slip: str | None) -> str:
    return SLIPS.get(slip, slip) if slip else ""


def game_label(game: str) -> str:
    if game.startswith("own-"):
        return f"Your own game {game.removeprefix('own-')[:4]}"
    return GAMES[game].title if game in GAMES else game


def strategy_label(strategy: str | None) -> str:
    return _STRATEGIES.get(strategy, str(strategy))
