"""The form without a screen: a command comes in, a report on the rules goes out."""

import base64
import re
from collections.abc import Callable

from ..analysis import QUICK_BUDGET, next_winnable_deal
from ..analysis.solver.obstacles import why_unwinnable
from ..engine import FifteensError, Rules, RulesError, rules_in_brief
from ..engine.formats import from_toml, query_for, to_toml
from ..engine.formats.toml import LONGEST_FILE
from ..engine.layouts import LONGEST_SIDE, MOST_COLUMNS, TALLEST_PYRAMID
from ..engine.patterns import LARGEST_TOTAL
from ..engine.rules import LONGEST_TITLE, MOST_PASSES, MOST_PATTERNS
from ..game import Game
from .fields import NEW_WAY, Json, fields_of, rules_of
from .measuring import Measurement
from .nearest import Suggestion, nearest_winnable
from .starts import EXAMPLES, starting_points

_LIMITS = {
    "title": LONGEST_TITLE,
    "total": LARGEST_TOTAL,
    "side": LONGEST_SIDE,
    "stacks": MOST_COLUMNS,
    "height": TALLEST_PYRAMID,
    "passes": MOST_PASSES,
    "ways": MOST_PATTERNS,
    "file": LONGEST_FILE,
}


class Designer:
    """Holds the last rules that were accepted. A refused change leaves them as they were."""

    def __init__(self, rules: Rules | None = None, problem: str | None = None) -> None:
        self._loads = 0
        self._load(rules or starting_points()[EXAMPLES[0]])
        self._file_problem = problem

    def handle(self, message: object) -> None:
        commands: dict[str, Callable[[Json], None]] = {
            "change": self._change,
            "start": self._start,
            "open": self._open,
            "accept": self._accept_suggestion,
            "deal": self._deal,
            "measure": self._measure,
        }
        if isinstance(message, dict) and (command := commands.get(str(message.get("name")))):
            command(message)

    def report(self) -> Json:
        rules, measurement = self.rules, self._measurement
        return {
            "loads": self._loads,
            "fields": self._fields,
            "new_way": NEW_WAY,
            "limits": _LIMITS,
            "starts": [
                {"id": name, "title": each.title, "is_example": name in EXAMPLES}
                for name, each in starting_points().items()
            ],
            "problem": self._problem,
            "file_problem": self._file_problem,
            "title": rules.title,
            "brief": rules_in_brief(rules),
            "obstacle": self._obstacle,
            "suggestions": [each.change for each in self._suggestions or ()],
            "rates": [] if self._obstacle else [tally.summary() for tally in measurement.tallies],
            "found_no_win": measurement.found_no_win,
            "is_working": self._needs_advice or not (self._obstacle or measurement.is_done),
            "query": query_for(rules),
            "toml": to_toml(rules),
            "file_name": _file_name(rules.title),
        }

    @property
    def _needs_advice(self) -> bool:
        is_hopeless = bool(self._obstacle) or self._measurement.found_no_win
        return is_hopeless and self._suggestions is None

    def _load(self, rules: Rules) -> None:
        """Take rules that did not come from the fields, which the form must then show."""
        self._fields = fields_of(rules)
        self._loads += 1
        self._adopt(rules)

    def _adopt(self, rules: Rules) -> None:
        self.rules = rules
        self._problem: str | None = None
        self._file_problem = None
        self._obstacle = why_unwinnable(rules)
        self._suggestions: list[Suggestion] | None = None
        self._measurement = Measurement(rules)
        self._preview(1)

    def _preview(self, deal: int) -> None:
        """Put this deal on the table or, if one is soon found, the next that can be won."""
        winnable = next_winnable_deal(self.rules, deal, budget=QUICK_BUDGET // 6)
        self.game = Game(self.rules, winnable or deal)

    def _deal(self, command: Json) -> None:
        self._preview((self.game.deal or 0) + 1)

    def _change(self, command: Json) -> None:
        try:
            rules = rules_of(command.get("fields"))
        except FifteensError as error:
            self._problem = str(error)
            return
        self._fields, self._problem = command["fields"], None
        if rules.id != self.rules.id:
            self._adopt(rules)
        elif rules != self.rules:  # Only its looks differ, so the measurements still hold.
            self.rules, self.game = rules, Game(rules, self.game.deal)
            self._suggestions = None

    def _start(self, command: Json) -> None:
        if rules := starting_points().get(str(command.get("id"))):
            self._load(rules)

    def _open(self, command: Json) -> None:
        try:
            self._load(from_toml(_file_bytes(command.get("content"))))
        except FifteensError as error:
            self._file_problem = f"That file was not opened. {error}"

    def _accept_suggestion(self, command: Json) -> None:
        for suggestion in self._suggestions or ():
            if suggestion.change == command.get("change"):
                self._load(suggestion.rules)

    def _measure(self, command: Json) -> None:
        if self._needs_advice:
            self._suggestions = nearest_winnable(self.rules)
        elif not self._obstacle:
            self._measurement.advance()


def _file_bytes(content: object) -> bytes:
    try:
        return base64.b64decode(str(content), validate=True)
    except ValueError:
        raise RulesError("It did not arrive whole.") from None


def _file_name(title: str) -> str:
    return (re.sub(r"[\W_]+", "-", title.lower()).strip("-") or "game") + ".toml"
