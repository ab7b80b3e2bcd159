"""The commands that ask the solver, which looks at the hidden cards and says so."""

from ..analysis import QUICK_BUDGET, last_winnable, review, solve
from . import notices
from .messages import Json
from .notices import Action, Notice
from .state import TableState

_GO_BACK = Action("Take me back to where I could win", {"do": "go-back"})
_LOOKED = "I looked at the hidden cards."


def can_i_win(state: TableState) -> None:
    if state.game.status == "won":
        return
    state.help.hint = True
    winnable = solve(state.game, budget=2 * QUICK_BUDGET).winnable
    if winnable:
        state.notice = Notice("coach", f"{_LOOKED} Yes, you can still win!")
    elif winnable is None:
        state.notice = Notice("coach", f"{_LOOKED} This one is too hard for me to work out.")
    elif state.game.can_undo:
        state.notice = Notice(
            "coach", f"{_LOOKED} There is no way to win now.", actions=(_GO_BACK,)
        )
    else:
        state.notice = _hopeless()


def go_back(state: TableState) -> None:
    """Undo to the last position that could be won."""
    index = last_winnable(state.game.positions)
    if index is None:
        is_proved = solve(state.game.positions[0], budget=QUICK_BUDGET).winnable is False
        state.notice = (
            _hopeless() if is_proved else Notice("coach", "I could not find a way to win.")
        )
        return
    state.help.hint = True
    state.game.undo(len(state.game.moves) - index)
    if state.game.status == "playing":
        state.notice = Notice("coach", "You can win from here.")


def review_game(state: TableState) -> Json:
    found = review(state.game.positions, state.game.moves)
    state.help.hint |= found.verdict != "won"
    return {
        "text": found.text,
        "mistake": found.mistake.index if found.mistake else None,
        "sets": [
            {"move": made.index, "cards": [card.id for card in made.cards], "text": made.text}
            for made in found.sets
        ],
    }


def _hopeless() -> Notice:
    text = f"{_LOOKED} Nobody could win this deal."
    return Notice("coach", text, actions=(notices.PLAY_AGAIN,))
