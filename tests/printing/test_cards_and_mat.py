from dataclasses import replace

import pytest

from fifteens_widget import FifteensError, read_rules
from fifteens_widget.cli import main
from fifteens_widget.engine import GAMES
from fifteens_widget.printing import PAPERS, cards_pdf, mat_pdf
from tests.harness import pseudo
from tests.printing.reading import assert_printable, texts_of


@pytest.mark.parametrize("paper", PAPERS)
def test_the_cards_fill_four_pages(paper):
    pdf = cards_pdf(paper=paper)
    assert_printable(pdf, paper)
    pages = texts_of(pdf)
    assert len(pages) == 4
    assert {"+", "−", "=", "□"} <= set(pages[2])


@pytest.mark.parametrize(
    ("game", "paper", "places"),
    [("fifteens", "letter", 16), ("nines", "a4", 9), ("tens", "a4", 13)],
)
def test_a_mat_has_the_games_places_and_rules(game, paper, places):
    pdf = mat_pdf(game, paper=paper)
    assert_printable(pdf, paper)
    board, beside = texts_of(pdf)
    assert sum(map(board.count, "♠♥♣♦")) == places
    assert f"Deal {places} cards" in beside
    assert "Undo" not in beside


@pytest.mark.parametrize(("title", "shown"), [("W" * 60, "W" * 60), ("十二", "Make 12")])
def test_a_teachers_title_fits_or_gives_way(title, shown):
    pdf = mat_pdf(replace(read_rules("total = 12\ncards = 1-9"), title=title))
    assert_printable(pdf, "a4")
    assert shown in texts_of(pdf)[1]


def test_a_game_too_big_for_a_mat_is_refused():
    with pytest.raises(FifteensError, match="16 cards at most"):
        mat_pdf(GAMES["pyramid"])


def test_the_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["cards"]) == main(["mat", "--game", "Nines", "--paper", "Letter"]) == 0
    assert len(texts_of((tmp_path / "cards.pdf").read_bytes())) == 4
    assert (tmp_path / "mat.pdf").read_bytes() == mat_pdf("nines", paper="letter")


@pytest.mark.parametrize(
    "command", [["cards"], ["mat"], ["mat", "--game", "elevens"]], ids=" ".join
)
def test_they_print_in_another_language(command, tmp_path, caplog):
    assert main([*command, "--lang", pseudo.TAG, "-o", str(tmp_path / "out.pdf")]) == 0
    pdf = (tmp_path / "out.pdf").read_bytes()
    assert caplog.records == []
    assert_printable(pdf, "a4")
    assert pseudo.english_in(*" ".join(texts_of(pdf)).split()) == []


@pytest.mark.slow
@pytest.mark.parametrize(("game", "count"), [("Three to fifteen", 2), ("pile-duel", 3)])
def test_a_game_for_two_has_a_mat_and_a_recording_sheet(game, count, tmp_path):
    main(["mat", "--game", game, "--paper", "letter", "-o", str(tmp_path)])
    assert_printable(pdf := (tmp_path / "mat.pdf").read_bytes(), "letter")
    pages = texts_of(pdf)
    assert (len(pages), "15" in pages[0], "recording sheet" in pages[-1]) == (count, True, True)
    assert pseudo.english_in(*texts_of(mat_pdf(game, lang=pseudo.TAG))) == []
