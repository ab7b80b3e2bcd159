"""A game for two on a table: two children in turn, or one and the computer."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar, Self

from ...engine import Card, Cards, FifteensError, IllegalMoveError
from ...engine.duels import TOTAL, DuelRules
from ...engine.words import sum_text
from ...game.duel import Duel
from ...pictures import Face
from ...protocol import Address, Command, MalformedError, NotSavedError, Session, Visit
from ...text import phrase
from ..notices import Gap, Notice, taken_back
from ..settings import Controls, Host
from . import duel_notices as notices
from .duel_snapshot import DuelView, view_of_match
from .match import Choices, Match, Opponent, read_match

_FEWEST_FOR_15 = {True: 2, False: 3}  # On a shared pile, and in a hand.


class DuelSession(Session[DuelView]):
    """Follows its duel, whoever moves in it. A choice left as None may come from the browser."""

    def __init__(
        self,
        duel: Duel,
        *,
        against: Opponent | None = None,
        show_sum: bool | None = None,
        face: Face | None = None,
        square: bool | None = None,
        controls: Controls = "all",
        remember: bool = False,
        visit: Visit | None = None,
    ) -> None:
        super().__init__(visit)
        self.host = Host(controls, remember=remember)
        asked = {"against": against, "show_sum": show_sum, "face": face, "square": square}
        self._asked: dict[str, Any] = {k: value for k, value in asked.items() if value is not None}
        self.is_named = False
        """This deal was asked for, so no other kept game takes its place."""
        self._reported: set[tuple[int, bool]] = set()
        self._lit: Cards = ()
        self._has_asked = False
        """A hint has put its question, so the next shows the card."""
        self._follow(Match(duel, Choices(**self._asked)))
        self._first_text: str | None = self.match.stored()

    @classmethod
    def for_page(cls, rules: DuelRules, visit: Visit) -> Self:
        """With the deal and the choices that the page's address asks for."""
        try:
            address = visit.address
            asked: dict[str, Any] = address.settings()
            against: Any = address.against and address.against.strip().lower()
            session = cls(
                Duel(rules, address.deal),
                against=against,
                show_sum=asked.get("show_sum"),
                face=asked.get("face"),
                remember=visit.is_whole,
                visit=visit,
            )
            session.is_named = address.deal is not None
        except FifteensError as error:
            session = cls(Duel(rules), remember=visit.is_whole, visit=visit)
            session.refuse(error)
        return session

    @property
    def duel(self) -> Duel:
        return self.match.duel

    def address(self, came_by: Address) -> Address:
        """What opens this game again, with what the visitor asked for and has not changed."""
        names = self._asked.keys() - {"square"}
        asked: dict[str, Any] = {name: getattr(came_by, name) for name in names}
        deal = str(self.duel.deal) if self.is_named else None
        own = Address(game=self.duel.rules.id, deal=deal, lang=came_by.lang, others=came_by.others)
        return replace(own, **asked)

    def start(self, duel: Duel) -> None:
        self.close()
        self.is_named = False
        self._follow(Match(duel, self.match.choices, None, self.match.all_wins))
        self.changed()

    def close(self) -> None:
        self._stop_watching()

    def describe(self) -> DuelView:
        return view_of_match(self.match, self.host, self.notice, self._lit)

    def refuse(self, error: FifteensError) -> None:
        hidden = error.without_total if isinstance(error, IllegalMoveError) else ""
        self.notice = Notice("refused", error.text, without_total=hidden)

    def settle(self) -> None:
        duel = self.duel
        if duel.is_over and (outcome := (duel.deal, duel.winner == 0)) not in self._reported:
            with suppress(NotSavedError):
                deal, won = str(duel.deal), duel.winner == 0
                self.visit.report({"type": "game", "game": duel.rules.id, "deal": deal, "won": won})
                self._reported.add(outcome)

    def documents(self) -> dict[str, str | None]:
        """Only opening a game writes nothing, so it cannot displace one that is kept."""
        if not self.host.remember:
            return {}
        if (text := self.match.stored()) != self._first_text:
            self._first_text = None
        return {f"duel:{self.duel.rules.id}": None if self._first_text else text}

    def take_up(self, name: str, text: str | None) -> bool:
        """Whichever tab moved last is followed."""
        if text is None:
            return True
        kept = read_match(text)
        if kept.duel.rules != self.duel.rules:
            raise MalformedError
        kept = replace(kept, choices=replace(kept.choices, **self._asked))
        if kept.choices.show_sum or kept.is_robots_turn:
            kept = replace(kept, laid=None)
        is_other_deal = self.is_named and kept.duel.deal != self.duel.deal
        if is_other_deal or kept.stored() == self.match.stored():
            return False
        self.close()
        self._follow(kept)
        if kept.duel.moves:
            self.notice = notices.of_standing(kept, phrase("Carry on from where you left off."))
        if kept.duel.is_over:
            self._reported.add((kept.duel.deal, kept.duel.winner == 0))
        return False

    def play(self, *, card: str) -> None:
        match, played = self.match, Card.parse(card)
        if self.duel.is_over:
            return
        if match.laid or match.is_robots_turn:
            self.notice = notices.of_standing(match)._replace(event="refused")
            return
        held = self.duel.position.laid(played).held_by(self.duel.player)
        if match.choices.show_sum or len(held) < _FEWEST_FOR_15[self.duel.rules.shares_pile]:
            self.duel.play(played)
        else:
            self._show(replace(match, laid=played))

    def call(self, *, claim: bool) -> None:
        if self.match.laid:
            self.duel.play(self.match.laid, claim=claim)

    def reply(self) -> None:
        """A view asks for the computer's move, once there has been time to see the last."""
        if self.match.is_robots_turn and (strength := self.match.choices.against) != "friend":
            self.duel.play(self.duel.computer_move(strength))

    def undo(self) -> None:
        """The computer's moves go back with the one that they answered."""
        if self.match.laid:
            self._show(replace(self.match, laid=None), taken_back(1))
        elif own := self.match.own_turns():
            self.duel.undo(len(self.duel.moves) - own[-1])

    def redo(self) -> None:
        if not self.match.laid:
            self.duel.redo()
            while self.match.is_robots_turn and self.duel.can_redo:
                self.duel.redo()

    def restart(self) -> None:
        if own := self.match.own_turns():
            self.duel.undo(len(self.duel.moves) - own[0])
        self._show(replace(self.match, laid=None))

    def new(self) -> None:
        """After a finished game, the other player starts."""
        duel = self.duel
        self.start(Duel(duel.rules, first=1 - duel.first if duel.is_over else duel.first))

    def hint(self) -> None:
        """First a question, then the card."""
        match, advice = self.match, self.duel.hint()
        if not advice or match.is_robots_turn:
            return
        if match.laid:
            known = self.duel.position.contest.finishes().get(match.laid.rank)
            missed = notices.why_not_fifteen(match, match.shown.held_by(self.duel.player))
            self.notice = Notice("coach", sum_text([*known, match.laid.rank]) if known else missed)
        elif self._has_asked:
            self.notice, self._lit = Notice("coach", advice.text), (advice.card,)
        else:
            gap = Gap(whole=TOTAL, known=list(advice.known)) if advice.known else None
            self.notice, self._has_asked = Notice("coach", advice.question, gap=gap), True

    def choose(self, *, choices: dict[str, object]) -> None:
        """An unfinished game carries on. A new opponent starts the count of wins again."""
        changes: dict[str, Any] = choices
        if not changes.keys() <= vars(self.match.choices).keys():
            raise MalformedError
        chosen = replace(self.match.choices, **changes)
        if self.duel.is_over and chosen.against != self.match.choices.against:
            self.start(Duel(self.duel.rules))  # Or its result would count as the newcomer's.
        match = self.match
        self._asked = {name: value for name, value in self._asked.items() if name not in changes}
        wins = match.wins if chosen.against == match.choices.against else (0, 0)
        match = replace(match, choices=chosen, wins=wins)
        self._show(replace(match, laid=None) if chosen.show_sum or match.is_robots_turn else match)

    def _follow(self, match: Match) -> None:
        self.renew()
        self._show(match)
        self._moves_seen = len(match.duel.moves)
        self._stop_watching = match.duel.watch(self._duel_changed)

    def _show(self, match: Match, news: str = "") -> None:
        self.match, self._has_asked, self._lit = match, False, ()
        self.notice = notices.of_standing(match, news, "undo" if news else "deal")

    def _duel_changed(self) -> None:
        moves = len(self.duel.moves)
        self._show(replace(self.match, laid=None), taken_back(1))
        if moves > self._moves_seen:
            self.notice = notices.of_turn(self.match)
        self._moves_seen = moves
        self.changed()

    commands: ClassVar = {
        "play": Command(play),
        "call": Command(call),
        "reply": Command(reply),
        "undo": Command(undo),
        "redo": Command(redo),
        "restart": Command(restart),
        "hint": Command(hint),
        "new": Command(new),
        "choose": Command(choose, keyed=False),
    }
