"""The game that an address opens, and the address that opens a game."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..analysis.challenges.grades import check_is_graded
from ..engine import GAMES, FifteensError, Move, Rules
from ..game import Game
from ..protocol import Address, Visit
from ..text import joined, phrase
from .challenges import grade_if_listed, graded_game, is_today, puzzle_game
from .daily import daily_deal, parse_day
from .dealing import fresh_game
from .origin import Origin, Wanted
from .settings import Settings
from .state import TableState

_FRONT_DOOR = GAMES["fifteens"]


class Opening(NamedTuple):
    """The game that an address asks for or, failing that, the nearest one and what was wrong."""

    game: Game
    wanted: Wanted | None
    origin: Origin = Origin()
    problem: str | None = None


def opening_at(visit: Visit) -> Opening:
    rules = _FRONT_DOOR
    try:
        asked = visit.address
        rules = asked.named_rules() or rules
        return _opening(rules, asked)
    except FifteensError as error:
        instead = phrase("Here is a new deal of {game} instead.", game=rules.title)
        problem = joined([error.text, instead])
        return Opening(fresh_game(rules, Settings()), None, problem=problem)


def address_of(game: Game, origin: Origin) -> Address:
    """What opens this game again. A random deal is left out, so a bookmark is not tied to it."""
    if origin.puzzle:
        return Address(puzzle=origin.puzzle)
    if game.rules == _FRONT_DOOR and not (origin.day or (origin.is_named and game.deal)):
        return Address(grade=origin.grade)
    address = Address(grade=origin.grade).playing(game.rules)
    if origin.day:
        return replace(address, daily=str(origin.day))
    if origin.is_named and game.deal:
        return replace(address, deal=str(game.deal), moves=write_moves(origin.head_start) or None)
    return address


def address_bar(state: TableState) -> Address:
    """The game's address, with what else the visitor came with, less settings since changed."""
    address = address_of(state.game, state.origin)
    with suppress(FifteensError):
        asked = state.visit.address
        if state.duels.shown:
            return state.duels.shown.address(asked)
        linked = {name: getattr(asked, name) for name in state.linked}
        if asked.lang or asked.others or linked:
            address = replace(address, lang=state.visit.linked_lang, others=asked.others, **linked)
    return address


def for_today(address: Address) -> Address:
    """The same, with whatever day it names left to the visitor's calendar."""
    return replace(address, daily=address.daily and "today", puzzle=address.puzzle and "today")


def write_moves(moves: Iterable[Move]) -> str:
    """Move text that needs no escaping in an address: `p3.4-7`."""
    return ".".join(map(str, moves)).replace("+", "-")


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(Move.parse(move.replace("-", "+")) for move in text.split(".") if move.strip())


def _opening(rules: Rules, asked: Address) -> Opening:
    if asked.puzzle or asked.grade:
        check_is_graded(rules)
    if asked.puzzle:
        game, origin = puzzle_game(asked.puzzle)
        return Opening(game, "today's puzzle" if is_today(asked.puzzle) else "deal", origin)
    if asked.deal:
        game, moves = Game(rules, asked.deal), read_moves(asked.moves or "")
        for number, move in enumerate(moves, 1):
            try:
                game.play(move)
            except FifteensError:
                text = phrase("This link is damaged: move {number} is refused.", number=number)
                raise FifteensError(text) from None
        grade = grade_if_listed(game, asked.grade)
        return Opening(game, "deal", Origin(is_named=True, head_start=moves, grade=grade))
    if asked.moves:
        raise FifteensError(phrase("This link is damaged: it has moves but no deal number."))
    if asked.grade and not asked.daily:
        game, origin = graded_game(asked.grade)
        return Opening(game, "deal", origin)
    if not asked.daily:
        wanted: Wanted = "game" if asked.game or asked.rules else "anything"
        return Opening(fresh_game(rules, Settings()), wanted)
    if is_today(asked.daily):
        # Only the browser knows the player's date. This deal stands in until it has said.
        return Opening(Game(rules), "today")
    day = parse_day(asked.daily)
    return Opening(Game(rules, daily_deal(rules, day)), "deal", Origin(day=day))
