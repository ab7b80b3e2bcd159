"""Writing a lesson: each method adds one step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from random import Random

from ...analysis import solve
from ...engine import Cards, FifteensError, Rules, find_rules
from ...engine.errors import quoted
from ...game import Game
from ...pictures.sums import BLANK, CardRow, Picture, numeral_cards
from ..tasks.activity import Activity, checked_text
from ..tasks.bonds import CardsLike, on_board, ranks_of, read_cards
from ..tasks.clearing import ClearBoard
from ..tasks.marking import Fact, Help, Task
from ..tasks.piles import pile_question
from ..tasks.questions import ChoiceQuestion, ChoiceTask, NumberQuestion, NumberTask
from ..tasks.skills import bonds_of, make_task
from ..tasks.slips import Diagnosis
from .examples import Explore, Slide, Slides, adding, playing_out
from .flow import Flow, Step
from .play import Build, Custom, Play

PictureLike = Picture | str | Sequence["Picture | str"] | None
"""A picture, some cards as text ("4 5 K"), or a list of either."""

_made: ContextVar[list["Plan"]] = ContextVar("made")


@contextmanager
def plans_made() -> Iterator[list["Plan"]]:
    """A list that gains each lesson begun inside."""
    token = _made.set([])
    try:
        yield _made.get()
    finally:
        _made.reset(token)


class Plan:
    """The steps of a lesson about one game. Every method takes a `title` for its step."""

    def __init__(self, title: str, rules: str | Rules = "fifteens", *, locked: bool = True) -> None:
        self.rules = find_rules(rules)
        self.flow = Flow(title, locked=locked)
        self.id, self.title, self.info = self.flow.id, self.flow.title, self.flow.info
        self.steps = self.flow.steps
        self._bonds = bonds_of(self.rules)
        _made.get([]).append(self)

    def explore(
        self, prompt: str, cards: CardsLike, *, show_total: bool = True, title: str | None = None
    ) -> Step:
        """Cards to tap, with every picture following. Done when they make a set."""
        given = read_cards(cards)
        return self._add(lambda: Explore(prompt, self._bonds, given, show_total=show_total), title)

    def example(self, *parts: int, method: str = "count", title: str | None = None) -> Step:
        """A worked sum, a card at a time. The method is "count", "ten" or "double"."""
        slides = adding(parts, self._bonds.target or None, method)
        return self._add(lambda: Slides(slides), title)

    def slides(self, *slides: tuple[str, PictureLike], title: str | None = None) -> Step:
        """A worked example in your own words: (sentence, picture) for each tap."""
        if not all(isinstance(slide, tuple | list) and len(slide) == 2 for slide in slides):
            raise FifteensError('A slide is a sentence and a picture: ("Here is 6.", Sum(6)).')
        shown = [Slide(text, _pictures(picture)) for text, picture in slides]
        return self._add(lambda: Slides(shown), title)

    def replay(
        self, prompt: str, board: CardsLike, *sets: CardsLike, title: str | None = None
    ) -> Step:
        """A board played out for the pupil to watch, one set at a time."""
        slides = playing_out(self._bonds, read_cards(board), list(map(read_cards, sets)), prompt)
        return self._add(lambda: Slides(slides), title)

    def task(
        self,
        skill: str,
        level: int = 1,
        seed: int = 1,
        *,
        fact: Fact | None = None,
        title: str | None = None,
    ) -> Step:
        """A generated task, with "Another one" when it is done."""
        return self._add(lambda: make_task(skill, level, seed, rules=self.rules, fact=fact), title)

    def pile(self, pile: CardsLike, board: CardsLike, *, title: str | None = None) -> Step:
        """Is this pile alive, clearing or dead, and why?"""
        cards = read_cards(pile)
        if not cards or not self.rules.pile:
            raise FifteensError("This step needs a game with a pile, and a card on the pile.")
        position = self._bonds.position(read_cards(board, cards), cards)
        return self._add(
            lambda: self._like("sort-pile", pile_question(self._bonds, position)), title
        )

    def clear(self, prompt: str, board: CardsLike, *, title: str | None = None) -> Step:
        """A small board of your own to clear."""
        ranks = ranks_of(read_cards(board))
        if not 0 < len(ranks) <= 16 or self._bonds.split(ranks) is None:
            raise FifteensError("Give 16 cards at most, which can all be cleared.")
        return self._add(
            lambda: self._like("clear-board", ClearBoard(prompt, self._bonds, ranks)), title
        )

    def choice(
        self,
        prompt: str,
        options: Sequence[object],
        answer: object = None,
        *,
        why: str = "",
        hint: str = "Read each answer again. Which one must be true?",
        wrong: Mapping[object, str] | None = None,
        picture: PictureLike = None,
        hint_picture: PictureLike = None,
        title: str | None = None,
    ) -> Step:
        """Multiple choice. `answer` is an option, or a list of those that count; None is a guess.

        `wrong` gives the reply to particular wrong options.
        """
        right = answer if isinstance(answer, list | tuple) else [answer] * (answer is not None)
        asked = ChoiceQuestion(
            prompt=prompt,
            options=[] if isinstance(options, str) else [str(option) for option in options],
            right=[str(option) for option in right],
            worked=why or (f"The answer is “{right[0]}”." if right else "Let’s find out."),
            help=_help(hint, hint_picture, "Rule out what cannot be right."),
            wrong={str(key): Diagnosis(checked_text(text)) for key, text in (wrong or {}).items()},
            given=_pictures(picture),
        )
        return self._add(lambda: ChoiceTask(asked), title or "Think")

    def number(
        self,
        prompt: str,
        answer: float,
        *,
        within: float = 0,
        equation: str = BLANK,
        why: str = "",
        hint: str = "What do you know already? What do you need to find?",
        picture: PictureLike = None,
        hint_picture: PictureLike = None,
        title: str | None = None,
    ) -> Step:
        """A question answered on the keypad. In `equation`, ? or □ marks the blank."""
        for value in (answer, within):
            if not isinstance(value, int | float) or not 0 <= value < 10**7:
                raise FifteensError(
                    f"The keypad takes numbers from 0 to 9,999,999, not {quoted(value)}."
                )
        equation = checked_text(equation).replace("?", BLANK)
        if equation.count(BLANK) != 1:
            raise FifteensError('An equation has one blank, as in "15 = ? + 7".')
        low = int(answer // 5 * 5)
        asked = NumberQuestion(
            prompt=prompt,
            answer=answer,
            within=within,
            equation=equation,
            worked=why or f"The answer is {answer:g}.",
            help=_help(hint, hint_picture, f"It is from {low} to {low + 5}."),
            given=_pictures(picture),
        )
        return self._add(lambda: NumberTask(asked), title or "Think")

    def play(
        self,
        prompt: str,
        cards: CardsLike | None = None,
        *,
        rules: str | Rules | None = None,
        deal: int | None = None,
        board: tuple[int, int] | None = None,
        must_win: bool = True,
        show_total: bool = True,
        title: str | None = None,
    ) -> Step:
        """A game on the real table: these cards, a numbered deal, or else a short one made for you.

        `board` is (rows, columns). With `must_win=False`, getting stuck ends the step too.
        """
        played = self.rules if rules is None else find_rules(rules)
        if cards is not None and deal is not None:
            raise FifteensError("Give the cards or a deal number, not both.")
        deck = (
            () if deal is not None else _short_deck(played) if cards is None else read_cards(cards)
        )
        if board is None and cards is None and deck:
            board = (-(-len(deck) // 4), 4)
        played = on_board(played, *board, deck) if board else played
        first = Game.from_cards(played, deck) if deal is None else Game(played, deal)
        if must_win and solve(first).winnable is False:
            raise FifteensError("This deal cannot be won. Choose another, or say must_win=False.")
        return self._add(
            lambda: Play(prompt, copy(first), must_win=must_win, show_total=show_total), title
        )

    def widget(self, prompt: str, build: Build, *, title: str | None = None) -> Step:
        """Any ipywidget. `build(done)` makes it when the step opens, and `done()` ends it."""
        if not callable(build):
            raise FifteensError("Give a function that takes `done` and returns the widget.")
        return self._add(lambda: Custom(prompt, build), title)

    def _add(self, make: Callable[[], Activity], title: str | None) -> Step:
        step = Step(make, title)
        self.flow.insert(len(self.flow.steps), step)
        return step

    def _like(self, skill: str, task: Task) -> Task:
        """A task that a lesson sets itself still counts towards a skill, and leads to more."""
        model = make_task(skill, 2, rules=self.rules)
        task.skill, task.level, task.title = model.skill, model.level, model.title
        task.successor = model.successor
        return task


def _short_deck(rules: Rules) -> Cards:
    """Whole sets, few enough to lie on the board at once."""
    bonds = bonds_of(rules)
    for sizes in ([2, 3, 2, 3], [2, 3, 2], [2, 2], [2]) if bonds.sums else ():
        if len(ranks := bonds.gather(Random(rules.title), sizes)) <= rules.layout.slots:
            return numeral_cards(ranks)
    raise FifteensError(f"Give the cards or the deal to play {rules.title} with.")


def _help(hint: str, picture: PictureLike, step: str) -> Help:
    pictures = _pictures(picture)
    return Help(checked_text(hint), "Look at the picture." if pictures else "", pictures, step)


def _pictures(picture: PictureLike) -> list[Picture]:
    if picture is None:
        return []
    if isinstance(picture, list | tuple):
        return [each for part in picture for each in _pictures(part)]
    if isinstance(picture, str):
        return [CardRow(read_cards(picture))]
    if isinstance(picture, Picture):
        return [picture]
    raise FifteensError(f'A picture is a Sum or some cards such as "4 5 6", not {quoted(picture)}.')
