import pytest

from benchmarks import games
from fifteens_widget.analysis import is_luck_only, measured_chances
from fifteens_widget.engine import GAMES


def test_the_docs_show_the_measured_table():
    assert games.TABLE.findall(games.DOCS_PAGE.read_text(encoding="utf-8")) == [games.table()]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_measured(name):
    chances = measured_chances()[name]
    assert min(chances.solved, chances.coached) >= 500
    assert chances.undecided <= 0.01
    assert (chances.exact is not None) == is_luck_only(GAMES[name])
    if chances.exact:
        assert chances.coach == chances.winnable == pytest.approx(chances.exact, abs=0.015)
