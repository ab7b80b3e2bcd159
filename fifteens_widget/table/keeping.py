"""The commands that bring back what a browser has kept, deal a day's challenge or make links."""

from copy import copy
from dataclasses import asdict, replace

from ..engine import FifteensError
from ..game import Game
from ..protocol import Address, MalformedError
from . import notices
from .daily import daily_deal, parse_day
from .dealing import fresh_game
from .kept import Kept, game_id, read_kept
from .messages import Json
from .opening import query_of
from .origin import Origin
from .settings import Settings
from .state import TableState

_MOST_GAMES_CHECKED = 40


def resume(
    state: TableState,
    *,
    today: str,
    settings: object = None,
    game: object = None,
    afresh: bool = False,
) -> Json:
    """Take up the kept settings and game, and say which of them could not be read.

    Only the first view to ask is obeyed. After an import or a reset, a view asks `afresh`.
    """
    parse_day(today)
    base = Settings() if afresh else state.settings
    chosen, kept = _settings(base, settings), _readable(game)
    answer = {"settings": chosen is not None, "game": kept is not None}
    if state.is_resumed and not afresh:
        return answer
    wanted, is_untouched = state.wanted, _is_untouched(state)
    state.is_resumed, state.wanted, state.settings = True, None, chosen or base
    if kept and (afresh or (wanted and is_untouched)):
        is_asked_for = wanted == "deal" and game_id(kept.game) == game_id(state.game)
        _take_up(state, _with_origin(kept, state.origin) if is_asked_for else kept)
    elif wanted == "today":
        try:
            daily(state, day=today)
        except FifteensError as error:
            state.notice = notices.Notice("refused", str(error))
    elif afresh or (wanted in ("anything", "game") and is_untouched and _wants_winnable(state)):
        state.start(fresh_game(state.game.rules, state.settings))
    return answer


def daily(state: TableState, *, day: str, game: object = None) -> None:
    """The challenge of `day`, from where the `game` that was kept for it had got to."""
    rules, date = state.game.rules, parse_day(day)
    fresh, kept = Game(rules, daily_deal(rules, date)), _readable(game)
    if kept and game_id(kept.game) == game_id(fresh):
        _take_up(state, _with_origin(kept, Origin(day=date)))
    else:
        state.start(fresh)
        state.origin = Origin(day=date)


def links(state: TableState) -> Json:
    game = state.game
    return {
        "game": Address().playing(game.rules).query(),
        "deal": query_of(game, Origin(is_named=True)),
        "position": game.can_undo and query_of(game, Origin(is_named=True, head_start=game.moves)),
    }


def check_kept(state: TableState, *, games: list[object], settings: object = None) -> Json:
    """What is wrong with the settings and games of an import, before any of it is stored."""
    if len(games) > _MOST_GAMES_CHECKED:
        return {"problem": f"It holds more than {_MOST_GAMES_CHECKED} games."}
    if _settings(Settings(), settings) is None:
        return {"problem": "Its settings are damaged."}
    try:
        for game in games:
            read_kept(game)
    except MalformedError:
        return {"problem": "One of its games is damaged."}
    except FifteensError as error:
        return {"problem": str(error)}
    return {"problem": None}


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


def _is_untouched(state: TableState) -> bool:
    return state.game.moves == state.origin.head_start and not state.game.can_redo


def _wants_winnable(state: TableState) -> bool:
    """The first deal was picked before this setting was known."""
    return state.settings.winnable_only.get(state.game.rules.id, False)


def _with_origin(kept: Kept, asked: Origin) -> Kept:
    origin = kept.origin
    return kept._replace(origin=origin._replace(is_named=True, day=asked.day or origin.day))


def _take_up(state: TableState, kept: Kept) -> None:
    game = kept.game
    if game_id(game) == game_id(state.game):
        game = _replay(game, state.game)  # A notebook may be holding that very Game.
    elif game.deal and game.rules.id == state.game.rules.id:
        game = _replay(game, Game(state.game.rules, game.deal))  # Its title may have changed.
    state.start(game)
    state.origin, state.help = kept.origin, kept.help
    if game.can_undo:
        welcome = notices.Notice(
            "deal", "Carry on from where you left off.", f"{game.rules.title}."
        )
        state.notice = notices.of_ending(game.position) or welcome


def _replay(source: Game, target: Game) -> Game:
    whole = copy(source)
    while whole.can_redo:
        whole.redo()
    target.restart()
    for move in whole.moves:
        target.play(move)
    target.undo(len(whole.moves) - len(source.moves))
    return target
