"""Writing a lesson: each method adds one step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from functools import partial
from random import Random

from ...analysis import solve
from ...engine import Cards, FifteensError, Rules, find_rules
from ...engine.errors import quoted
from ...game import Game
from ...game.duel import Duel
from ...pictures.sums import BLANK, CardRow, Picture, Star, numeral_cards
from ...protocol.reader import known_language
from ...table.duels.match import Choices, Opponent
from ...text import Text, phrase
from ..races import RaceStep
from ..tasks.activity import Activity, checked_text
from ..tasks.bonds import CardsLike, on_board, ranks_of, read_cards
from ..tasks.clearing import ClearBoard
from ..tasks.marking import Fact, Help, Task
from ..tasks.piles import pile_question
from ..tasks.questions import ChoiceQuestion, ChoiceTask, NumberQuestion, NumberTask
from ..tasks.skills import bonds_of, make_task
from ..tasks.slips import Diagnosis
from .course import lesson_id, lesson_titled
from .duel_play import DuelPlay
from .examples import Explore, Slide, Slides, adding, playing_out
from .play import TablePlay
from .steps import END, Step, given_id, made_id
from .visitors import Build, Custom, Racing

PictureLike = Picture | str | Sequence["Picture | str"] | None
"""A picture, some cards as text ("4 5 K"), or a list of either."""

MOST_STEPS = 40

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
    """The steps of a lesson about one game. Each may be given a `title` and an `id`."""

    shows_widgets = False

    def __init__(
        self,
        title: str,
        rules: str | Rules = "fifteens",
        *,
        locked: bool = True,
        lang: str | None = None,
    ) -> None:
        self.rules, self.locked = find_rules(rules), locked
        self.lang = None if lang is None else known_language(lang).tag
        self.words: list[str] = []
        """What the author wrote, for a catalogue."""
        self.title = self._text(title)
        self.id, self.info = lesson_id(self.title), lesson_titled(self.title)
        self.steps: list[Step] = []
        cheer = Slide(phrase("You finished the lesson. Well done!"), [Star()])
        self.ending = Step(lambda: Slides([cheer]), phrase("Finished"), END)
        self._bonds = bonds_of(self.rules)
        _made.get([]).append(self)

    def explore(
        self,
        prompt: str,
        cards: CardsLike,
        *,
        show_total: bool = True,
        rules: str | Rules | None = None,
        title: str | None = None,
        id: str | None = None,
    ) -> Step:
        """Cards to tap, with every picture following. Done when they make a set."""
        bonds = bonds_of(rules or self.rules)
        given, prompt = bonds.read(cards), self._text(prompt)
        make = partial(Explore, prompt, bonds, given, show_total=show_total)
        return self._add(make, "explore", ranks_of(given), title, id)

    def example(
        self, *parts: int, method: str = "count", title: str | None = None, id: str | None = None
    ) -> Step:
        """A worked sum, a card at a time. The method is "count", "ten" or "double"."""
        slides = adding(self._bonds.spelt(parts), self._bonds.target or None, method)
        return self._add(lambda: Slides(slides), "example", (parts, method), title, id)

    def slides(
        self, *slides: tuple[str, PictureLike], title: str | None = None, id: str | None = None
    ) -> Step:
        """A worked example in your own words: (sentence, picture) for each tap."""
        if not all(isinstance(slide, tuple | list) and len(slide) == 2 for slide in slides):
            raise FifteensError('A slide is a sentence and a picture: ("Here is 6.", Sum(6)).')
        shown = [Slide(self._text(text), self._pictures(picture)) for text, picture in slides]
        return self._add(lambda: Slides(shown), "slides", [s.pictures for s in shown], title, id)

    def replay(
        self,
        prompt: str,
        board: CardsLike,
        *sets: CardsLike,
        title: str | None = None,
        id: str | None = None,
    ) -> Step:
        """A board played out for the pupil to watch, one set at a time."""
        cards = [self._bonds.read(each) for each in (board, *sets)]
        slides = playing_out(self._bonds, cards[0], cards[1:], self._text(prompt))
        return self._add(lambda: Slides(slides), "replay", [*map(ranks_of, cards)], title, id)

    def task(
        self,
        skill: str,
        level: int = 1,
        seed: int = 1,
        *,
        fact: Fact | None = None,
        rules: str | Rules | None = None,
        title: str | None = None,
        id: str | None = None,
    ) -> Step:
        """A generated task, with "Another one" when it is done."""
        make = partial(make_task, skill, level, seed, rules=rules or self.rules, fact=fact)
        return self._add(make, make().skill, (level, seed, fact), title, id)

    def pile(
        self, pile: CardsLike, board: CardsLike, *, title: str | None = None, id: str | None = None
    ) -> Step:
        """Is this pile alive, clearing or stuck, and why?"""
        cards = self._bonds.read(pile)
        if not cards or not self.rules.pile:
            raise FifteensError("This step needs a game with a pile, and a card on the pile.")
        others = self._bonds.read(board, cards)
        position = self._bonds.position(others, cards)
        return self._add(
            lambda: self._like("sort-pile", pile_question(self._bonds, position)),
            "pile",
            (ranks_of(cards), ranks_of(others)),
            title,
            id,
        )

    def clear(
        self, prompt: str, board: CardsLike, *, title: str | None = None, id: str | None = None
    ) -> Step:
        """A small board of your own to clear."""
        ranks, prompt = ranks_of(self._bonds.read(board)), self._text(prompt)
        if not 0 < len(ranks) <= 16 or self._bonds.split(ranks) is None:
            raise FifteensError("Give 16 cards at most, which can all be cleared.")
        return self._add(
            lambda: self._like("clear-board", ClearBoard(prompt, self._bonds, ranks)),
            "clear",
            ranks,
            title,
            id,
        )

    def choice(
        self,
        prompt: str,
        options: Sequence[object],
        answer: object = None,
        *,
        why: str = "",
        hint: str = phrase("Which answer must be true?"),
        wrong: Mapping[object, str] | None = None,
        reply: str = "",
        pictures: Sequence[Picture] = (),
        picture: PictureLike = None,
        hint_picture: PictureLike = None,
        title: str | None = None,
        id: str | None = None,
    ) -> Step:
        """Multiple choice. `answer` is an option, or a list of those that count; None is a guess.

        `wrong` gives the reply to particular wrong options, and `reply` to a right one. `pictures`
        go on the options' buttons, in order.
        """
        answers = answer if isinstance(answer, list | tuple) else [answer] * (answer is not None)
        right = [checked_text(str(option)) for option in answers]
        told = phrase("The answer is “{answer}”.", answer=right[0]) if right else None
        texts = [] if isinstance(options, str) else [self._text(str(o)) for o in options]
        ids: dict[str, str] = {text: f"option-{n}" for n, text in enumerate(texts)}
        asked = ChoiceQuestion(
            prompt=self._text(prompt),
            options={f"option-{n}": text for n, text in enumerate(texts)},
            right=[ids.get(text, text) for text in right],
            worked=self._text(why or told or phrase("Let’s find out.")),
            help=_help(
                self._text(hint),
                self._pictures(hint_picture),
                phrase("Rule out what cannot be right."),
            ),
            wrong={
                ids.get(str(key).strip(), str(key)): Diagnosis("authors-reply", self._text(text))
                for key, text in (wrong or {}).items()
            },
            given=self._pictures(picture),
            reply=reply and self._text(reply),
            pictures={f"option-{n}": each for n, each in enumerate(self._pictures(pictures))},
        )
        facts = [str(option).strip() in right for option in options], asked.given
        return self._add(lambda: ChoiceTask(asked), "choice", facts, title or phrase("Think"), id)

    def number(
        self,
        prompt: str,
        answer: float,
        *,
        within: float = 0,
        equation: str = BLANK,
        why: str = "",
        hint: str = phrase("What do you know already? What do you need to find?"),
        picture: PictureLike = None,
        hint_picture: PictureLike = None,
        title: str | None = None,
        id: str | None = None,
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
        narrowed = phrase("It is from {low} to {high}.", low=low, high=low + 5)
        written = f"{answer:.12g}"
        asked = NumberQuestion(
            prompt=self._text(prompt),
            answer=answer,
            within=within,
            equation=equation,
            worked=self._text(why or phrase("The answer is {number}.", number=written)),
            help=_help(self._text(hint), self._pictures(hint_picture), narrowed),
            given=self._pictures(picture),
        )
        facts = float(answer), asked.given
        return self._add(lambda: NumberTask(asked), "number", facts, title or phrase("Think"), id)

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
        id: str | None = None,
    ) -> Step:
        """A game on the real table: these cards, a numbered deal, or else a short one made for you.

        `board` is (rows, columns). With `must_win=False`, getting stuck ends the step too.
        """
        played, prompt = self.rules if rules is None else find_rules(rules), self._text(prompt)
        if cards is not None and deal is not None:
            raise FifteensError("Give the cards or a deal number, not both.")
        deck = (
            () if deal is not None else _short_deck(played) if cards is None else read_cards(cards)
        )
        facts = cards and ranks_of(deck), deal, board
        if board is None and cards is None and deck:
            board = (-(-len(deck) // 4), 4)
        played = on_board(played, *board, deck) if board else played
        first = Game.from_cards(played, deck) if deal is None else Game(played, deal)
        if must_win and solve(first).winnable is False:
            raise FifteensError("This deal cannot be won. Choose another, or say must_win=False.")
        return self._add(
            lambda: TablePlay(prompt, copy(first), must_win=must_win, show_total=show_total),
            "play",
            facts,
            title,
            id,
        )

    def duel(
        self,
        prompt: str,
        game: str = "three-to-fifteen",
        *,
        against: Opponent = "easy",
        deal: int = 1,
        square: bool = False,
        show_total: bool = True,
        title: str | None = None,
        id: str | None = None,
    ) -> Step:
        """A game for two, against a "friend" or the computer. Any ending finishes the step."""
        first, prompt = Duel(game, deal), self._text(prompt)
        choices = Choices(against, show_sum=show_total, square=square)
        facts = first.rules.id, against, deal, square
        return self._add(lambda: DuelPlay(prompt, copy(first), choices), "duel", facts, title, id)

    def widget(
        self, prompt: str, build: Build, *, title: str | None = None, id: str | None = None
    ) -> Step:
        """Any ipywidget. `build(done)` makes it when the step opens, and `done()` ends it."""
        prompt = self._text(prompt)
        if isinstance(build, RaceStep):
            return self._add(lambda: Racing(prompt, build), "race", build.id, title, id)
        if not callable(build):
            raise FifteensError("Give a function that takes `done` and returns the widget.")
        return self._add(
            lambda: Custom(prompt, build if self.shows_widgets else None), "widget", (), title, id
        )

    def _add(
        self,
        make: Callable[[], Activity],
        kind: str,
        facts: object,
        title: str | None,
        id: str | None,
    ) -> Step:
        before, after = self._neighbours()
        if len(before) + len(after) >= MOST_STEPS:
            raise FifteensError(f"A lesson has {MOST_STEPS} steps at most.")
        taken = {step.id for step in (*before, *after)}
        id = made_id(kind, facts, taken) if id is None else given_id(id, taken)
        step = self._step(make, title and self._text(title), id)
        self.steps[:] = [*before, step, *after]
        self._added(step)
        return step

    def _neighbours(self) -> tuple[list[Step], list[Step]]:
        """The steps that come before a new one, and after it."""
        return self.steps, []

    def _step(self, make: Callable[[], Activity], title: str | None, id: str) -> Step:
        return Step(make, title, id)

    def _added(self, step: Step) -> None:
        """For a subclass that has the lesson on show."""

    def _text(self, words: object) -> Text:
        text = checked_text(words)
        if text is not words:
            self.words.append(str(text))
        return text

    def _pictures(self, picture: PictureLike) -> list[Picture]:
        if picture is None:
            return []
        if isinstance(picture, list | tuple):
            return [each for part in picture for each in self._pictures(part)]
        if isinstance(picture, str):
            return [CardRow(self._bonds.read(picture))]
        if isinstance(picture, Picture):
            return [picture]
        raise FifteensError(
            f'A picture is a Sum or some cards such as "4 5 6", not {quoted(picture)}.'
        )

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


def _help(hint: str, pictures: list[Picture], step: str) -> Help:
    return Help(hint, phrase("Look at the picture.") if pictures else "", pictures, step)
