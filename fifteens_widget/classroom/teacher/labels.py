"""Words for the ids in the records. An id that this release does not know stands for itself."""

from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from fifteens_widget.classroom.room import TEACHERS_NOTEBOOKS
from fifteens_widget.engine import GAMES
from fifteens_widget.engine.duels import DUELS
from fifteens_widget.hosting.notebooks import notebooks_in
from fifteens_widget.teaching import LESSONS
from fifteens_widget.teaching.lessons import LessonFile, lessons_in
from fifteens_widget.text import looked_up, phrase, phrase_for

_PAGES = {
    "practice": phrase_for("place", "Practice"),
    "course": phrase("The list of lessons"),
    "play": phrase("The game"),
    "how-it-works": phrase("How it works"),
    "worked-answers": phrase("Worked answers"),
    "start": phrase("The start page"),
    "make-a-game": phrase_for("place", "Make a game"),
} | {
    each.id: phrase("{number}. {title}", number=each.number, title=looked_up(each.title))
    for each in LESSONS
}
_NEED_AN_ADDRESS = ("assignment.ipynb", "check.ipynb")
_STRATEGIES = {
    None: phrase_for("strategy", "played by pupils"),
    "random": phrase_for("strategy", "any set"),
    "most": phrase_for("strategy", "most cards"),
    "fewest": phrase_for("strategy", "fewest cards"),
    "coach": phrase_for("strategy", "the coach"),
}


class Library:
    """The served notebooks, a teacher's own lessons among them."""

    def __init__(self, folder: Path) -> None:
        notebooks = notebooks_in(folder)
        changes = tuple((name, path.stat().st_mtime_ns) for name, path in notebooks.items())
        self.lessons = _lessons(folder, changes)
        self._by_file = {lesson.file: lesson for lesson in self.lessons}
        order = [*self._by_file, *(f"{stem}.ipynb" for stem in _PAGES), *sorted(notebooks)]
        offered = notebooks.keys() - {*TEACHERS_NOTEBOOKS, *_NEED_AN_ADDRESS}
        self.to_send = [name for name in dict.fromkeys(order) if name in offered]
        own = [lesson.file for lesson in self.lessons if not (lesson.info or lesson.problem)]
        self.to_print = {str(each.number): each.id for each in LESSONS if each.skills}
        self.to_print |= {name: name for name in own}

    def label(self, name: str) -> str:
        """For a notebook's file name, or a lesson's id."""
        by_id = (each for each in self.lessons if each.id == name)
        lesson = self._by_file.get(name) or next(by_id, None)
        stem = lesson.id if lesson else name.removesuffix(".ipynb")
        if lesson and not lesson.info:
            return lesson.title
        return _PAGES.get(stem) or stem.replace("-", " ").capitalize()

    def lesson_at(self, address: str) -> LessonFile | None:
        return self._by_file.get(unquote(address.removeprefix("/")))


@lru_cache(maxsize=1)
def _lessons(folder: Path, _changes: object) -> list[LessonFile]:
    """Finding a title may mean running a notebook, which is too much for every poll."""
    return lessons_in(folder)


def game_label(game: str, title: str | None) -> str:
    if game in GAMES:
        return GAMES[game].title
    if game in DUELS:
        return DUELS[game].title
    if game.startswith("own-") and not title:
        return phrase("Your own game {code}", code=game.removeprefix("own-")[:4])
    return looked_up(title) if title else game


def strategy_label(strategy: str | None) -> str:
    return _STRATEGIES.get(strategy, str(strategy))
