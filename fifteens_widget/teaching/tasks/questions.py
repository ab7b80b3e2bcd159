"""The two general tasks: type a number, and choose an answer."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from ...engine import FifteensError
from ...engine.errors import quoted
from ...engine.words import sum_text
from ...pictures.sums import BLANK, CardRow, Equation, Picture, Words
from ...protocol.events import Source
from ...text import Text, joined, listed, looked_up, phrase, read_number
from .activity import Button, Command, Controls, Entry, Item, Note, checked_text
from .marking import ONE_STEP, WORKED, Help, OnPaper, Task
from .slips import Diagnosis, of_size
from .wording import cheered, figure, labelled

MOST_OPTIONS = 8


@dataclass(frozen=True, kw_only=True)
class NumberQuestion:
    """Everything about a question whose answer is one number."""

    prompt: str
    answer: float
    worked: str
    help: Help
    equation: str = BLANK
    within: float = 0
    parts: Sequence[int] = ()
    """The numbers that it adds."""
    given: Sequence[Picture] = ()
    """Pictures that are part of the question."""
    support: Sequence[Picture] = ()
    """Pictures that give way to those of a slip or of the help."""
    solved: Sequence[Picture] = ()
    diagnose: Callable[[float], Diagnosis] | None = None


class NumberTask(Task):
    """Answered on the keypad or the keyboard."""

    kind = "number"

    def __init__(self, asked: NumberQuestion) -> None:
        super().__init__(asked.prompt)
        self._asked = asked
        self._typed, self._is_checked = "", False
        self.equation = "" if asked.equation == BLANK else asked.equation
        self.source = _as_written(
            self.equation or self.prompt, () if self.equation else asked.given
        )
        if len(asked.parts) == 2:
            self.fact = (asked.parts[0], asked.parts[1])

    @property
    def question(self) -> str:
        return self.equation or _with_cards(self.prompt, self._asked.given)

    @property
    def worked(self) -> str:
        return self._asked.worked

    @property
    def short_answer(self) -> str:
        return figure(self._asked.answer)

    def worked_id(self) -> Hashable:
        return *self._asked.parts, self._asked.answer

    def help(self) -> Help:
        return self._asked.help

    def respond(self, command: Command) -> None:
        if command.get("do") in ("type", "check"):
            self._typed, self._is_checked = str(command.get("answer", "")), False
        if command.get("do") == "check":
            self._check(read_number(self._typed))
            self._is_checked = True

    def _check(self, given: float | None) -> None:
        asked = self._asked
        if given is None:
            self.note = Note("info", phrase("Tap a number first."), "no-number")
        elif abs(given - asked.answer) <= asked.within + 1e-9:
            self.mark(figure(given), given, None)
            self._praise()
        elif asked.diagnose:
            self.mark(figure(given), given, asked.diagnose(given))
        else:
            self.mark(figure(given), given, of_size(given, asked.answer))

    def _praise(self) -> None:
        asked = self._asked
        if asked.parts:
            filled = self.equation.replace(BLANK, figure(asked.answer))
            self.conclude(cheered(filled or sum_text(asked.parts)))
        else:
            self.finish(asked.worked)

    def pictures(self) -> Sequence[Picture]:
        asked = self._asked
        if self.done and asked.solved:
            return asked.solved
        return _beside(asked.given, self.shown or asked.support)

    def controls(self) -> Controls:
        asked, equation = self._asked, looked_up(self._asked.equation)
        entry: Entry = {
            "before": Text(lambda to: equation.say(to).partition(BLANK)[0].strip()),
            "after": Text(lambda to: equation.say(to).partition(BLANK)[2].strip()),
            "decimal": asked.answer != int(asked.answer) or asked.within != int(asked.within),
            "typed": self._typed,
            "is_checked": self._is_checked,
            "value": self.attempts[-1].answer if self.done else None,
        }
        return {"entry": entry}

    def on_paper(self) -> Sequence[Picture]:
        return [*self._asked.given, *self._asked.support, Equation(self._asked.equation)]


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion:
    """A question with a few answers, each with an id. With no right one, it asks for a guess."""

    prompt: str
    options: Mapping[str, str]
    right: Sequence[str]
    worked: str
    help: Help
    wrong: Mapping[str, Diagnosis] = field(default_factory=dict)
    short_answer: str = ""
    reply: str = ""
    """What a right answer is told, if not some praise and the working."""
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    """On the options' buttons."""
    given: Sequence[Picture] = ()
    solved: Sequence[Picture] = ()

    def __post_init__(self) -> None:
        texts = [checked_text(text) for text in self.options.values()]
        if not 2 <= len(texts) <= MOST_OPTIONS or len(set(texts)) < len(texts):
            raise FifteensError(f"A choice needs a list of 2 to {MOST_OPTIONS} different options.")
        for option in (*self.right, *self.wrong, *self.pictures):
            if option not in self.options:
                raise FifteensError(f"{quoted(option)} is not one of the options.")


class ChoiceTask(Task):
    """One question, or several in turn, such as "which?" and then "why?"."""

    kind = "choice"
    answered_by: OnPaper = "choosing"

    def __init__(self, *questions: ChoiceQuestion, printed_prompt: str = "") -> None:
        super().__init__(questions[0].prompt, printed_prompt)
        self.source = _as_written(self.prompt, questions[0].given)
        self._questions = questions
        self._tried: list[str] = []

    @property
    def _asked(self) -> ChoiceQuestion:
        return self._questions[self.stage]

    @property
    def question(self) -> str:
        return self.equation or _with_cards(looked_up(self._asked.prompt), self._asked.given)

    @property
    def worked(self) -> str:
        return looked_up(self._questions[-1].worked)

    @property
    def short_answer(self) -> str:
        first = self._questions[0]
        right = [looked_up(first.options[option]) for option in first.right]
        return first.short_answer or (listed(right, "or") if right else "")

    def worked_id(self) -> Hashable:
        first = self._questions[0]
        right = (option for asked in self._questions for option in asked.right)
        return *right, *(picture.identity() for picture in first.given[:1])

    def option(self, option: str) -> Text:
        return looked_up(self._asked.options[option])

    def help(self) -> Help:
        return self._asked.help

    def respond(self, command: Command) -> None:
        asked = self._asked
        chosen = self._buttons().get(str(command.get("id")))
        if command.get("do") != "tap" or chosen is None or chosen in self._tried:
            return
        if not asked.right:
            self.done, self.note = True, Note("info", self.worked, "guessed")
        else:
            usual = Diagnosis("not-that", joined([phrase("Not that one."), asked.help.question]))
            wrong = None if chosen in asked.right else asked.wrong.get(chosen, usual)
            self.mark(self.option(chosen), (self.stage, chosen), wrong, option=chosen)
        self._tried.append(chosen)
        if chosen in asked.right and asked is self._questions[-1]:
            if asked.reply:
                self.conclude(asked.reply)
            else:
                self.finish(self.worked)
        elif chosen in asked.right:
            self.stage, self._tried, self.rung = self.stage + 1, [], 0
            self.prompt = self._asked.prompt
            self.note = Note("right", phrase("Yes! Now say why."), "say-why")

    def actions(self) -> list[Button]:
        return []

    def buttons(self) -> list[Button]:
        return super().buttons() if self._asked.right else []

    def pictures(self) -> Sequence[Picture]:
        if self.done and self._asked.solved:
            return self._asked.solved
        return [*self._asked.given, *self.shown]

    def controls(self) -> Controls:
        asked = self._asked
        wrong = [option for option in asked.options if option not in asked.right]
        ruled_out = wrong[-1:] if self.rung >= ONE_STEP and len(wrong) > 1 else []
        given_away = asked.right if self.rung == WORKED else ()
        shown_right = self._tried[-1:] if self.done and asked.right else given_away
        items: list[Item] = [
            {
                "id": id_,
                "name": self.option(option),
                "text": self.option(option),
                "lit": option in shown_right,
                "on": None if asked.right else option in self._tried,
                "gone": not self.done and option in (*self._tried, *ruled_out),
                "off": self.done or option in (*self._tried, *ruled_out),
            }
            for id_, option in self._buttons().items()
        ]
        for item, option in zip(items, asked.options, strict=True):
            if option in asked.pictures:
                item["svg"] = asked.pictures[option].svg()
        is_a_row = len(items) < 5 and max(map(len, asked.options.values())) < 6
        columns, label = len(items) if is_a_row else 1, phrase("Answers")
        return {
            "groups": [{"style": "options", "label": label, "items": items, "columns": columns}]
        }

    def on_paper(self) -> Sequence[Picture]:
        first = self._questions[0]
        texts = [looked_up(text) for text in first.options.values()]
        if sum(map(len, texts)) < 34:
            return [*first.given, Words(joined(texts, "  /  "), 16)]
        return [*first.given, *(Words(text, 14) for text in texts)]

    def _buttons(self) -> dict[str, str]:
        """A button's id holds the stage, so that a late tap cannot answer the next question."""
        return {f"{self.stage}-{n}": option for n, option in enumerate(self._asked.options)}


def _beside(given: Sequence[Picture], shown: Sequence[Picture]) -> list[Picture]:
    """Both lots of pictures. A slip's picture may show the given cards again, and replaces them."""
    extra = [panel for picture in shown for panel in picture.panels()]
    kept = [panel for picture in given for panel in picture.panels()]
    if any(isinstance(panel, CardRow) and panel.labels for panel in extra):
        kept = [panel for panel in kept if not isinstance(panel, CardRow)]
    return [*kept, *extra]


def _rows_in(given: Sequence[Picture]) -> list[tuple[str, list[int]]]:
    panels = (panel for picture in given for panel in picture.panels())
    rows = (panel for panel in panels if isinstance(panel, CardRow) and any(panel.cards))
    return [(row.caption, [card.rank for card in row.cards if card]) for row in rows]


def _with_cards(prompt: str, given: Sequence[Picture]) -> Text:
    """A teacher who reads “this pile” in the records needs to know which."""
    return joined([prompt, *(labelled(*row) for row in _rows_in(given))])


def _as_written(words: str, given: Sequence[Picture]) -> Source:
    return {"words": str(words), "board": [int(rank) for _, row in _rows_in(given) for rank in row]}
