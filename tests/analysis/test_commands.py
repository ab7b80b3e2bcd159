import json

import pytest

from fifteens_widget import Game, simulate
from fifteens_widget.cli import main


def as_json(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("command", ["solve nines 47", "solve --game nines --deal 47"])
def test_solve_gives_moves_that_win(capsys, command):
    answer = as_json(capsys, command)
    game = Game(answer["game"], answer["deal"])
    for move in answer["moves"]:
        game.play(move)
    assert (answer["winnable"], game.status, game.deal) == (True, "won", 47)


def test_solve_tells_no_from_do_not_know(capsys):
    assert as_json(capsys, "solve 3568")["winnable"] is False
    assert as_json(capsys, "solve 1 --budget 2")["winnable"] is None


def test_solve_prints_the_board_after_some_moves(capsys):
    main(["solve", "--cards", "9H 4S 2D", "--moves", "p0"])
    shown = capsys.readouterr().out
    assert "Pile: 9H" in shown
    assert shown.endswith("Winnable in 2 moves: p1 p2\n")


def test_simulate(capsys):
    answer = as_json(capsys, "simulate fifteens random --deals 51-150 --cores all")
    expected = simulate("fifteens", "random", range(51, 151))
    assert (answer["wins"], answer["games"]) == (expected.wins, 100)
    assert answer["interval"] == list(expected.interval)
    assert as_json(capsys, "simulate nines --exact")["chance"] == pytest.approx(0.055452, abs=1e-6)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("solve", "Give either a deal"),
        ("solve ninse 1", "Did you mean “nines”"),
        ("solve 1 --moves 0+1", "only leaves"),
        ("simulate --deals 9-3", "smaller deal first"),
        ("simulate --cores some", "whole number"),
        ("simulate fifteens best", "no strategy called"),
    ],
)
def test_bad_input_is_explained(capsys, command, message):
    assert main(command.split()) == 1
    assert message in capsys.readouterr().err
