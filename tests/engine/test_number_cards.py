"""Cards from 11 to 20 are numbers in a deck that goes past the king, and nowhere else."""

import re
from pathlib import Path

import pytest

from fifteens_widget import Game, Grid, Rules, Total, read_rules, simulate, solve, write_rules
from fifteens_widget.engine import (
    Card,
    Columns,
    Numeral,
    OneOfEach,
    RulesError,
    SameRank,
    rules_in_brief,
)
from fifteens_widget.engine.formats import from_link, to_link
from fifteens_widget.maker.fields import fields_of, rules_of
from fifteens_widget.pictures import card_svg, thumbnail_svg
from fifteens_widget.table import TableSession

TWENTY = Rules(ranks=range(1, 20), direct=Total(20, size=2))
GAMES = [
    TWENTY,
    Rules(ranks=range(1, 13), numbers=True, direct=Total(13, size=2)),
    Rules(ranks=range(1, 21), direct=Total(21, size=2), layout=Columns(13), refill="never"),
    Rules(ranks=range(9, 15), direct=SameRank(2, [9, 10]), pile=OneOfEach([11, 12, 13, 14])),
    Rules(ranks=range(1, 20), layout=Grid(5, 5), pile=Total(20, size=(2, 3)), refill="at once"),
]
COURT = re.compile(r"jack|queen|king|\b[JQK]\b")


def test_twelve_is_a_queen_only_in_an_ordinary_deck():
    ordinary = Game.from_cards(Rules(direct=Total(20, size=2)), "12H 8S")
    numbers = Game.from_cards(TWENTY, "12H 8S")
    assert [game.board[0].name for game in (ordinary, numbers)] == [
        "queen of hearts",
        "12 of hearts",
    ]
    assert numbers.board[0] == Card(Numeral(12), "H") != ordinary.board[0]
    numbers.pair("12H", "8S")
    assert numbers.status == "won"


@pytest.mark.parametrize("rules", GAMES)
def test_rules_survive_a_file_a_link_the_form_and_a_save(rules):
    assert read_rules(write_rules(rules)) == from_link(to_link(rules)) == rules
    assert rules_of(fields_of(rules)).id == rules.id
    game = Game(rules, 5)
    assert Game.load(game.save()).position == game.position


@pytest.mark.parametrize("rules", GAMES)
def test_nothing_that_is_said_names_a_court_card(rules):
    session = TableSession(Game(rules, 3))
    said = [*rules_in_brief(rules), thumbnail_svg(rules).split("</title>")[0]]
    while hint := session.game.hint():
        session.game.play(hint.moves[0])
        said += [hint.text, hint.question, session.notice.text, session.notice.spoken]
    assert not COURT.search(" ".join(said))


def test_the_solver_and_a_player_agree_where_only_luck_counts():
    games = [Game(TWENTY, deal) for deal in range(1, 41)]
    lines = [(game, solution.moves) for game in games if (solution := solve(game)).winnable]
    assert 0 < len(lines) == simulate(TWENTY, "fewest", 40).wins
    for game, moves in lines:
        for move in moves:
            game.play(move)
        assert game.status == "won"


def test_a_deck_of_numbers_has_no_court_to_go_with_a_sum():
    with pytest.raises(RulesError, match="does not have"):
        Rules(ranks=range(1, 20), pile=Total(18, size=3, with_court=True))


@pytest.mark.parametrize("face", ["classic", "numerals"])
def test_each_number_has_a_face_of_its_own(face):
    ranks = [*range(1, 21), *map(Numeral, (11, 12, 13))]
    faces = {card_svg(Card(rank, "S"), face=face).split("<defs>")[1] for rank in ranks}
    assert len(faces) == len(ranks)


def test_the_frozen_save_opens():
    game = Game.load((Path(__file__).parents[1] / "samples/game-numbers-v1.json").read_text())
    assert (game.rules, game.deal, len(game.moves)) == (TWENTY, 1, 1)
