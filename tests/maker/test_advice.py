import json

import pytest
from hypothesis import given

from fifteens_widget import Game, read_rules, solve
from fifteens_widget.analysis.solver.obstacles import why_unwinnable
from fifteens_widget.cli import main
from fifteens_widget.maker import nearest_winnable
from fifteens_widget.maker.starts import starting_points
from fifteens_widget.table import TableSession
from tests.random_rules import rule_sets, seeded

HOPELESS = [
    ("total = 13\ncards = 1-9", "180 = 13 × 13 + 11", "Make 12 instead of 13"),
    ("total = 20\nsize = 3", "364, which is not a multiple of 20", "Leave out the jacks"),
    ("total = 12", "A king fits in no set", "Use cards ace to queen"),
    ("total = 10\nsize = 2\ncards = 1-10", "A 10 fits in no set", "Let the 10s stay in a win"),
    ("total = 20\nsize = 3\ncards = 1-10", "into sets of three", "Add the queens and kings"),
    ("total = 12\nsize = 3\ncards = 1-9", "144 in all", "Make 15 instead of 12"),
    ("total = 15\ncards = 1-9\nboard = 1x1", "never shows enough", "Use a 3 × 3 board"),
    (
        "total = 13\nsize = 1-2\nboard = pyramid",
        "Only 28 cards are ever dealt",
        "Turn the talon, with three passes",
    ),
]


@pytest.mark.parametrize(("text", "reason", "change"), HOPELESS)
def test_hopeless_rules_are_explained_beside_some_that_win(text, reason, change):
    rules = read_rules(text)
    assert reason in why_unwinnable(rules)
    assert reason in TableSession(Game(rules, 1)).snapshot()["notice"]["text"]
    suggestions = nearest_winnable(rules)
    assert change in [each.change for each in suggestions]
    for suggestion in suggestions:
        game = Game(suggestion.rules, suggestion.deal)
        for move in solve(game).moves:
            game.play(move)
        assert game.status == "won"


@pytest.mark.parametrize("name", starting_points())
def test_every_starting_point_can_be_won(name):
    assert why_unwinnable(starting_points()[name]) is None


@seeded
@given(rule_sets())
def test_the_solver_never_wins_what_is_called_hopeless(rules):
    assert not (why_unwinnable(rules) and solve(Game(rules, 1), budget=2000).winnable)


def test_the_two_variants_differ_from_fifteens_as_they_say():
    kinds = Game.from_cards(starting_points()["four-of-a-kind"], "KS KH KD KC")
    for slot in range(4):
        kinds.play(f"p{slot}")
    assert kinds.status == "won"
    careful = Game.from_cards(starting_points()["never-over-15"], "9S 8H 6D 7C")
    careful.to_pile("9S")
    with pytest.raises(ValueError, match="more than 15"):
        careful.to_pile("8H")


def test_the_commands_take_a_rule_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "12.toml").write_text("total = 12\ncards = 1-9")
    (tmp_path / "13.toml").write_text("total = 13\ncards = 1-9")
    assert main(["solve", "12.toml", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winnable"] is True
    assert main(["simulate", "13.toml", "--deals", "5"]) == 0
    assert "can never be won" in capsys.readouterr().err
    assert main(["rules", "12.toml"]) == 0
    assert "?rules=1" in capsys.readouterr().out
    assert main(["rules", "13.toml"]) == 1
    assert "Make 12 instead of 13" in capsys.readouterr().out
    assert main(["rules", "14.toml"]) == 1
    assert "14.toml cannot be read" in capsys.readouterr().err
