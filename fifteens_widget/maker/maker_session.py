"""The form without a screen, and a table to try its game on."""

import base64
import re
import secrets
from collections.abc import Mapping
from typing import Any, ClassVar, TypedDict

from ..analysis import QUICK_BUDGET, next_winnable_deal
from ..engine import GAMES, FifteensError, Rules, rules_in_brief
from ..engine.formats import from_toml, to_toml
from ..engine.formats.toml import LONGEST_FILE
from ..engine.rules import MOST_PATTERNS
from ..game import Game
from ..pictures.qr_code import qr_code
from ..protocol import Address, Command, MalformedError, Session, Visit
from ..protocol.commands import conforms
from ..table import Host, TableSession
from ..text import joined, phrase, read_number
from .drafts import DOCUMENT, Draft, Drafts
from .fields import NEW_WAY, Fields, fields_of, rules_of
from .form import RANGES, Form, Value, form_of
from .starts import EXAMPLES, named_for_us, starting_points
from .verdict import Trial, Verdict, refusal

_MOST_UNDOS = 200
_LONGEST_VALUE = 200


class Start(TypedDict):
    """A game to start from. Only the teacher's own have been `edited`, in seconds since 1970."""

    id: str
    title: str
    practises: str
    edited: float


class Sharing(TypedDict):
    """The game as it is handed out."""

    brief: list[str]
    query: str
    site: str
    toml: str
    file_name: str


class MakerView(TypedDict):
    """All that the form's view draws."""

    title: str
    examples: list[Start]
    built_in: list[Start]
    own: list[Start]
    not_opened: str | None
    longest_file: int
    form: Form
    can_add_way: bool
    can_undo: bool
    can_redo: bool
    verdict: Verdict
    sharing: Sharing
    own_query: str
    """For the page's own address, so that a reload or a bookmark comes back to this game."""


class MakerSession(Session[MakerView]):
    """Fields that the engine refuses stay in the form, and `rules` stays as it was."""

    def __init__(self, rules: Rules | None = None, visit: Visit | None = None) -> None:
        super().__init__(visit)
        self._address, self._not_opened = Address(), None
        try:
            self._address = self.visit.address if self.visit.is_whole else Address()
            rules = self._address.named_rules() or rules
        except FifteensError as error:
            self._not_opened = error.text
        self._asked_for = rules
        self._drafts = Drafts()
        self._has_resumed = False
        self._history, self._at = [Draft.of(rules or starting_points()[EXAMPLES[0]])], 0
        self._refusal: str | None = None
        self._trial = Trial(self.rules)
        self._table = TableSession(self._dealt(1), host=Host("play"), visit=self.visit.embedded())

    @property
    def rules(self) -> Rules:
        return self._draft.rules

    def parts(self) -> Mapping[str, Session[Any]]:
        return {"table": self._table}

    def describe(self) -> MakerView:
        rules, fields = self.rules, self._draft.fields
        return {
            "title": rules.title,
            "examples": [_start(name, starting_points()[name]) for name in EXAMPLES],
            "built_in": [_start(*each) for each in GAMES.items()],
            "own": [_start(name, d.rules, d.edited) for name, d in self._drafts.kept.items()],
            "not_opened": self._not_opened,
            "longest_file": LONGEST_FILE,
            "form": form_of(fields, rules),
            "can_add_way": len(fields["ways"]) < MOST_PATTERNS,
            "can_undo": self._at > 0,
            "can_redo": self._at < len(self._history) - 1,
            "verdict": refusal(self._refusal) if self._refusal else self._trial.verdict(),
            "sharing": {
                "brief": [*rules_in_brief(rules)],
                "query": self.visit.href("", Address().playing(rules)),
                "site": self._drafts.site,
                "toml": to_toml(rules),
                "file_name": _file_name(rules.title),
            },
            "own_query": self._address.playing(rules).query(),
        }

    def documents(self) -> Mapping[str, str | None]:
        return {DOCUMENT: self._drafts.text()} if self.visit.is_whole else {}

    def take_up(self, name: str, text: str | None) -> bool:
        if text is not None:
            self._drafts.merge(text)
        kept, draft = self._drafts.kept, self._draft
        if draft.id in kept and kept[draft.id].fields != draft.fields:
            self._load(kept[draft.id])  # Another tab has gone on with it.
        elif not self._has_resumed and len(self._history) == 1:
            matches = (each for each in kept.values() if self._asked_for in (None, each.rules))
            self._history = [next(matches, draft)]
            self._show()
        self._has_resumed = True
        return self._drafts.text() != text

    # Commands

    def _set(self, *, name: str, value: Value, way: int | None = None) -> None:
        values = self._values(way)
        known = {*values, "numbers"} if way is None else values
        if name not in known or name == "ways" or len(str(value)) > _LONGEST_VALUE:
            raise MalformedError
        meant = read_number(value, self.visit.language) if name in RANGES else None
        if meant is not None and meant != read_number(value):
            value = str(meant)  # A draft must read the same in every language.
        fields: Any = {**values, name: value}
        if way is not None:
            ways = self._draft.fields["ways"]
            fields = self._draft.fields | {"ways": [*ways[:way], fields, *ways[way + 1 :]]}
        if not conforms(fields, Fields):
            raise MalformedError
        self._edit(fields)

    def _step(self, *, name: str, by: int, way: int | None = None) -> None:
        if name not in RANGES:
            raise MalformedError
        least, most = RANGES[name]
        now = round(read_number(self._values(way).get(name)) or 0)
        self._set(name=name, value=str(min(most, max(least, now + by))), way=way)

    def _add_way(self) -> None:
        fields = self._draft.fields
        if len(fields["ways"]) < MOST_PATTERNS:
            self._edit(fields | {"ways": [*fields["ways"], NEW_WAY]})

    def _remove_way(self, *, way: int) -> None:
        fields = self._draft.fields
        self._edit(fields | {"ways": [w for at, w in enumerate(fields["ways"]) if at != way]})
        self.renew()

    def _accept(self, *, id: str) -> None:
        old = self._draft.fields
        for each in self._trial.suggestions or ():
            if each.rules.id == id:
                new = fields_of(each.rules)
                self._edit(new | {"title": old["title"], "practises": old["practises"]})
                self.renew()

    def _start_from(self, *, id: str) -> None:
        if rules := starting_points().get(id):
            self._load(Draft.of(rules))
        elif id in self._drafts.kept:
            self._load(self._drafts.kept[id])

    def _open(self, *, content: str) -> None:
        try:
            self._load(Draft.of(from_toml(base64.b64decode(content, validate=True))))
        except FifteensError as error:
            self._not_opened = joined([phrase("That file was not opened."), error.text])
        except ValueError:
            raise MalformedError from None

    def _undo(self) -> None:
        self._go(max(self._at - 1, 0))

    def _redo(self) -> None:
        self._go(min(self._at + 1, len(self._history) - 1))

    def _deal(self) -> None:
        self._table.start(self._dealt((self._table.game.deal or 0) + 1))

    def _measure(self) -> None:
        self._trial.advance()

    def _set_site(self, *, site: str) -> None:
        self._drafts.set_site(site[:_LONGEST_VALUE])

    def _qr(self, *, address: str) -> str:
        return qr_code(address) or ""

    commands: ClassVar = {
        "set": Command(_set),
        "step": Command(_step),
        "add-way": Command(_add_way),
        "remove-way": Command(_remove_way),
        "accept": Command(_accept),
        "start": Command(_start_from, keyed=False),
        "open": Command(_open, keyed=False),
        "undo": Command(_undo, keyed=False),
        "redo": Command(_redo, keyed=False),
        "deal": Command(_deal, keyed=False),
        "measure": Command(_measure, keyed=False),
        "site": Command(_set_site, keyed=False),
        "qr": Command(_qr, keyed=False),
    }

    # The draft and its history

    @property
    def _draft(self) -> Draft:
        return self._history[self._at]

    def _values(self, way: int | None) -> Mapping[str, object]:
        fields = self._draft.fields
        if way is not None and not 0 <= way < len(fields["ways"]):
            raise MalformedError
        return fields if way is None else fields["ways"][way]

    def _edit(self, fields: Fields) -> None:
        if fields != self._draft.fields:
            rules, _ = _outcome(fields)
            self._push(Draft(fields, rules or self.rules, self._draft.id or secrets.token_hex(6)))
            self._keep()

    def _load(self, draft: Draft) -> None:
        if draft != self._draft:
            self._push(draft)
            self.renew()
        self._not_opened = None

    def _push(self, draft: Draft) -> None:
        self._history = [*self._history[: self._at + 1], draft][-_MOST_UNDOS:]
        self._at, self._not_opened = len(self._history) - 1, None
        self._show()

    def _go(self, at: int) -> None:
        self._at = at
        self._show()
        self._keep()
        self.renew()

    def _keep(self) -> None:
        self._drafts.keep(self._draft._replace(edited=self._drafts.now()))

    def _show(self) -> None:
        """Bring the verdict and the table up to the draft."""
        _, self._refusal = _outcome(self._draft.fields)
        shown = self._table.game
        if named_for_us(self.rules) != named_for_us(shown.rules):
            self._trial = Trial(self.rules)
            self._table.start(self._dealt(1))
        elif self.rules != shown.rules:  # Only its words differ, so the measurements still hold.
            self._table.start(Game(self.rules, shown.deal))

    def _dealt(self, deal: int) -> Game:
        """This deal or, if one is soon found, the next that can be won."""
        winnable = next_winnable_deal(self.rules, deal, budget=QUICK_BUDGET // 6)
        return Game(self.rules, winnable or deal)


def _outcome(fields: Fields) -> tuple[Rules | None, str | None]:
    """The rules that these fields make, or why they make none."""
    try:
        return rules_of(fields), None
    except FifteensError as error:
        return None, error.text


def _file_name(title: str) -> str:
    return (re.sub(r"[\W_]+", "-", title.lower()).strip("-") or "game") + ".toml"


def _start(name: str, rules: Rules, edited: float = 0) -> Start:
    return {"id": name, "title": rules.title, "practises": rules.practises, "edited": edited}
