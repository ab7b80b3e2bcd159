"""A class's games, added up by game and strategy."""

from collections.abc import Sequence
from typing import TypedDict

from fifteens_widget.analysis import wilson_interval
from fifteens_widget.classroom.records.recorded import Recorded
from fifteens_widget.classroom.teacher.labels import game_label, strategy_label
from fifteens_widget.teaching.reports import Period
from fifteens_widget.teaching.reports.counting import ids_in
from fifteens_widget.teaching.reports.work import shared


class Pooled(TypedDict):
    """The class's games of one kind."""

    game: str
    strategy: str
    wins: int
    games: int
    pupils: int
    interval: tuple[float, float]


def pooled_games(works: Sequence[Recorded], period: Period) -> list[Pooled]:
    pool: list[Pooled] = []
    for name, (count, pupils, _) in sorted(shared(works, "game", period).items()):
        game, strategy = ids_in(name)[:2]
        titles = (work.title_of(game) for work in works if game.startswith("own-"))
        pool.append(
            {
                "game": game_label(game, next(filter(None, titles), None)),
                "strategy": strategy_label(strategy or None),
                "wins": count.right,
                "games": count.tried,
                "pupils": pupils,
                "interval": wilson_interval(count.right, count.tried),
            }
        )
    return pool
