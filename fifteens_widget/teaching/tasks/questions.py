"""The two general tasks: type a number, and choose an answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ...engine import FifteensError
from ...engine.errors import quoted
from ...pictures.sums import BLANK, CardRow, Equation, Picture, Words
from ...text.typed_numbers import read_number
from .activity import Command, Json, Note, checked_text, group
from .bonds import ranks_of
from .marking import ONE_STEP, WORKED, Help, Task, beside
from .set_replies import written
from .slips import Diagnosis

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

    @property
    def question(self) -> str:
        asked = self._asked
        return _with_cards(self.prompt, asked.given) if asked.equation == BLANK else asked.equation

    @property
    def worked(self) -> str:
        return self._asked.worked

    @property
    def short_answer(self) -> str:
        return _written(self._asked.answer)

    def help(self) -> Help:
        return self._asked.help

    def respond(self, command: Command) -> None:
        if command.get("do") not in ("type", "check"):
            return
        self._typed, self._is_checked = str(command.get("answer", "")), command["do"] == "check"
        if not self._is_checked:
            return
        given, asked = read_number(command.get("answer")), self._asked
        if given is None:
            self.note = Note("info", "Tap a number first. Then tap Check.")
        elif abs(given - asked.answer) <= asked.within + 1e-9:
            self.mark(_written(given), None)
            self.finish(asked.worked)
        elif asked.diagnose:
            self.mark(_written(given), asked.diagnose(given))
        else:
            size = "big" if given > asked.answer else "small"
            self.mark(_written(given), Diagnosis(f"{_written(given)} is too {size}. Try again."))

    def pictures(self) -> Sequence[Picture]:
        asked = self._asked
        if self.done and asked.solved:
            return asked.solved
        return beside(asked.given, self.shown or asked.support)

    def controls(self) -> Json:
        asked = self._asked
        before, _, after = asked.equation.partition(BLANK)
        entry = {
            "before": before.strip(),
            "after": after.strip(),
            "decimal": asked.answer != int(asked.answer) or asked.within != int(asked.within),
            "value": self.attempts[-1].answer if self.done else None,
            "typed": self._typed,
            "is_checked": self._is_checked,
        }
        return {"entry": entry}

    def on_paper(self) -> Sequence[Picture]:
        return [*self._asked.given, *self._asked.support, Equation(self._asked.equation)]


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion:
    """A question with a few answers to choose from. With no right one, it asks for a guess."""

    prompt: str
    options: Sequence[str]
    right: Sequence[str]
    worked: str
    help: Help
    wrong: Mapping[str, Diagnosis] = field(default_factory=dict)
    given: Sequence[Picture] = ()
    solved: Sequence[Picture] = ()

    def __post_init__(self) -> None:
        options = [checked_text(option) for option in self.options]
        if not 2 <= len(options) <= MOST_OPTIONS or len(set(options)) < len(options):
            raise FifteensError(f"A choice needs a list of 2 to {MOST_OPTIONS} different options.")
        for option in (*self.right, *self.wrong):
            if option not in self.options:
                raise FifteensError(f"{quoted(option)} is not one of the options.")


class ChoiceTask(Task):
    """One question, or several in turn, such as "which?" and then "why?"."""

    kind = "choice"

    def __init__(self, *questions: ChoiceQuestion, printed_prompt: str = "") -> None:
        super().__init__(questions[0].prompt, printed_prompt)
        self._questions, self._stage = questions, 0
        self._tried: list[str] = []

    @property
    def _asked(self) -> ChoiceQuestion:
        return self._questions[self._stage]

    @property
    def question(self) -> str:
        return _with_cards(self.prompt, self._asked.given)

    @property
    def worked(self) -> str:
        return self._questions[-1].worked

    @property
    def short_answer(self) -> str:
        return " or ".join(option.partition(": ")[0] for option in self._questions[0].right)

    def help(self) -> Help:
        return self._asked.help

    def respond(self, command: Command) -> None:
        asked = self._asked
        chosen = self._options().get(str(command.get("id")))
        if command.get("do") != "tap" or chosen is None or chosen in self._tried:
            return
        if not asked.right:
            self.done, self.note = True, Note("info", asked.worked)
        elif chosen not in asked.right:
            self.mark(
                chosen, asked.wrong.get(chosen, Diagnosis(f"Not that one. {asked.help.question}"))
            )
        else:
            self.mark(chosen, None)
            if self._stage + 1 < len(self._questions):
                self._stage, self._tried, self.rung = self._stage + 1, [], 0
                self.prompt, self.note = self._asked.prompt, Note("right", "Yes! Now say why.")
                return
            self.finish(asked.worked)
        self._tried.append(chosen)

    def actions(self) -> list[Json]:
        return []

    def buttons(self) -> list[Json]:
        return super().buttons() if self._asked.right else []

    def pictures(self) -> Sequence[Picture]:
        if self.done and self._asked.solved:
            return self._asked.solved
        return [*self._asked.given, *self.shown]

    def controls(self) -> Json:
        asked = self._asked
        wrong = [option for option in asked.options if option not in asked.right]
        ruled_out = wrong[-1:] if self.rung >= ONE_STEP and len(wrong) > 1 else []
        given_away = asked.right if self.rung == WORKED else ()
        shown_right = self._tried[-1:] if self.done and asked.right else given_away
        items = [
            {
                "id": id_,
                "name": option,
                "text": option,
                "lit": option in shown_right,
                "on": None if asked.right else option in self._tried,
                "gone": not self.done and option in (*self._tried, *ruled_out),
                "off": self.done or option in (*self._tried, *ruled_out),
            }
            for id_, option in self._options().items()
        ]
        columns = len(items) if len(items) < 5 and max(map(len, asked.options)) < 6 else 1
        return {"groups": [group("options", "Answers", items, columns)]}

    def on_paper(self) -> Sequence[Picture]:
        first = self._questions[0]
        if sum(map(len, first.options)) < 34:
            return [*first.given, Words("  /  ".join(first.options), 16)]
        return [*first.given, *(Words(option, 14) for option in first.options)]

    def _options(self) -> dict[str, str]:
        return {f"{self._stage}-{n}": option for n, option in enumerate(self._asked.options)}


def _with_cards(prompt: str, given: Sequence[Picture]) -> str:
    """A teacher who reads “this pile” in the records needs to know which."""
    panels = (panel for picture in given for panel in picture.panels())
    rows = [
        f"{row.caption or 'Cards'}: {written(ranks_of(cards))}."
        for row in panels
        if isinstance(row, CardRow) and (cards := [card for card in row.cards if card])
    ]
    return " ".join([prompt, *rows])


def _written(number: float) -> str:
    return f"{number:.12g}"
