"""A class's games, added up by game and strategy."""

from collections.abc import Sequence
from typing import TypedDict

from fifteens_widget.analysis import wilson_interval
from fifteens_widget.classroom.records.recorded import Recorded
from fifteens_widget.classroom.teacher.labels import game_label, strategy_label
from fifteens_widget.engine import GAMES
from fifteens_widget.teaching.reports import Period
from fifteens_widget.teaching.reports.class_report import by_topic
from fifteens_widget.teaching.reports.counting import ids_in, total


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
    for name, counts in sorted(by_topic(works, "game", period).items()):
        (game, strategy, *_), count = ids_in(name), total(counts.values())
        titles = (work.title_of(game) for work in works if game not in GAMES)
        pool.append(
            {
                "game": game_label(game, next(filter(None, titles), None)),
                "strategy": strategy_label(strategy or None),
                "wins": count.right,
                "games": count.tried,
                "pupils": len(counts),
                "interval": wilson_interval(count.right, count.tried),
            }
        )
    return pool
