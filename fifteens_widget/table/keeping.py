"""The commands that take up what a browser has kept, check an import, or make links."""

from copy import copy
from dataclasses import asdict, replace
from typing import TypedDict

from ..analysis.challenges.grades import FIFTEENS
from ..engine import FifteensError
from ..game import Game
from ..protocol import Address, MalformedError
from ..text import phrase, plural
from . import notices, switching
from .daily import parse_day
from .dealing import fresh_game
from .kept import game_id, is_untouched, read_kept
from .opening import address_of
from .origin import Origin
from .settings import Settings
from .state import Kept, TableState

_MOST_GAMES_CHECKED = 40


class Readable(TypedDict):
    """Which of the things that a browser sent could be read. It sets the others aside."""

    settings: bool
    game: bool


class Links(TypedDict):
    """Queries that open this deal, or this day's challenge, and this position."""

    deal: str
    position: str | None


def resume(
    state: TableState,
    *,
    today: str,
    settings: object = None,
    game: object = None,
    afresh: bool = False,
    is_first: bool = False,
) -> Readable:
    """Take up the kept settings and game.

    Only the first view to ask is obeyed. After an import or a reset, a view asks `afresh`.
    A browser that has never played says `is_first`.
    """
    parse_day(today)
    base = Settings() if afresh else state.settings
    chosen, kept = _settings(base, settings), _readable(game)
    answer = Readable(settings=chosen is not None, game=kept is not None)
    if state.is_resumed and not afresh:
        return answer
    wanted = state.wanted if is_untouched(state) else None
    state.is_resumed, state.left = True, []
    state.settings = replace(chosen or base, **state.linked)
    if kept and (afresh or wanted):
        _take_up(state, kept)
    elif wanted == "today":
        try:
            switching.daily(state, day=today)
        except FifteensError as error:
            state.notice = notices.Notice("refused", error.text)
    elif wanted == "today's puzzle":
        switching.puzzle(state, name=today)
    elif is_first and wanted in ("anything", "game") and state.rules == FIFTEENS:
        switching.guided(state)
    elif afresh or (wanted in ("anything", "game") and _wants_winnable(state)):
        state.start(fresh_game(state.rules, state.settings))
    state.wanted = None
    return answer


def carry_on(state: TableState, *, game: object, is_behind: bool = False) -> Readable:
    """Take up a kept game: one that was asked for, or this one as another tab has left it."""
    if kept := _readable(game):
        if is_behind:
            kept.help.hint |= state.help.hint
        _take_up(state, kept)
        if is_behind and kept.game.status == "playing":
            state.notice = notices.Notice("deal", phrase("This game has moved on in another tab."))
    return {"settings": True, "game": kept is not None}


def links(state: TableState, *, day: str | None = None) -> Links:
    def link(origin: Origin) -> str:
        return state.visit.href("", address_of(state.game, origin))

    moves, origin = state.game.moves, state.origin._replace(is_named=True, head_start=())
    daily = day and Address(daily=str(parse_day(day))).playing(state.rules)
    return {
        "deal": state.visit.href("", daily) if daily else link(origin),
        "position": link(Origin(is_named=True, head_start=moves)) if moves else None,
    }


def check_kept(state: TableState, *, games: list[object], settings: object = None) -> str:
    """What is wrong with the settings and games of an import, if anything."""
    if len(games) > _MOST_GAMES_CHECKED:
        return plural(
            "It holds more than {count} game.",
            "It holds more than {count} games.",
            _MOST_GAMES_CHECKED,
        )
    if _settings(Settings(), settings) is None:
        return phrase("Its settings are damaged.")
    try:
        for game in games:
            read_kept(game)
    except MalformedError:
        return phrase("One of its games is damaged.")
    except FifteensError as error:
        return error.text
    return ""


def _settings(base: Settings, kept: object) -> Settings | None:
    """A setting from a later release is passed over, and stays in the browser."""
    if not isinstance(kept, dict):
        return None
    try:
        return replace(base, **{name: kept[name] for name in kept.keys() & asdict(base).keys()})
    except FifteensError:
        return None


def _readable(data: object) -> Kept | None:
    try:
        return read_kept(data)
    except FifteensError:
        return None


def _wants_winnable(state: TableState) -> bool:
    """The first deal was picked before this setting was known."""
    return state.settings.winnable_only.get(state.game.rules.id, False)


def _take_up(state: TableState, kept: Kept) -> None:
    game = kept.game
    if game_id(game) == game_id(state.game):
        game = _replay(game, state.game)  # A notebook may be holding that very Game.
    elif game.deal and game.rules.id == state.game.rules.id:
        game = _replay(game, Game(state.game.rules, game.deal))  # Its title may have changed.
    switching.sit_down(state, kept._replace(game=game))


def _replay(source: Game, target: Game) -> Game:
    whole = copy(source)
    while whole.can_redo:
        whole.redo()
    target.restart()
    for move in whole.moves:
        target.play(move)
    target.undo(len(whole.moves) - len(source.moves))
    return target
