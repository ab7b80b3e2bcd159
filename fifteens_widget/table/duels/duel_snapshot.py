"""A game for two as plain data for the front end. Cards are given by their ids."""

from collections.abc import Iterable
from itertools import chain
from typing import Literal, TypedDict

from ...engine import Card, Cards
from ...engine.duels import TOTAL
from ...engine.words import sum_text
from ...pictures.duel_picture import piles_won
from ...text import joined, phrase_for, plural
from ..notices import Notice, Said
from ..settings import Host, Settings
from .duel_notices import actions_of
from .match import Choices, Match

_MAGIC_SQUARE = (2, 7, 6, 9, 5, 1, 4, 3, 8)


class DuelRulesView(TypedDict):
    """What a view needs to lay out a game and explain it."""

    id: str
    title: str
    brief: list[str]
    shares_pile: bool
    rounds_to_win: int


class Seat(TypedDict):
    """One player's side of the felt."""

    name: str
    emblem: Literal["sun", "moon", "robot"]
    hand: list[str]
    piles: list[list[str]]
    wins: int
    spoken: str


class PileSum(TypedDict):
    """What is written under the pile."""

    text: str
    note: str


class DuelView(TypedDict):
    """It never tells the talon's order."""

    host: Host
    settings: Settings
    choices: Choices
    rules: DuelRulesView
    notice: Said
    can_undo: bool
    can_redo: bool
    moves: int
    board: list[str | None]
    takers: list[int | None]
    """For each place on the magic square, the player who holds its card."""
    pile: list[str]
    pile_sum: PileSum
    talon: int
    seats: list[Seat]
    player: int | None
    """Whose turn it is. None at the end."""
    winner: int | None
    is_robots_turn: bool
    awaits_call: bool
    names: dict[str, str]
    free: list[str]
    fits: list[str]
    lit: list[str]
    fifteen: list[str]
    """The cards in a hand that ended the game."""


def view_of_match(match: Match, host: Host, notice: Notice, lit: Cards) -> DuelView:
    duel, shown, choices, rules = match.duel, match.shown, match.choices, match.duel.rules
    dealt = duel.positions[0].board
    is_square = choices.square and not rules.shares_pile
    slots = [number - 1 for number in _MAGIC_SQUARE] if is_square else range(len(dealt))
    takers = {card: player for player, hand in enumerate(shown.hands) for card in hand if is_square}
    board = [card for card in shown.board if card]
    is_open = not (duel.is_over or match.laid or match.is_robots_turn)
    made = [each.cards for each in shown.results if each.cause in ("fifteen", "missed-claim")]
    return {
        "host": host,
        "settings": Settings(face=choices.face, show_sum=choices.show_sum),
        "choices": choices,
        "rules": {
            "id": rules.id,
            "title": rules.title,
            "brief": list(rules.brief),
            "shares_pile": rules.shares_pile,
            "rounds_to_win": rules.rounds_to_win,
        },
        "notice": {
            "event": notice.event,
            "text": notice.text if choices.show_sum else notice.without_total or notice.text,
            "spoken": notice.spoken,
            "actions": actions_of(match, can_choose=host.controls == "all"),
            "gap": notice.gap,
        },
        "can_undo": bool(match.laid or match.own_turns()),
        "can_redo": duel.can_redo and not match.laid,
        "moves": len(duel.moves),
        "board": [card.id if (card := shown.board[slot]) else None for slot in slots],
        "takers": [takers.get(card) if (card := dealt[slot]) else None for slot in slots],
        "pile": _ids(shown.pile),
        "pile_sum": _pile_sum([card.rank for card in shown.pile], show_sum=choices.show_sum),
        "talon": len(shown.talon),
        "seats": [_seat(match, player) for player in (0, 1)],
        "player": None if duel.is_over else duel.player,
        "winner": duel.winner,
        "is_robots_turn": match.is_robots_turn,
        "awaits_call": match.laid is not None,
        "names": {card.id: card.name for card in chain(board, shown.pile)},
        "free": _ids(board if is_open else ()),
        "fits": _ids(shown.playable() if is_open else ()),
        "lit": _ids(lit),
        "fifteen": _ids(made[-1] if made and not rules.shares_pile else ()),
    }


def _seat(match: Match, player: int) -> Seat:
    shown, name = match.shown, match.names[player]
    hand = shown.hands[player]
    piles = [result.cards for result in shown.results if result.winner == player]
    numbers = joined((card.rank for card in hand), ", ") or phrase_for("a heap of cards", "empty")
    has_piles = shown.rules.shares_pile
    return {
        "name": name,
        "emblem": "sun" if player == 0 else "robot" if match.has_robot else "moon",
        "hand": _ids(hand),
        "piles": [_ids(pile) for pile in piles if has_piles],
        "wins": match.all_wins[player],
        "spoken": piles_won(name, len(piles)) if has_piles else joined([name, numbers], ": "),
    }


def _pile_sum(numbers: list[int], *, show_sum: bool) -> PileSum:
    if not show_sum or not numbers:
        return {"text": " + ".join(map(str, numbers)), "note": ""}
    gap = TOTAL - sum(numbers)
    return {"text": sum_text(numbers), "note": plural("{count} to go", "{count} to go", gap)}


def _ids(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in cards]
