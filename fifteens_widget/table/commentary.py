"""What a puzzle, the guided game or a team has to say, and the cards that it lights.

It is worked out from the position, so undo, reloading and a second tab need no care.
"""

from typing import NamedTuple, TypedDict

from ..analysis import stranded
from ..analysis.coach.set_words import card_names
from ..engine import Cards, Position
from ..engine.duels import PLAYERS
from ..text import joined, listed, phrase
from . import guide
from .challenges import puzzle_after
from .notices import Action, Notice
from .state import TableState

_OF_PLAY = ("deal", "move", "clear", "undo", "stuck", "won")
_SKIP = Action(label=phrase("Skip"), command={"do": "new"}, is_quiet=True)
_TRY_AGAIN = Action(label=phrase("Try again"), command={"do": "restart"})
_ALL_PUZZLES = Action(label=phrase("Puzzles"), command={"do": "grades"})


class Commentary(NamedTuple):
    """What is said now."""

    notice: Notice
    lit: Cards = ()


class Turn(TypedDict):
    """Which of a team's two players is to play."""

    players: list[str]
    player: int
    text: str


def commentary_on(state: TableState) -> Commentary:
    position, origin = state.game.position, state.origin
    said = Commentary(state.notice)
    if origin.puzzle and state.notice.event in _OF_PLAY:
        said = _on_puzzle(state.notice, position, origin.puzzle)
    elif origin.is_guided and not position.is_won:
        said = _on_guided_deal(state.notice, position)
    return said._replace(lit=state.ladder.lit) if state.ladder and state.ladder.lit else said


def turn_in_team(state: TableState) -> Turn | None:
    """A turn is one set, however many moves it takes."""
    position = state.game.position
    if not state.settings.team or position.is_won:
        return None
    player = len(position.cleared) % 2
    text = phrase("{player} to play.", player=PLAYERS[player])
    return {"players": list(PLAYERS), "player": player, "text": text}


def _on_guided_deal(notice: Notice, position: Position) -> Commentary:
    step = guide.step_at(position)
    if notice.event == "stuck" or not step:
        return Commentary(notice._replace(actions=notice.actions or (_SKIP,)))
    if notice.event in _OF_PLAY:
        made = notice.text if notice.event == "clear" else ""
        notice = notice._replace(text=joined([made, step.text]))
    return Commentary(notice._replace(actions=notice.actions or (_SKIP,)), step.cards)


def _on_puzzle(notice: Notice, position: Position, name: str) -> Commentary:
    if position.is_won:
        actions = [_ALL_PUZZLES]
        if following := puzzle_after(name):
            command: dict[str, object] = {"do": "puzzle", "name": following}
            actions.insert(0, Action(label=phrase("Next puzzle"), command=command))
        return Commentary(notice._replace(actions=tuple(actions)))
    if position.pile:
        return Commentary(notice)
    if left := stranded(position):
        ranks = listed(sorted(card.rank for card in left))
        text = phrase("Even with the best play, that strands {cards}.", cards=ranks)
        return Commentary(Notice("stuck", text, card_names(left), (_TRY_AGAIN,)), left)
    if not position.cleared:
        task = phrase("Only one first set clears all the cards. Which is it?")
        return Commentary(notice._replace(text=task))
    if len(position.cleared) == 1 and notice.event == "clear":
        return Commentary(notice._replace(text=phrase("That is the one! Now clear the rest.")))
    return Commentary(notice)
