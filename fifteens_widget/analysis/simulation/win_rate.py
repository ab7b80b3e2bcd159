"""A count of wins, and how sure it makes us of the true rate."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from math import sqrt
from typing import NamedTuple, TypedDict

from ...engine import FifteensError

_Z_95 = 1.959963984540054


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson bounds on a chance of winning. With no games, it could be anything."""
    if not 0 <= wins <= games:
        raise FifteensError(f"Nobody can win {wins} games out of {games}.")
    if not games:
        return 0.0, 1.0
    middle = wins + _Z_95**2 / 2
    spread = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    low, high = ((middle + side * spread) / (games + _Z_95**2) for side in (-1, 1))
    return (low if wins else 0.0), (high if wins < games else 1.0)


class Outcome(NamedTuple):
    """How one deal ended."""

    deal: int
    won: bool


class Row(TypedDict):
    """An outcome, with what tells it from those of another simulation."""

    game: str
    strategy: str
    deal: int
    won: bool


@dataclass(frozen=True, repr=False)
class Result:
    """How one strategy did at one game."""

    game: str
    strategy: str
    wins: int
    games: int
    interrupted: bool = False
    """The run was stopped early, and these are the games it had finished."""
    outcomes: Iterable[Outcome] = field(default=(), compare=False)

    def rows(self) -> list[Row]:
        """One for each deal, as `pandas.DataFrame` and `csv.DictWriter` take them."""
        game, strategy = str(self.game), self.strategy
        return [
            Row(game=game, strategy=strategy, deal=deal, won=won) for deal, won in self.outcomes
        ]

    @property
    def rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.games)

    def _percent(self, fraction: float) -> str:
        return f"{fraction:.2%}" if self.games > 1000 else f"{fraction:.1%}"

    def _columns(self) -> dict[str, str]:
        return {
            "Game": self.game,
            "Strategy": self.strategy,
            "Games": f"{self.games:,}{' (stopped early)' * self.interrupted}",
            "Wins": f"{self.wins:,}",
            "Rate": self._percent(self.rate),
            "95% interval": " to ".join(map(self._percent, self.interval)),
        }

    def __repr__(self) -> str:
        game, strategy, games, wins, rate, interval = self._columns().values()
        return f"{game}, {strategy}: won {wins} of {games}, {rate} (95% interval {interval})"

    def _repr_html_(self) -> str:
        columns = self._columns()
        head = "".join(f'<th scope="col">{name}</th>' for name in columns)
        row = "".join(f"<td>{escape(text)}</td>" for text in columns.values())
        return f"<table><thead><tr>{head}</tr></thead><tbody><tr>{row}</tr></tbody></table>"
