"""Looking back over a game with every card face up."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...engine import Cards, FifteensError, Move, Position, apply_move
from ...text import Text, joined, phrase, plural
from ..solver.budget import QUICK_BUDGET
from ..solver.solving import Solution, solve
from .set_words import card_names, cards_moved, set_text

_BUDGET = 4 * QUICK_BUDGET

Verdict = Literal["won", "winnable", "mistake", "unwinnable", "unknown"]

_VERDICTS: dict[Verdict, str] = {
    "won": phrase("You won. Every move kept the game alive."),
    "winnable": phrase("This game can still be won."),
    "unwinnable": phrase("This deal could never be won, whatever you played."),
    "unknown": phrase(
        "This deal is too hard to work out, so I cannot say which move lost it, if any did."
    ),
}


class MadeSet(NamedTuple):
    """A set that left at `moves[index]`."""

    index: int  # type: ignore[assignment]
    cards: Cards
    text: str


class Mistake(NamedTuple):
    """The game could be won before `moves[index]`, and not after it."""

    index: int  # type: ignore[assignment]
    text: str
    better: tuple[Move, ...]
    """From the position before the mistake to the next clear."""
    better_text: str


class Review(NamedTuple):
    """How a game went."""

    verdict: Verdict
    text: str
    sets: tuple[MadeSet, ...]
    mistake: Mistake | None


def review(positions: Sequence[Position], moves: Sequence[Move]) -> Review:
    """Review a game from its deal, the position after each move, and the moves."""
    if len(positions) != len(moves) + 1:
        raise FifteensError("A review needs the deal, and then one position for each move.")
    sets = tuple(
        MadeSet(index, cards, set_text(after.rules, [card.rank for card in cards]))
        for index, after in enumerate(positions[1:])
        for cards in after.cleared[len(positions[index].cleared) :]
    )
    last, solved = _turning_point(positions)
    verdict: Verdict
    if last == len(moves):
        verdict = "won" if positions[last].is_won else "winnable"
    elif solved[last + 1].winnable is None:
        verdict = "unknown"
    elif last < 0:
        verdict = "unwinnable"
    else:
        mistake = _mistake(positions[last], last, moves[last], solved[last].moves)
        slip = phrase("The game slipped away at move {number}.", number=last + 1)
        text = joined([slip, mistake.text, mistake.better_text])
        return Review("mistake", text, sets, mistake)
    return Review(verdict, _VERDICTS[verdict], sets, None)


def last_winnable(positions: Sequence[Position]) -> int | None:
    """The index of the latest position of a game that is proved winnable."""
    last, _ = _turning_point(positions)
    return last if last >= 0 else None


def _turning_point(positions: Sequence[Position]) -> tuple[int, dict[int, Solution]]:
    """The latest index proved winnable, or -1. A lost game stays lost, so halving finds it."""
    solved: dict[int, Solution] = {}
    budget, winnable, beyond = _BUDGET, -1, len(positions)
    probe = beyond - 1
    while beyond - winnable > 1:
        solved[probe] = solve(positions[probe], budget=budget // 3)
        budget -= solved[probe].searched
        if solved[probe].winnable:
            winnable = probe
        else:
            beyond = probe
        probe = (winnable + beyond) // 2
    return winnable, solved


def _mistake(before: Position, index: int, move: Move, line: Sequence[Move]) -> Mistake:
    position, length = before, 0
    while position.cleared == before.cleared:
        position, length = apply_move(position, line[length]), length + 1
    better = tuple(line[:length])
    played = _what_was_played(before, move)
    return Mistake(index, played, better, _what_wins(before, better, position))


def _what_was_played(position: Position, move: Move) -> Text:
    if move.kind == "draw":
        return (
            phrase("You drew a card.") if position.talon else phrase("You turned the waste over.")
        )
    names = card_names(cards_moved(position, [move]))
    if move.kind == "pile":
        return phrase("You put {card} on the pile.", card=names)
    return phrase("You took {cards}.", cards=names)


def _what_wins(before: Position, moves: Sequence[Move], after: Position) -> Text:
    cards = after.cleared[-1]
    values = {
        "cards": card_names(cards),
        "set": set_text(after.rules, [card.rank for card in cards]),
    }
    if draws := sum(move.kind == "draw" for move in moves):
        return plural(
            "Drawing once and then taking {cards} ({set}) would have kept it winnable.",
            "Drawing {count} times and then taking {cards} ({set}) would have kept it winnable.",
            draws,
            **values,
        )
    if moves[-1].kind == "pile" and before.pile:
        values["cards"] = card_names(cards[len(before.pile) :])
        return phrase(
            "Finishing the pile with {cards} ({set}) would have kept it winnable.", **values
        )
    if moves[-1].kind == "remove" and len(moves) > 1:
        return phrase(
            "Putting {piled} on the pile, then taking {cards} ({set}) would have kept it winnable.",
            piled=card_names(after.pile[1 - len(moves) :]),
            **values,
        )
    # Translators: {set} shows why those cards go together, as in "8 + 7 = 15".
    return phrase("Taking {cards} ({set}) would have kept it winnable.", **values)
