"""The commands that ask the solver, which looks at the hidden cards and says so."""

from collections.abc import Sequence
from typing import TypedDict

from ..analysis import QUICK_BUDGET, last_winnable, review, riskiest_choice, solve
from ..engine import Position
from ..text import joined, phrase
from . import notices
from .notices import Action, Notice
from .state import TableState

_GO_BACK = Action(label=phrase("Take me back to where I could win"), command={"do": "go-back"})


class MadeSet(TypedDict):
    """A set that left, and the number of the move that took it."""

    move: int
    cards: list[str]
    text: str


class Riskiest(TypedDict):
    """The board as it stood, the set that was taken, and one that was safer or would have lost."""

    board: list[str]
    taken: list[str]
    other: list[str]
    is_other_safer: bool
    text: str


class Review(TypedDict):
    """A game looked back on. `mistake` is the number of the move that lost it."""

    text: str
    mistake: int | None
    riskiest: Riskiest | None
    sets: list[MadeSet]


def can_i_win(state: TableState) -> None:
    if state.game.status == "won":
        return
    state.help.hint = True
    winnable = solve(state.game, budget=2 * QUICK_BUDGET).winnable
    if winnable:
        state.notice = _having_looked(phrase("Yes, you can still win!"))
    elif winnable is None:
        state.notice = _having_looked(phrase("This one is too hard for me to work out."))
    elif state.game.can_undo:
        state.notice = _having_looked(phrase("There is no way to win now."), _GO_BACK)
    else:
        state.notice = _hopeless()


def go_back(state: TableState) -> None:
    """Undo to the last position that could be won."""
    index = last_winnable(state.game.positions)
    if index is None:
        is_proved = solve(state.game.positions[0], budget=QUICK_BUDGET).winnable is False
        state.notice = (
            _hopeless() if is_proved else Notice("coach", phrase("I could not find a way to win."))
        )
        return
    state.help.hint = True
    state.game.undo(len(state.game.moves) - index)
    if state.game.status == "playing":
        state.notice = Notice("coach", phrase("You can win from here."))


def review_game(state: TableState) -> Review:
    found = review(state.game.positions, state.game.moves)
    state.help.hint |= found.verdict != "won"
    riskiest = _riskiest(state.game.positions) if found.verdict == "won" else None
    is_safe = found.verdict == "won" and not riskiest
    return {
        "text": joined([found.text, phrase("I found no risky choice.") if is_safe else None]),
        "riskiest": riskiest,
        "mistake": found.mistake.index if found.mistake else None,
        "sets": [
            {"move": made.index, "cards": [card.id for card in made.cards], "text": made.text}
            for made in found.sets
        ],
    }


def _riskiest(positions: Sequence[Position]) -> Riskiest | None:
    if not (risk := riskiest_choice(positions)):
        return None
    return {
        "board": [card.id for card in sorted(positions[risk.index].free_cards().values())],
        "taken": [card.id for card in risk.taken],
        "other": [card.id for card in risk.other],
        "is_other_safer": risk.is_other_safer,
        "text": risk.text,
    }


def _hopeless() -> Notice:
    return _having_looked(phrase("Nobody could win this deal."), notices.PLAY_AGAIN)


def _having_looked(verdict: str, *actions: Action) -> Notice:
    looked = phrase("I looked at the hidden cards.")
    return Notice("coach", verdict, actions=actions).between(looked)
