"""The commands that put another game on the table. None of them throws a move away.

A table that remembers deals afresh and says what was `wanted`, and the browser answers with the
kept game that fits. Any other table looks among the games that it has itself left.
"""

from dataclasses import replace

from ..engine import find_rules
from ..game import Game
from ..game.saving import read_save
from ..text import phrase
from . import notices
from .challenges import graded_game, puzzle_game
from .daily import daily_deal, parse_day
from .dealing import fresh_game
from .guide import guided_game
from .kept import game_id, is_over, is_untouched
from .origin import Origin, Wanted
from .results import note_reported, report_if_over
from .state import HelpUsed, Kept, TableState

_MOST_LEFT = 20
_COME_BACK = notices.Action(label=phrase("Return to last game"), command={"do": "come-back"})
_START_OVER = notices.Action(label=phrase("Start again by myself"), command={"do": "start-over"})


def new_deal(state: TableState, *, game: str | None = None, deal: str | None = None) -> None:
    """Number `deal`, or else the unfinished game of `game`, or else any."""
    rules = state.rules if game is None else find_rules(game)
    if deal is not None:
        _switch(state, Game(rules, deal), Origin(is_named=True), "deal")
    elif game is None and state.origin.grade:
        graded(state, grade=state.origin.grade)
    else:
        wanted: Wanted = "deal" if rules == state.rules else "unfinished"
        _switch(state, fresh_game(rules, state.settings), Origin(), wanted)


def daily(state: TableState, *, day: str) -> None:
    rules, date = state.rules, parse_day(day)
    _switch(state, Game(rules, daily_deal(rules, date)), Origin(day=date), "deal")


def graded(state: TableState, *, grade: str) -> None:
    _switch(state, *graded_game(grade, other_than=state.game.deal), "deal")


def puzzle(state: TableState, *, name: str) -> None:
    _switch(state, *puzzle_game(name), "deal")


def guided(state: TableState) -> None:
    _switch(state, *guided_game(), None)


def come_back(state: TableState) -> None:
    if state.left:
        game, origin, _ = state.left[-1]
        again = _dealt_again(game)
        for move in origin.head_start:
            again.play(move)
        _switch(state, again, origin, "deal")


def start_over(state: TableState) -> None:
    """The same cards without the coach's moves or a link's, so that a win counts."""
    origin = state.origin
    state.start(_dealt_again(state.game), origin._replace(head_start=()))
    state.help = HelpUsed(undo=True)
    state.wanted = "deal" if origin.head_start else None


def sit_down(state: TableState, kept: Kept) -> None:
    """Carry on with a game. If it is the deal on the table, what was asked of that still holds."""
    game, origin, used = kept
    if _id_of(kept) == _id_of(state.sitting):
        asked = state.origin
        origin = origin._replace(is_named=asked.is_named or origin.is_named)
        origin = origin._replace(day=asked.day or origin.day, grade=asked.grade or origin.grade)
    state.start(game, origin)
    state.help, state.wanted = replace(used), None
    note_reported(state)
    if game.can_undo:
        text, actions = phrase("Carry on from where you left off."), (_START_OVER,) * used.coach
        welcome = notices.Notice("deal", text, game.rules.title, actions)
        state.notice = notices.of_ending(game.position) or welcome


def _switch(state: TableState, game: Game, origin: Origin, wanted: Wanted | None) -> None:
    leaving, deal = state.sitting, game_id(game, origin.head_start)
    can_return = not is_untouched(state) and state.game.status != "won"
    can_return &= not leaving.origin.is_guided
    is_same = can_return and _id_of(leaving) == deal

    def fits(kept: Kept) -> bool:
        is_unfinished = kept.game.rules == game.rules and not is_over(kept.game)
        return is_unfinished if wanted == "unfinished" else _id_of(kept) == deal

    found = None if state.host.remember else next(filter(fits, reversed(state.left)), None)
    state.left = [kept for kept in state.left if kept is not found][-_MOST_LEFT:]
    if not is_same:
        if state.visit.is_whole:
            report_if_over(state, is_leaving=True)
        state.start(game)
    state.origin = origin
    if carried_on := leaving if is_same else found:
        sit_down(state, carried_on)
    else:
        state.wanted = wanted
    if can_return and not is_same:
        state.left.append(leaving)
        if wanted == "deal" and not found and not is_over(leaving.game):
            state.notice = state.notice._replace(actions=(*state.notice.actions, _COME_BACK))


def _id_of(kept: Kept) -> str:
    return game_id(kept.game, kept.origin.head_start)


def _dealt_again(game: Game) -> Game:
    if game.deal:
        return Game(game.rules, game.deal)
    return Game.from_cards(game.rules, read_save(game.save()).deck)
