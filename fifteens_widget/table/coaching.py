"""The commands that ask the coach, who sees only what the player sees."""

from ..analysis import Hint
from ..analysis import hint as hint_from_board
from ..analysis.challenges.puzzles import puzzle_hint
from ..engine.words import the_card
from ..text import joined, phrase
from . import notices
from .evidence import note_hint
from .notices import Notice
from .state import Ladder, TableState

_QUESTION, _PICTURE, _ONE_CARD, _WHOLE_SET = range(4)


def climb_hint(state: TableState) -> None:
    """Each press gives a little more away."""
    if (ladder := _ladder(state)) is None:
        return
    state.help.hint = True
    note_hint(state)
    hint = ladder.hint
    useful = {_QUESTION: True, _PICTURE: hint.gap is not None, _ONE_CARD: len(hint.cards) > 1}
    rung = next((r for r, is_useful in useful.items() if r > ladder.rung and is_useful), _WHOLE_SET)
    _show(state, hint, rung)


def coach_step(state: TableState) -> None:
    """The coach shows its set, and on the steps after that plays it, a move at a time."""
    if (ladder := _ladder(state)) is None:
        return
    state.help.hint = True
    if ladder.rung == _WHOLE_SET:
        state.help.coach = True
        state.game.play(ladder.hint.moves[0])
    else:
        _show(state, ladder.hint, _WHOLE_SET)


def _ladder(state: TableState) -> Ladder | None:
    """How far the hint for this position has got. With no way on, says so and returns None."""
    if ending := notices.of_ending(state.game.position):
        advice = phrase("Undo to before it went wrong.") if state.game.pile else ""
        state.notice = ending.between(after=advice)
        return None
    if state.ladder:
        return state.ladder
    adviser = puzzle_hint if state.origin.puzzle else hint_from_board
    if hint := adviser(state.game.position, show_total=state.settings.show_sum):
        return Ladder(hint, rung=-1)
    state.notice = Notice("coach", phrase("I can see no way on from here. Try Undo."))
    return None


def _show(state: TableState, hint: Hint, rung: int) -> None:
    lit = {_ONE_CARD: hint.cards[:1], _WHOLE_SET: hint.cards}.get(rung, ())
    state.ladder = Ladder(hint, rung, lit)
    if rung == _PICTURE and hint.gap:
        whole, known = hint.gap
        gapped = f"{' + '.join(map(str, [*known, '?']))} = {whole}"
        text = phrase("{sum}. What fills the gap?", sum=gapped)
        state.notice = Notice("coach", text, gap={"whole": whole, "known": list(known)})
    elif rung == _ONE_CARD:
        state.notice = Notice("coach", phrase("Start with {card}.", card=the_card(lit[0])))
    elif rung == _WHOLE_SET:
        names = phrase("The cards: {cards}.", cards=joined((card.name for card in lit), ", "))
        state.notice = Notice("coach", hint.text, names if lit else "")
    else:
        state.notice = Notice("coach", hint.question)
