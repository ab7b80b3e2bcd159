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


def test_only_the_readme_repeats_a_measured_figure_and_it_has_them_right():
    fifteens, docs = measured_chances()["fifteens"], games.DOCS_PAGE.parent
    figures = [f"{share:.2%}" for share in (fifteens.coach, fifteens.winnable)]
    for page in [docs.parent / "README.md", *docs.glob("*.md")]:
        found = [figure for figure in figures if figure in page.read_text(encoding="utf-8")]
        assert found == (figures if page.name in ("README.md", "games.md") else []), page
